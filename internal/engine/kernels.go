package engine

import (
	"math/bits"
	"unsafe"
)

// compressPortable appends to the n events those of marks[i:end]. It stops
// before a mark that needs attention, or once there are batchSize events, and
// returns where it stopped and their number.
func compressPortable(marks []Mark, i, end int, out *events, n int) (stop, count int) {
	const lowBits, topBits = 0x0001000100010001, 0x8000800080008000
	for ; i+8 <= end && n < batchSize; i += 8 {
		m := (*[8]Mark)(marks[i:])
		low := uint64(m[0]) | uint64(m[1])<<16 | uint64(m[2])<<32 | uint64(m[3])<<48
		high := uint64(m[4]) | uint64(m[5])<<16 | uint64(m[6])<<32 | uint64(m[7])<<48
		if (low|high)&topBits != 0 {
			break
		}
		// Without attention, adding 0x7FFF carries into a mark's top bit unless
		// it is zero. The product gathers the eight top bits in one byte.
		set := ((low+(topBits-lowBits))&topBits>>15 | (high+(topBits-lowBits))&topBits>>11) * (1<<56 | 1<<41 | 1<<26 | 1<<11) >> 56
		places, base := &bitPlaces[uint8(set)], uint64(i)*lowBits
		to := (*[2]uint64)(unsafe.Pointer(&out.index[n]))
		to[0], to[1] = places[0]+base, places[1]+base
		n += int(bitCounts[uint8(set)])
	}
	for ; i < end && n < batchSize && marks[i]&MarkAttention == 0; i++ {
		out.index[n] = uint16(i)
		n += int(min(marks[i], 1))
	}
	return i, n
}

// bitPlaces lists the set bits of each byte as eight uint16, and bitCounts counts them.
var bitPlaces, bitCounts = func() (places [256][2]uint64, counts [256]uint8) {
	for set := range places {
		list := (*[8]uint16)(unsafe.Pointer(&places[set]))
		for rest := uint8(set); rest != 0; rest &= rest - 1 {
			list[counts[set]] = uint16(bits.TrailingZeros8(rest))
			counts[set]++
		}
	}
	return places, counts
}()

// assemblePortable makes the records of n events, and returns their number.
func assemblePortable(marks []Mark, in *events, n int, c *cursor, out *records) int {
	line, lineStart := c.line, c.lineStart
	start, startLine, startCol := c.from, line, c.from-lineStart
	count := 0
	for _, index := range in.index[:n] {
		at, mark := uint32(index), marks[index]
		length := at - start
		if mark&c.empty == c.empty {
			length = 0
		}
		// Every event writes a record, and only a token's is kept.
		r := out.at(count)
		r.offset, r.line, r.col, r.mark = c.base+start, startLine, startCol, uint32(mark&MarkID)
		r.start, r.length = uint16(start), uint16(length)
		if mark&c.ends != 0 {
			count++
		}
		if mark&MarkLineStart != 0 {
			line, lineStart = line+1, at-1
		}
		if mark&c.starts != 0 {
			start, startLine, startCol = at, line, at-lineStart
		}
	}
	c.line, c.lineStart = line, lineStart
	return count
}
