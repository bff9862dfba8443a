package scanner_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"strings"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

const mini = `
operators: {SHL: '<<', ASSIGN: '='}
keywords: [let]
comments: {line: '#'}
other:
  ID: '[A-Za-z]+'
  INT: '[0-9]+'
`

func mustChain(yaml string, chain ...scanner.Manager) *scanner.Chain {
	sp, err := spec.Parse("mini.yaml", []byte(yaml))
	if err != nil {
		log.Fatal(err)
	}
	var c *scanner.Chain
	if chain == nil {
		c, err = managers.LoadDefault(sp)
	} else {
		c, err = scanner.NewChain(sp, chain...)
	}
	if err != nil {
		log.Fatal(err)
	}
	return c
}

func Example() {
	chain := mustChain(mini)
	sc := scanner.New(coderreader.New("let x =\n  1 ? 2"), chain)
	for {
		tok, err := sc.GetToken()
		if err == io.EOF {
			break
		}
		if fault, ok := errors.AsType[*scanner.Error](err); ok {
			fmt.Println(fault)
		} else if err != nil {
			log.Fatal(err) // the reader's own
		}
		fmt.Println(chain.KindName(tok.Kind), tok.Line, tok.Col, tok.Offset, tok.Text)
	}
	// Output:
	// KW_LET 1 1 0 let
	// ID 1 5 4 x
	// ASSIGN 1 7 6 =
	// INT 2 3 10 1
	// 2:5: unexpected "?"
	// ERROR 2 5 12 ?
	// INT 2 7 14 2
}

func ExampleScanner_KeepTrivia() {
	chain := mustChain(mini)
	sc := scanner.New(coderreader.FromReader(strings.NewReader("x # why")), chain)
	sc.KeepTrivia()
	for tok := range sc.All() {
		fmt.Printf("%s %q\n", chain.KindName(tok.Kind), tok.Text)
	}
	// Output:
	// ID "x"
	// WHITESPACE " "
	// COMMENT "# why"
}

// heredoc takes <<TAG, and the lines up to one that starts with TAG, as one token.
type heredoc struct{ kind scanner.Kind }

func (h *heredoc) Initialize(setup *scanner.Setup) error {
	h.kind = setup.Kind("HEREDOC")
	setup.StartsOn("<")
	return nil
}

func (h *heredoc) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	if !r.HasPrefix("<<") {
		return false
	}
	tag := strings.TrimSpace(r.Advance(r.Index("\n")))
	tag = strings.TrimPrefix(tag, "<<")
	if tag == "" || strings.Contains(tag, " ") {
		return false // the reader returns to the "<<"
	}
	if end := r.Index("\n" + tag); end >= 0 {
		r.Advance(end + 1 + len(tag))
		scan.Emit(h.kind)
	} else {
		scan.Fail("no line ends the heredoc " + tag)
	}
	return true
}

func ExampleManager() {
	chain := mustChain(mini, &heredoc{}, managers.White{}, managers.SymbolOperator{}, managers.OtherRule{})
	for tok := range scanner.New(coderreader.New("a = <<END\n# text\nEND\nb << 2\n"), chain).All() {
		fmt.Printf("%d:%d %s %q\n", tok.Line, tok.Col, chain.KindName(tok.Kind), tok.Text)
	}
	// Output:
	// 1:1 ID "a"
	// 1:3 ASSIGN "="
	// 1:5 HEREDOC "<<END\n# text\nEND"
	// 4:1 ID "b"
	// 4:3 SHL "<<"
	// 4:6 INT "2"
}

// barBalance keeps state for one scan, and acts at the end of the input.
type barBalance struct{}

func (barBalance) Initialize(setup *scanner.Setup) error {
	setup.StartsOn("|")
	return nil
}

func (barBalance) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	open := scanner.State[bool](scan)
	if r.AtEnd() && !*open {
		return false
	}
	if *open = !*open; r.Advance(1) == "" {
		scan.Fail("a bar has no partner")
	}
	return true
}

func ExampleState() {
	chain := mustChain(mini, barBalance{}, managers.White{}, managers.OtherRule{})
	for tok, err := range scanner.New(coderreader.New("|a| |b"), chain).All() {
		fmt.Printf("%s %q %v\n", chain.KindName(tok.Kind), tok.Text, err)
	}
	// Output:
	// ID "a" <nil>
	// ID "b" <nil>
	// ERROR "" 1:7: a bar has no partner
}
