// Package explain tells which entries of a spec win on an input, and why.
package explain

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/spec"
)

// A Question names a place in an input.
type Question struct {
	File, Input string
	Line, Col   int
}

// At returns the account of how a scan came to the token at a place.
func At(sp *spec.Spec, q Question, style output.Style) (string, error) {
	target, err := locate(q.Input, q.Line, q.Col)
	if err != nil {
		return "", fmt.Errorf("%s: %w", q.File, err)
	}
	alternatives, probes := listAlternatives(sp)
	a, err := inspect.New(sp, probes...)
	if err != nil {
		return "", err
	}
	r := &report{Automaton: a, choice: observe(a, alternatives, q.Input, target.Offset), input: q.Input, target: target, style: style}
	r.out.WriteString(output.Diagnostic{File: q.File, Line: q.Line, Col: q.Col, Message: r.headline(),
		Excerpt: output.ExcerptAt(q.Input, q.Line, q.Col)}.Format(output.Style{}))
	r.writeSetting()
	if r.rest() != "" {
		r.writeManagers()
	}
	r.writeLayout()
	r.writeForeign()
	r.writeResult()
	return r.out.String(), nil
}

type report struct {
	*inspect.Automaton
	choice
	input  string
	target engine.Position
	style  output.Style
	out    strings.Builder
}

// line writes one line. Names and texts are the user's, so all of it is escaped.
func (r *report) line(text string, attributes ...color.Attribute) {
	if text = output.Terminal.String(text); len(attributes) > 0 {
		text = r.style.Paint(text, attributes...)
	}
	r.out.WriteString(text + "\n")
}

// rest returns the input from where the choice was made.
func (r *report) rest() string { return r.input[r.at.Offset:] }

// taken returns the text of the winner, all of a nested comment included.
func (r *report) taken() string { return r.input[r.at.Offset:r.end] }

func (r *report) kind(kind engine.Kind) string { return r.Program.Kinds[kind].Name }

func (r *report) describe(tok engine.Token) string {
	if tok.Text == "" {
		return r.kind(tok.Kind) + " (inserted)"
	}
	return r.kind(tok.Kind) + " " + inspect.Quote(tok.Text)
}

func (r *report) headline() string {
	var tokens []string
	for _, o := range r.inserted {
		if o.Offset == r.target.Offset {
			tokens = append(tokens, r.describe(o.Token))
		}
	}
	last := "the end of the input"
	if r.token.Text != "" {
		last = r.describe(r.token.Token)
	}
	return strings.Join(append(tokens, last), ", then ")
}

func (r *report) writeSetting() {
	r.line("")
	if r.at != r.target {
		r.line(fmt.Sprintf("Nothing is tried at %s: it lies inside a match that was chosen at %s.", place(r.target), place(r.at)))
		r.line("")
	}
	mode, previous := r.Program.Modes[r.origin.Mode].Name, "none (START)"
	if r.opener.Line != 0 {
		mode += ", opened at " + place(r.opener)
	}
	if r.previous.Line != 0 {
		previous = r.describe(r.previous) + " at " + place(r.previous.Position)
	}
	r.line("Mode:           " + mode)
	r.line("Previous token: " + previous)
	r.line("")
}

func (r *report) writeForeign() {
	var rows []row
	for _, t := range r.foreign {
		if t.match.Length >= r.winner.Length {
			var modes []string
			for mode := range r.Spec.Modes {
				if r.holds(uint16(mode), t.id) {
					modes = append(modes, r.Spec.Modes[mode].Name)
				}
			}
			rows = append(rows, row{id: t.id, text: "would match " + r.quote(t.match.Length) + " in mode " + inspect.List(modes, "or")})
		}
	}
	if len(rows) > 0 {
		r.line("")
		r.line("Not in this mode:", color.Bold)
		r.writeRows(rows)
	}
}

func (r *report) holds(mode uint16, id engine.EntryID) bool {
	for _, root := range r.Roots(mode) {
		if r.Sources[r.Entry(root)] == r.Sources[id] {
			return true
		}
	}
	return false
}

// quote returns the first n bytes from where the choice was made.
func (r *report) quote(n int) string { return inspect.Quote(r.rest()[:n]) }

func (r *report) writeResult() {
	if r.rest() != "" || r.Spec.Terminator != nil || r.Spec.Indent != nil {
		r.line("")
	}
	switch {
	case r.rest() == "":
		r.line("Result: the input ends here.", color.Bold)
	case r.winner.Entry == 0:
		r.line(fmt.Sprintf("Result: nothing matches, so %s is part of the %s at %s.",
			r.quote(r.end-int(r.at.Offset)), r.describe(r.token.Token), place(r.token.Position)), color.Bold)
	default:
		entry := &r.Program.Entries[r.winner.Entry]
		result := r.kind(r.token.Kind) + " " + inspect.Quote(r.taken())
		if entry.Skip && r.token.Kind != engine.KindError {
			result += ", skipped"
		}
		r.line("Result: "+result+". "+r.whyItWon(), color.Bold)
		r.writeModeChange(entry)
	}
	for _, o := range append(r.inserted, r.token) {
		if o.fault != "" {
			r.line("Error: "+o.fault, color.FgRed)
		}
	}
}

func (r *report) writeModeChange(entry *engine.Entry) {
	switch next := r.Program.Modes[entry.Mode].Name; {
	case entry.Pop && entry.Push:
		r.line("It replaces the mode with " + next + ".")
	case entry.Push:
		r.line("It opens the mode " + next + ".")
	case entry.Pop && r.opener.Line != 0:
		r.line("It closes the mode.")
	}
}

func (r *report) whyItWon() string {
	title := r.Title(r.rule.Entry)
	why := "is the only entry that matches"
	var closest *attempt
	for i, t := range r.own {
		if t.enabled && t.match.Entry != 0 && !r.isWinner(t) && (closest == nil || t.match.Length > closest.match.Length) {
			closest = &r.own[i]
		}
	}
	if closest != nil {
		why = "beats " + r.Title(closest.id) + ": " + r.loss(*closest)
	} else if r.someConditionFails() {
		why = "is the only entry that matches and whose condition holds"
	}
	sentence := strings.ToUpper(title[:1]) + title[1:] + " " + why + "."
	if r.winner.Entry != r.rule.Entry {
		sentence += " Its text is " + r.Title(r.winner.Entry) + "."
	}
	return sentence
}

func (r *report) someConditionFails() bool {
	for _, t := range r.own {
		if !t.enabled && t.match.Entry != 0 {
			return true
		}
	}
	return false
}

func (r *report) isWinner(t attempt) bool { return r.Sources[t.id] == r.Sources[r.rule.Entry] }
