// Package coderreader holds the text that a scanner reads, and tracks the line
// and column of a position in it.
//
// Lines and columns start at 1. LF, CRLF and a lone CR each end one line.
// Columns count code points; a tab is one, and so is each byte that is not
// valid UTF-8. A leading byte order mark counts in offsets but has no column.
package coderreader

import (
	"io"
	"strings"

	"github.com/scangen/scangen/internal/engine"
)

// A Position is a place in the text. Its fields are Offset, in bytes from 0,
// Line and Col; all are uint32.
type Position = engine.Position

// A CodeReader is a text of up to 4 GiB and a position in it. Once a scanner
// has it, only that scanner's managers may use it, Excerpt aside.
type CodeReader engine.Reader

// New returns a CodeReader of src.
func New(src string) *CodeReader {
	r := CodeReader(engine.NewReader(src))
	return &r
}

// FromReader returns a CodeReader that reads from source as far as the scan
// needs, and lets go of the text that it has passed. Tokens' texts stay valid.
func FromReader(source io.Reader) *CodeReader {
	r := CodeReader(engine.NewStreamReader(source))
	return &r
}

func (r *CodeReader) core() *engine.Reader { return (*engine.Reader)(r) }

// Position returns the position.
func (r *CodeReader) Position() Position { return r.core().Position() }

// AtEnd reports whether no text is left.
func (r *CodeReader) AtEnd() bool { return r.Peek(1) == "" }

// Peek returns the next n bytes, or as many as there are.
func (r *CodeReader) Peek(n int) string { return r.core().Peek(max(n, 0)) }

// HasPrefix reports whether prefix comes next.
func (r *CodeReader) HasPrefix(prefix string) bool { return r.core().HasPrefix(prefix) }

// Index returns how many bytes ahead the next occurrence of text is, or -1.
func (r *CodeReader) Index(text string) int {
	for searched := 0; ; {
		rest := r.core().Rest()
		if i := strings.Index(rest[searched:], text); i >= 0 {
			return searched + i
		}
		if searched = max(0, len(rest)-len(text)+1); !r.core().More() {
			return -1
		}
	}
}

// Advance moves over the next n bytes, or as many as there are, and returns them.
func (r *CodeReader) Advance(n int) string {
	text := r.Peek(n)
	r.core().Advance(len(text))
	return text
}

// maxExcerpt bounds the search for line ends, so that many faults on one huge line stay cheap.
const maxExcerpt = 1 << 10

// Excerpt returns the line at offset in two parts, each of at most 1,024 bytes,
// for a message that points there. It never reads: of a stream it returns only
// what is at hand, and ok is false if offset is not.
func (r *CodeReader) Excerpt(offset uint32) (before, after string, ok bool) {
	before, after, ok = r.core().Held(offset)
	if int64(offset) == int64(len(before)) {
		before = strings.TrimPrefix(before, "\uFEFF")
	}
	before, after = before[max(0, len(before)-maxExcerpt):], after[:min(len(after), maxExcerpt)]
	if strings.HasPrefix(after, "\n") {
		before = strings.TrimSuffix(before, "\r")
	}
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	return before[strings.LastIndexAny(before, "\r\n")+1:], after, ok
}
