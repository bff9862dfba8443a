// Package parser parses by the syntax section of a spec.
//
// It is an Earley parser, so it takes any grammar as written: left recursion,
// right recursion and empty rules need no rewriting. It makes no nodes itself,
// and only drives a [tree.Builder].
package parser

import (
	"fmt"
	"io"
	"slices"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
)

// The work limit. A step makes or revisits one item, of 20 bytes. JSON takes
// under 10 steps a token and 20 levels of precedence under 100, so only work that
// grows faster than the input gets this far. maxSteps keeps item numbers in an int32.
const (
	baseSteps     = 10_000_000
	stepsPerToken = 300
	maxSteps      = 1_000_000_000
)

func stepLimit(tokens int32) int64 { return min(baseSteps+stepsPerToken*int64(tokens), maxSteps) }

// A Parser is safe for many goroutines.
type Parser struct {
	chain  *scanner.Chain
	tables *tables
}

// New returns a parser for the syntax of sp, over the tokens of a chain built from sp.
func New(sp *spec.Spec, chain *scanner.Chain) (*Parser, error) {
	if sp.Grammar == nil {
		return nil, fmt.Errorf("%s has no syntax section, so it cannot parse; add one with the rules", sp.Name)
	}
	t, err := newTables(sp.Grammar, chain)
	if err != nil {
		return nil, err
	}
	return &Parser{chain, t}, nil
}

// Parse returns the tree of all that r holds. A *scanner.Error is the first
// fault in the input: a bad token, a syntax error, an ambiguity, or more work
// than the limit. Any other error is the reader's own.
func (p *Parser) Parse(r *coderreader.CodeReader) (*tree.Node, error) {
	b, err := p.Build(r)
	if err != nil {
		return nil, err
	}
	return b.Finish()
}

// Build is Parse up to the last step, for [tree.FinishWith] to make nodes of your own type.
func (p *Parser) Build(r *coderreader.CodeReader) (*tree.Builder, error) {
	b := tree.NewBuilder(r, p.chain)
	parse := parse{chart: newChart(p.tables), builder: b, chain: p.chain}
	accepted, err := parse.recognize()
	if err == nil {
		err = parse.derive(accepted)
	}
	if err != nil {
		return nil, err
	}
	return b, nil
}

// A parse is the work on one input.
type parse struct {
	*chart
	builder *tree.Builder
	chain   *scanner.Chain
	taken   int32 // the tokens that the builder has taken
}

// recognize fills the chart, and returns the item that matches the whole input.
func (p *parse) recognize() (int32, error) {
	for ; ; p.gap++ {
		class := endClass
		tok, err := p.builder.Peek(int(p.gap))
		if err == nil {
			class = p.classOf(tok)
		} else if err != io.EOF {
			return none, err
		}
		p.kernel, p.scanned = p.scanned, p.kernel
		viable, starting := p.lookahead[class]()
		p.fill(viable, starting)
		switch {
		case p.pastLimit():
			return none, p.limitError()
		case class == endClass && p.accepted() != none:
			return p.accepted(), nil
		case len(p.scanned) == 0:
			// Without regard to the token, the set holds all that could have come.
			anything := slices.Repeat(set{^uint64(0)}, len(viable))
			if p.fill(anything, anything); p.pastLimit() {
				return none, p.limitError()
			}
			return none, p.syntaxError()
		}
	}
}
