package managers_test

import (
	"fmt"
	"log"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

func mustSpec(yaml string) *spec.Spec {
	sp, err := spec.Parse("example.yaml", []byte(yaml))
	if err != nil {
		log.Fatal(err)
	}
	return sp
}

func show(src string, chain *scanner.Chain, err error) {
	if err != nil {
		log.Fatal(err)
	}
	var tokens []string
	for tok := range scanner.New(coderreader.New(src), chain).All() {
		tokens = append(tokens, chain.KindName(tok.Kind)+":"+tok.Text)
	}
	fmt.Println(tokens)
}

func ExampleLoadDefault() {
	chain, err := managers.LoadDefault(mustSpec(`
operators: {DOT: '.', NOT: not}
other: {ID: '[a-z]+', FLOAT: '\.[0-9]+'}
`))
	show("not nothing .5 .x", chain, err)
	// Output: [NOT:not ID:nothing FLOAT:.5 DOT:. ID:x]
}

// cardComments is White, but a * in the first column also starts a comment.
type cardComments struct{ managers.White }

func (c cardComments) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	if r.Position().Col != 1 || !r.HasPrefix("*") {
		return c.White.Invoke(r, scan)
	}
	for !r.AtEnd() && !r.HasPrefix("\n") {
		r.Advance(1)
	}
	scan.Skip(scanner.KindComment)
	return true
}

func Example_override() {
	sp := mustSpec(`{operators: {TIMES: '*'}, other: {ID: '[a-z]+'}}`)
	chain, err := scanner.NewChain(sp, cardComments{}, managers.SymbolOperator{}, managers.OtherRule{})
	show("a * b\n* no code\nc", chain, err)
	// Output: [ID:a TIMES:* ID:b ID:c]
}

// With OtherRule first, a rule beats an operator, however long that is.
func Example_reorder() {
	sp := mustSpec(`{operators: {ARROW: '->', GT: '>'}, other: {DASHES: '-+'}}`)
	chain, err := managers.LoadDefault(sp)
	show("->", chain, err)
	chain, err = scanner.NewChain(sp, managers.White{}, managers.OtherRule{}, managers.SymbolOperator{})
	show("->", chain, err)
	// Output:
	// [ARROW:->]
	// [DASHES:- GT:>]
}
