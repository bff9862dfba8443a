package engine

import "sync"

// A Program is a compiled spec. It never changes, and all its scanners share it.
type Program struct {
	Kinds    []KindInfo
	Entries  []Entry // indexed by EntryID; Entries[0] is unused
	Modes    []Mode  // Modes[0] is main
	Alphabet Alphabet
	// Irregular lists the rules that the automaton cannot decide alone.
	Irregular []Irregular
	// ReadsBack reports that one of those may inspect all the text before it.
	ReadsBack bool
	// NFA may be nil if DFA is complete and no manager is invoked alone.
	NFA *NFA
	DFA DFA
	// Table is nil if the bulk path is of no use.
	Table  *Table
	Layout Layout
	// Named marks the bytes at which the managers must be asked one by one.
	// It is nil if the automaton always speaks for the whole chain.
	Named *[256]bool
	// Start is the context at the start of the input.
	Start Context

	scratch sync.Pool
}

// A KindInfo describes a Kind.
type KindInfo struct {
	Name string
	// Context follows a token of this kind that no entry made.
	Context Context
	// Bracket is 1 for a kind that suspends the terminator and -1 for its closer.
	Bracket int8
}

// A Context is all that the scan needs to know of the previous token: which
// conditions it meets, and whether it calls for a terminator.
type Context uint16

// Pending is set in a Context if a line end would now end a logical line.
const Pending Context = 1

// Class numbers the contexts that enable the same entries.
func (c Context) Class() int { return int(c >> 1) }

// An EntryID indexes Program.Entries. Zero means none.
type EntryID uint16

// A Stage is the share of the entries that one built-in manager owns.
// Stages combine as a bit set.
type Stage uint8

// The stages, in the order in which the automaton prefers them. The last two
// own no entries: they insert tokens.
const (
	StageWhite Stage = 1 << iota
	StageOperators
	StageRules
	StageTerminator
	StageIndentation
	AllStages = StageWhite | StageOperators | StageRules
)

// An Entry says what happens when the automaton accepts.
type Entry struct {
	Name  string
	Kind  Kind
	Stage Stage
	Skip  bool
	// Joins marks a line continuation, whose line end does not count.
	Joins bool
	// Message makes the match an error.
	Message string
	// Pop comes before the push of Mode.
	Pop, Push bool
	Mode      uint16
	// Context follows the token unless it is skipped.
	Context Context
	// Nesting is 1 for the opener of a nested comment and -1 for its closer.
	Nesting int8
	// Inside is the state that finds the next mark within a nested comment.
	Inside State
}

// A Mode is a set of entries that are in force together.
type Mode struct {
	Name string
}

// An Irregular is a rule that a backtracking matcher runs.
type Irregular struct {
	Entry   EntryID
	Matcher Matcher
	// The matcher never looks beyond one of Barriers. Where there are none, a
	// match is final once one of Closers follows it.
	Barriers, Closers ASCIISet
}

// An ASCIISet is a bit set of ASCII characters.
type ASCIISet [2]uint64

// index returns the index of the first character of text that is in the set, or -1.
func (set *ASCIISet) index(text string) int {
	if *set != (ASCIISet{}) {
		for i := range len(text) {
			if c := text[i]; c < 128 && set[c/64]>>(c%64)&1 != 0 {
				return i
			}
		}
	}
	return -1
}

// A Matcher returns the length of a rule's match at text[at:], or -1.
type Matcher interface {
	Match(text []rune, at int) (int, error)
}

// A Layout describes the inserted tokens. With Indents but not Terminates,
// logical lines end in silence.
type Layout struct {
	Terminates, Indents, Brackets bool
	Terminator, Indent, Dedent    Kind
	TabSize                       int
	// Contextual reports that an inserted INDENT or DEDENT may change which
	// entries are enabled for the token that caused it.
	Contextual bool
}
