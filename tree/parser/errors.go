package parser

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/scanner"
)

const endOfInput = "the end of the input"

// token returns the token after a gap, or an empty one at the end of the input.
func (p *parse) token(gap int32) scanner.Token {
	tok, _ := p.builder.Peek(int(gap - p.taken))
	return tok
}

func (p *parse) syntaxError() error {
	var terminals []int
	for _, it := range p.scanned {
		terminals = append(terminals, p.dots[it.dot-1].Index)
	}
	slices.Sort(terminals)
	var expected []string
	for _, terminal := range slices.Compact(terminals) {
		expected = append(expected, p.Terminals[terminal].Label)
	}
	if p.accepted() != none {
		expected = append(expected, endOfInput)
	}
	tok, err := p.builder.Peek(int(p.gap))
	found := endOfInput
	if err == nil {
		found = p.describe(tok)
	}
	return &scanner.Error{Position: tok.Position, Message: fmt.Sprintf("found %s, expected %s", found, oneOf(expected))}
}

// describe names a token as the rules do, with the start of its text.
func (p *parse) describe(tok scanner.Token) string {
	const longest = 30
	kind, text := p.chain.KindName(tok.Kind), fmt.Sprintf("%.*q", longest, tok.Text)
	switch {
	case tok.Text == "":
		return "an inserted " + kind
	case slices.ContainsFunc(p.Terminals, func(t ebnf.Terminal) bool { return t.Label == text && t.Tokens[0].Kind == kind }):
		return text
	case fmt.Sprintf("%.*s", longest, tok.Text) != tok.Text:
		text += "..."
	}
	return kind + " " + text
}

func oneOf(choices []string) string {
	const most = 20
	if len(choices) > most {
		choices = append(choices[:most-1], fmt.Sprintf("one of %d more", len(choices)-most+1))
	}
	last := len(choices) - 1
	if last <= 0 {
		return strings.Join(choices, "")
	}
	return strings.Join(choices[:last], ", ") + " or " + choices[last]
}

func (p *parse) ambiguityError(a ambiguity) error {
	pos, message := p.explain(a)
	return &scanner.Error{Position: pos, Message: "ambiguous input: " + message}
}

func (p *parse) explain(a ambiguity) (scanner.Position, string) {
	start, text := p.token(a.from).Position, "the empty text"
	if a.to > a.from {
		last := p.token(a.to - 1)
		end := engine.After(last.Position, last.Text)
		text = fmt.Sprintf("%d:%d-%d:%d", start.Line, start.Col, end.Line, end.Col)
	}
	subject := "rule "
	if p.Rules[a.rule].Group {
		subject = "a part of rule "
	}
	return start, fmt.Sprintf("%s%s matches %s in more than one way", subject, p.Rules[a.rule].Name, text)
}

func (p *parse) limitError() error {
	cause := fmt.Sprintf("rule %s has too many ways to match here; rewrite it to need less lookahead", p.Rules[p.busyRule()].Name)
	if len(p.rivals) > 0 {
		first := slices.Min(slices.Collect(maps.Keys(p.rivals)))
		_, ambiguity := p.explain(p.ambiguityAt(first, p.rivals[first].gap))
		cause = "the syntax is ambiguous: " + ambiguity
	}
	return &scanner.Error{Position: p.token(p.gap).Position, Message: fmt.Sprintf(
		"parsing passed the work limit of %d steps (%d and %d a token); %s", stepLimit(p.gap), baseSteps, stepsPerToken, cause)}
}

// busyRule returns the rule with the most items among the latest.
func (c *chart) busyRule() int32 {
	const sample = 10_000
	counts := make([]int, len(c.rules))
	for i := max(1, c.items.len-sample); i < c.items.len; i++ {
		counts[c.calls.at(c.items.at(i).call).rule]++
	}
	return int32(slices.Index(counts, slices.Max(counts)))
}
