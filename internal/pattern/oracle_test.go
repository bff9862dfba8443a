package pattern

import (
	"slices"

	"github.com/scangen/scangen/internal/backtrack"
)

// failer is what testing.TB and *rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
	SkipNow()
}

func mustCompile(t failer, source string, opts Options) *Pattern {
	t.Helper()
	p, err := Compile(source, opts)
	if err != nil {
		t.Fatalf("%#q: %v", source, err)
	}
	return p
}

func regexp2Match(t failer, re *backtrack.Regexp, text []rune, at int) int {
	length, err := re.Match(text, at)
	if err != nil {
		t.SkipNow() // regexp2 ran away, so there is no answer to compare with
	}
	return length
}

// checkedMatch returns regexp2's match, having checked all that p claims about it.
func checkedMatch(t failer, p *Pattern, text []rune, at int) int {
	t.Helper()
	length := regexp2Match(t, p.regexp, text, at)
	fail := func(claim string, got any) {
		t.Helper()
		t.Fatalf("%#q on %q at %d: regexp2 gives %d, but %s %v", p.Anchored, string(text), at, length, claim, got)
	}
	if p.Irregular == "" {
		got := -1
		if ends := (&matcher{text: text}).ends(p.Root, at); len(ends) > 0 {
			got = ends[0] - at
		}
		if got != length {
			fail("Root gives", got)
		}
	} else if length >= 0 {
		if got := filterFires(p.Root, text, at); got < 0 || got > at+length {
			fail("the filter fires at", got)
		}
	}
	if length > 0 && !p.First().Contains(text[at]) {
		fail("First is", p.First())
	}
	if at == 0 && p.MatchesWhole(string(text)) != (length > 0 && length == len(text)) {
		fail("MatchesWhole is", p.MatchesWhole(string(text)))
	}
	if !p.ReadsBack && at > 1 {
		if got := regexp2Match(t, p.regexp, text[at-1:], 1); got != length {
			fail("with one character before the start it gives", got)
		}
	}
	return length
}

// filterFires returns the first position at which a path reaches Opaque or the end, or -1.
func filterFires(filter *Node, text []rune, at int) int {
	m := matcher{text: text}
	var fired []int
	var reach func(n *Node, from []int) []int
	reach = func(n *Node, from []int) (to []int) {
		switch n.Op {
		case Opaque:
			fired = append(fired, from...)
		case Concat:
			to = from
			for _, sub := range n.Subs {
				to = reach(sub, to)
			}
		case Alternate:
			for _, sub := range n.Subs {
				to = appendNew(to, reach(sub, from))
			}
		case Repeat:
			for count := 0; count <= n.Min+len(text); count++ {
				if count >= n.Min {
					to = appendNew(to, from)
				}
				if count == n.Max {
					break
				}
				from = reach(n.Subs[0], from)
			}
		default:
			for _, start := range from {
				to = append(to, m.ends(n, start)...)
			}
		}
		return to
	}
	ends := reach(filter, []int{at})
	if fired = append(fired, ends...); len(fired) == 0 {
		return -1
	}
	return slices.Min(fired)
}
