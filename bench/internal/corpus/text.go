package corpus

import (
	"strings"
	"unsafe"
)

// A Text is an input. It is stored with a NUL after it, which the peers need
// as a sentinel, so that none of them is timed while making a copy.
type Text struct{ terminated string }

// NewText copies s, which holds no NUL.
func NewText(s string) Text { return Text{s + "\x00"} }

// String returns the input.
func (t Text) String() string { return t.terminated[:len(t.terminated)-1] }

// Bytes returns the input without a copy. It must not be changed.
func (t Text) Bytes() []byte { return unsafe.Slice(unsafe.StringData(t.terminated), len(t.String())) }

// Terminated returns the input and its sentinel.
func (t Text) Terminated() string { return t.terminated }

// Join returns the texts as one, with a line end after each.
func Join(texts []Text) Text {
	var joined strings.Builder
	for _, text := range texts {
		joined.WriteString(text.String())
		joined.WriteByte('\n')
	}
	return NewText(joined.String())
}

// Size returns the number of bytes in the texts.
func Size(texts []Text) (size int) {
	for _, text := range texts {
		size += len(text.String())
	}
	return size
}
