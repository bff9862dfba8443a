package lint

import (
	"fmt"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

// witnessesPerLead is how many texts are scanned after one lead in search of an example.
const witnessesPerLead = 50

// A scene is what a real scan did at the start of a text that follows a lead.
type scene struct {
	Example
	// winner is what the scan took, rule the same before it was looked up among
	// the words, and own the match of the entry in question alone.
	winner, rule, own engine.Match
}

// play scans a text after a lead. It reports false if the two do not part where they meet.
func (l *linter) play(from lead, text string, root engine.Root) (s scene, ok bool) {
	s.Input, s.Offset, s.Mode = from.text+text, len(from.text), l.Program.Modes[from.origin.Mode].Name
	end := 0
	visit := func(stop inspect.Stop) {
		switch offset := int(stop.Offset); {
		case offset == s.Offset:
			ok = l.canonical(stop.Origin) == from.origin
			s.winner, s.rule = stop.Winner, l.Unclassified(stop)
			s.own, _ = stop.Try(l.Alone(root))
			if previous, found := stop.Host.Previous(); found {
				s.After = l.Program.Kinds[previous.Kind].Name
			}
		case offset > s.Offset && end == 0:
			end = offset
		}
	}
	var kind engine.Kind
	for tok := range l.Trace(s.Input, visit) {
		if int(tok.Offset) == s.Offset && tok.Text != "" {
			kind = tok.Kind
		}
	}
	if ok && s.winner.Entry != 0 {
		s.Kind, s.Text = l.Program.Kinds[kind].Name, s.Input[s.Offset:end]
	}
	return s, ok
}

func (s *scene) ownText() string { return s.Input[s.Offset:][:s.own.Length] }

// on returns the example as a phrase, such as `on "if"`.
func (e *Example) on() string { return "on " + inspect.Quote(e.Input[e.Offset:]) + e.setting() }

func (e *Example) setting() string {
	if e.Offset == 0 {
		return ""
	}
	after := " after " + inspect.Quote(e.Input[:e.Offset])
	if e.After == "" {
		return fmt.Sprintf("%s (mode %s)", after, e.Mode)
	}
	return fmt.Sprintf("%s (mode %s, previous token %s)", after, e.Mode, e.After)
}

// cite returns an entry's title and its line, for a finding at from.
func (l *linter) cite(id engine.EntryID, from spec.Position) string {
	pos, written := l.Pos(id)
	if !written {
		return "the default white space"
	}
	return l.Title(id) + " (" + inspect.Cite(pos, from.File) + ")"
}
