package compile

import (
	"slices"

	"github.com/scangen/scangen/internal/engine"
)

// statesThatMayEnd tells for each state whether a wanted entry can end its match.
func statesThatMayEnd(p *engine.Program, wanted func(*engine.Entry) bool) []bool {
	dfa := &p.DFA
	may := make([]bool, len(dfa.Partial))
	leadingTo := make([][]engine.State, len(may))
	var found []engine.State
	for state := engine.FirstState; int(state) < len(may); state++ {
		var last engine.Move
		for _, move := range dfa.Moves[int(state)*dfa.Symbols:][:p.Alphabet.Edge] {
			if move == last {
				continue
			}
			if last = move; move.Next >= engine.FirstState {
				leadingTo[move.Next] = append(leadingTo[move.Next], state)
			} else if move.Next == engine.Dead && wanted(&p.Entries[move.Accept]) && !may[state] {
				may[state], found = true, append(found, state)
			}
		}
	}
	for i := 0; i < len(found); i++ {
		for _, state := range leadingTo[found[i]] {
			if !may[state] {
				may[state], found = true, append(found, state)
			}
		}
	}
	return may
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
// how soon it meets the true run. Most traps are those of a lane that began
// inside a string and took its words for code. So a character that starts no
// match leads into the first state that looks like a string's inside, and any
// other trap leads to the start.
func (f *folder) addRecovery() {
	p := f.program
	start := int(f.Starts[2*p.StartIndex(0, p.Start.Class(), p.Alphabet.Edge)])
	inside := start
	for state := len(f.places) - 1; state > 0; state-- {
		if at := f.places[state]; at.mode == 0 && !f.maySkip[at.state] && f.loopsOn(state, ' ', 'a', '0', '(') {
			inside = state
		}
	}
	for i, cell := range f.rows {
		if state, sym := i/f.width, engine.Symbol(i%f.width); cell == trap && state > 0 {
			to, move := start, f.move(f.places[state].state, sym)
			if move.Next == engine.Dead && move.Accept == 0 || f.move(p.DFA.Starts[0], sym).Next == engine.Dead {
				to = inside
			}
			f.rows[i] |= uint32(to) << 16
		}
	}
	// State 0 stands for a start that did not fit.
	for i := range f.width {
		f.rows[i] = trap
	}
}

func (f *folder) loopsOn(state int, chars ...byte) bool {
	return !slices.ContainsFunc(chars, func(char byte) bool {
		return f.rows[state*f.width+int(f.program.Alphabet.ASCII[char])] != uint32(state)<<16
	})
}
