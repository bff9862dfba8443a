// Package scanner cuts text into tokens by asking a chain of managers.
//
// Most programs load a spec, get its default chain from package managers, and
// call [Scanner.GetToken] in a loop. [Manager] tells how to add to a chain.
package scanner

import (
	"iter"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/engine"
)

// A Scanner cuts one input into tokens. It is not safe for concurrent use.
type Scanner struct {
	core engine.Scanner
}

// New returns a Scanner of the text from r's position on.
func New(r *coderreader.CodeReader, chain *Chain) *Scanner {
	s := new(Scanner)
	chain.core().Start(&s.core, (*engine.Reader)(r))
	return s
}

// KeepTrivia makes skipped text come as tokens too: white space, comments and
// the matches of skip rules. The texts of all tokens joined are then the input.
// It has no effect after the first token.
func (s *Scanner) KeepTrivia() { s.core.KeepTrivia() }

// GetToken returns the next token.
//
// At the end of the input it returns io.EOF, and so does every later call.
//
// A fault in the input is an *Error. It comes with its token, as a rule of
// kind ERROR, and the next call goes on after that token.
//
// Any other error is the reader's own, or says that the input is past 4 GiB.
// It comes without a token, and every later call repeats it.
func (s *Scanner) GetToken() (tok Token, err error) {
	tok, err = engine.Pop(&s.core, engine.Refill)
	return
}

// All returns the tokens and errors that GetToken would, without the io.EOF.
// It ends after an error of the reader. A loop that stops early may go on later.
func (s *Scanner) All() iter.Seq2[Token, error] { return s.core.All() }
