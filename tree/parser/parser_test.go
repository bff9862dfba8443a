package parser_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
	"github.com/scangen/scangen/tree/parser"
)

const lexicon = `
operators: ['+', '-', '*', '(', ')', ',', ';']
keywords: [if, else]
other: {ID: '[a-z]+', INT: '[0-9]+'}
`

func newParser(t testing.TB, sp *spec.Spec, err error) *parser.Parser {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		t.Fatal(err)
	}
	p, err := parser.New(sp, chain)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func fromSpec(t testing.TB, source string) *parser.Parser {
	t.Helper()
	sp, err := spec.Parse("test.yaml", []byte(source))
	return newParser(t, sp, err)
}

// fromRules takes rules in the form "name: text / name: text".
func fromRules(t testing.TB, rules string) *parser.Parser {
	t.Helper()
	source := lexicon + "syntax:\n"
	for rule := range strings.SplitSeq(rules, " / ") {
		name, text, _ := strings.Cut(rule, ": ")
		source += fmt.Sprintf("  %s: '%s'\n", name, text)
	}
	return fromSpec(t, source)
}

func builtIn(t testing.TB, name string) *parser.Parser {
	t.Helper()
	sp, err := grammars.Load(name)
	return newParser(t, sp, err)
}

// outcome returns the tree of input, or its error.
func outcome(p *parser.Parser, input string) string {
	root, err := p.Parse(coderreader.New(input))
	if err != nil {
		return err.Error()
	}
	return root.String()
}

func TestTreesAndErrors(t *testing.T) {
	const sums = `_sum: _term (("+"^ | "-"^) _term)* / _term: INT | call | "("! _sum ")"! / call: ID "("! (_sum (","! _sum)*)? ")"!`
	for _, c := range []struct{ rules, input, want string }{
		{sums, "1-2-f(3,4)", "(- (- 1 2) (call f 3 4))"},
		{sums, "1-((2-g()))", "(- 1 (- 2 (call g)))"},
		{sums, "7", "7"},
		{sums, "1 +\n  )", `2:3: found ")", expected INT, "(" or ID`},
		{sums, "1 x", `1:3: found ID "x", expected "+", "-" or the end of the input`},
		{sums, "f(1\n", `2:1: found the end of the input, expected "+", "-", ")" or ","`},
		{sums, "1 " + strings.Repeat("9", 31), `1:3: found INT "` + strings.Repeat("9", 30) + `"..., expected "+", "-" or the end of the input`},
		{sums, "1 1 $", `1:3: found INT "1", expected "+", "-" or the end of the input`},
		{`sum: INT ("+"^ INT)*`, "1", "(sum 1)"},
		{`sum: INT ("+"^ INT)*`, "1+2", "(+ 1 2)"},
		{`_e: _e "-"^ INT | INT`, "1-2-3", "(- (- 1 2) 3)"},
		{`_e: INT "-"^ _e | INT`, "1-2-3", "(- 1 (- 2 3))"},
		{`l: l ID | `, "a b", "(l (l (l) a) b)"},
		{`l: ID l e | / e: `, "a b", "(l a (l b (l) (e)) (e))"},
		{`l: e l ID | INT / e: `, "1 a b", "(l (e) (l (e) (l 1) a) b)"},
		{`l: ID ","!? (";" | "*")!+`, "a,;*", "(l a)"},
		{`_file: stmt* / stmt: ID ";"!`, "a; b;", "(stmt a)\n(stmt b)"},
		{`_file: stmt* / stmt: ID ";"!`, "", ""},
		{`e: e "+" e | INT`, "1+2", "(e (e 1) + (e 2))"},
		{`s: ID e / e: e "+" e | INT`, "x 1+2+\n3", "1:3: ambiguous input: rule e matches 1:3-2:2 in more than one way"},
		{`s: "if" ID s ("else" s)? | INT`, "if a if b 1 else 2", "1:1: ambiguous input: rule s matches 1:1-1:19 in more than one way"},
		{`s: ID s | x / x: INT y | INT z / y: ID / z: ID`, "a b 1 c", "1:5: ambiguous input: rule x matches 1:5-1:8 in more than one way"},
		{`s: ID (a | b) ID / a: / b: `, "x y", "1:3: ambiguous input: a part of rule s matches the empty text in more than one way"},
		// An ambiguity on a dead end is none of the input's.
		{`s: e ";" | INT "+" INT "+" INT "," / e: e "+" e | INT`, "1+2+3,", "(s 1 + 2 + 3 ,)"},
	} {
		if got := outcome(fromRules(t, strings.ReplaceAll(c.rules, ": /", ":  /")), c.input); got != c.want {
			t.Errorf("%s\non %q\n got %s\nwant %s", c.rules, c.input, got, c.want)
		}
	}
}

