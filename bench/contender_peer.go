package main

import (
	"iter"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/peer"
	"github.com/scangen/scangen/bench/internal/race"
)

// A peerScanner is a scanner of package peer.
type peerScanner struct {
	name, grammar string
	loop          func(corpus.Text) race.Digest
	next          func(*peer.Lexer) peer.Token
	kinds         []string
}

var (
	re2goGo = peerScanner{"re2go", "go", loopGo, (*peer.Lexer).Go, peer.GoKinds}
	ragel   = peerScanner{"Ragel -G2", "go", loopRagel, (*peer.Lexer).Ragel, peer.GoKinds}
	re2go   = []peerScanner{
		re2goGo,
		{"re2go", "json", loopJSON, (*peer.Lexer).JSON, peer.JSONKinds},
		{"re2go", "c", loopC, (*peer.Lexer).C, peer.CKinds},
		{"re2go", "sql", loopSQL, (*peer.Lexer).SQL, peer.SQLKinds},
	}
)

func (p peerScanner) on(texts []corpus.Text) contender {
	return contender{name: p.name, texts: texts, scan: p.loop, tokens: p.tokens}
}

func (p peerScanner) tokens(text corpus.Text) iter.Seq[race.Token] {
	return nameKinds(func(yield func(peer.Token) bool) {
		l := peer.New(text.Terminated())
		for tok := p.next(&l); tok.Kind != peer.EOF && yield(tok); {
			tok = p.next(&l)
		}
	}, p.kinds)
}

func nameKinds(tokens iter.Seq[peer.Token], names []string) iter.Seq[race.Token] {
	return func(yield func(race.Token) bool) {
		for tok := range tokens {
			if !yield(race.Token{Kind: names[tok.Kind], Text: tok.Text, Offset: tok.Offset, Line: tok.Line, Col: tok.Col}) {
				return
			}
		}
	}
}

// One loop for all would cost each token an indirect call, and move the Lexer to the heap.

func loopGo(text corpus.Text) (d race.Digest) {
	l := peer.New(text.Terminated())
	for tok := l.Go(); tok.Kind != peer.EOF; tok = l.Go() {
		d = d.Add(tok.Kind, tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}

func loopJSON(text corpus.Text) (d race.Digest) {
	l := peer.New(text.Terminated())
	for tok := l.JSON(); tok.Kind != peer.EOF; tok = l.JSON() {
		d = d.Add(tok.Kind, tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}

func loopC(text corpus.Text) (d race.Digest) {
	l := peer.New(text.Terminated())
	for tok := l.C(); tok.Kind != peer.EOF; tok = l.C() {
		d = d.Add(tok.Kind, tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}

func loopSQL(text corpus.Text) (d race.Digest) {
	l := peer.New(text.Terminated())
	for tok := l.SQL(); tok.Kind != peer.EOF; tok = l.SQL() {
		d = d.Add(tok.Kind, tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}

func loopRagel(text corpus.Text) (d race.Digest) {
	l := peer.New(text.Terminated())
	for tok := l.Ragel(); tok.Kind != peer.EOF; tok = l.Ragel() {
		d = d.Add(tok.Kind, tok.Text, tok.Offset, tok.Line, tok.Col)
	}
	return d
}
