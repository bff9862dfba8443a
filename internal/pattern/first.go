package pattern

import "slices"

// First returns the characters that a non-empty match can start with. It may
// hold more where only lookbehind, long lookahead or priority rules them out.
func (p *Pattern) First() Set { return p.first }

// leading tells what becomes of the nearest character on one side of n, given
// that it is one of allowed: those that n may consume first, and those that it
// may leave for what follows.
func (n *Node) leading(allowed Set, side Op) (consumed, left Set) {
	switch n.Op {
	case Char:
		return allowed.Intersect(n.Set), nil
	case Opaque:
		return allowed, allowed
	case Concat:
		for _, sub := range n.Subs {
			if len(allowed) == 0 {
				break
			}
			var more Set
			more, allowed = sub.leading(allowed, side)
			consumed = consumed.Union(more)
		}
		return consumed, allowed
	case Alternate:
		for _, sub := range n.Subs {
			more, passed := sub.leading(allowed, side)
			consumed, left = consumed.Union(more), left.Union(passed)
		}
		return consumed, left
	case Repeat:
		if consumed, left = n.Subs[0].leading(allowed, side); n.Min == 0 {
			left = allowed
		}
		return consumed, left
	case side:
		return nil, allowed.Intersect(n.Set)
	}
	if n.Op == FinalLineEnd && side == Ahead {
		return nil, allowed.Intersect(lineFeed)
	}
	return nil, allowed
}

// Nullable reports whether n can match the empty text if its conditions hold.
func (n *Node) Nullable() bool {
	switch n.Op {
	case Char:
		return false
	case Concat:
		return !slices.ContainsFunc(n.Subs, func(sub *Node) bool { return !sub.Nullable() })
	case Alternate:
		return slices.ContainsFunc(n.Subs, (*Node).Nullable)
	case Repeat:
		return n.Min == 0 || n.Subs[0].Nullable()
	}
	return true
}

// MayBeEmpty reports whether the pattern has a way to match that takes no text.
func (p *Pattern) MayBeEmpty() bool { return p.Root.Nullable() }
