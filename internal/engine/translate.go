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
		for ; i < len(text) && text[i] < utf8.RuneSelf; i, n = i+1, n+1 {
			symbols[n], offsets[n] = text[i], uint16(i)
		}
		for size := 0; i < len(text) && text[i] >= utf8.RuneSelf; i, n = i+size, n+1 {
			if len(text)-i < utf8.UTFMax && !utf8.FullRune(text[i:]) {
				text = text[:i]
				break
			}
			var r rune
			r, size = utf8.DecodeRune(text[i:])
			class := plane[uint16(r)]
			if r >= planeSize {
				class = alphabet.Class(r)
			}
			symbols[n], offsets[n] = utf8.RuneSelf+byte(min(class, 0x7F)), uint16(i)
		}
	}
	offsets[n] = uint16(i)
	w.text, w.symbols, w.translated, w.offsets = w.text[:i], symbols[:n], symbols, offsets[:n+1]
}
