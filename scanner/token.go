package scanner

import "github.com/scangen/scangen/internal/engine"

// A Token is a piece of the input:
//
//	Text   string // as written; empty for an inserted token
//	Kind   Kind
//	Offset uint32 // in bytes, from 0
//	Line   uint32 // from 1
//	Col    uint32 // from 1, in code points
//
// The last three are promoted from an embedded Position. End() returns the
// offset just past the token, so src[tok.Offset:tok.End()] == tok.Text.
type Token = engine.Token

// A Kind is a small integer that tells what sort of token a Token is.
// Chain.KindName and Chain.Kind convert it to and from its name.
type Kind = engine.Kind

// The kinds that every chain has.
const (
	KindError      = engine.KindError
	KindWhitespace = engine.KindWhitespace
	KindComment    = engine.KindComment
)

// A Position is a place in the input: Offset, Line and Col, as in a Token.
type Position = engine.Position

// An Error is a fault in the input. It has an embedded Position and a Message,
// and prints as "line:col: message". It comes with a token, and the scan goes on.
type Error = engine.Error
