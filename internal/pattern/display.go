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
// If no short class says it, what s holds beyond ASCII is told apart, and may be cut short.
func (s Set) Display() string {
	all := ascii.Union(beyondASCII)
	switch s = s.Intersect(all); {
	case len(s) == 1 && s[0].Lo == s[0].Hi:
		return "'" + displayChar(s[0].Lo, "") + "'"
	case slices.Equal(s, all):
		return "any character"
	}
	class, whole := displayClass(s, all)
	if high := s.Intersect(beyondASCII); len(high) == 0 || slices.Equal(high, beyondASCII) {
		return class
	}
	if parts := displayParts(s); !whole || len(parts) < len(class) {
		return parts
	}
	return class
}

func displayParts(s Set) string {
	rest, _ := displayClass(s.Intersect(beyondASCII), beyondASCII)
	switch low := s.Intersect(ascii); {
	case len(low) == 0:
		return "non-ASCII " + rest
	case slices.Equal(low, ascii):
		return "ASCII or non-ASCII " + rest
	case low.size() > ascii.size()*3/4:
		return "ASCII [^" + displayRanges(ascii.minus(low)) + "] or non-ASCII " + rest
	default:
		return "[" + displayRanges(low) + "] or non-ASCII " + rest
	}
}

// displayClass returns the shorter of the classes for s and for what it lacks of all.
func displayClass(s, all Set) (class string, whole bool) {
	held, heldWhole := displayMembers(s, all)
	if len(s.Intersect(beyondASCII)) == 0 {
		return "[" + held + "]", true
	}
	lacked, lackedWhole := displayMembers(all.minus(s), all)
	if lackedWhole && !heldWhole || lackedWhole == heldWhole && len(lacked) < len(held) {
		return "[^" + lacked + "]", lackedWhole
	}
	return "[" + held + "]", heldWhole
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

// namedSets are the common categories, each before those that it contains.
var namedSets = sync.OnceValue(func() []namedSet {
	sets := []namedSet{{`\w`, Word()}, {`\s`, tableSet(unicode.White_Space)}}
	for name := range strings.FieldsSeq("L M N P S Z Lu Ll Lt Lm Lo Mn Mc Me Nd Nl No Pc Pd Sc Sm So Zs Cf Cn Co") {
		sets = append(sets, namedSet{`\p{` + name + `}`, category(name)})
	}
	return sets
})

// displayMembers returns the inside of a class that matches s among all.
func displayMembers(s, all Set) (members string, whole bool) {
	left := s
	for _, named := range namedSets() {
		high := left.Intersect(beyondASCII)
		if len(high) <= shownRanges {
			break
		}
		if set := named.set.Intersect(all); len(set.Intersect(high)) > 0 && len(set.minus(s)) == 0 {
			members, left = members+named.name, left.minus(set)
		}
	}
	if more := len(left.Intersect(beyondASCII)); more > shownRanges {
		more -= shownRanges / 2
		return fmt.Sprintf("%s%s… %d more ranges", members, displayRanges(left[:len(left)-more]), more), false
	}
	return members + displayRanges(left), true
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
