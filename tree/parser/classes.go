package parser

import (
	"fmt"
	"slices"

	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/scanner"
)

// classes sorts tokens into those that the grammar can tell apart: by kind, and
// by text where a quoted text shares its kind with others.
type classes struct {
	count      int
	ofKind     []kindClasses
	ofTerminal [][]int
}

type kindClasses struct {
	other int
	texts []textClass
}

type textClass struct {
	ebnf.Tokens
	class int
}

const (
	unusedClass = iota // tokens that no rule mentions
	endClass           // the end of the input
)

func (c *classes) classify(terminals []ebnf.Terminal, chain *scanner.Chain) error {
	c.count, c.ofKind, c.ofTerminal = endClass+1, make([]kindClasses, len(chain.Kinds())), make([][]int, len(terminals))
	for _, terminal := range terminals {
		for _, tokens := range terminal.Tokens {
			kind, ok := chain.Kind(tokens.Kind)
			if !ok {
				return fmt.Errorf("the chain has no token kind %s; build it from the same spec", tokens.Kind)
			}
			c.declare(&c.ofKind[kind], tokens)
		}
	}
	for i, terminal := range terminals {
		for _, tokens := range terminal.Tokens {
			kind, _ := chain.Kind(tokens.Kind)
			if tokens.Text == "" {
				c.ofTerminal[i] = append(c.ofTerminal[i], c.ofKind[kind].other)
			}
			for _, text := range c.ofKind[kind].texts {
				if tokens.HasText(text.Text) {
					c.ofTerminal[i] = append(c.ofTerminal[i], text.class)
				}
			}
		}
	}
	return nil
}

func (c *classes) declare(k *kindClasses, tokens ebnf.Tokens) {
	switch {
	case tokens.Text == "" && k.other == unusedClass:
		k.other = c.count
	case tokens.Text != "" && !slices.ContainsFunc(k.texts, func(t textClass) bool { return t.Tokens == tokens }):
		k.texts = append(k.texts, textClass{tokens, c.count})
	default:
		return
	}
	c.count++
}

func (c *classes) classOf(tok scanner.Token) int {
	k := &c.ofKind[tok.Kind]
	for i := range k.texts {
		if k.texts[i].HasText(tok.Text) {
			return k.texts[i].class
		}
	}
	return k.other
}
