package compile

import "github.com/scangen/scangen/internal/engine"

// A place is a state of the table: a state of the DFA, and all that must be
// known to start the next match and to leave the right marks.
type place struct {
	// state is engine.Unbuilt before the first character of a match.
	state engine.State
	mode  uint16
	// context is kept only while the match may turn out to be skipped.
	context engine.Context
	// behind is a symbol like the last one, as far as lookbehind can tell.
	behind engine.Symbol
	last   lineEnd
	// owes reports that the last character, if it ends a line, calls for a terminator.
	owes bool
	// terminated reports that this match has had a terminator, and so must be skipped.
	terminated bool
	// rival is the state of a longer match that the last boundary has bet against.
	rival engine.State
}

// A lineEnd tells whether a character is an LF or a CR.
type lineEnd uint8

const (
	noLineEnd lineEnd = iota
	lineFeed
	carriageReturn
)

// cell returns what happens at a place on a symbol.
func (f *folder) cell(at place, sym engine.Symbol) uint32 {
	p := f.program
	at, mark := f.before(at, sym)
	if mark == engine.MarkTrap || mark&engine.MarkBoundary != 0 {
		first := f.startRow(at)[sym]
		if at.rival != 0 && first != trap {
			to := f.places[first>>16]
			to.rival = at.rival
			first = f.cellTo(to, 0)
		}
		return restarted(mark, first)
	}
	if at.state == engine.Unbuilt {
		if f.named[sym] {
			return trap
		}
		at.state = p.DFA.Starts[p.StartIndex(int(at.mode), at.context.Class(), at.behind)]
	}
	if at.state = f.move(at.state, sym).Next; at.state < engine.FirstState {
		return trap
	}
	at.behind, at.last = f.likeBehind[sym], f.lineEnd(sym)
	outcomes := f.outcomes[at.state]
	if outcomes&(skipped|joined) == 0 && !at.terminated {
		at.context = 0
	}
	at.owes = at.last != noLineEnd && at.context&engine.Pending != 0 && outcomes&skipped != 0
	// Within skipped text a needless start is harmless, and saves the portable
	// kernel a branch that it cannot predict.
	if at.owes || mark == engine.MarkLineStart && outcomes&emitted == 0 {
		mark |= engine.MarkLineEnd
	}
	return f.cellTo(at, mark)
}

// before returns the mark for what ends before a symbol, a line or a match, and the place after that.
func (f *folder) before(at place, sym engine.Symbol) (place, engine.Mark) {
	var mark engine.Mark
	var info engine.MarkInfo
	if at.last == lineFeed || at.last == carriageReturn && f.lineEnd(sym) != lineFeed {
		mark = engine.MarkLineStart
		if at.owes {
			if !f.terminate(&at) {
				return at, engine.MarkTrap
			}
			mark, info = mark|engine.MarkToken|engine.MarkLineEnd, engine.MarkInfo{Terminates: true, Context: at.context}
		}
	}
	move := f.move(at.state, sym)
	if at.rival != 0 {
		rival := f.move(at.rival, sym)
		switch {
		case rival == engine.Move{Next: engine.Dead}:
			at.rival = 0
		case rival.Accept == 0 && rival.Next >= engine.FirstState && move.Next != engine.Dead && f.isBlank(sym):
			at.rival = rival.Next
		default: // the bet is lost, or too long to follow
			return at, engine.MarkTrap
		}
	} else if f.betsAgainst(move, sym) {
		at.rival, move.Next = move.Next, engine.Dead
	}
	if move.Next == engine.Dead {
		return f.endMatch(at, move.Accept, mark)
	}
	return at, f.withID(mark, info)
}

// terminate moves a place past a terminator. It reports false if the context
// after that depends on brackets or on indentation, which the table cannot see.
func (f *folder) terminate(at *place) bool {
	layout, before := &f.program.Layout, at.context
	if layout.Terminates {
		at.context = f.program.Kinds[layout.Terminator].Context
	}
	at.context, at.terminated = at.context&^engine.Pending, true
	return !layout.Contextual && (!layout.Brackets || at.context.Class() == before.Class())
}

// endMatch adds the boundary after a match to a mark, and returns the place
// where the next match starts. Whatever needs the plain walk is a trap.
func (f *folder) endMatch(at place, accept engine.EntryID, mark engine.Mark) (place, engine.Mark) {
	entry, terminates := &f.program.Entries[accept], mark&engine.MarkToken != 0
	changesMode := entry.Push || entry.Pop
	if accept == 0 || entry.Message != "" || entry.Nesting != 0 || entry.Joins && f.program.Layout.Indents ||
		at.terminated && (!entry.Skip || entry.Joins) || terminates && changesMode {
		return at, engine.MarkTrap
	}
	if !entry.Skip {
		mark, at.context = mark|engine.MarkToken, entry.Context
	}
	if changesMode {
		mark, at.mode = mark|engine.MarkAttention, f.popTo[at.mode]
		if entry.Push {
			at.mode = entry.Mode
		}
	}
	return at, f.withID(mark|engine.MarkBoundary, engine.MarkInfo{Entry: accept, Mode: at.mode, Context: at.context, Rival: at.rival,
		Terminates: terminates, Terminated: at.terminated, Skip: entry.Skip, Bracket: f.program.Kinds[entry.Kind].Bracket})
}

// betsAgainst reports whether to end a match although a move goes on. Backing
// up is a trap, and a match that must cross a blank to get longer seldom does.
func (f *folder) betsAgainst(move engine.Move, sym engine.Symbol) bool {
	if move.Accept == 0 || move.Next < engine.FirstState || !f.isBlank(sym) {
		return false
	}
	entry := &f.program.Entries[move.Accept]
	return outcomeOf(entry)&(emitted|skipped) != 0 && !entry.Push && !entry.Pop && entry.Nesting == 0 &&
		f.move(move.Next, f.program.Alphabet.ASCII['\n']).Accept == 0
}

// restarted joins the mark of a boundary and the cell of the next match's first character.
func restarted(boundary engine.Mark, first uint32) uint32 {
	if boundary == engine.MarkTrap || first == trap {
		return trap
	}
	return first&^0xFFFF | uint32(boundary)
}

func (f *folder) move(state engine.State, sym engine.Symbol) engine.Move {
	return f.program.DFA.Moves[int(state)*f.program.DFA.Symbols+int(sym)]
}

func (f *folder) lineEnd(sym engine.Symbol) lineEnd {
	switch ascii := &f.program.Alphabet.ASCII; sym {
	case ascii['\n']:
		return lineFeed
	case ascii['\r']:
		return carriageReturn
	}
	return noLineEnd
}

func (f *folder) isBlank(sym engine.Symbol) bool {
	ascii := &f.program.Alphabet.ASCII
	return sym == ascii[' '] || sym == ascii['\t'] || f.lineEnd(sym) != noLineEnd
}
