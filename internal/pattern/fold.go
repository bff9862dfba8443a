package pattern

import (
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// To ignore case, regexp2 visits each code point of each range, which for
// [\x80-\x{10FFFF}] takes 20 ms. So the caseless part of a wide range is set
// aside, and added to the class where regexp2 does not fold it.

// caseless holds the long stretches in which no character has another case.
var caseless = Set{{0x3000, 0x9FFF}, {0xAC00, 0xFAFF}, {0x12000, 0x16DFF}, {0x17000, 0x1E8FF}, {0x1EA00, 0x10FFFF}}

// wideRange is the number of caseless characters from which that saves time.
const wideRange = 1 << 14

// A rangeCount counts the characters in a text's ranges, apart from ASCII ones.
type rangeCount struct {
	// folded are those where case is ignored, and exact the others.
	folded, exact int64
}

func (l *lexer) ignoresCase() bool { return l.options&syntax.IgnoreCase != 0 }

// endRange counts the range that has just been read, and narrows it if it is wide.
func (c *classLexer) endRange() {
	text := string(c.members.Bytes()[c.memberStart:])
	if len(text) <= len("a-z") {
		return
	}
	if text[0] == '^' {
		text = `\` + text
	}
	tree, err := parse("[" + text + "]")
	if err != nil {
		return // the whole pattern will fail the same way
	}
	if set := new(converter).node(tree.Root).Set; len(set) > 0 {
		c.members.Truncate(c.memberStart)
		c.members.WriteString(c.spellRange(set, text))
	}
}

// spellRange counts set, and returns text or, if set is wide, the part of it that stays a member.
func (c *classLexer) spellRange(set Set, text string) string {
	if !c.ignoresCase() {
		c.ranges.exact += int64(set.size())
		return text
	}
	if aside := set.Intersect(caseless); aside.size() >= wideRange {
		c.aside = c.aside.Union(aside)
		// The first character stays, so that the class is not left empty.
		set = set.Intersect(caseless.Complement()).Union(Set{{set[0].Lo, set[0].Lo}})
		text = spell(set)
	}
	c.ranges.folded += int64(set.size())
	return text
}

// closed returns a pattern for the members that have been read.
func (c *classLexer) closed() string {
	members := c.members.String()
	switch {
	case c.aside == nil:
		return members + "]"
	case strings.HasPrefix(members, "[^"):
		return "(?:(?!(?-i:[" + spell(c.aside) + "]))" + members + "])"
	}
	return "(?:" + members + "]|(?-i:[" + spell(c.aside) + "]))"
}
