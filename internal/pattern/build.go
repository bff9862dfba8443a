package pattern

import (
	"slices"
	"unicode"
)

// Literal returns a Concat with one Char for each character of text. With
// ignoreCase, each holds all that Unicode's simple case folding makes equal.
func Literal(text string, ignoreCase bool) *Node {
	literal := &Node{Op: Concat}
	for _, r := range text {
		set := Set{{r, r}}
		for other := unicode.SimpleFold(r); ignoreCase && other != r; other = unicode.SimpleFold(other) {
			set = set.Union(Set{{other, other}})
		}
		literal.Subs = append(literal.Subs, char(set))
	}
	return literal
}

func char(set Set) *Node { return &Node{Op: Char, Set: set} }
func empty() *Node       { return &Node{Op: Concat} }
func never() *Node       { return char(nil) }

func (n *Node) isNever() bool { return n.Op == Char && len(n.Set) == 0 }

func concat(nodes ...*Node) *Node { return sequence(Ahead, nodes) }

// sequence joins nodes that consume towards side, Ahead or Behind. A condition
// on the character about to be consumed becomes part of that character's set,
// which spares the automaton a delayed decision.
func sequence(side Op, nodes []*Node) *Node {
	var subs []*Node
	for _, node := range nodes {
		parts := []*Node{node}
		if node.Op == Concat && node.lookahead == nil {
			parts = node.Subs
		}
		for _, part := range parts {
			for last := len(subs) - 1; part.Op == Char && last >= 0 && subs[last].Op == side; last-- {
				part, subs = char(part.Set.Intersect(subs[last].Set)), subs[:last]
			}
			if part.isNever() {
				return part
			}
			subs = append(subs, part)
		}
	}
	if len(subs) == 1 {
		return subs[0]
	}
	return &Node{Op: Concat, Subs: subs}
}

func alternate(nodes ...*Node) *Node {
	nodes = slices.DeleteFunc(nodes, (*Node).isNever)
	switch len(nodes) {
	case 0:
		return never()
	case 1:
		return nodes[0]
	}
	return &Node{Op: Alternate, Subs: nodes}
}

func repeat(body *Node, least, most int, lazy bool) *Node {
	switch {
	case most == 0, least == 0 && body.isNever():
		return empty()
	case least == 1 && most == 1, body.isNever():
		return body
	}
	return &Node{Op: Repeat, Subs: []*Node{body}, Min: least, Max: most, Lazy: lazy}
}
