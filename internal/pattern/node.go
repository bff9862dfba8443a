package pattern

import "github.com/scangen/scangen/internal/backtrack"

// A Pattern is a checked .NET regular expression.
type Pattern struct {
	// Source is the pattern as its author wrote it.
	Source string
	// Anchored is what regexp2 compiles: self-contained, with fragments and
	// options written out, and tied to the position where a search starts.
	Anchored string
	// Root is the pattern's exact meaning if Irregular is empty. Otherwise it
	// is a filter: it matches a prefix of every match, and only regexp2 can
	// tell the rest.
	Root *Node
	// Irregular names the construct that needs regexp2, such as "a backreference".
	Irregular string
	// ReadsBack reports that a match may inspect more than one character before its start.
	ReadsBack bool
	// Barriers holds, if Irregular is set, ASCII characters beyond which no attempt to match looks.
	Barriers Set
	// Closers holds, if there are no Barriers, ASCII characters that make a match
	// final: if one follows it, no text beyond that can change it.
	Closers Set
	// Fragments lists the fragments that the pattern uses, directly or not, sorted.
	Fragments []string
	// Hints tell of spellings that are valid but hardly mean what their author
	// thinks, each with its fix.
	Hints []string
	// Folded is the pattern's share of MaxFolded.
	Folded int64

	first  Set
	regexp *backtrack.Regexp
}

// Op tells what a Node matches.
type Op uint8

// The operations of a Node.
const (
	Char         Op = iota // one character of Set
	Concat                 // Subs in turn; the empty text if there are none
	Alternate              // the first of Subs that leads to a match
	Repeat                 // Subs[0], Min to Max times; once Min is met, an empty iteration ends the loop
	Ahead                  // nothing, if the next character is in Set or, with Edge, the input ends
	Behind                 // nothing, if the last character is in Set or, with Edge, the input starts
	FinalLineEnd           // nothing, at the end of the input or before an LF that ends it
	Opaque                 // in a filter only: whatever follows, the filter has matched
	Mark                   // in Branches only: nothing; alternative number Min begins here
)

// Unbounded is the Max of a Repeat without an upper limit.
const Unbounded = -1

// A Node is a regular expression with the priorities of a backtracking matcher.
// Nodes are shared between patterns and never changed.
type Node struct {
	Op       Op
	Set      Set
	Edge     bool
	Subs     []*Node
	Min, Max int
	Lazy     bool

	// lookahead is the body of the long lookahead that this node of a filter stands for.
	lookahead *Node
}
