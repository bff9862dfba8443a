package explain

import (
	"errors"
	"slices"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// A choice is all that a scan knew where it chose the match that covers a position.
type choice struct {
	at     engine.Position
	origin engine.Origin
	// winner is what it took, and rule the same before the lookup among the words.
	winner, rule engine.Match
	// own holds the entries of the mode, and foreign those of other modes that match.
	own, foreign []attempt

	// previous and opener have no Line if there is none.
	previous engine.Token
	opener   engine.Position
	pending  bool
	brackets int

	// end is where the scan made its next choice.
	end int
	// token covers the position, unless that is the end of the input.
	token    outcome
	inserted []outcome
}

// An outcome is a token with its error, if it has one.
type outcome struct {
	engine.Token
	fault string
}

// An attempt is what an entry does when it has no rival.
type attempt struct {
	root    engine.Root
	id      engine.EntryID
	match   engine.Match
	reached int
	enabled bool
	ranAway bool
	// passedOver is an alternative that would have matched more, if its length is set.
	passedOver alternative
}

// observe scans input as far as the token at target.
func observe(a *inspect.Automaton, alts alternatives, input string, target uint32) (c choice) {
	c.end = len(input)
	var inserted []outcome
	var token outcome
	passed := false
	visit := func(stop inspect.Stop) {
		switch {
		case passed:
		case stop.Offset > target:
			c.end, passed = int(stop.Offset), true
		default:
			inserted = slices.DeleteFunc(inserted, func(o outcome) bool { return o.Offset < stop.Offset })
			// Of a nested comment, the match is only the opener.
			if int(target-stop.Offset) < max(stop.Winner.Length, 1) || a.Program.Entries[stop.Winner.Entry].Nesting > 0 {
				c = choose(a, alts, stop)
				c.end = len(input)
			}
		}
	}
	for tok, err := range a.Trace(input, visit) {
		if passed && int(tok.Offset) >= c.end {
			break
		}
		o := outcome{Token: tok}
		if fault, ok := errors.AsType[*engine.Error](err); ok {
			o.fault = fault.Message
		}
		if tok.Text == "" {
			inserted = append(inserted, o)
		} else if tok.Offset <= target && target < tok.End() {
			token = o
		}
	}
	c.token, c.inserted = token, inserted
	return c
}

func choose(a *inspect.Automaton, alts alternatives, stop inspect.Stop) choice {
	c := choice{at: stop.Position, origin: stop.Origin, winner: stop.Winner, rule: a.Unclassified(stop)}
	c.previous, _ = stop.Host.Previous()
	c.opener, _ = stop.Host.Opener()
	c.pending, c.brackets = stop.Host.Line()
	tried := map[engine.EntryID]bool{}
	try := func(root engine.Root) attempt {
		t := attempt{root: root, id: a.Entry(root), enabled: a.Enabled(root, stop.Origin.Class)}
		if tried[t.id] = true; a.Role(t.id) != engine.RoleWord {
			t.match, t.reached = stop.Try(a.Alone(root))
			t.ranAway = stop.Host.RanAway(t.id)
			t.passedOver = alts.longerThan(t.match, a, stop)
		}
		return t
	}
	for _, root := range a.Roots(stop.Origin.Mode) {
		c.own = append(c.own, try(root))
	}
	for mode := range a.Spec.Modes {
		for _, root := range a.Roots(uint16(mode)) {
			if tried[a.Entry(root)] {
				continue
			}
			t := try(root)
			isSame := func(other attempt) bool { return a.Sources[other.id] == a.Sources[t.id] }
			if t.match.Entry != 0 && !slices.ContainsFunc(c.own, isSame) && !slices.ContainsFunc(c.foreign, isSame) {
				c.foreign = append(c.foreign, t)
			}
		}
	}
	return c
}
