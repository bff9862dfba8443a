// Package descent holds hand-written parsers for Calc and JSON. They drive the
// same builder as the Earley parser, and give the same trees.
package descent

import (
	"errors"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/tree"
)

var errSyntax = errors.New("syntax error")

// A parser looks at a token's first byte, which in both languages tells its kind.
type parser struct{ *tree.Builder }

func (p parser) next() byte {
	tok, err := p.Peek(0)
	if err != nil {
		return 0
	}
	return tok.Text[0]
}

func (p parser) drop(first byte) bool {
	if p.next() != first {
		return false
	}
	p.Drop()
	return true
}

func parse(src string, chain *scanner.Chain, start func(parser) bool) (*tree.Node, error) {
	p := parser{tree.NewBuilder(coderreader.New(src), chain)}
	if !start(p) {
		return nil, errSyntax
	}
	return p.Finish()
}

// Calc parses by the tokens of the calc grammar.
func Calc(src string, chain *scanner.Chain) (*tree.Node, error) {
	return parse(src, chain, parser.expression)
}

func (p parser) expression() bool {
	switch c := p.next(); {
	case '0' <= c && c <= '9':
		p.Leaf()
		return true
	case c != '(':
		return false
	}
	p.Begin(tree.List)
	p.Drop()
	switch p.next() {
	case '+', '-', '*', '/', '%':
		p.Root()
	default:
		return false
	}
	for operands := 0; operands < 2 || !p.drop(')'); operands++ {
		if !p.expression() {
			return false
		}
	}
	p.End(tree.List)
	return true
}

// JSON parses by the tokens of the json grammar.
func JSON(src string, chain *scanner.Chain) (*tree.Node, error) {
	return parse(src, chain, parser.value)
}

func (p parser) value() bool {
	switch p.next() {
	case '{':
		return p.collection("object", parser.member, '}')
	case '[':
		return p.collection("array", parser.value, ']')
	case 0, '}', ']', ',', ':':
		return false
	}
	p.Leaf()
	return true
}

func (p parser) collection(kind string, element func(parser) bool, closer byte) bool {
	p.Begin(kind)
	p.Drop()
	for first := true; !p.drop(closer); first = false {
		if !first && !p.drop(',') || !element(p) {
			return false
		}
	}
	p.End(kind)
	return true
}

func (p parser) member() bool {
	if p.next() != '"' {
		return false
	}
	p.Begin("member")
	p.Leaf()
	ok := p.drop(':') && p.value()
	if ok {
		p.End("member")
	}
	return ok
}
