// Package library has the timed loops over scangen's tokens.
//
// Each is written out as a user would write it, for what the compiler inlines
// and keeps off the heap depends on that. None is inlined, so that a profile names it.
package library

import (
	"io"
	"iter"

	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
)

// GetToken scans a string with a call for each token.
//
//go:noinline
func GetToken(src string, chain *scanner.Chain, trivia bool) (d race.Digest) {
	sc := scanner.New(coderreader.New(src), chain)
	if trivia {
		sc.KeepTrivia()
	}
	for {
		tok, err := sc.GetToken()
		if err == io.EOF {
			return d
		}
		d = d.Add(uint16(tok.Kind), tok.Text, tok.Offset, tok.Line, tok.Col)
	}
}

// All scans a string with a range loop.
//
//go:noinline
func All(src string, chain *scanner.Chain) (d race.Digest) {
	for tok, err := range scanner.New(coderreader.New(src), chain).All() {
		if err != nil {
			break
		}
		d = d.Add(uint16(tok.Kind), tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}

// FromReader scans a stream with a call for each token.
//
//go:noinline
func FromReader(source io.Reader, chain *scanner.Chain) (d race.Digest) {
	sc := scanner.New(coderreader.FromReader(source), chain)
	for {
		tok, err := sc.GetToken()
		if err == io.EOF {
			return d
		}
		d = d.Add(uint16(tok.Kind), tok.Text, tok.Offset, tok.Line, tok.Col)
	}
}

// Tokens returns the tokens of sc for checking.
func Tokens(sc *scanner.Scanner, chain *scanner.Chain) iter.Seq[race.Token] {
	return func(yield func(race.Token) bool) {
		for tok := range sc.All() {
			if !yield(race.Token{Kind: chain.KindName(tok.Kind), Text: tok.Text, Offset: tok.Offset, Line: tok.Line, Col: tok.Col}) {
				return
			}
		}
	}
}
