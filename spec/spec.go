package spec

import "github.com/scangen/scangen/internal/pattern"

// Kinds that every spec has.
const (
	KindError      = "ERROR"
	KindWhitespace = "WHITESPACE"
	KindComment    = "COMMENT"
)

// A Spec is a checked scanner description. Treat it as read-only.
type Spec struct {
	Name string
	// Kinds lists every token kind once: KindError, KindWhitespace and
	// KindComment, and then the spec's own in the order written.
	Kinds []string
	// Modes starts with main.
	Modes      []*Mode
	Terminator *Terminator // nil if the spec has none
	Indent     *Indent     // nil if the spec has none
}

// A Position is a place in a spec file.
type Position struct {
	File      string
	Line, Col int
}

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
}

// An Entry is an operator, a keyword or a rule.
type Entry struct {
	Name string
	Kind string
	Pos  Position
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
	Boundary bool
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
