package scanner

import "github.com/scangen/scangen/internal/chain"

// A Scan is what a Manager sees of the scan that invokes it. Emit, Skip and
// Fail each take the text from the end of the last token to the reader's
// position, which may be empty.
type Scan chain.Scan

func (s *Scan) core() *chain.Scan { return (*chain.Scan)(s) }

// Emit makes a token.
func (s *Scan) Emit(kind Kind) { s.core().Emit(kind, "") }

// Skip makes a token that is seen only as trivia.
func (s *Scan) Skip(kind Kind) { s.core().Skip(kind) }

// Fail makes an ERROR token, which comes with an *Error that has the message.
func (s *Scan) Fail(message string) { s.core().Emit(KindError, message) }

// Previous returns the last token that was not skipped, if there is one.
func (s *Scan) Previous() (Token, bool) { return s.core().Host().Previous() }

// Mode returns the name of the current mode.
func (s *Scan) Mode() string { return s.core().Host().Mode() }

// State returns the invoked manager's own T for this scan, which starts as the zero T.
func State[T any](s *Scan) *T { return chain.State[T](s.core()) }
