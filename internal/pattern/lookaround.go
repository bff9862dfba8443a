package pattern

import (
	"slices"
	"sync"
)

// A condition is a node that consumes nothing: Ahead, Behind, FinalLineEnd, or
// a Concat or Alternate of conditions. This file turns lookaround into
// conditions; each function returns nil where no condition says the same.

// peek returns the condition under which body matches on the given side, Ahead
// or Behind. That takes a body whose success rests on one character at most.
func peek(body *Node, side Op) *Node {
	switch body.Op {
	case Char:
		return &Node{Op: side, Set: body.Set}
	case Concat:
		subs := body.Subs
		for len(subs) > 0 && subs[len(subs)-1].cannotFail() {
			subs = subs[:len(subs)-1]
		}
		if len(subs) > 1 && slices.ContainsFunc(subs[:len(subs)-1], (*Node).consumes) {
			return nil
		}
		return combine(subs, func(sub *Node) *Node { return peek(sub, side) }, allOf)
	case Alternate:
		return combine(body.Subs, func(sub *Node) *Node { return peek(sub, side) }, anyOf)
	case Repeat:
		if body.Min == 0 {
			return empty()
		}
		if body.Min == 1 {
			return peek(body.Subs[0], side)
		}
		return nil
	}
	return body
}

func negate(condition *Node) *Node {
	switch condition.Op {
	case Ahead, Behind:
		return &Node{Op: condition.Op, Set: condition.Set.Complement(), Edge: !condition.Edge}
	case Concat:
		return combine(condition.Subs, negate, anyOf)
	case Alternate:
		return combine(condition.Subs, negate, allOf)
	case Char: // the condition that never holds
		return empty()
	}
	return nil
}

func combine(nodes []*Node, each func(*Node) *Node, join func([]*Node) *Node) *Node {
	conditions := make([]*Node, len(nodes))
	for i, node := range nodes {
		if conditions[i] = each(node); conditions[i] == nil {
			return nil
		}
	}
	return join(conditions)
}

func allOf(conditions []*Node) *Node { return concat(conditions...) }

// anyOf merges the conditions on each side into one, so that (?!\s|$) has a negation.
func anyOf(conditions []*Node) *Node {
	ahead, behind := &Node{Op: Ahead}, &Node{Op: Behind}
	var rest []*Node
	for _, condition := range conditions {
		switch condition.Op {
		case Ahead:
			ahead.Set, ahead.Edge = ahead.Set.Union(condition.Set), ahead.Edge || condition.Edge
		case Behind:
			behind.Set, behind.Edge = behind.Set.Union(condition.Set), behind.Edge || condition.Edge
		default:
			rest = append(rest, condition)
		}
	}
	if ahead.Set.Contains('\n') {
		count := len(rest)
		rest = slices.DeleteFunc(rest, func(n *Node) bool { return n.Op == FinalLineEnd })
		ahead.Edge = ahead.Edge || len(rest) < count
	}
	for _, merged := range []*Node{ahead, behind} {
		if merged.Edge || len(merged.Set) > 0 {
			rest = append(rest, merged)
		}
	}
	return alternate(rest...)
}

// wordBoundaries returns \b and \B.
var wordBoundaries = sync.OnceValues(func() (boundary, nonBoundary *Node) {
	wordBehind, wordAhead := &Node{Op: Behind, Set: Word()}, &Node{Op: Ahead, Set: Word()}
	otherBehind, otherAhead := negate(wordBehind), negate(wordAhead)
	return alternate(concat(wordBehind, otherAhead), concat(otherBehind, wordAhead)),
		alternate(concat(wordBehind, wordAhead), concat(otherBehind, otherAhead))
})

func (n *Node) consumes() bool {
	return n.Op == Char || n.Op == Opaque || slices.ContainsFunc(n.Subs, (*Node).consumes)
}

func (n *Node) cannotFail() bool {
	switch n.Op {
	case Concat:
		return !slices.ContainsFunc(n.Subs, func(sub *Node) bool { return !sub.cannotFail() })
	case Alternate:
		return slices.ContainsFunc(n.Subs, (*Node).cannotFail)
	case Repeat:
		return n.Min == 0 || n.Subs[0].cannotFail()
	}
	return false
}
