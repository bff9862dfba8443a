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
					f.Starts[p.TableIndex(uint16(mode), context, behind)] = f.number(place{mode: uint16(mode), context: context, behind: behind})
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

// startRow returns the cells for the first character of a match at a place.
func (f *folder) startRow(at place) []uint32 {
	start := f.Starts[f.program.TableIndex(at.mode, at.context, at.behind)]
	return f.rows[int(start)*f.width:][:f.width]
}

func (f *folder) cellTo(at place, mark engine.Mark) uint32 {
	if state := f.number(at); state != 0 {
		return uint32(state)<<16 | uint32(mark)
	}
	return trap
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
