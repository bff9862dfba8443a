package explain

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// writeWords tells of the lookup, and of the words that the text might be taken for.
func (r *report) writeWords() {
	var rows []row
	for _, t := range r.own {
		if r.Role(t.id) == engine.RoleWord {
			if text := r.wordFate(t); text != "" {
				rows = append(rows, row{t.id, text, t.id == r.winner.Entry})
			}
		}
	}
	hasWords := slices.ContainsFunc(r.own, func(t attempt) bool { return r.Role(t.id) == engine.RoleWord })
	isRule := r.rule.Entry != 0 && r.Role(r.rule.Entry) == engine.RoleRule
	switch {
	case r.winner.Entry != r.rule.Entry:
		r.line("   The whole match is looked up among the words, and reclassified as " + r.Name(r.winner.Entry) + ".")
	case isRule && hasWords && r.Sources[r.rule.Entry].Entry.Reclassify:
		r.line("   The whole match is looked up among the words, and stays " + r.kind(r.token.Kind) + ".")
	case len(rows) == 0:
	case isRule:
		r.line("   The match is not looked up among the words: " + r.Name(r.rule.Entry) + " is " + inspect.WhyNoLookup(r.Sources[r.rule.Entry].Entry) + ".")
	default:
		r.line("   No rule has won, so nothing is looked up among the words.")
	}
	r.writeRows(rows)
}

// wordFate is empty for a word that does not stand at the position, in any case.
func (r *report) wordFate(t attempt) string {
	word := r.Sources[t.id].Entry
	here := firstChars(r.rest(), utf8.RuneCountInString(word.Text))
	is := "is " + inspect.Quote(word.Text)
	switch {
	case t.id == r.winner.Entry:
		return is + " and wins"
	case !strings.EqualFold(here, word.Text):
		return ""
	case here != word.Text && !word.IgnoreCase:
		if len(here) != r.rule.Length {
			return ""
		}
		return is + ", which differs in case"
	case r.rule.Entry == 0 || r.Role(r.rule.Entry) != engine.RoleRule:
		return is
	case len(here) < r.rule.Length:
		return is + ", which is only the start of the match"
	case len(here) > r.rule.Length:
		return is + ", which is longer than the match"
	case !t.enabled:
		return is + ", but is off: it " + inspect.Condition(word.When)
	case r.winner.Entry == r.rule.Entry:
		return is
	case word.Class != r.Sources[r.winner.Entry].Entry.Class:
		return is + " and loses: word operators come before keywords"
	}
	return is + " and loses: the earlier entry wins"
}

func firstChars(text string, count int) string {
	for i := range text {
		if count--; count < 0 {
			return text[:i]
		}
	}
	return text
}
