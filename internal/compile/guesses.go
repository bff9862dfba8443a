package compile

import (
	"cmp"
	"slices"

	"github.com/scangen/scangen/internal/engine"
)

// An outcome is a set of ways in which a match can end.
type outcome uint8

const (
	emitted outcome = 1 << iota
	skipped
	joined // skipped as a line continuation
)

func outcomeOf(entry *engine.Entry) outcome {
	switch {
	case entry.Joins:
		return joined
	case entry.Skip:
		return skipped
	case entry.Stage != 0 && entry.Message == "":
		return emitted
	}
	return 0
}

// outcomesOfStates tells for each state how its match can end from there on.
func outcomesOfStates(p *engine.Program) []outcome {
	dfa := &p.DFA
	outcomes := make([]outcome, len(dfa.Partial))
	type edge struct{ from, to engine.State }
	var edges []edge
	for state := len(outcomes) - 1; state >= int(engine.FirstState); state-- {
		var last engine.Move
		for _, move := range dfa.Moves[state*dfa.Symbols:][:p.Alphabet.Edge+1] {
			if move == last {
				continue
			}
			if last = move; move.Next != engine.Ask {
				outcomes[state] |= outcomeOf(&p.Entries[move.Accept])
			}
			if move.Next >= engine.FirstState {
				edges = append(edges, edge{engine.State(state), move.Next})
			}
		}
	}
	// States are numbered breadth first, so from the far end few rounds suffice.
	for changed := true; changed; {
		changed = false
		for _, e := range edges {
			changed = changed || outcomes[e.to]&^outcomes[e.from] != 0
			outcomes[e.from] |= outcomes[e.to]
		}
	}
	return outcomes
}

// popGuesses gives for each mode the first mode that can push it. A wrong guess only costs time.
func (c *compiler) popGuesses() []uint16 {
	p := c.Program
	guesses := make([]uint16, len(p.Modes))
	for mode, roots := range slices.Backward(p.NFA.Modes) {
		for _, root := range roots {
			if entry := &p.Entries[p.NFA.Insts[root.PC].Entry]; entry.Push && !entry.Pop {
				guesses[entry.Mode] = uint16(mode)
			}
		}
	}
	return guesses
}

// addRecovery decides how a run goes on after a trap, which matters only to
// how soon it meets the true run. Text that nothing matches is as a rule the
// inside of a string, met by a lane that began in one and took its end for a
// start. So that leads into the first state that looks like a string's inside,
// and any other trap to the start of a match.
func (f *folder) addRecovery() {
	p := f.program
	start := f.startRow(place{context: p.Start, behind: p.Alphabet.Edge})
	inside := 1 // a start state
	for state := len(f.places) - 1; state > 0; state-- {
		if at := f.places[state]; at.mode == 0 && f.outcomes[at.state] == emitted && f.loopsOn(state, ' ', 'a', '0', '(') {
			inside = state
		}
	}
	matched := statesAfterAMatch(&p.DFA)
	for state := 1; state < len(f.places); state++ {
		from, row := f.places[state].state, f.rows[state*f.width:][:p.Alphabet.Edge]
		for sym, cell := range row {
			if cell != trap {
				continue
			}
			unmatched := func(state engine.State) bool {
				return state != engine.Unbuilt && f.move(state, engine.Symbol(sym)) == engine.Move{Next: engine.Dead}
			}
			to := cmp.Or(start[sym]>>16, 1)
			if !f.named[sym] && (unmatched(p.DFA.Starts[0]) || unmatched(from) && !matched[from]) {
				to = uint32(inside)
			}
			row[sym] |= to << 16
		}
	}
}

// statesAfterAMatch tells, well enough for a guess, which states have a match to back up to.
func statesAfterAMatch(dfa *engine.DFA) []bool {
	matched := make([]bool, len(dfa.Partial))
	for state := range matched {
		for _, move := range dfa.Moves[state*dfa.Symbols:][:dfa.Symbols] {
			if move.Next >= engine.FirstState && (move.Accept != 0 || matched[state]) {
				matched[move.Next] = true
			}
		}
	}
	return matched
}

func (f *folder) loopsOn(state int, chars ...byte) bool {
	return !slices.ContainsFunc(chars, func(char byte) bool {
		return f.rows[state*f.width+int(f.program.Alphabet.ASCII[char])] != uint32(state)<<16
	})
}
