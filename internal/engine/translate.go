package engine

import (
	"encoding/binary"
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
	text := w.text
	w.translated = slices.Grow(w.translated[:0], len(text))[:len(text)]
	w.offsets = slices.Grow(w.offsets, len(text)+1)[:len(text)+1]
	i, n := w.translateValid(alphabet)
	for ; i < len(text) && utf8.FullRuneInString(text[i:]); n++ {
		r, size := utf8.DecodeRuneInString(text[i:])
		w.translated[n], w.offsets[n] = alphabet.windowSymbol(r), uint16(i)
		i += size
	}
	w.offsets[n] = uint16(i)
	w.text, w.symbols, w.offsets = text[:i], w.translated[:n], w.offsets[:n+1]
}

// translateValid translates nearly as far as the text is valid UTF-8, and
// returns how many bytes and characters that is. It first lists the bytes that
// start characters, so that it takes no branch on their sizes.
func (w *window) translateValid(alphabet *Alphabet) (bytes, chars int) {
	const block = 64
	text, offsets, n := bytesOf(w.text), w.offsets, 0
	for i := 0; i+8 <= len(text); i += 8 {
		eight := word(text[i:])
		starts := uint8((^eight | eight<<1) & highBits * 0x0002040810204081 >> 56)
		putIndexes((*[8]uint16)(offsets[n:]), starts, i)
		n += int(bitCounts[starts])
	}
	if n == 0 || offsets[0] != 0 {
		return 0, 0
	}
	pairs := alphabet.bytePairs()
	for first := 0; first < n-1; first += block {
		symbols := w.translated[first:min(first+block, n-1)]
		if span := w.text[offsets[first]:offsets[first+len(symbols)]]; len(span) == len(symbols) && asciiPrefix(span) == len(span) {
			copy(symbols, span)
			continue
		}
		for k := 0; ; k++ {
			if k += pairs.lookUp(symbols[k:], text, offsets[first+k:]); k == len(symbols) {
				break
			}
			r, size := utf8.DecodeRune(text[offsets[first+k]:])
			if size != int(offsets[first+k+1]-offsets[first+k]) {
				return int(offsets[first+k]), first + k
			}
			symbols[k] = alphabet.windowSymbol(r)
		}
	}
	return int(offsets[n-1]), n - 1
}

// A bytePair is the symbol and the size of all the characters that can begin
// with two bytes. Its size is 0 if they differ, or if there are none.
type bytePair struct{ symbol, size uint8 }

// pairIndex needs only the low bits of a second byte: a character's size tells whether it has one.
func pairIndex(first, second byte) uint { return uint(first)<<6 | uint(second)&0x3F }

type bytePairs [256 << 6]bytePair

// lookUp fills in symbols for the characters at offsets, as far as their first
// two bytes tell, and returns how far that is. Another character follows the last.
func (pairs *bytePairs) lookUp(symbols, text []byte, offsets []uint16) int {
	first, start, ends := unsafe.Pointer(&text[0]), uintptr(offsets[0]), offsets[1:][:len(symbols)]
	_ = pairs[0]
	for k, end := range ends {
		two := (*[2]byte)(unsafe.Add(first, start))
		pair := &pairs[pairIndex(two[0], two[1])]
		if start += uintptr(pair.size); start != uintptr(end) {
			return k
		}
		symbols[k], start = pair.symbol, uintptr(end)
	}
	return len(symbols)
}

func (a *Alphabet) bytePairs() *bytePairs {
	a.pairsOnce.Do(func() {
		a.pairs = new(bytePairs)
		for i := range utf8.RuneSelf << 6 {
			a.pairs[i] = bytePair{uint8(i >> 6), 1}
		}
		var encoded [utf8.UTFMax]byte
		for r := rune(utf8.RuneSelf); r < planeSize; {
			size := utf8.EncodeRune(encoded[:], r)
			count := rune(1) << (6 * (size - 2))
			if classes := a.basicPlane()[r:][:count]; utf8.ValidRune(r) && slices.Min(classes) == slices.Max(classes) {
				a.pairs[pairIndex(encoded[0], encoded[1])] = bytePair{a.windowSymbol(r), uint8(size)}
			}
			r += count
		}
	})
	return a.pairs
}

// windowSymbol returns the byte that stands for r in a window.
func (a *Alphabet) windowSymbol(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	return utf8.RuneSelf + byte(min(a.Class(r), 0x7F))
}
