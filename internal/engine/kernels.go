package engine

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

// compressPortable appends to the n events those of marks[i:end]. It stops
// before a mark that needs attention, or once there are batchSize events, and
// returns where it stopped and their number.
func compressPortable(marks []Mark, i, end int, out *events, n int) (stop, count int) {
	i, n = compressEights(unsafe.Pointer(&marks[0]), i, end-8, &out.index, n)
	for ; i < end && n < batchSize && marks[i]&MarkAttention == 0; i++ {
		out.index[n] = uint16(i)
		n += int(min(marks[i], 1))
	}
	return i, n
}

func compressEights(marks unsafe.Pointer, i, last int, out *[batchRoom]uint16, n int) (stop, count int) {
	const topBits = lowBits << 15
	for _ = out[0]; i <= last && uint(n) < batchSize; i += 8 {
		m := (*[8]Mark)(unsafe.Add(marks, 2*i))
		low := uint64(m[0]) | uint64(m[1])<<16 | uint64(m[2])<<32 | uint64(m[3])<<48
		high := uint64(m[4]) | uint64(m[5])<<16 | uint64(m[6])<<32 | uint64(m[7])<<48
		if (low|high)&topBits != 0 {
			break
		}
		// Without attention, adding 0x7FFF carries into a mark's top bit unless
		// it is zero. The product gathers the eight top bits in one byte.
		set := ((low+(topBits-lowBits))&topBits>>4 | (high+(topBits-lowBits))&topBits) * (1<<45 | 1<<30 | 1<<15 | 1) >> 56
		putIndexes((*[8]uint16)(unsafe.Pointer(&out[n])), uint8(set), i)
		n += int(bitCounts[set])
	}
	return i, n
}

// lowBits has the low bit of each of four uint16.
const lowBits = 0x0001000100010001

// putIndexes lists base plus the place of each bit of set.
func putIndexes(to *[8]uint16, set uint8, base int) {
	bytes, bases := (*[16]byte)(unsafe.Pointer(to)), uint64(base)*lowBits
	binary.NativeEndian.PutUint64(bytes[:], bitPlaces[set][0]+bases)
	binary.NativeEndian.PutUint64(bytes[8:], bitPlaces[set][1]+bases)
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
	out[0].Position = Position{c.base + c.from, c.line, c.from - c.lineStart}
	next, line, lineStart := assembleEach(unsafe.Pointer(&marks[0]), &in.index[0], &in.index[n], &c.view.effects, &out[0], c.base, c.line, c.base+c.lineStart)
	c.line, c.lineStart = line, lineStart-c.base
	return int((uintptr(unsafe.Pointer(next)) - uintptr(unsafe.Pointer(out))) / recordSize)
}

// assembleEach completes r, which has its position, and the records after it.
// Every event writes a record and only a token's is kept, so that no branch
// depends on what comes next, except within a token of several lines.
//
// It is a function of its own because it needs every register.
func assembleEach(marks unsafe.Pointer, index, end *uint16, effects *[32]effect, r *record, base, line, lineStart uint32) (*record, uint32, uint32) {
	for _ = effects[0]; index != end; index = (*uint16)(unsafe.Add(unsafe.Pointer(index), 2)) {
		mark, at := uint32(*(*Mark)(unsafe.Add(marks, 2*uintptr(*index)))), base+uint32(*index)
		if mark&uint32(MarkLineStart) != 0 {
			lineStart = at - 1
		}
		effect := &effects[mark>>11]
		if line += effect.lines; effect.keeps != 0 {
			fields := (mark<<16 | (at - r.Offset)) & effect.keeps
			r.length, r.mark = uint16(fields), Mark(fields>>16)
			r = (*record)(unsafe.Add(unsafe.Pointer(r), effect.step))
			r.Position = Position{at, line, at - lineStart}
		}
	}
	return r, line, lineStart
}
