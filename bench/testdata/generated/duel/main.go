// Command duel checks that the generated scanner has the library's tokens, and
// prints the best time of each in nanoseconds: duel -rounds N GRAMMAR FILE.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/scangen/scangen/bench/generated/lexer"
	"github.com/scangen/scangen/bench/internal/library"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
)

//go:noinline
func loopGenerated(src string) (d race.Digest) {
	sc := lexer.New(src)
	for {
		tok, err := sc.GetToken()
		if err == io.EOF {
			return d
		}
		d = d.Add(uint16(tok.Kind), tok.Text, tok.Offset, tok.Line, tok.Col)
	}
}

func main() {
	rounds := flag.Int("rounds", 1, "take the best of `N` rounds")
	flag.Parse()
	if err := duel(flag.Arg(0), flag.Arg(1), *rounds); err != nil {
		log.Fatal(err)
	}
}

func duel(grammar, file string, rounds int) error {
	sp, err := grammars.Load(grammar)
	if err != nil {
		return err
	}
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		return err
	}
	data, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	src := string(data)
	generated := func(yield func(race.Token) bool) {
		for tok := range lexer.New(src).All() {
			if !yield(race.Token{Kind: tok.Kind.String(), Text: tok.Text, Offset: tok.Offset, Line: tok.Line, Col: tok.Col}) {
				return
			}
		}
	}
	if err := race.Agree(generated, library.Tokens(scanner.New(coderreader.New(src), chain), chain)); err != nil {
		return err
	}
	var got, want race.Digest
	best, err := race.Best(rounds,
		race.Timed(func() error { got = loopGenerated(src); return nil }),
		race.Timed(func() error { want = library.GetToken(src, chain, false); return nil }))
	if err != nil {
		return err
	}
	if got.Places != want.Places {
		return race.ErrDisagree
	}
	fmt.Println(best[0].Nanoseconds(), best[1].Nanoseconds())
	return nil
}
