package pattern

import "slices"

// MatchesWhole reports whether the pattern's match at the start of text, with
// nothing around it, is all of text. An empty match never counts.
func (p *Pattern) MatchesWhole(text string) bool {
	chars := []rune(text)
	if len(chars) == 0 || !p.first.Contains(chars[0]) {
		return false
	}
	if p.Irregular != "" {
		length, err := p.regexp.Match(chars, 0)
		return err == nil && length == len(chars)
	}
	ends := (&matcher{text: chars}).ends(p.Root, 0)
	return len(ends) > 0 && ends[0] == len(chars)
}

// A matcher runs an exact Node on a short text. It needs no compiling, and no
// pattern can make it take exponential time.
type matcher struct {
	text  []rune
	loops map[loopState][]int
}

type loopState struct {
	loop      *Node
	at, count int
}

// ends lists where a match of n from at can end, in the order in which a
// backtracking matcher gets there.
func (m *matcher) ends(n *Node, at int) []int {
	var ends []int
	switch n.Op {
	case Char:
		if m.holds(n.Set, at, false) {
			return []int{at + 1}
		}
	case Concat:
		ends = []int{at}
		for _, sub := range n.Subs {
			starts := ends
			ends = nil
			for _, start := range starts {
				ends = appendNew(ends, m.ends(sub, start))
			}
		}
	case Alternate:
		for _, sub := range n.Subs {
			ends = appendNew(ends, m.ends(sub, at))
		}
	case Repeat:
		if n.Subs[0].Op == Char {
			return m.runEnds(n, at)
		}
		return m.loopEnds(loopState{n, at, 0})
	default:
		if m.meets(n, at) {
			return []int{at}
		}
	}
	return ends
}

func (m *matcher) meets(condition *Node, at int) bool {
	switch condition.Op {
	case Ahead:
		return m.holds(condition.Set, at, condition.Edge)
	case Behind:
		return m.holds(condition.Set, at-1, condition.Edge)
	}
	return at >= len(m.text)-1 && m.holds(lineFeed, at, true)
}

func (m *matcher) holds(set Set, at int, outside bool) bool {
	if at < 0 || at >= len(m.text) {
		return outside
	}
	return set.Contains(m.text[at])
}

func (m *matcher) runEnds(loop *Node, at int) []int {
	length := 0
	for length != loop.Max && m.holds(loop.Subs[0].Set, at+length, false) {
		length++
	}
	ends := make([]int, max(0, length-loop.Min+1))
	for i := range ends {
		ends[i] = at + length - i
	}
	if loop.Lazy {
		slices.Reverse(ends)
	}
	return ends
}

func (m *matcher) loopEnds(state loopState) []int {
	loop := state.loop
	if loop.Max == Unbounded {
		state.count = min(state.count, loop.Min)
	}
	ends, known := m.loops[state]
	if known {
		return ends
	}
	var again, stop []int
	if state.count >= loop.Min {
		stop = []int{state.at}
	}
	if state.count != loop.Max {
		for _, end := range m.ends(loop.Subs[0], state.at) {
			if end == state.at && state.count+1 >= loop.Min {
				again = appendNew(again, []int{end})
			} else {
				again = appendNew(again, m.loopEnds(loopState{loop, end, state.count + 1}))
			}
		}
	}
	if loop.Lazy {
		ends = appendNew(stop, again)
	} else {
		ends = appendNew(again, stop)
	}
	if m.loops == nil {
		m.loops = map[loopState][]int{}
	}
	m.loops[state] = ends
	return ends
}

// appendNew returns ends and then those of more that it lacks. It never writes to more.
func appendNew(ends, more []int) []int {
	if len(ends) == 0 {
		return slices.Clip(more)
	}
	for _, end := range more {
		if !slices.Contains(ends, end) {
			ends = append(ends, end)
		}
	}
	return ends
}
