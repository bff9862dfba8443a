package spec

import (
	"slices"
	"strings"
	"unicode"
)

// start names the start of the input in a condition.
const start = "START"

func (l *linker) condition(c conditionDraft) Condition {
	var when Condition
	if c.always() {
		return when
	}
	wanted := map[TokenRef]bool{}
	for _, name := range c.after {
		for _, ref := range l.tokens(name) {
			if !wanted[ref] {
				wanted[ref] = true
				when.After = append(when.After, ref)
			}
		}
	}
	for _, name := range c.notAfter {
		for _, ref := range l.tokens(name) {
			if wanted[ref] {
				l.faultf(name.pos, "%s is in both after and not_after; remove one", show(name.text))
			}
			when.NotAfter = append(when.NotAfter, ref)
		}
	}
	return when
}

// tokens resolves START, a kind or an entry's name, or else the text of an operator or keyword.
func (l *linker) tokens(name located) []TokenRef {
	if l.conditions > maxConditions {
		return nil
	}
	l.indexEntries()
	fate, isKind := l.kinds[name.text]
	entries := l.byName[name.text]
	if name.text == start {
		if isKind || len(entries) > 0 {
			l.faultf(name.pos, "the name START is reserved for the start of the input here, but an entry has it too; rename that entry")
		}
		return []TokenRef{{}}
	}
	byText := !isKind && len(entries) == 0
	if byText {
		entries = l.byText[fold(name.text)]
	}
	if l.conditions += len(entries); l.conditions > maxConditions {
		l.faultf(name.pos, "the conditions name more entries than the limit of %d in all; give entries one kind, and name that", maxConditions)
	}
	if byText {
		entries = slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return !e.IgnoreCase && e.Text != name.text })
	}

	var refs []TokenRef
	if isKind && fate != skipped {
		refs = append(refs, TokenRef{Kind: name.text})
	}
	for _, e := range entries {
		if e.Kind != name.text && !e.Skip {
			refs = append(refs, TokenRef{Entry: e})
		}
	}
	switch {
	case len(refs) > 0:
	case isKind || len(entries) > 0:
		l.faultf(name.pos, "%s is skipped, and only tokens that are not skipped count here; remove it, or use a lookbehind in the pattern", show(name.text))
	default:
		l.missingf(name.pos, "unknown kind %s; %s", show(name.text),
			l.suggest(name.text, l.tokenNames, "name an entry, a kind, the text of an operator or keyword, or START"))
	}
	return refs
}

func (l *linker) tokenNames(yield func(string) bool) {
	for name := range l.kinds {
		if !yield(name) {
			return
		}
	}
	for _, e := range l.spec.Entries {
		if e.Name != e.Kind && !yield(e.Name) || startsWord(e.Text) && !yield(e.Text) {
			return
		}
	}
	yield(start)
}

// indexEntries runs on first need: many specs have no conditions.
func (l *linker) indexEntries() {
	if l.byName != nil {
		return
	}
	l.byName, l.byText = map[string][]*Entry{}, map[string][]*Entry{}
	for _, e := range l.spec.Entries {
		l.byName[e.Name] = append(l.byName[e.Name], e)
		if e.Class != Rule {
			text := fold(e.Text)
			l.byText[text] = append(l.byText[text], e)
		}
	}
}

// fold maps the texts that are equal under simple case folding to one of them.
func fold(text string) string {
	return strings.Map(func(c rune) rune {
		least := c
		for other := unicode.SimpleFold(c); other != c; other = unicode.SimpleFold(other) {
			least = min(least, other)
		}
		return least
	}, text)
}
