//go:build !purego

package engine

import (
	"unsafe"
)

func laneCount() int {
	if activePath == portablePath {
		return portableLanes
	}
	return maxLanes
}

func runLanes(w *window, length int, states *laneStates) {
	if activePath == portablePath {
		runLanesPortable(w, length, states)
	} else {
		runLanesAMD64(&w.columns, &w.symbols[0], &w.marks[0], length, states)
	}
}

func compress(marks []Mark, i, end int, out *events, n int) (stop, count int) {
	switch activePath {
	case avx512Path:
		return compressAVX512(unsafe.SliceData(marks), i, end, out, n)
	case avx2Path:
		return compressAVX2(unsafe.SliceData(marks), i, end, out, n, &shuffles)
	}
	return compressPortable(marks, i, end, out, n)
}

func assemble(marks []Mark, in *events, n int, c *cursor, out *records) int {
	switch activePath {
	case avx512Path:
		return assembleAVX512(in, n, c, out)
	case avx2Path:
		return assembleAVX2(in, n, c, out, &shuffles)
	}
	return assemblePortable(marks, in, n, c, out)
}

//go:noescape
func runLanesAMD64(columns *[256]unsafe.Pointer, symbols *byte, marks *Mark, length int, states *laneStates)

//go:noescape
func compressAVX2(marks *Mark, i, end int, out *events, n int, shuffles *shuffleTables) (stop, count int)

//go:noescape
func assembleAVX2(in *events, n int, c *cursor, out *records, shuffles *shuffleTables) (count int)

//go:noescape
func compressAVX512(marks *Mark, i, end int, out *events, n int) (stop, count int)

//go:noescape
func assembleAVX512(in *events, n int, c *cursor, out *records) (count int)

// shuffleTables do for eight words at a time what AVX2 has no instructions for.
// Each is indexed by a mask of the words. Except in counts, an element is the
// pair of byte indexes that VPSHUFB needs to fetch a word, or noWord.
type shuffleTables struct {
	// pack lists the words in the mask.
	pack [256][8]uint16
	// before gives for each word the nearest in the mask before it, and last
	// the nearest at or before it.
	before, last [256][8]uint16
	// counts gives for each word how many in the mask stand at or before it.
	counts [256][8]uint16
	// packWide is pack into doublewords, the even places in the low half and the
	// odd in the high, which is the order that interleaving puts right.
	packWide [256][8][2]uint16
	iota     [16]uint16
}

const noWord = 0x8080

var shuffles shuffleTables

func init() {
	t := &shuffles
	for mask := range 256 {
		last, count := uint16(noWord), uint16(0)
		for word := range 8 {
			t.before[mask][word] = last
			if mask>>word&1 != 0 {
				last = uint16(0x0100 + 0x0202*word)
				t.pack[mask][count], t.packWide[mask][count%2*4+count/2] = last, [2]uint16{last, noWord}
				count++
			}
			t.last[mask][word], t.counts[mask][word] = last, count
		}
	}
	for i := range t.iota {
		t.iota[i] = uint16(i)
	}
}