func TestQuotedTexts(t *testing.T) {
	p := fromSpec(t, `
ignore_case: true
operators:
  PLUS: {text: '+', kind: OP}
  MINUS: {text: '-', kind: OP}
  BACKSLASH: '\'
  SEMI: ';'
keywords:
  LET: {text: let, kind: WORD}
  IN: {text: in, kind: WORD}
other: {ID: '[a-z]+'}
terminator: {kind: SEMI, after: [ID]}
syntax:
  s: '"LET" "+" OP WORD "\\" ID ";"'
`)
	for input, want := range map[string]string{
		`Let + - in \ x`:    `(s Let + - in \ x SEMI)`,
		`let + + LET \ x ;`: `(s let + + LET \ x ;)`,
		`in`:                `1:1: found WORD "in", expected "LET"`,
		`let -`:             `1:5: found OP "-", expected "+"`,
	} {
		if got := outcome(p, input); got != want {
			t.Errorf("%s: got %s, want %s", input, got, want)
		}
	}
}

func TestCalcErrorsAreAtTheFirstFault(t *testing.T) {
	p := builtIn(t, "calc")
	for input, want := range map[string]string{
		"(- 5)":    `1:5: found ")", expected INT or "("`,
		"(3 + 4)":  `1:2: found INT "3", expected "+", "-", "*", "/" or "%"`,
		"(+ 6 2":   `1:7: found the end of the input, expected INT, "(" or ")"`,
		"(- 4 5)2": `1:8: found INT "2", expected the end of the input`,
		"42x":      `1:3: `,
		"":         `1:1: found the end of the input, expected INT or "("`,
	} {
		if got := outcome(p, input); !strings.HasPrefix(got, want) {
			t.Errorf("%q: got %s, want %s", input, got, want)
		}
	}
}

// Work that grew faster than these inputs would pass the limit.
func TestLongListsStayWithinTheLimit(t *testing.T) {
	const n = 30_000
	for _, rules := range []string{
		`l: l ID | ID`,
		`l: ID+`,
		`l: ID l | ID`,
		// In these the next token does not tell where the list ends.
		`s: l ID / l: ID l | ID`,
		`s: l ID / l: ID l?`,
		`s: l ID / l: ID l e | ID / e: `,
		`s: l ID / l: ID _m | ID / _m: k / k: l`,
	} {
		root, err := fromRules(t, rules).Parse(coderreader.New(strings.Repeat("x ", n)))
		if err != nil {
			t.Errorf("%s: %v", rules, err)
		} else if got := strings.Count(root.String(), "x"); got != n {
			t.Errorf("%s: %d leaves", rules, got)
		}
	}
}

func TestWorkLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("takes tens of millions of steps")
	}
	doubling := `s: e0`
	for i := range 40 {
		doubling += fmt.Sprintf(" / e%d: _f%[1]d _f%[1]d / _f%[1]d: ((e%d))", i, i+1)
	}
	for _, c := range []struct{ rules, input, want string }{
		{`e: e "+" e | INT`, strings.Repeat("1+", 5000) + "1", "the syntax is ambiguous: rule e matches 1:1-1:6"},
		{`p: ID p ID | ID`, strings.Repeat("x ", 20_001), "rule p has too many ways"},
		{doubling + " / e40: ", "", "work limit"},
	} {
		got := outcome(fromRules(t, c.rules), c.input)
		if !strings.Contains(got, "parsing passed the work limit of 1") || !strings.Contains(got, c.want) {
			t.Errorf("%.40s: got %.200s", c.rules, got)
		}
	}
}

func TestReadErrorIsReturnedAsItIs(t *testing.T) {
	broken := errors.New("broken")
	if _, err := builtIn(t, "calc").Parse(coderreader.FromReader(iotest.ErrReader(broken))); !errors.Is(err, broken) {
		t.Errorf("got %v", err)
	}
}

func TestBuildFeedsAnAdaptor(t *testing.T) {
	b, err := builtIn(t, "calc").Build(coderreader.New("(+ 1 (* 2 3))"))
	if err != nil {
		t.Fatal(err)
	}
	postfix, err := tree.FinishWith(b, func(_ string, span tree.Span, children []string) string {
		tok, _ := span.Token()
		return strings.Join(append(children, tok.Text), " ")
	})
	if err != nil || postfix != "1 2 3 * +" {
		t.Errorf("got %q, %v", postfix, err)
	}
}

func BenchmarkParse(b *testing.B) {
	levels := "s: (_e0 \";\"!)*"
	for i := range 20 {
		levels += fmt.Sprintf(` / _e%d: _e%d ("*"^ _e%[2]d)*`, i, i+1)
	}
	for _, c := range []struct {
		name   string
		parser *parser.Parser
		input  string
	}{
		{"calc", builtIn(b, "calc"), "(+ " + strings.Repeat("(* 2 (- 30 4) 5) ", 10_000) + ")"},
		{"json", builtIn(b, "json"), "[" + strings.Repeat(`{"a": [1, true], "b": "c"},`, 10_000) + "0]"},
		{"levels", fromRules(b, levels+" / _e20: INT"), strings.Repeat("1;", 50_000)},
	} {
		b.Run(c.name, func(b *testing.B) {
			tokens := 0
			for b.Loop() {
				root, err := c.parser.Parse(coderreader.New(c.input))
				if err != nil {
					b.Fatal(err)
				}
				tokens += len(root.Tokens())
			}
			b.ReportMetric(float64(b.Elapsed())/float64(tokens), "ns/token")
		})
	}
}
