package engine

import "strconv"

// A Kind tells what sort of token a Token is.
type Kind uint16

// The kinds that every scanner has.
const (
	KindError Kind = iota
	KindWhitespace
	KindComment
)

// A Position is a place in the input. Offset counts bytes from 0. Line and Col
// count from 1, Col in code points.
type Position struct {
	Offset, Line, Col uint32
}

// A Token is a piece of the input. An inserted token has empty Text.
type Token struct {
	// Three fields in 32 bytes: the compiler keeps a Token in registers.
	Text string
	Kind Kind
	Position
}

// End returns the offset just past the token.
func (t Token) End() uint32 { return t.Offset + uint32(len(t.Text)) }

// An Error is a fault in the input. It comes with a token, and the scan goes on.
type Error struct {
	Position
	Message string
}

// Error returns "line:col: message".
func (e *Error) Error() string {
	return strconv.FormatUint(uint64(e.Line), 10) + ":" + strconv.FormatUint(uint64(e.Col), 10) + ": " + e.Message
}
