package tree

import (
	"sync"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/scanner"
)

// A Span is the run of tokens that a node covers. The zero Span covers nothing.
type Span struct {
	input *input
	extent
}

type extent struct {
	from, to int32 // the tokens covered, half-open
	own      int32 // the node's token, if it has one
	hasToken bool
	plain    bool // the token was taken as a leaf, and not as a root
	leading  bool // a node without text stands before all the text of its parent
}

// Token returns the node's own token: that of a leaf, or the one made its root.
func (s Span) Token() (tok scanner.Token, ok bool) {
	if !s.hasToken {
		return scanner.Token{}, false
	}
	return s.input.tokens[s.own], true
}

// Tokens returns the tokens covered, dropped ones included. Do not change them.
func (s Span) Tokens() []scanner.Token {
	if s.input == nil {
		return nil
	}
	return s.input.tokens[s.from:s.to:s.to]
}

// Pos returns where the text of the covered tokens starts. A node without text
// stands directly after the text before it, or at the start of its parent.
func (s Span) Pos() scanner.Position {
	for _, tok := range s.Tokens() {
		if tok.Text != "" {
			return tok.Position
		}
	}
	return s.End()
}

// End returns the position just past the text of the covered tokens. Inserted
// tokens have none, so a DEDENT does not stretch a block over the comments after it.
func (s Span) End() scanner.Position {
	if s.input == nil {
		return scanner.Position{}
	}
	if s.leading {
		for _, tok := range s.input.tokens[s.to:] {
			if tok.Text != "" {
				return tok.Position
			}
		}
	}
	s.input.measured.Do(s.input.measure)
	return s.input.textEnds[s.to]
}

// An input holds the tokens of one text, for all the nodes over it.
type input struct {
	tokens []scanner.Token
	// textEnds[i] is where the text of tokens[:i] ends. It is kept because one
	// long token can end any number of nodes.
	textEnds []scanner.Position
	measured sync.Once
}

func (in *input) measure() {
	in.textEnds = make([]scanner.Position, len(in.tokens)+1)
	end := scanner.Position{Line: 1, Col: 1}
	in.textEnds[0] = end
	for i, tok := range in.tokens {
		if tok.Text != "" {
			end = engine.After(tok.Position, tok.Text)
		}
		in.textEnds[i+1] = end
	}
}
