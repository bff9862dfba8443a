package engine

import (
	"errors"
	"io"
	"math"
	"strings"
	"unicode/utf8"
	"unsafe"
)

const (
	// maxInput keeps offsets, lines and columns within a uint32.
	maxInput = math.MaxUint32 - 1
	// A stream's first buffer is small, since most inputs are. Later ones
	// double up to fullBuffer, and past it only for a long match.
	firstBuffer = 8 << 10
	fullBuffer  = 256 << 10
	// history is the text kept before a token, for lookbehind and for showing its line.
	history = 1 << 10
	// maxEmptyReads is how often a reader may give neither bytes nor an error.
	maxEmptyReads = 100

	byteOrderMark = "\uFEFF"
)

var errTooLarge = errors.New("the input is too large: the limit is 4 GiB (4,294,967,294 bytes)")

// A Reader holds the input, or the part of it that is still needed, and a
// position in it.
type Reader struct {
	// text starts at offset base.
	text string
	base uint32
	// at is the position, except that a CR just before it is not yet taken for
	// a line end: that depends on a byte that may not have arrived.
	at      Position
	afterCR bool
	// stream is nil if text is the whole input.
	stream *stream
}

// A stream fills buffers and never overwrites one, so tokens' texts stay valid.
type stream struct {
	source io.Reader
	buffer []byte
	// keep is the offset from which text is still needed, if holding is set.
	keep    uint32
	holding bool
	// err is what ended the stream: io.EOF if all is well. ended is set once
	// text beyond that has been asked for.
	err   error
	ended bool
}

// NewReader returns a Reader of a string.
func NewReader(src string) Reader {
	if uint64(len(src)) > maxInput {
		return Reader{stream: &stream{err: errTooLarge}}
	}
	return Reader{text: src, at: Position{Line: 1, Col: 1}}
}

// NewStreamReader returns a Reader that reads from source as it needs to.
func NewStreamReader(source io.Reader) Reader {
	return Reader{at: Position{Line: 1, Col: 1}, stream: &stream{source: source}}
}

// Err returns the error that broke off the input, once the scan has run into it.
func (r *Reader) Err() error {
	if r.stream == nil || !r.stream.ended || r.stream.err == io.EOF {
		return nil
	}
	return r.stream.err
}

// mayGrow reports whether the end of the input has yet to be seen.
func (r *Reader) mayGrow() bool { return r.stream != nil && !r.stream.ended }

// hold keeps the text from offset on, even once the position has passed it.
func (r *Reader) hold(offset uint32) {
	if r.stream != nil {
		r.stream.keep, r.stream.holding = offset, true
	}
}

// from returns the text from offset to the last byte read.
func (r *Reader) from(offset uint32) string { return r.text[offset-r.base:] }

// Rest returns the text from the position to the last byte read.
func (r *Reader) Rest() string { return r.from(r.at.Offset) }

// More reads at least one more byte, and reports whether there was one.
func (r *Reader) More() bool {
	st := r.stream
	if st == nil {
		return false
	}
	for try := 1; st.err == nil; try++ {
		if len(st.buffer) == cap(st.buffer) {
			r.newBuffer()
		}
		n, err := st.source.Read(st.buffer[len(st.buffer):cap(st.buffer)])
		if room := maxInput - uint64(r.base) - uint64(len(st.buffer)); uint64(n) > room {
			n, err = int(room), errTooLarge
		}
		st.buffer, st.err = st.buffer[:len(st.buffer)+n], err
		r.text = unsafe.String(unsafe.SliceData(st.buffer), len(st.buffer))
		if n > 0 {
			return true
		}
		if err == nil && try == maxEmptyReads {
			st.err = io.ErrNoProgress
		}
	}
	st.ended = true
	return false
}

func (r *Reader) newBuffer() {
	st := r.stream
	keep := r.at.Offset
	if st.holding {
		keep = st.keep
	}
	keep -= min(history, keep-r.base)
	kept := r.from(keep)
	size := max(min(2*cap(st.buffer), fullBuffer), firstBuffer, 2*len(kept))
	st.buffer, r.base = append(make([]byte, 0, size), kept...), keep
	r.text = unsafe.String(unsafe.SliceData(st.buffer), len(st.buffer))
}

// Peek returns the next n bytes, or as many as there are.
func (r *Reader) Peek(n int) string {
	for more := true; more && len(r.Rest()) < n; {
		more = r.More()
	}
	rest := r.Rest()
	return rest[:min(n, len(rest))]
}

// HasPrefix reports whether prefix comes next. It reads no further than it must.
func (r *Reader) HasPrefix(prefix string) bool {
	for more := true; more && len(r.Rest()) < len(prefix) && strings.HasPrefix(prefix, r.Rest()); {
		more = r.More()
	}
	return strings.HasPrefix(r.Rest(), prefix)
}

// Position returns the position.
func (r *Reader) Position() Position {
	if r.afterCR {
		r.afterCR = false
		if r.Peek(1) != "\n" {
			r.at.Line, r.at.Col = r.at.Line+1, 1
		}
	}
	return r.at
}

// Advance moves over n bytes that have been read.
func (r *Reader) Advance(n int) {
	if n == 0 {
		return
	}
	at := r.Position()
	text := r.Rest()[:n]
	r.at, r.afterCR = at.after(text), text[n-1] == '\r'
}

// after returns the position that follows text. A CR that ends text counts as a column.
func (p Position) after(text string) Position {
	if p.Offset == 0 && strings.HasPrefix(text, byteOrderMark) {
		p.Col--
	}
	p.Offset += uint32(len(text))
	// Most of a long text needs no look at each character.
	if len(text) > 64 && strings.IndexByte(text, '\r') < 0 {
		if lines := strings.Count(text, "\n"); lines > 0 {
			p.Line, p.Col, text = p.Line+uint32(lines), 1, text[strings.LastIndexByte(text, '\n')+1:]
		}
		ascii := asciiPrefix(text)
		p.Col, text = p.Col+uint32(ascii), text[ascii:]
	}
	for i, r := range text {
		p.Col++
		if r == '\n' || r == '\r' && i+1 < len(text) && text[i+1] != '\n' {
			p.Line, p.Col = p.Line+1, 1
		}
	}
	return p
}

// After returns the position that follows text, which starts at p and which no LF follows.
func After(p Position, text string) Position {
	if p = p.after(text); strings.HasSuffix(text, "\r") {
		p.Line, p.Col = p.Line+1, 1
	}
	return p
}

// locate returns the position of an offset whose byte has been read, given an earlier position.
func (r *Reader) locate(from Position, offset uint32) Position {
	text := r.from(from.Offset)[:offset-from.Offset]
	if r.from(offset)[0] == '\n' {
		return from.after(text)
	}
	return After(from, text)
}

// runeBefore returns the character that ends at offset and its size, which is
// 0 at the start of the input. No pattern sees a byte order mark.
func (r *Reader) runeBefore(offset uint32) (rune, int) {
	before := r.text[:offset-r.base]
	if r.base == 0 && before == byteOrderMark {
		return 0, 0
	}
	return utf8.DecodeLastRuneInString(before)
}
