package spec

import (
	"slices"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/pattern"
)

// checkHiddenByWhitespace refuses an entry that, in every mode that holds it,
// can start only where white space is skipped first.
func (l *linker) checkHiddenByWhitespace() {
	hidden := map[*Entry]bool{}
	for _, m := range l.spec.Modes {
		skips := alwaysSkips(m.Whitespace)
		for _, e := range slices.Concat(m.Symbols, m.Rules) {
			if wasHidden, seen := hidden[e]; wasHidden || !seen {
				hidden[e] = startsOnlyWith(e, skips)
			}
		}
		for _, e := range m.Words {
			if e.Class == Operator {
				hidden[e] = false
			}
		}
	}
	for _, e := range l.spec.Entries {
		if !hidden[e] {
			continue
		}
		fix := `set whitespace to a pattern that leaves it alone, such as '[ \t]+', or to none`
		if e.Skip {
			fix = "remove the rule, or make its pattern the value of whitespace"
		} else if first := e.first(); first.Contains(' ') || first.Contains('\t') {
			fix = "set whitespace to a pattern that leaves it alone, or to none"
		}
		l.missingf(e.Pos, "the %s %s can only start with white space, which is skipped first; %s", e.Class, show(e.Name), fix)
	}
}

// alwaysSkips returns a test for the characters that whitespace takes wherever they stand.
func alwaysSkips(whitespace *Entry) func(rune) bool {
	if whitespace == nil || whitespace.Pattern == nil || seesContext(whitespace.Pattern) {
		return func(rune) bool { return false }
	}
	first, known := whitespace.first(), map[rune]bool{}
	return func(c rune) bool {
		skips, ok := known[c]
		if !ok {
			skips = first.Contains(c) && whitespace.Pattern.MatchesWhole(string(c))
			known[c] = skips
		}
		return skips
	}
}

func startsOnlyWith(e *Entry, holds func(rune) bool) bool {
	// Far more than there are kinds of white space; lint judges what is wider.
	const most = 1024
	if c, _ := utf8.DecodeRuneInString(e.Text); e.Class != Rule && !holds(c) {
		return false
	}
	tried := 0
	return !slices.ContainsFunc(e.first(), func(r pattern.Range) bool {
		for c := r.Lo; c <= r.Hi; c++ {
			if tried++; tried > most || !holds(c) {
				return true
			}
		}
		return false
	}) && tried > 0
}
