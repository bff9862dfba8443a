package engine

import "unsafe"

// One run through the table waits for each load before the next. So a window
// is cut into lanes that run side by side, all but the first from a guessed
// state. Each lane's true end state is then carried into the next lane until
// both leave the same boundary, which as a rule takes a few characters.
const (
	lanes = 6
	// shortestLane is where lanes begin to repay the mending of their seams.
	shortestLane = 16
)

// cell returns the table's cell for a state and a symbol.
func (w *window) cell(state uint32, symbol byte) uint32 {
	return *(*uint32)(unsafe.Add(w.columns[symbol], uintptr(state)*4))
}

// mark fills in the marks of the whole window, starting from a state.
func (w *window) mark(state uint32) {
	done := 0
	if length := len(w.symbols) / lanes &^ 1; length >= shortestLane {
		ends := w.runLanes(length, state)
		state = ends[0]
		for lane := 1; lane < lanes; lane++ {
			var met bool
			if state, met = w.mend(lane*length, (lane+1)*length, state, 0); met {
				state = ends[lane]
			}
		}
		done = lanes * length
	}
	marks := w.marks[done:len(w.symbols)]
	for i, symbol := range w.symbols[done:] {
		cell := w.cell(state, symbol)
		marks[i], state = Mark(cell), cell>>16
	}
}

// mend runs from a state over the marks from index i to end, until it meets the
// run that left them. It also stops after a mark with a flag of halt, and then
// leaves a trap where the old marks begin.
func (w *window) mend(i, end int, state uint32, halt Mark) (last uint32, met bool) {
	symbols, marks := w.symbols[:end], w.marks[:end+1]
	for ; i < len(symbols); i++ {
		cell := w.cell(state, symbols[i])
		mark := Mark(cell)
		if mark&MarkBoundary != 0 && mark == marks[i] {
			return 0, true
		}
		marks[i], state = mark, cell>>16
		if mark&halt != 0 {
			marks[i+1] = MarkTrap
			break
		}
	}
	return state, false
}

// restart makes the marks true from index i, where a match begins in a state.
// It reports false if that match traps at once.
func (w *window) restart(i int, state uint32) bool {
	cell := w.cell(state, w.symbols[i])
	if Mark(cell) == MarkTrap {
		return false
	}
	w.mend(i+1, len(w.symbols), cell>>16, MarkAttention)
	return true
}

// runLanes marks the lanes, each of an even length, and returns their end states.
func (w *window) runLanes(length int, state uint32) [lanes]uint32 {
	symbols, marks := unsafe.Pointer(&w.symbols[0]), unsafe.Pointer(&w.marks[0])
	// Two steps at a time: neighbouring stores are cheaper than scattered ones.
	step := func(state uint32, at int) uint32 {
		cell := w.cell(state, *(*byte)(unsafe.Add(symbols, at)))
		*(*Mark)(unsafe.Add(marks, 2*at)) = Mark(cell)
		cell = w.cell(cell>>16, *(*byte)(unsafe.Add(symbols, at+1)))
		*(*Mark)(unsafe.Add(marks, 2*at+2)) = Mark(cell)
		return cell >> 16
	}
	a, b, c, d, e, f := state, state, state, state, state, state
	for i := 0; i < length; i += 2 {
		at := i
		a = step(a, at)
		at += length
		b = step(b, at)
		at += length
		c = step(c, at)
		at += length
		d = step(d, at)
		at += length
		e = step(e, at)
		at += length
		f = step(f, at)
	}
	return [lanes]uint32{a, b, c, d, e, f}
}
