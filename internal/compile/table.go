package compile

import (
	"slices"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/engine"
)

// The budget of the bulk table. What does not fit becomes traps.
const (
	tableStates = 1 << 16
	tableCells  = 2 << 20
)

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

// A folder builds the table. Its state 0 always traps.
type folder struct {
	*engine.Table
	program *engine.Program
	// rows holds the cells state by state, width to a state.
	rows   []uint32
	width  int
	places []place
	// byState lists the numbers of the places of each state of the DFA.
	byState [][]uint16
	// ids lists the IDs of each entry's marks.
	ids      [][]engine.Mark
	named    []bool
	contexts []engine.Context
	// likeBehind gives for each symbol the first that lookbehind takes for the same.
	likeBehind []engine.Symbol
	// outcomes tells for each state of the DFA how its match can end in the table.
	outcomes []outcome
	// popTo is the likeliest mode after a pop of each mode.
	popTo []uint16
}

const trap = uint32(engine.MarkTrap)

func (c *compiler) buildTable() {
	p := c.Program
	f := &folder{Table: &engine.Table{Marks: make([]engine.MarkInfo, 1)}, program: p, width: int(p.Alphabet.Edge) + 2,
		places: make([]place, 1), byState: make([][]uint16, len(p.DFA.Partial)), ids: make([][]engine.Mark, len(p.Entries)),
		named: c.namedClasses(), popTo: c.popGuesses(), outcomes: outcomesOfStates(p)}
	if !slices.Contains(f.named[:p.Alphabet.Edge], false) {
		return
	}
	for _, behind := range p.Alphabet.Behind {
		f.likeBehind = append(f.likeBehind, engine.Symbol(slices.Index(p.Alphabet.Behind, behind)))
	}
	f.addStarts()
	f.rows = slices.Repeat([]uint32{trap}, f.width)
	for state := 1; state < len(f.places); state++ {
		// Growing in large steps spares most of the copying.
		f.rows = slices.Grow(f.rows, (max(len(f.places), len(p.DFA.Partial))-state)*f.width)
		f.addRow(f.places[state])
	}
	f.addEnds()
	f.addRecovery()
	f.finish()
	p.Table = f.Table
}

func (f *folder) addStarts() {
	p := f.program
	f.Starts = make([]uint16, 2*len(p.DFA.Starts))
	for context := range engine.Context(2 * p.DFA.Classes) {
		if context&engine.Pending == 0 || p.Layout.Terminates || p.Layout.Indents {
			f.contexts = append(f.contexts, context)
		}
	}
	for mode := range p.Modes {
		for _, context := range f.contexts {
			for sym, behind := range f.likeBehind {
				if int(behind) == sym {
					index := 2*p.StartIndex(mode, context.Class(), behind) + int(context&engine.Pending)
					f.Starts[index] = f.number(place{mode: uint16(mode), context: context, behind: behind})
				}
			}
		}
	}
}

// number returns the state of a place, or 0 if the table is full.
func (f *folder) number(at place) uint16 {
	known := f.byState[at.state]
	if at.state != engine.Unbuilt {
		for _, state := range known {
			if f.places[state] == at {
				return state
			}
		}
	}
	if len(f.places) == tableStates || len(f.places)*f.width >= tableCells {
		return 0
	}
	state := uint16(len(f.places))
	f.places, f.byState[at.state] = append(f.places, at), append(known, state)
	return state
}

// addRow works out a state's cells. The last column always traps.
// Symbols that the DFA treats alike share the work, and where a match ends the
// rest of the cell is that of a start state, whose rows come first.
func (f *folder) addRow(from place) {
	var live, dead struct {
		move   engine.Move
		behind engine.Symbol
		cell   uint32
		start  []uint32
	}
	for sym := range f.program.Alphabet.Edge {
		cell, move := uint32(0), f.move(from.state, sym)
		switch {
		case from.state == engine.Unbuilt || from.rival != 0 || f.isBlank(sym) || move.Next == engine.Unbuilt:
			cell = f.cell(from, sym)
		case move.Next != engine.Dead:
			if live.move != move || live.behind != f.likeBehind[sym] {
				live.move, live.behind, live.cell = move, f.likeBehind[sym], f.cell(from, sym)
			}
			cell = live.cell
		default:
			if dead.move != move {
				at, mark := f.before(from, sym)
				dead.move, dead.cell, dead.start = move, uint32(mark), f.startRow(at)
			}
			cell = restarted(engine.Mark(dead.cell), dead.start[sym])
		}
		f.rows = append(f.rows, cell)
	}
	// The plain walk has the end of the input unless that ends a match and changes no mode.
	_, end := f.before(from, f.program.Alphabet.Edge)
	if end&(engine.MarkBoundary|engine.MarkAttention) != engine.MarkBoundary {
		end = engine.MarkTrap
	}
	f.rows = append(f.rows, uint32(end), trap)
}

