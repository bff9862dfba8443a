package pattern

import (
	"slices"
	"unicode"
)

// A Range holds the code points from Lo to Hi, both included.
type Range struct{ Lo, Hi rune }

// A Set holds code points as sorted ranges that neither overlap nor touch.
// Sets are shared between patterns and never changed.
type Set []Range

var (
	anyChar  = Set{{0, unicode.MaxRune}}
	lineFeed = Set{{'\n', '\n'}}
)

// Contains reports whether r is in s.
func (s Set) Contains(r rune) bool {
	i, _ := slices.BinarySearchFunc(s, r, func(in Range, r rune) int { return int(in.Hi - r) })
	return i < len(s) && s[i].Lo <= r
}

// Union returns the code points that are in s or in t.
func (s Set) Union(t Set) Set {
	if len(s) == 0 {
		return t
	}
	if len(t) == 0 {
		return s
	}
	union := make(Set, 0, len(s)+len(t))
	for len(s)+len(t) > 0 {
		if len(s) == 0 || len(t) > 0 && t[0].Lo < s[0].Lo {
			s, t = t, s
		}
		union, s = union.extend(s[0]), s[1:]
	}
	return union
}

// Intersect returns the code points that are in both s and t.
func (s Set) Intersect(t Set) Set {
	var common Set
	for len(s) > 0 && len(t) > 0 {
		if t[0].Hi < s[0].Hi {
			s, t = t, s
		}
		if lo := max(s[0].Lo, t[0].Lo); lo <= s[0].Hi {
			common = append(common, Range{lo, s[0].Hi})
		}
		s = s[1:]
	}
	return common
}

// Complement returns the code points that are not in s.
func (s Set) Complement() Set {
	rest := make(Set, 0, len(s)+1)
	next := rune(0)
	for _, r := range s {
		rest = rest.extend(Range{next, r.Lo - 1})
		next = r.Hi + 1
	}
	return rest.extend(Range{next, unicode.MaxRune})
}

// extend adds r to a set under construction, none of whose ranges starts after r.
func (s Set) extend(r Range) Set {
	last := len(s) - 1
	switch {
	case r.Lo > r.Hi:
	case last >= 0 && r.Lo <= s[last].Hi+1:
		s[last].Hi = max(s[last].Hi, r.Hi)
	default:
		s = append(s, r)
	}
	return s
}
