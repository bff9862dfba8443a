package pattern

import (
	"fmt"
	"strings"
	"unicode/utf16"

	"github.com/dlclark/regexp2/v2/syntax"
)

// .NET sees a character beyond U+FFFF as two surrogates, and regexp2 as one
// code point. A pattern that spells out both halves is given the code point;
// one that asks for a half alone could never match, and is refused.
var (
	highSurrogates = Range{0xD800, 0xDBFF}
	lowSurrogates  = Range{0xDC00, 0xDFFF}
)

func (s Set) within(r Range) bool { return len(s) > 0 && r.Lo <= s[0].Lo && s[len(s)-1].Hi <= r.Hi }

// surrogatesOf returns the members of a class or escape if it names surrogates by \u and has no others.
func surrogatesOf(text string) Set {
	if !strings.Contains(text, `\uD`) && !strings.Contains(text, `\ud`) {
		return nil
	}
	tree, err := parse(text)
	if err != nil {
		return nil // the whole pattern will fail the same way
	}
	root := new(converter).node(tree.Root)
	if root.Op != Char || !root.Set.within(Range{highSurrogates.Lo, lowSurrogates.Hi}) {
		return nil
	}
	return root.Set
}

// surrogatePair takes the second half of a pair, and returns a class for the whole.
func (l *lexer) surrogatePair(first string, highs Set) (string, error) {
	var second string
	if strings.HasPrefix(l.rest, "[") || strings.HasPrefix(l.rest, `\u`) {
		var err error
		if second, err = l.classOrEscape(); err != nil {
			return "", err
		}
	}
	lows := surrogatesOf(second)
	if !highs.within(highSurrogates) || !lows.within(lowSurrogates) {
		return "", fmt.Errorf(`%s is half of a UTF-16 pair, but patterns match whole code points; write one as \x{1F600}, or all beyond U+FFFF as [\x{10000}-\x{10FFFF}]`, printable(first))
	}
	if err := l.refuseRepeatedHalf(first + second); err != nil {
		return "", err
	}
	var pairs Set
	for _, span := range highs {
		for high := span.Lo; high <= span.Hi; high++ {
			for _, low := range lows {
				pairs = pairs.extend(Range{utf16.DecodeRune(high, low.Lo), utf16.DecodeRune(high, low.Hi)})
			}
		}
	}
	return "(?:(?-i)[" + spell(pairs) + "])", nil
}

func (l *lexer) refuseRepeatedHalf(pair string) error {
	ahead := lexer{rest: l.rest, options: l.options & syntax.IgnorePatternWhitespace}
	for skipped := true; skipped && ahead.rest != ""; {
		skipped, _ = ahead.blank() // l will meet the same fault
	}
	if n := quantifierLength(ahead.rest); n > 0 {
		return fmt.Errorf("%[2]s would repeat only the second half of a UTF-16 pair; write (?:%[1]s)%[2]s", printable(pair), ahead.rest[:n])
	}
	return nil
}

// refuseSplitPair refuses [\uD83D\uDE00], which holds two halves and not their character.
func (c *classLexer) refuseSplitPair(escape string) error {
	highs := surrogatesOf(escape)
	if c.inRange || !highs.within(highSurrogates) || !strings.HasPrefix(c.rest, `\u`) {
		return nil
	}
	second := c.rest[:escapeLength(c.rest)]
	lows := surrogatesOf(second)
	if !lows.within(lowSurrogates) {
		return nil
	}
	return fmt.Errorf(`inside [...], %s is two halves and not one character; write \x{%X}`, escape+second, utf16.DecodeRune(highs[0].Lo, lows[0].Lo))
}
