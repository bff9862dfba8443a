package pattern

import (
	"slices"
	"unicode"
)

// maxOpenerSteps ends the search of a pattern with astronomically many ways to
// spell its first few characters. Real ones take a few dozen steps.
const maxOpenerSteps = 20_000

// endOfInput is what an openerSearch finds past the last character.
const endOfInput = -1

// AlwaysBeginsWith reports whether the pattern has non-empty matches, and only
// where the text begins with one of the openers, which come from Literal.
func (p *Pattern) AlwaysBeginsWith(openers []*Node) bool {
	longest := 0
	for _, opener := range openers {
		longest = max(longest, len(opener.Subs))
	}
	search := openerSearch{openers: openers}
	start := prefix{chars: slices.Repeat([]Set{{{endOfInput, unicode.MaxRune}}}, longest)}
	isNotEmpty := func(end prefix) bool { return end.at > 0 }
	strays := search.strays(p.Root, start, isNotEmpty, func(prefix) bool { return true })
	return !strays && search.metOpener && len(p.first) > 0
}

// An openerSearch follows each path through a pattern for as many characters as
// the longest opener has, in search of one that strays: that can match where
// no opener stands.
type openerSearch struct {
	openers   []*Node
	metOpener bool
	steps     int
}

// A prefix is what one path knows of the first characters, and how many it has consumed.
type prefix struct {
	chars []Set
	at    int
}

// A continuation reports whether the rest of a path strays.
type continuation func(prefix) bool

// strays follows n and then next. A path that can learn no more goes on with done.
func (s *openerSearch) strays(n *Node, p prefix, next, done continuation) bool {
	if s.steps++; s.steps > maxOpenerSteps {
		return true
	}
	if n.Op == Opaque || p.at == len(p.chars) {
		return done(p)
	}
	if n.lookahead != nil {
		rewind := func(end prefix) bool { return next(prefix{end.chars, p.at}) }
		return s.strays(n.lookahead, p, rewind, rewind)
	}
	switch n.Op {
	case Char:
		return s.narrow(p, n.Set, 1, next)
	case Ahead:
		if n.Edge {
			return s.narrow(p, n.Set.Union(Set{{endOfInput, endOfInput}}), 0, next)
		}
		return s.narrow(p, n.Set, 0, next)
	case Concat:
		return s.sequence(n.Subs, p, next, done)
	case Alternate:
		return slices.ContainsFunc(n.Subs, func(sub *Node) bool { return s.strays(sub, p, next, done) })
	case Repeat:
		return s.loop(n, 0, p, next, done)
	}
	return next(p)
}

func (s *openerSearch) sequence(nodes []*Node, p prefix, next, done continuation) bool {
	if len(nodes) == 0 {
		return next(p)
	}
	return s.strays(nodes[0], p, func(end prefix) bool { return s.sequence(nodes[1:], end, next, done) }, done)
}

func (s *openerSearch) loop(n *Node, count int, p prefix, next, done continuation) bool {
	if count >= n.Min && next(p) {
		return true
	}
	return count != n.Max && s.strays(n.Subs[0], p, func(end prefix) bool {
		return (end.at > p.at || count < n.Min) && s.loop(n, count+1, end, next, done)
	}, done)
}

// narrow learns that the next character is in set, and moves on by width.
func (s *openerSearch) narrow(p prefix, set Set, width int, next continuation) bool {
	chars := slices.Clone(p.chars)
	if chars[p.at] = chars[p.at].Intersect(set); len(chars[p.at]) == 0 {
		return false
	}
	if covers(s.openers, chars, 0) {
		s.metOpener = true
		return false
	}
	return next(prefix{chars, p.at + width})
}

// covers reports whether every text that chars allows goes on, from index at,
// as one of the openers does.
func covers(openers []*Node, chars []Set, at int) bool {
	if len(openers) == 0 {
		return false
	}
	if slices.ContainsFunc(openers, func(opener *Node) bool { return len(opener.Subs) == at }) {
		return true
	}
	var checked [][]*Node
	for _, span := range chars[at] {
		// An opener has few characters at each index, so a wide span ends this loop early.
		for r := span.Lo; r <= span.Hi; r++ {
			alive := slices.DeleteFunc(slices.Clone(openers), func(opener *Node) bool { return !opener.Subs[at].Set.Contains(r) })
			if slices.ContainsFunc(checked, func(same []*Node) bool { return slices.Equal(same, alive) }) {
				continue
			}
			if !covers(alive, chars, at+1) {
				return false
			}
			checked = append(checked, alive)
		}
	}
	return true
}
