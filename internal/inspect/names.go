package inspect

import (
	"strconv"
	"strings"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

// Name returns what the spec calls an entry. A comment goes by its opener.
func (a *Automaton) Name(id engine.EntryID) string {
	if comment := a.Sources[id].Comment; comment != nil {
		return comment.Start
	}
	return a.Program.Entries[id].Name
}

// Title returns an entry's name as a sentence has it, such as "the rule ID".
func (a *Automaton) Title(id engine.EntryID) string {
	switch a.Role(id) {
	case engine.RoleComment:
		return "the comment " + Quote(a.Name(id))
	case engine.RoleWhitespace:
		return "the whitespace pattern"
	case engine.RoleContinuation:
		return "the line continuation"
	}
	return "the " + a.Sources[id].Entry.Class.String() + " " + a.Name(id)
}

// Pos returns where the spec declares an entry. It reports false for the default white space.
func (a *Automaton) Pos(id engine.EntryID) (pos spec.Position, written bool) {
	source := a.Sources[id]
	if source.Comment != nil {
		return source.Comment.Pos, true
	}
	return source.Entry.Pos, a.Role(id) != engine.RoleWhitespace || source.Entry.TextPos != a.Spec.Modes[0].Pos
}

// Cite returns a place in the spec for a reader who is looking at file.
func Cite(pos spec.Position, file string) string {
	if pos.File == file {
		return "line " + strconv.Itoa(pos.Line)
	}
	return pos.File + ":" + strconv.Itoa(pos.Line)
}

// Condition returns the after and not_after of an entry as a predicate, such as "applies only after ID or START".
func Condition(when spec.Condition) string {
	var parts []string
	if len(when.After) > 0 {
		parts = append(parts, "applies only after "+List(tokenNames(when.After), "or"))
	}
	if len(when.NotAfter) > 0 {
		parts = append(parts, "does not apply after "+List(tokenNames(when.NotAfter), "or"))
	}
	return strings.Join(parts, ", and ")
}

func tokenNames(refs []spec.TokenRef) (names []string) {
	for _, ref := range refs {
		names = append(names, TokenName(ref))
	}
	return names
}

// TokenName returns what a condition would call a token.
func TokenName(ref spec.TokenRef) string {
	switch {
	case ref.Entry != nil:
		return ref.Entry.Name
	case ref.Kind != "":
		return ref.Kind
	}
	return "START"
}

// List joins the first few names, the last with a conjunction.
func List(names []string, conjunction string) string {
	const most = 6
	if len(names) > most {
		names = append(names[:most-1:most-1], strconv.Itoa(len(names)-most+1)+" more")
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " " + conjunction + " " + names[last]
	}
	return strings.Join(names, "")
}

// Quote returns text as a Go string literal, without the middle of a long one.
func Quote(text string) string {
	const head, tail = 30, 10
	if chars := []rune(text); len(chars) > head+tail+5 {
		return strconv.Quote(string(chars[:head])) + "..." + strconv.Quote(string(chars[len(chars)-tail:]))
	}
	return strconv.Quote(text)
}

// WhyNoLookup returns what keeps the matches of a rule from becoming words, such as "a skip rule".
func WhyNoLookup(rule *spec.Entry) string {
	switch {
	case rule.Skip:
		return "a skip rule"
	case rule.Error != "":
		return "an error rule"
	}
	return "set to keywords: false"
}

// QuotePattern returns a pattern as a spec would have it, in YAML's single quotes.
func QuotePattern(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }
