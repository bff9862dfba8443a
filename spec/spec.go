// Package spec loads the YAML description of a scanner and checks it.
//
// [Load] and [Parse] return either a [Spec] in which every name is resolved and
// every pattern compiled, or an [*Error] that lists all the faults. The format
// is described in docs/spec.md and by [Schema].
package spec

import (
	"fmt"
	"slices"

	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/internal/template"
)

// Kinds that every spec has.
const (
	KindError      = "ERROR"
	KindWhitespace = "WHITESPACE"
	KindComment    = "COMMENT"
)

// A Spec is a checked scanner description. Treat it as read-only.
type Spec struct {
	// Name defaults to the name of File without its folder and extension.
	Name string
	File string
	// Kinds lists every token kind once: KindError, KindWhitespace and
	// KindComment, and then the spec's own in the order written.
	Kinds []string
	// Modes starts with main.
	Modes      []*Mode
	Terminator *Terminator // nil if the spec has none
	Indent     *Indent     // nil if the spec has none
	// Entries lists the operators, keywords and rules of all modes in the order written.
	Entries   []*Entry
	Fragments []Definition
	// Syntax holds the rules of the syntax section as written.
	Syntax []Definition
	Tests  []Test
	// Warnings are slips that do not keep the spec from loading.
	Warnings []Fault

	// Grammar and Templates are compiled for packages tree and tree/parser, and
	// of no use elsewhere. Grammar is nil without a syntax section.
	Grammar   *ebnf.Grammar
	Templates []template.Entry

	sources sources
}

// Fault returns a fault at a position in the spec, or in one that it extends.
func (s *Spec) Fault(pos Position, message string) Fault {
	return s.sources.fault(pos, message)
}

// A Definition is a named text: a fragment or a syntax rule.
type Definition struct {
	Name, Text string
	// Pos is where the name stands and TextPos the value, at its quote if it has one.
	Pos, TextPos Position
	// Inherited is as in [Entry].
	Inherited bool
	// Used reports that a pattern reaches the fragment, or the first syntax rule this one.
	Used bool
}

// A Position is a place in a spec file.
type Position struct {
	File      string
	Line, Col int
}

// String returns "file:line:col".
func (p Position) String() string { return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col) }

// A Mode is a set of entries that are in force together. Its lists hold its
// own entries and then those of the modes that it includes; an included entry
// is the same pointer in every mode.
type Mode struct {
	Name string
	Pos  Position
	// Whitespace is a skip rule of kind KindWhitespace, or nil to skip nothing.
	Whitespace *Entry
	Comments   []*Comment
	// Symbols are the operators that are matched as literal text.
	Symbols []*Entry
	// Words are looked up once a rule has matched: word operators, then keywords.
	Words []*Entry
	Rules []*Entry
	// Includes are the modes that this one includes, directly or not.
	Includes []*Mode
}

// A Class tells in which section an entry was written.
type Class uint8

// The classes of an Entry.
const (
	Rule Class = iota
	Operator
	Keyword
)

// String returns "rule", "operator" or "keyword".
func (c Class) String() string { return [...]string{"rule", "operator", "keyword"}[c] }

// An Entry is an operator, a keyword or a rule.
type Entry struct {
	// Name is unique among the entries that one mode declares.
	Name  string
	Kind  string
	Class Class
	// Pos is where the entry starts and TextPos its text or pattern.
	Pos, TextPos Position
	// Mode is the mode that declares the entry.
	Mode *Mode
	// Inherited reports that the entry comes from a spec that this one extends.
	Inherited bool
	// Text is the literal text of an operator or keyword.
	Text string
	// Pattern is set for a rule.
	Pattern    *pattern.Pattern
	IgnoreCase bool
	// Boundary reports that Text ends in a word character and, as a symbol,
	// does not match before another one.
	Boundary bool
	Skip     bool
	// Error is the message of an error rule, whose Kind is KindError.
	Error string
	// Reclassify reports that the rule's matches are looked up in Words.
	Reclassify bool
	// Push and Pop change the mode; both together replace it.
	Push *Mode
	Pop  bool
	When Condition
}

// A Comment is a line comment, or a block comment if it has an End.
type Comment struct {
	Pos        Position
	Start, End string
	Nested     bool
	IgnoreCase bool
	// Boundary is as in Entry, for Start.
	Boundary  bool
	Inherited bool
}

// A TokenRef names the tokens of one entry, or those of a kind. With neither
// it is the start of the input.
type TokenRef struct {
	Entry *Entry
	Kind  string
}

// A Condition tests the previous token that was not skipped. The zero
// Condition always holds.
type Condition struct {
	After, NotAfter []TokenRef
}

// Holds reports whether the condition is met after the token prev. That has
// both Entry and Kind for an entry's token, only Kind for any other, and
// neither at the start of the input.
func (c Condition) Holds(prev TokenRef) bool {
	names := func(ref TokenRef) bool {
		if ref.Entry != nil {
			return ref.Entry == prev.Entry
		}
		return ref.Kind == prev.Kind
	}
	return (len(c.After) == 0 || slices.ContainsFunc(c.After, names)) && !slices.ContainsFunc(c.NotAfter, names)
}

// A Terminator inserts a token at the first line end in the skipped text after
// a token that meets When, and at the end of the input after such a token.
// It never follows the start of the input or an inserted token.
type Terminator struct {
	Pos  Position
	Kind string
	When Condition
	// Brackets suspend the terminator while one is open.
	Brackets []Bracket
	// Continuation is a skip rule of kind KindWhitespace that matches the mark
	// and the line end after it, which then does not count. It may be nil.
	Continuation *Entry
}

// A Bracket is a pair of token kinds.
type Bracket struct{ Open, Close string }

// An Indent inserts tokens where the indentation of logical lines changes.
type Indent struct {
	Pos                    Position
	IndentKind, DedentKind string
	TabSize                int
}
