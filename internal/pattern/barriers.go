package pattern

import (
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
