package engine

import "unsafe"

const (
	// batchSize is the number of events after which a batch ends.
	batchSize = 1024
	// batchRoom adds what the kernels may write past that.
	batchRoom = batchSize + 64
)

// buffers are what a batch is made in.
type buffers struct {
	events  events
	records records
}

// events lists the marks that are not zero. The portable kernels read marks
// from the window, and leave mark unset.
type events struct {
	index [batchRoom]uint16
	mark  [batchRoom]Mark
}

// records holds a batch of tokens.
type records [batchRoom]record

// A record is a token within a window.
type record struct {
	Position
	length uint16
	mark   Mark // its ID only
}

const recordSize = unsafe.Sizeof(record{})

// toBytes turns the first n records from characters into bytes.
func (rs *records) toBytes(n int, base uint32, offsets []uint16) {
	for i := range rs[:n] {
		r := &rs[i]
		index := r.Offset - base
		start := offsets[index]
		r.Offset, r.length = base+uint32(start), offsets[index+uint32(r.length)]-start
	}
}

// A cursor is where assemble begins and ends, and what it looks for.
type cursor struct {
	// from is the index at which the first record may start, and base the input offset of index 0.
	from, base uint32
	// line is the line there, and lineStart the index that would be its column
	// 0, modulo 2³². Both are brought up to the last event.
	line, lineStart uint32
	view            *view
}

// A view tells which marks make records.
type view struct {
	// A mark with a flag of starts may start a record, one with a flag of ends
	// ends one, and one with all the flags of empty ends one without text.
	starts, ends, empty Mark
	// effects says the same for each combination of flags, as operands.
	effects [32]effect
}

type effect struct {
	// step leads to the next record, if this one is to be kept.
	step  uintptr
	lines uint32
	// keeps masks a record's length and mark. It is zero unless a record may start here.
	keeps uint32
}

var (
	tokenView  = newView(MarkBoundary|MarkLineEnd, MarkToken, markTerminator)
	triviaView = newView(MarkBoundary, MarkBoundary, ^Mark(0))
)

func newView(starts, ends, empty Mark) view {
	v := view{starts: starts, ends: ends, empty: empty}
	for flags := range v.effects {
		mark, e := Mark(flags)*MarkLineStart, &v.effects[flags]
		e.lines = uint32(flags & 1)
		if mark&ends != 0 {
			e.step = recordSize
		}
		if mark&starts != 0 {
			e.keeps = uint32(MarkID) << 16
			if mark&empty != empty {
				e.keeps |= 0xFFFF
			}
		}
	}
	return v
}
