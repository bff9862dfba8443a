package engine

import (
	"bytes"
	"unsafe"
)

// One run through the table waits for each load before the next. So a window
// is cut into lanes that run side by side, all but the first from a guessed
// state. Each lane's true end state is then carried into the next lane until
// both leave the same boundary, which as a rule takes a few characters.
const (
	maxLanes = 8
	// shortestLane is where lanes begin to repay the mending of their seams.
	shortestLane = 16
	// warmUpShare is the part of a lane's length that a guess may run through.
	warmUpShare = 16
)

// laneStates holds the state in which each lane starts, and then ends.
type laneStates [maxLanes]uint32

// cell returns the table's cell for a state and a symbol.
func (w *window) cell(state uint32, symbol byte) uint32 {
	return *(*uint32)(unsafe.Add(w.columns[symbol], uintptr(state)*4))
}

// mark fills in the marks of the whole window, starting from a state.
func (w *window) mark(state uint32) {
	done := 0
	if len(w.symbols) >= maxLanes*shortestLane {
		lanes := laneCount()
		length := len(w.symbols) / lanes &^ 1
		var guesses laneStates
		for lane := range lanes {
			guesses[lane] = w.guess(lane*length, length/warmUpShare, state)
		}
		ends := guesses
		runLanes(w, length, &ends)
		for lane := range lanes {
			met := state == guesses[lane]
			if !met {
				state, met = w.mend(lane*length, (lane+1)*length, state, 0)
			}
			if met {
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
	w.markEnd(state)
}

// guess returns a likely state at index i. A line seldom starts within a
// string, so if one starts close by it runs from there.
func (w *window) guess(i, within int, start uint32) uint32 {
	before := w.symbols[max(0, i-within):i]
	if lineEnd := bytes.LastIndexByte(before, '\n'); lineEnd >= 0 {
		for _, symbol := range before[lineEnd:] {
			start = w.cell(start, symbol) >> 16
		}
	}
	return start
}

// markEnd leaves the mark that the end of the input would, in a state.
func (w *window) markEnd(state uint32) { w.marks[len(w.symbols)] = Mark(w.edge[state]) }

// mend runs from a state over the marks from index i to end, until it meets the
// run that left them. It also stops after a mark with a flag of halt, and then
// leaves a trap where the old marks begin.
func (w *window) mend(i, end int, state uint32, halt Mark) (last uint32, stopped bool) {
	symbols, marks := w.symbols[:end], w.marks[:end+1]
	for ; i < len(symbols); i++ {
		cell := w.cell(state, symbols[i])
		mark := Mark(cell)
		if mark&MarkBoundary != 0 && mark == marks[i] {
			return 0, true
		}
		if cell == state<<16 && symbols[i] == ' ' {
			// Long mends are those of comments and strings, where no step need wait for the last.
			for marks[i] = 0; i+1 < len(symbols) && w.cell(state, symbols[i+1]) == cell; i++ {
				marks[i+1] = 0
			}
		}
		marks[i], state = mark, cell>>16
		if mark&halt != 0 {
			marks[i+1] = MarkTrap
			return 0, true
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
	if state, stopped := w.mend(i+1, len(w.symbols), cell>>16, MarkAttention); !stopped {
		w.markEnd(state)
	}
	return true
}

// portableLanes is as many as the compiler has registers for.
const portableLanes = 5

func runLanesPortable(w *window, length int, states *laneStates) {
	runFiveLanes(&w.columns, unsafe.Pointer(&w.symbols[0]), unsafe.Pointer(&w.marks[0]), length, states)
}

func runFiveLanes(columns *[256]unsafe.Pointer, symbols, marks unsafe.Pointer, length int, states *laneStates) {
	// Two steps at a time: neighbouring stores are cheaper than scattered ones.
	step := func(state uintptr, at int) uintptr {
		pair, to := (*[2]byte)(unsafe.Add(symbols, at)), (*[2]Mark)(unsafe.Add(marks, 2*at))
		first := *(*uint32)(unsafe.Add(columns[pair[0]], state*4))
		second := *(*uint32)(unsafe.Add(columns[pair[1]], uintptr(first>>16)*4))
		to[0], to[1] = Mark(first), Mark(second)
		return uintptr(second >> 16)
	}
	a, b, c, d, e := uintptr(states[0]), uintptr(states[1]), uintptr(states[2]), uintptr(states[3]), uintptr(states[4])
	_ = columns[0]
	for i := 0; i < length; i += 2 {
		a = step(a, i)
		b = step(b, i+length)
		c = step(c, i+2*length)
		d = step(d, i+3*length)
		e = step(e, i+4*length)
	}
	*states = laneStates{uint32(a), uint32(b), uint32(c), uint32(d), uint32(e)}
}
