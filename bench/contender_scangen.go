package main

import (
	"io"
	"iter"
	"strings"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
)

// The loops are functions of their own, so that a profile names them. Each is
// written out as a user would write it, for what the compiler inlines and
// keeps off the heap depends on that.

//go:noinline
func loopGetToken(src string, chain *scanner.Chain, trivia bool) (d race.Digest) {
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

//go:noinline
func loopAll(src string, chain *scanner.Chain) (d race.Digest) {
	for tok, err := range scanner.New(coderreader.New(src), chain).All() {
		if err != nil {
			break
		}
		d = d.Add(uint16(tok.Kind), tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}

//go:noinline
func loopReader(source io.Reader, chain *scanner.Chain) (d race.Digest) {
	sc := scanner.New(coderreader.FromReader(source), chain)
	for {
		tok, err := sc.GetToken()
		if err == io.EOF {
			return d
		}
		d = d.Add(uint16(tok.Kind), tok.Text, tok.Offset, tok.Line, tok.Col)
	}
}

func getToken(chain *scanner.Chain, texts []corpus.Text) contender {
	return contender{
		name:  "scangen",
		texts: texts,
		scan:  func(text corpus.Text) race.Digest { return loopGetToken(text.String(), chain, false) },
		tokens: func(text corpus.Text) iter.Seq[race.Token] {
			return scangenTokens(scanner.New(coderreader.New(text.String()), chain), chain)
		},
		incidental: func(tok race.Token) bool { return tok.Text == "" },
	}
}

func all(chain *scanner.Chain, texts []corpus.Text) contender {
	c := getToken(chain, texts)
	c.scan = func(text corpus.Text) race.Digest { return loopAll(text.String(), chain) }
	return c
}

func fromReader(chain *scanner.Chain, texts []corpus.Text) contender {
	// The wrapper hides all methods but Read, as a pipe has no others.
	open := func(text corpus.Text) io.Reader { return struct{ io.Reader }{strings.NewReader(text.String())} }
	c := getToken(chain, texts)
	c.scan = func(text corpus.Text) race.Digest { return loopReader(open(text), chain) }
	c.tokens = func(text corpus.Text) iter.Seq[race.Token] {
		return scangenTokens(scanner.New(coderreader.FromReader(open(text)), chain), chain)
	}
	return c
}

func withTrivia(chain *scanner.Chain, texts []corpus.Text) contender {
	return contender{
		name:  "scangen",
		texts: texts,
		scan:  func(text corpus.Text) race.Digest { return loopGetToken(text.String(), chain, true) },
		tokens: func(text corpus.Text) iter.Seq[race.Token] {
			sc := scanner.New(coderreader.New(text.String()), chain)
			sc.KeepTrivia()
			return scangenTokens(sc, chain)
		},
		incidental: func(tok race.Token) bool { return tok.Kind == "WHITESPACE" || tok.Kind == "COMMENT" },
	}
}

func scangenTokens(sc *scanner.Scanner, chain *scanner.Chain) iter.Seq[race.Token] {
	return func(yield func(race.Token) bool) {
		for tok := range sc.All() {
			if !yield(race.Token{Kind: chain.KindName(tok.Kind), Text: tok.Text, Offset: tok.Offset, Line: tok.Line, Col: tok.Col}) {
				return
			}
		}
	}
}
