package engine

import (
	"slices"
	"unsafe"
)

// A window is a stretch of the input with a Mark for each character.
//
//	text     f  o  r     é     \n x       bytes
//	symbols  f  o  r     ◊  \n x          one byte for each character
//	marks    .  .  .  T  B  T  BL         T token, B boundary, L line start
//
// Invariant: the marks that follow a boundary are those of a run from that
// boundary, up to the next trap.
type window struct {
	// columns points to the table's column for each symbol.
	columns [256]unsafe.Pointer
	// edge is its column for the end of the input.
	edge []uint32
	// text starts at input offset start.
	text  string
	start uint32
	// last reports that text reaches as far as the input has been read, and
	// spent that the current batch has come to its end.
	last, spent bool
	// symbols is text itself if that is ASCII. If not, it lies in translated,
	// and offsets gives each symbol's place in text, and the end's.
	symbols    []byte
	translated []byte
	offsets    []uint16
	// marks has end marks in use: one for each symbol, and one more if the input ends with them.
	marks []Mark
	end   int

	// resume is the index at which the last batch ended, if no token was taken since.
	resume int
	// plainUntil is the input offset that the plain walk must reach first.
	plainUntil uint32

	// The current batch has count records, of which admitted have been passed on.
	count, admitted int
	*buffers
}

const (
	// windowSize keeps a window's text, marks and records in the fastest caches.
	windowSize = 16<<10 - 128
	// smallestWindow is the least that is worth a batch.
	smallestWindow = 4
	// marksSlack lets the kernels read whole vectors at the end of the marks.
	marksSlack = 32
)

func (w *window) reset() {
	w.discard()
	w.plainUntil, w.count, w.admitted = 0, 0, 0
}

func (w *window) discard() { w.text, w.symbols = "", nil }

func (w *window) isASCII() bool { return len(w.offsets) == 0 }

// offset returns the input offset of the symbol at index i.
func (w *window) offset(i int) uint32 {
	if !w.isASCII() {
		i = int(w.offsets[i])
	}
	return w.start + uint32(i)
}

// index returns the index of the symbol at an input offset, if there is one.
func (w *window) index(offset uint32) (int, bool) {
	i := offset - w.start
	if i >= uint32(len(w.text)) {
		return 0, false
	}
	if w.isASCII() {
		return int(i), true
	}
	return slices.BinarySearch(w.offsets, uint16(i))
}

// load makes a window of the text at a reader's position, and marks it from a state.
func (w *window) load(p *Program, r *Reader, state uint32) {
	if w.buffers == nil {
		w.buffers, w.edge = new(buffers), p.Table.Cells[int(p.Alphabet.Edge)*p.Table.States:]
		for symbol, column := range p.Table.Columns {
			w.columns[symbol] = unsafe.Pointer(&p.Table.Cells[int(column)*p.Table.States])
		}
	}
	rest := r.Rest()
	if p.Alphabet.FinalLF != p.Alphabet.ASCII['\n'] {
		rest = rest[:len(rest)-1] // the table does not know an LF that ends the input
	}
	size, ascii := extent(rest[:min(len(rest), windowSize)])
	w.text, w.start, w.last = rest[:size], r.at.Offset, size == len(rest)
	w.symbols, w.offsets = bytesOf(w.text), w.offsets[:0]
	if !ascii {
		w.translate(&p.Alphabet)
	}
	if w.end = len(w.symbols); len(w.text) == len(r.Rest()) && !r.mayGrow() {
		w.end++
	}
	if n := w.end + marksSlack; n > len(w.marks) {
		w.marks = make([]Mark, min(2*n, windowSize+1+marksSlack))
	}
	w.mark(state)
	w.resume = 0
}
