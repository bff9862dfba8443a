package engine

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// A runeBuffer holds a stretch of the input as a matcher needs it. It only
// moves forward, and starts afresh when little of it is left.
type runeBuffer struct {
	// list holds the text from offset start to end, and list[index] is the character at offset.
	list               []rune
	start, offset, end uint32
	index              int
}

func (b *runeBuffer) reset() { *b = runeBuffer{list: b.list[:0]} }

// cover moves to offset, and decodes up to end and back to the character
// before offset, or with all to the start of the input.
func (b *runeBuffer) cover(r *Reader, offset, end uint32, all bool) {
	if len(b.list) == 0 || !all && (offset >= b.end || b.start < r.base || (offset-b.start)/8 > b.end-offset) {
		_, size := r.runeBefore(offset)
		start := offset - uint32(size)
		if all {
			start = r.base + uint32(len(r.text)-len(strings.TrimPrefix(r.text, byteOrderMark)))
		}
		*b = runeBuffer{list: b.list[:0], start: start, offset: start, end: start}
	}
	if end > b.end {
		b.list, b.end = appendRunes(b.list, r.from(b.end)[:end-b.end]), end
	}
	if b.oneByteEach() {
		b.index, b.offset = int(offset-b.start), offset
	}
	for b.offset < offset {
		_, size := utf8.DecodeRuneInString(r.from(b.offset))
		b.index, b.offset = b.index+1, b.offset+uint32(size)
	}
}

func (b *runeBuffer) oneByteEach() bool { return uint32(len(b.list)) == b.end-b.start }

// bytes returns the size of the next n characters.
func (b *runeBuffer) bytes(r *Reader, n int) int {
	if b.oneByteEach() {
		return n
	}
	text := r.from(b.offset)
	for i := range text {
		if n--; n < 0 {
			return i
		}
	}
	return len(text)
}

func appendRunes(list []rune, text string) []rune {
	n := len(list)
	list = slices.Grow(list, len(text))[:n+len(text)]
	for text != "" {
		if len(text) >= 8 && word(bytesOf(text))&highBits == 0 {
			to := (*[8]rune)(list[n:])
			to[0], to[1], to[2], to[3] = rune(text[0]), rune(text[1]), rune(text[2]), rune(text[3])
			to[4], to[5], to[6], to[7] = rune(text[4]), rune(text[5]), rune(text[6]), rune(text[7])
			n, text = n+8, text[8:]
			continue
		}
		r, size := utf8.DecodeRuneInString(text)
		list[n], n, text = r, n+1, text[size:]
	}
	return list[:n]
}
