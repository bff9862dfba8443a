package template

import "github.com/scangen/scangen/internal/ebnf"

// An Entry is a checked entry of a spec's templates section.
type Entry struct {
	Format Format
	// Precedence is 0 if the entry has none.
	Precedence int
	Assoc      Assoc
	// Nodes are those that the entry renders. A rule's name is their Kind.
	Nodes []ebnf.Tokens
}

// An Assoc tells which child may have its parent's precedence without parentheses.
type Assoc uint8

// The values of assoc.
const (
	Left Assoc = iota
	Right
	NoAssoc
)
