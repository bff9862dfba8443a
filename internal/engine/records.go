package engine

import "unsafe"

const (
	// batchSize is the number of events after which a batch ends.
	batchSize = 1024
	// batchRoom adds what the kernels may write past that.
	batchRoom = batchSize + 112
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

// records holds a batch of tokens, a field to an array, so that a vector
// kernel writes eight tokens' worth of a field at once.
type records [5][batchRoom]uint32

// A record is one token as it lies across records: each field is a whole array
// past the last, and the next record is recordStride bytes on.
type record struct {
	offset        uint32
	_             [batchRoom - 1]uint32
	line          uint32
	_             [batchRoom - 1]uint32
	col           uint32
	_             [batchRoom - 1]uint32
	mark          uint32 // its ID
	_             [batchRoom - 1]uint32
	start, length uint16 // in the window's text
}

const recordStride = 4

func (rs *records) at(i int) *record { return (*record)(unsafe.Pointer(&rs[0][i])) }

// toBytes turns the first n records from characters into bytes.
func (rs *records) toBytes(n int, offsets []uint16) {
	for i := range n {
		r := rs.at(i)
		start := offsets[r.start]
		r.offset, r.start, r.length = r.offset+uint32(start-r.start), start, offsets[r.start+r.length]-start
	}
}

// A cursor is where assemble begins and ends, and what it looks for.
type cursor struct {
	// from is the index at which the first record may start, and base the input offset of index 0.
	from, base uint32
	// line is the line there, and lineStart the index that would be its column
	// 0, modulo 2³². Both are brought up to the last event.
	line, lineStart uint32
	// A mark with a flag of starts may start a record, one with a flag of ends
	// ends one, and one with all the flags of empty ends one without text.
	starts, ends, empty Mark
}
