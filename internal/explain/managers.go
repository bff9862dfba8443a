package explain

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/fatih/color"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

var managers = []struct {
	name  string
	stage engine.Stage
	owns  string
}{
	{"White", engine.StageWhite, "no white space or comment"},
	{"SymbolOperator", engine.StageOperators, "no operator"},
	{"OtherRule", engine.StageRules, "no rule"},
}

// A row tells of one entry.
type row struct {
	id   engine.EntryID
	text string
	wins bool
}

func (r *report) writeManagers() {
	won := r.Program.Entries[r.rule.Entry].Stage
	for i, manager := range managers {
		var rows []row
		var idle []string
		matches := false
		for _, t := range r.own {
			if r.Program.Entries[t.id].Stage != manager.stage || r.Role(t.id) == engine.RoleWord {
				continue
			}
			matches = matches || t.enabled && t.match.Entry != 0
			if text := r.fate(t); text != "" {
				rows = append(rows, row{t.id, text, r.isWinner(t)})
			} else if manager.stage == engine.StageRules {
				idle = append(idle, r.Name(t.id))
			}
		}
		verdict := "passes: " + manager.owns + " matches"
		switch {
		case won == manager.stage:
			verdict = "takes " + inspect.Quote(r.taken())
		case won != 0 && won < manager.stage:
			verdict = "is not asked"
		case matches:
			verdict = "steps aside"
		}
		r.line(fmt.Sprintf("%d. %s %s.", i+1, manager.name, verdict), color.Bold)
		r.writeRows(rows)
		if len(idle) > 0 {
			r.writeWrapped("Cannot start with " + r.nextChar(0) + " here: " + strings.Join(idle, ", "))
		}
	}
	r.writeWords()
}

// fate tells what became of an attempt. It is empty for one that got nowhere.
func (r *report) fate(t attempt) string {
	if t.ranAway {
		return "is off: it ran away in this input"
	}
	if t.match.Entry == 0 {
		if t.reached == 0 {
			return ""
		}
		if !t.enabled {
			return "is off: it " + inspect.Condition(r.Sources[t.id].Entry.When)
		}
		return "gets as far as " + r.quote(t.reached) + r.obstacle(t)
	}
	text := "matches " + r.quote(t.match.Length)
	if r.Program.Entries[t.id].Nesting > 0 {
		text = "opens with " + r.quote(t.match.Length)
	}
	switch {
	case !t.enabled:
		text += ", but is off: it " + inspect.Condition(r.Sources[t.id].Entry.When)
	case r.isWinner(t):
		text += " and wins"
	default:
		text += " and loses: " + r.loss(t)
	}
	if alt := t.passedOver; alt.length > 0 {
		text += "; its alternative " + inspect.QuotePattern(alt.text) + " would match " + r.quote(alt.length) + ", but the first that matches is taken"
	} else if t.reached > t.match.Length {
		text += "; a longer match gets as far as " + r.quote(t.reached) + r.obstacle(t)
	}
	return text
}

func (r *report) loss(t attempt) string {
	winner := r.label(r.rule.Entry)
	switch r.Loss(r.rule, t.match) {
	case inspect.ToContinuation:
		return "a line continuation comes first"
	case inspect.ToWhitespace:
		return "white space is skipped first, whatever the lengths"
	case inspect.ToSpecific:
		return winner + " always begins with a comment's opener, and so is more specific"
	case inspect.ToOpener:
		return "a comment's opener stands here, and shuts out what does not always begin with it"
	case inspect.ToLonger:
		return winner + " matches more"
	case inspect.ToOperator:
		return "on equal length an operator wins"
	case inspect.ToEarlier:
		return "on equal length the earlier entry wins"
	}
	if r.Role(t.id) == engine.RoleComment {
		return "of several openers the longest wins"
	}
	return "a comment beats all that is not more specific, whatever the lengths"
}

func (r *report) nextChar(offset int) string {
	_, size := utf8.DecodeRuneInString(r.rest()[offset:])
	if size == 0 {
		return "the end of the input"
	}
	return inspect.Quote(r.rest()[offset:][:size])
}

// obstacle tells what an entry needed where it gave up.
func (r *report) obstacle(t attempt) string {
	entry := r.Sources[t.id].Entry
	if entry != nil && entry.Pattern != nil && entry.Pattern.Irregular != "" {
		return ", and no further match is found (regexp2 runs it, for " + entry.Pattern.Irregular + ")"
	}
	if entry != nil && t.reached >= len(entry.Text) && r.Role(t.id) == engine.RoleSymbol && strings.EqualFold(r.rest()[:t.reached], entry.Text) {
		return ", but a word character follows (boundary: false would allow that)"
	}
	// Each character may add a state, and an explorer can number only so many.
	const longest = 10_000
	if t.reached > longest {
		return ", then cannot go on with " + r.nextChar(t.reached)
	}
	explorer := compile.NewExplorer(r.Program)
	state := explorer.Start(r.Alone(t.root).At(r.origin))
	for _, char := range r.rest()[:t.reached] {
		if state = explorer.Move(state, r.Program.Alphabet.Class(char)).Next; state < engine.FirstState {
			return ""
		}
	}
	needed := r.Chars(func(sym engine.Symbol) bool { return explorer.Move(state, sym) != engine.Move{Next: engine.Dead} })
	if len(needed) == 0 {
		return ", then cannot go on with " + r.nextChar(t.reached)
	}
	return ", then needs " + needed.Display() + " but finds " + r.nextChar(t.reached)
}

// label returns the name of an entry in a row.
func (r *report) label(id engine.EntryID) string {
	switch r.Role(id) {
	case engine.RoleComment:
		return "comment " + inspect.Quote(r.Name(id))
	case engine.RoleWhitespace:
		return "whitespace"
	}
	return r.Name(id)
}

const rowIndent = "     "

func (r *report) writeRows(rows []row) {
	places := make([]string, len(rows))
	var nameWidth, placeWidth int
	for i, row := range rows {
		places[i] = "default"
		if pos, written := r.Pos(row.id); written {
			places[i] = inspect.Cite(pos, r.Spec.File)
		}
		nameWidth, placeWidth = max(nameWidth, utf8.RuneCountInString(r.label(row.id))), max(placeWidth, utf8.RuneCountInString(places[i]))
	}
	for i, row := range rows {
		text := fmt.Sprintf("%s%-*s  %-*s  %s", rowIndent, nameWidth, r.label(row.id), placeWidth, places[i], row.text)
		if row.wins {
			r.line(text, color.FgGreen)
		} else {
			r.line(text)
		}
	}
}

func (r *report) writeWrapped(text string) {
	const width = 100
	line := rowIndent
	for word := range strings.SplitSeq(text, " ") {
		if len(line)+len(word) > width {
			r.line(strings.TrimRight(line, " "))
			line = rowIndent + "  "
		}
		line += word + " "
	}
	r.line(strings.TrimRight(line, " "))
}
