package race

import (
	"errors"
	"fmt"
	"iter"
	"unsafe"
)

// A Digest is what a timed loop makes of its tokens, so that the compiler can
// drop no part of the work.
type Digest struct {
	// Places sums lengths and positions. It is equal for equal tokens.
	Places uint32
	// Rest sums kinds and the addresses of texts, which each scanner has its own of.
	Rest uintptr
}

// Add consumes every field of a token, without a branch.
func (d Digest) Add(kind uint16, text string, offset, line, col uint32) Digest {
	return Digest{
		Places: d.Places + uint32(len(text)) + offset + line + col,
		Rest:   d.Rest + uintptr(kind) + uintptr(unsafe.Pointer(unsafe.StringData(text))),
	}
}

// A Token is the form in which the tokens of different scanners are compared.
type Token struct {
	Kind, Text        string
	Offset, Line, Col uint32
}

// String shows the token with its text clipped.
func (t Token) String() string {
	if t == (Token{}) {
		return "no token"
	}
	return fmt.Sprintf("%s %.60q at %d:%d (offset %d)", t.Kind, t.Text, t.Line, t.Col, t.Offset)
}

// ErrDisagree reports that two contenders did not do the same work.
var ErrDisagree = errors.New("the contenders disagree")

// Agree returns the first difference between two streams of tokens.
func Agree(a, b iter.Seq[Token]) error {
	next, stop := iter.Pull(b)
	defer stop()
	for left := range a {
		if right, _ := next(); left != right {
			return fmt.Errorf("%w: %v against %v", ErrDisagree, left, right)
		}
	}
	if right, more := next(); more {
		return fmt.Errorf("%w: %v against %v", ErrDisagree, Token{}, right)
	}
	return nil
}
