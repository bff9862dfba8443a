package engine

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"unicode/utf8"
	"unsafe"
)

const highBits = 0x8080808080808080

func bytesOf(text string) []byte { return unsafe.Slice(unsafe.StringData(text), len(text)) }

func word(b []byte) uint64 { return binary.LittleEndian.Uint64(b) }

// asciiPrefix returns the number of bytes before the first that is not ASCII.
func asciiPrefix(text string) int {
	rest := bytesOf(text)
	for len(rest) > 64 && (word(rest)|word(rest[8:])|word(rest[16:])|word(rest[24:])|
		word(rest[32:])|word(rest[40:])|word(rest[48:])|word(rest[56:]))&highBits == 0 {
		rest = rest[64:]
	}
	for len(rest) >= 8 && word(rest)&highBits == 0 {
		rest = rest[8:]
	}
	for len(rest) > 0 && rest[0] < utf8.RuneSelf {
		rest = rest[1:]
	}
	return len(text) - len(rest)
}

// extent returns how much of text a window should take, and whether that is ASCII.
// A rare character beyond ASCII gets a small window, so that little is translated.
func extent(text string) (size int, ascii bool) {
	const longRun = 2 << 10
	if size = asciiPrefix(text); size == len(text) || size >= longRun {
		return size, true
	}
	for size += longRun / 2; size+longRun < len(text); size += longRun / 2 {
		if run := asciiPrefix(text[size:][:longRun]); run < longRun {
			size += run
		} else {
			return size, false
		}
	}
	return len(text), false
}

// translate gives each character of the window one symbol, so that the table
// needs no states for UTF-8 and indexes count columns. A character that the
// window cuts is left out.
func (w *window) translate(alphabet *Alphabet) {
	const step = 8
	text, plane := w.symbols, alphabet.basicPlane()
	symbols := slices.Grow(w.translated[:0], len(text))[:len(text)]
	offsets := slices.Grow(w.offsets, len(text)+1)[:len(text)+1]
	i, n := 0, 0
	for i < len(text) {
		// Eight bytes are taken for ASCII, and kept as far as they are.
		for i+step <= len(text) {
			eight := word(text[i:])
			binary.LittleEndian.PutUint64(symbols[n:], eight)
			putIndexes((*[step]uint16)(offsets[n:]), 0xFF, i)
			if eight&highBits != 0 {
				ascii := bits.TrailingZeros64(eight&highBits) / 8
				i, n = i+ascii, n+ascii
				break
			}
			i, n = i+step, n+step
		}
		// Characters of two and three bytes are decoded here, and the rest by utf8.
		for ; i+4 <= len(text); n++ {
			four, r, size := binary.LittleEndian.Uint32(text[i:]), uint32(0), 0
			if four&0xC0E0 == 0x80C0 && four&0x1E != 0 {
				r, size = four&0x1F<<6|four>>8&0x3F, 2
			} else if r, size = four&0x0F<<12|four>>2&0xFC0|four>>16&0x3F, 3; four&0xC0C0F0 != 0x8080E0 || r < 0x800 || r>>11 == 0xD800>>11 {
				break
			}
			symbols[n], offsets[n] = symbolOf(plane[uint16(r)]), uint16(i)
			i += size
		}
		if i == len(text) || len(text)-i < utf8.UTFMax && !utf8.FullRune(text[i:]) {
			break
		}
		r, size := utf8.DecodeRune(text[i:])
		if symbols[n], offsets[n] = text[i], uint16(i); r >= utf8.RuneSelf {
			symbols[n] = symbolOf(alphabet.Class(r))
		}
		i, n = i+size, n+1
	}
	offsets[n] = uint16(i)
	w.text, w.symbols, w.translated, w.offsets = w.text[:i], symbols[:n], symbols, offsets[:n+1]
}

func symbolOf(class Symbol) byte { return utf8.RuneSelf + byte(min(class, 0x7F)) }
