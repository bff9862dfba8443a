package pattern

import (
	"slices"
	"unicode"

	"github.com/dlclark/regexp2/v2/syntax"
)

// unlettered holds the ASCII characters that have no other case for a backreference to take.
var unlettered = Set{{0, 'A' - 1}, {'Z' + 1, 'a' - 1}, {'z' + 1, unicode.MaxASCII}}

// barriers returns ASCII characters that no attempt to match n can get past.
func barriers(n *syntax.RegexNode) Set {
	stops := unlettered
	for _, child := range n.Children {
		stops = stops.Intersect(barriers(child))
	}
	var passed Set
	switch {
	case n.T == syntax.NtGrapheme:
		passed = anyChar
	case n.T == syntax.NtEndZ: // it looks behind an LF for the end
		passed = lineFeed
	case n.T == syntax.NtMulti:
		for _, r := range n.Str {
			passed = passed.Union(Set{{r, r}})
		}
	case n.IsOneFamily() || n.IsNotoneFamily() || n.IsSetFamily():
		passed = charsOf(n)
	}
	return stops.Intersect(passed.Intersect(unlettered).Complement())
}

// closers returns, for a pattern that searches for a closing mark, ASCII
// characters that no attempt to match that mark can get past. Such a pattern is
// a lazy loop with no other choice before its end. If it matches in a piece of
// the input, and one of them follows in that piece, no further text can change the match.
func closers(root *syntax.RegexNode) Set {
	for root.T == syntax.NtCapture && root.M == 0 || root.T == syntax.NtAtomic || root.T == syntax.NtGroup {
		root = root.Children[0]
	}
	if root.T != syntax.NtConcatenate {
		return nil
	}
	loop := slices.IndexFunc(root.Children, hasChoice)
	if loop < 0 || !isSearch(root.Children[loop]) {
		return nil
	}
	stops := unlettered
	for i, n := range root.Children {
		if i > loop || captures(n) { // a backreference passes what its group has
			stops = stops.Intersect(barriers(n))
		}
	}
	return stops
}

func isSearch(n *syntax.RegexNode) bool {
	return n.T == syntax.NtOnelazy || n.T == syntax.NtNotonelazy || n.T == syntax.NtSetlazy ||
		n.T == syntax.NtLazyloop && !hasChoice(n.Children[0])
}

// hasChoice reports whether n may match in more than one way, or look past what it takes by more than a character.
func hasChoice(n *syntax.RegexNode) bool {
	switch n.T {
	case syntax.NtCapture, syntax.NtGroup, syntax.NtAtomic, syntax.NtConcatenate:
		return slices.ContainsFunc(n.Children, hasChoice)
	case syntax.NtOneloop, syntax.NtNotoneloop, syntax.NtSetloop:
		return n.M != n.N
	case syntax.NtOne, syntax.NtNotone, syntax.NtSet, syntax.NtMulti, syntax.NtRef,
		syntax.NtOneloopatomic, syntax.NtNotoneloopatomic, syntax.NtSetloopatomic:
		return false
	}
	return n.T == syntax.NtEndZ || n.T != syntax.NtStart && anchor(n.T) == nil
}

func captures(n *syntax.RegexNode) bool {
	return n.T == syntax.NtCapture || slices.ContainsFunc(n.Children, captures)
}