func (f *folder) isBlank(sym engine.Symbol) bool {
	ascii := &f.program.Alphabet.ASCII
	return sym == ascii[' '] || sym == ascii['\t'] || f.lineEnd(sym) != noLineEnd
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

// startRow returns the cells for the first character of a match at a place.
func (f *folder) startRow(at place) []uint32 {
	start := f.Starts[2*f.program.StartIndex(int(at.mode), at.context.Class(), at.behind)+int(at.context&engine.Pending)]
	return f.rows[int(start)*f.width:][:f.width]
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
		if at.rival = 0; rival != (engine.Move{Next: engine.Dead}) {
			if at.rival = rival.Next; rival.Accept != 0 || rival.Next < engine.FirstState || move.Next == engine.Dead || !f.isBlank(sym) {
				return at, engine.MarkTrap
			}
		}
	} else if f.betsAgainst(move, sym) {
		at.rival, move.Next = move.Next, engine.Dead
	}
	if move.Next == engine.Dead {
		return f.endMatch(at, move.Accept, mark)
	}
	return at, f.withID(mark, info)
}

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

func (f *folder) cellTo(at place, mark engine.Mark) uint32 {
	if state := f.number(at); state != 0 {
		return uint32(state)<<16 | uint32(mark)
	}
	return trap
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

// withID adds to a mark its ID. It returns a trap if those have run out.
func (f *folder) withID(mark engine.Mark, info engine.MarkInfo) engine.Mark {
	if info == (engine.MarkInfo{}) {
		return mark
	}
	for _, id := range f.ids[info.Entry] {
		if f.Marks[id] == info {
			return mark | id
		}
	}
	id := engine.Mark(len(f.Marks))
	if id > engine.MarkID {
		return engine.MarkTrap
	}
	f.ids[info.Entry], f.Marks = append(f.ids[info.Entry], id), append(f.Marks, info)
	return mark | id
}

// addEnds lists the marks with which a repair can end each entry.
func (f *folder) addEnds() {
	p := f.program
	ends := make([][]engine.End, len(p.Entries))
	for mode, roots := range p.NFA.Modes {
		for _, root := range roots {
			id := p.NFA.Insts[root.PC].Entry
			for _, context := range f.contexts {
				at := place{mode: uint16(mode), context: context}
				_, mark := f.endMatch(at, id, 0)
				if mark != engine.MarkTrap {
					ends[id] = append(ends[id], engine.End{Mode: at.mode, Context: context, Mark: mark})
				}
				if mark == engine.MarkTrap || !p.Entries[id].Skip {
					break
				}
			}
		}
	}
	for _, list := range ends {
		f.FirstEnds, f.Ends = append(f.FirstEnds, uint32(len(f.Ends))), append(f.Ends, list...)
	}
	f.FirstEnds = append(f.FirstEnds, uint32(len(f.Ends)))
}

// finish turns the rows into columns, which a lane finds without waiting for its state.
func (f *folder) finish() {
	p := f.program
	f.States = len(f.places)
	f.Cells = make([]uint32, len(f.rows))
	for state := range f.States {
		for column, cell := range f.rows[state*f.width:][:f.width] {
			f.Cells[column*f.States+state] = cell
		}
	}
	for symbol := range f.Columns {
		if symbol < utf8.RuneSelf {
			f.Columns[symbol] = uint16(p.Alphabet.ASCII[symbol])
		} else {
			f.Columns[symbol] = uint16(min(symbol-utf8.RuneSelf, f.width-1))
		}
	}
	f.Columns[len(f.Columns)-1] = uint16(f.width - 1)
	for _, info := range f.Marks {
		kind := p.Entries[info.Entry].Kind
		f.TriviaKinds = append(f.TriviaKinds, kind)
		if info.Terminates {
			kind = p.Layout.Terminator
		}
		f.Kinds = append(f.Kinds, kind)
	}
}
