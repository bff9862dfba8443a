package main

import (
	"io"
	"iter"
	"strings"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/library"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
)

func getToken(chain *scanner.Chain, texts []corpus.Text) contender {
	return contender{
		name:  "scangen",
		texts: texts,
		scan:  func(text corpus.Text) race.Digest { return library.GetToken(text.String(), chain, false) },
		tokens: func(text corpus.Text) iter.Seq[race.Token] {
			return library.Tokens(scanner.New(coderreader.New(text.String()), chain), chain)
		},
		incidental: func(tok race.Token) bool { return tok.Text == "" },
	}
}

func all(chain *scanner.Chain, texts []corpus.Text) contender {
	c := getToken(chain, texts)
	c.scan = func(text corpus.Text) race.Digest { return library.All(text.String(), chain) }
	return c
}

func fromReader(chain *scanner.Chain, texts []corpus.Text) contender {
	// The wrapper hides all methods but Read, as a pipe has no others.
	open := func(text corpus.Text) io.Reader { return struct{ io.Reader }{strings.NewReader(text.String())} }
	c := getToken(chain, texts)
	c.scan = func(text corpus.Text) race.Digest { return library.FromReader(open(text), chain) }
	c.tokens = func(text corpus.Text) iter.Seq[race.Token] {
		return library.Tokens(scanner.New(coderreader.FromReader(open(text)), chain), chain)
	}
	return c
}

func withTrivia(chain *scanner.Chain, texts []corpus.Text) contender {
	return contender{
		name:  "scangen",
		texts: texts,
		scan:  func(text corpus.Text) race.Digest { return library.GetToken(text.String(), chain, true) },
		tokens: func(text corpus.Text) iter.Seq[race.Token] {
			sc := scanner.New(coderreader.New(text.String()), chain)
			sc.KeepTrivia()
			return library.Tokens(sc, chain)
		},
		incidental: func(tok race.Token) bool { return tok.Kind == "WHITESPACE" || tok.Kind == "COMMENT" },
	}
}
