// Package ebnf reads the rules of a spec's syntax section, rewrites their
// groups and repetitions as plain rules, and checks the result.
package ebnf

import (
	"slices"
	"strings"
)

// A Grammar is a checked set of rules. Every rule can match some input, and
// none can match by way of itself without taking a token.
type Grammar struct {
	// Rules holds the rules as written, the start first, and then their groups.
	Rules     []Rule
	Terminals []Terminal
}

// A Rule is a choice among sequences.
type Rule struct {
	// Name is, for a group, that of the rule in which it is written.
	Name         string
	Alternatives [][]Term
	// Group reports that the rule stands for a ( ), ?, * or + in another rule.
	Group bool
	// Nullable reports that the rule can match no token at all.
	Nullable bool

	source, offset int
}

// MakesNode reports whether a match of the rule is a node named after it.
func (r *Rule) MakesNode() bool {
	return !r.Group && !strings.HasPrefix(r.Name, "_")
}

// A Term is one step of a sequence.
type Term struct {
	Role Role
	// Index is into Rules for a Call, and otherwise into Terminals.
	Index int
}

// A Role is what a term does to the tree.
type Role uint8

// The roles of a term.
const (
	Call Role = iota // a rule
	Leaf             // a plain token
	Root             // a token marked ^
	Drop             // a token marked !
)

// A Terminal is a token kind or a quoted text.
type Terminal struct {
	// Label is the name, or the text in quotes.
	Label string
	// Tokens lists what it matches. A text may have a different kind in each mode.
	Tokens []Tokens
}

// Tokens selects the tokens of one kind. Text narrows them down where several
// operators or keywords share the kind, and is otherwise empty.
type Tokens struct {
	Kind, Text string
	IgnoreCase bool
}

// HasText reports whether a token of the right kind and this text is selected.
func (t Tokens) HasText(text string) bool {
	return t.Text == "" || t.Text == text || t.IgnoreCase && strings.EqualFold(t.Text, text)
}

// CanBeEmpty reports whether the sequence can match no token at all.
func (g *Grammar) CanBeEmpty(terms []Term) bool {
	return !slices.ContainsFunc(terms, g.needsToken)
}

func (g *Grammar) needsToken(t Term) bool {
	return t.Role != Call || !g.Rules[t.Index].Nullable
}

// Reached reports for each rule whether the start rule leads to it.
func (g *Grammar) Reached() []bool {
	reached := make([]bool, len(g.Rules))
	reached[0] = true
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, term := range slices.Concat(g.Rules[queue[0]].Alternatives...) {
			if term.Role == Call && !reached[term.Index] {
				reached[term.Index] = true
				queue = append(queue, term.Index)
			}
		}
	}
	return reached
}
