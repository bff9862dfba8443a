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
	ids     map[engine.MarkInfo]engine.Mark
	named   []bool
	// likeBehind gives for each symbol the first that lookbehind takes for the same.
	likeBehind []engine.Symbol
	// For each state of the DFA: whether its match can end in the table as a
	// token, as skipped text, and as skipped text other than a continuation.
	mayEmit, maySkip, mayEndLine []bool
	// popTo is the likeliest mode after a pop of each mode.
	popTo []uint16
	// recent is the ID last asked for, which most cells of a row ask for again.
	recent engine.Mark
}

const trap = uint32(engine.MarkTrap)

func (c *compiler) buildTable() {
	p := c.Program
	f := &folder{Table: &engine.Table{Marks: make([]engine.MarkInfo, 1)}, program: p, width: int(p.Alphabet.Edge) + 1,
		places: make([]place, 1), byState: make([][]uint16, len(p.DFA.Partial)), ids: map[engine.MarkInfo]engine.Mark{},
		named: c.namedClasses(), popTo: c.popGuesses()}
	f.maySkip = statesThatMayEnd(p, func(e *engine.Entry) bool { return e.Skip })
	f.mayEmit = statesThatMayEnd(p, func(e *engine.Entry) bool { return !e.Skip && e.Message == "" && e.Stage != 0 })
	f.mayEndLine = f.maySkip
	if t := c.terminator(); t != nil && t.Continuation != nil {
		f.mayEndLine = statesThatMayEnd(p, func(e *engine.Entry) bool { return e.Skip && !e.Joins })
	}
	if !slices.Contains(f.named[:p.Alphabet.Edge], false) {
		return
	}
	for _, behind := range p.Alphabet.Behind {
		f.likeBehind = append(f.likeBehind, engine.Symbol(slices.Index(p.Alphabet.Behind, behind)))
	}
	f.addStarts()
	f.rows = make([]uint32, f.width)
	for state := 1; state < len(f.places); state++ {
		f.addRow(f.places[state])
	}
	f.addRecovery()
	f.finish()
	p.Table = f.Table
}

func (f *folder) addStarts() {
	p := f.program
	f.Starts = make([]uint16, 2*len(p.DFA.Starts))
	for mode := range p.Modes {
		for context := range engine.Context(2 * p.DFA.Classes) {
			for sym, behind := range f.likeBehind {
				if int(behind) == sym && (context&engine.Pending == 0 || p.Layout.Terminates || p.Layout.Indents) {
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

// addRow works out a state's cells. The column of the edge always traps.
func (f *folder) addRow(from place) {
	alphabet := &f.program.Alphabet
	for sym := range alphabet.Edge {
		f.rows = append(f.rows, f.cell(from, sym))
	}
	f.rows = append(f.rows, trap)
}

func (f *folder) move(state engine.State, sym engine.Symbol) engine.Move {
	return f.program.DFA.Moves[int(state)*f.program.DFA.Symbols+int(sym)]
}

// cell returns what happens at a place on a symbol.
func (f *folder) cell(at place, sym engine.Symbol) uint32 {
	p := f.program
	var mark engine.Mark
	var info engine.MarkInfo
	next := f.lineEnd(sym)
	if at.last == lineFeed || at.last == carriageReturn && next != lineFeed {
		mark = engine.MarkLineStart
		if at.owes {
			if !f.terminate(&at) {
				return trap
			}
			mark, info.Terminates = mark|engine.MarkToken|engine.MarkLineEnd, true
		}
	}
	move := f.move(at.state, sym)
	if move.Next == engine.Dead {
		flags, ok := f.endMatch(&at, move.Accept, info.Terminates)
		if !ok {
			return trap
		}
		mark, info = mark|flags, engine.MarkInfo{Entry: move.Accept, Mode: at.mode, Context: at.context, Terminates: info.Terminates}
	}
	if at.state == engine.Unbuilt {
		if f.named[sym] {
			return trap
		}
		move = f.move(p.DFA.Starts[p.StartIndex(int(at.mode), at.context.Class(), at.behind)], sym)
	}
	if move.Next < engine.FirstState {
		return trap
	}
	at.state, at.behind, at.last = move.Next, f.likeBehind[sym], next
	if !f.maySkip[at.state] && !at.terminated {
		at.context = 0
	}
	at.owes = next != noLineEnd && at.context&engine.Pending != 0 && f.mayEndLine[at.state]
	// A boundary starts a token anyway. Within skipped text a needless start is
	// harmless, and saves the portable kernel a branch that it cannot predict.
	if mark&engine.MarkBoundary == 0 && (at.owes || mark == engine.MarkLineStart && !f.mayEmit[at.state]) {
		mark |= engine.MarkLineEnd
	}
	id, ok := f.id(info)
	state := f.number(at)
	if !ok || state == 0 {
		return trap
	}
	return uint32(state)<<16 | uint32(mark|id)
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

// endMatch moves a place to the start of the next match, and returns the flags
// of that boundary. It reports false for whatever needs the plain walk.
func (f *folder) endMatch(at *place, accept engine.EntryID, terminates bool) (engine.Mark, bool) {
	entry := &f.program.Entries[accept]
	changesMode := entry.Push || entry.Pop
	if accept == 0 || entry.Message != "" || entry.Nesting != 0 || entry.Joins && f.program.Layout.Indents ||
		at.terminated && (!entry.Skip || entry.Joins) || terminates && changesMode {
		return 0, false
	}
	flags := engine.MarkBoundary
	if !entry.Skip {
		flags, at.context = flags|engine.MarkToken, entry.Context
	}
	if changesMode {
		flags, at.mode = flags|engine.MarkAttention, f.popTo[at.mode]
		if entry.Push {
			at.mode = entry.Mode
		}
	}
	at.state, at.terminated = engine.Unbuilt, false
	return flags, true
}

// id returns the ID of a mark, unless they have run out.
func (f *folder) id(info engine.MarkInfo) (engine.Mark, bool) {
	if info == (engine.MarkInfo{}) {
		return 0, true
	}
	if f.Marks[f.recent] != info {
		id, known := f.ids[info]
		if !known {
			if len(f.Marks) > int(engine.MarkID) {
				return 0, false
			}
			id = engine.Mark(len(f.Marks))
			f.ids[info], f.Marks = id, append(f.Marks, info)
		}
		f.recent = id
	}
	return f.recent, true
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
			f.Columns[symbol] = min(uint16(symbol-utf8.RuneSelf), uint16(p.Alphabet.Edge))
		}
	}
	f.Columns[len(f.Columns)-1] = uint16(p.Alphabet.Edge)
	for _, info := range f.Marks {
		kind := p.Entries[info.Entry].Kind
		f.TriviaKinds = append(f.TriviaKinds, kind)
		if info.Terminates {
			kind = p.Layout.Terminator
		}
		f.Kinds = append(f.Kinds, kind)
	}
}
