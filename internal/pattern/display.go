package pattern

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

var (
	beyondASCII = Set{{utf8.RuneSelf, highSurrogates.Lo - 1}, {0xE000, unicode.MaxRune}}
	ascii       = Set{{0, utf8.RuneSelf - 1}}
)

// preferred lists the characters from the easiest to read and to type.
var preferred = sync.OnceValue(func() []Set {
	return []Set{
		{{'a', 'z'}}, {{'0', '9'}}, {{'A', 'Z'}}, {{'!', '!'}, {'#', '['}, {']', '~'}}, {{'!', '~'}}, {{' ', ' '}}, lineFeed, {{'\t', '\t'}},
		{{'é', 'é'}}, category("L"), category("N"), category("S"), category("P"), {{'\r', '\r'}}, beyondASCII, ascii,
	}
})

// Example returns the member of s that is best to show, if any can occur in a
// text. Of two examples, the one with the lower rank is the better.
func (s Set) Example() (example rune, rank int, ok bool) {
	for rank, some := range preferred() {
		if common := s.Intersect(some); len(common) > 0 {
			return common[0].Lo, rank, true
		}
	}
	return 0, 0, false
}

// shownRanges is how many ranges beyond ASCII Display spells out.
const shownRanges = 4

// Display returns s for a person to read: one character in quotes, or a class.
// What a large class holds beyond ASCII is told apart, and may be cut short.
func (s Set) Display() string {
	s = s.Intersect(ascii.Union(beyondASCII))
	if len(s) == 1 && s[0].Lo == s[0].Hi {
		return "'" + displayChar(s[0].Lo, "") + "'"
	}
	low, high := s.Intersect(ascii), s.Intersect(beyondASCII)
	lowGaps, highGaps := ascii.minus(s), beyondASCII.minus(s)
	switch {
	case len(lowGaps)+len(highGaps) == 0:
		return "any character"
	case len(high) <= shownRanges && high.size() < highGaps.size():
		return "[" + displayRanges(s) + "]"
	case len(highGaps) <= shownRanges && lowGaps.size() < low.size():
		return "[^" + displayRanges(lowGaps.Union(highGaps)) + "]"
	}
	held, lacked := displayCategories(high), displayCategories(highGaps)
	rest := "non-ASCII"
	switch {
	case len(highGaps) == 0:
	case len(lacked) < len(held):
		rest += " [^" + lacked + "]"
	default:
		rest += " [" + held + "]"
	}
	switch {
	case len(low) == 0:
		return rest
	case len(lowGaps) == 0:
		return "ASCII or " + rest
	case lowGaps.size() < low.size():
		return "ASCII [^" + displayRanges(lowGaps) + "] or " + rest
	}
	return "[" + displayRanges(low) + "] or " + rest
}

func (s Set) minus(t Set) Set { return s.Intersect(t.Complement()) }

func (s Set) size() (n int) {
	for _, r := range s {
		n += int(r.Hi-r.Lo) + 1
	}
	return n
}

type namedSet struct {
	name string
	set  Set
}

// namedSets are the categories beyond ASCII, each before those that it contains.
var namedSets = sync.OnceValue(func() []namedSet {
	sets := []namedSet{{`\w`, Word()}, {`\s`, tableSet(unicode.White_Space)}}
	for name := range strings.FieldsSeq("L M N P S Z Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Sc Sm So Zs Cf Cn Co") {
		sets = append(sets, namedSet{`\p{` + name + `}`, category(name)})
	}
	for i := range sets {
		sets[i].set = sets[i].set.Intersect(beyondASCII)
	}
	return sets
})

func displayCategories(s Set) string {
	var text strings.Builder
	left := s
	for _, named := range namedSets() {
		if len(left) > shownRanges && len(named.set.Intersect(left)) > 0 && slices.Equal(named.set.Intersect(s), named.set) {
			text.WriteString(named.name)
			left = left.minus(named.set)
		}
	}
	if len(left) > shownRanges {
		return fmt.Sprintf("%s%s… %d more ranges", &text, displayRanges(left[:2]), len(left)-2)
	}
	return text.String() + displayRanges(left)
}

func displayRanges(s Set) string {
	const special = `\[]^-`
	var text strings.Builder
	for _, r := range s {
		text.WriteString(displayChar(r.Lo, special))
		if r.Hi > r.Lo+1 {
			text.WriteByte('-')
		}
		if r.Hi > r.Lo {
			text.WriteString(displayChar(r.Hi, special))
		}
	}
	return text.String()
}

func displayChar(r rune, special string) string {
	switch control := strings.IndexRune("\t\n\v\f\r", r); {
	case control >= 0:
		return `\` + "tnvfr"[control:control+1]
	case strings.ContainsRune(special, r):
		return `\` + string(r)
	case unicode.IsPrint(r) && !unicode.IsMark(r):
		return string(r)
	case r < utf8.RuneSelf:
		return fmt.Sprintf(`\x%02X`, r)
	case r <= 0xFFFF:
		return fmt.Sprintf(`\u%04X`, r)
	}
	return fmt.Sprintf(`\x{%X}`, r)
}
