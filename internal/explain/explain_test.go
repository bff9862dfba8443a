package explain

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/reference"
)

const mini = `
operators: {DOT: '.', LP: '(', RP: ')', AND: and, IS: '!is', HB: '#['}
keywords: {KW_AND: and, IF: if, OF: {text: of, after: [ID]}}
comments: {line: '#', block: {start: '(*', end: '*)', nested: true}}
terminator: {after: [ID, NUM], brackets: [[LP, RP]], continuation: '\\'}
indent: {}
other:
  FIELD: {match: '[a-z]+', after: [DOT], keywords: false}
  ID: '[\p{L}]+'
  NUM: '\d+|\d*\.\d+'
  EXP: '\d+e[+-]?\d+'
  RAW: '<(=+)<.*?>\1>'
  TAG: '[#@]\w+'
  OPEN: {match: '"', push: text}
modes:
  text:
    other: {TEXT: '[^"]+', CLOSE: {match: '"', pop: true}}
`

func TestAccounts(t *testing.T) {
	sp := load(t, mini)
	for _, test := range []struct {
		input     string
		line, col int
		want      []string
	}{
		{".5", 1, 1, []string{"2. SymbolOperator steps aside.", `matches "." and loses: NUM matches more`, `3. OtherRule takes ".5".`}},
		{"1.5", 1, 1, []string{`its alternative '\d*\.\d+' would match "1.5"`, `gets as far as "1", then needs [\p{Nd}e] but finds "."`}},
		{"1e+", 1, 1, []string{`gets as far as "1e+", then needs [\p{Nd}] but finds the end of the input`}},
		{"iffy", 1, 3, []string{"Nothing is tried at 1:3", `is "if", which is only the start`, `matches "iffy", but is off: it applies only after DOT`}},
		{"IF", 1, 1, []string{"stays ID", "differs in case"}},
		{"and", 1, 1, []string{"reclassified as AND", "word operators come before keywords", "Its text is the operator AND."}},
		{"of", 1, 1, []string{`is "of", but is off: it applies only after ID`}},
		{"a.if", 1, 3, []string{`Previous token: DOT "." at 1:2`, "FIELD is set to keywords: false", "the earlier entry wins"}},
		{"!isx", 1, 1, []string{"a word character follows", "Result: nothing matches", "Error: unexpected"}},
		{"#tag", 1, 2, []string{`1. White takes "#tag".`, "3. OtherRule is not asked.", "a comment beats all that is not more specific"}},
		{"#[", 1, 1, []string{"1. White steps aside.", "HB always begins with a comment's opener"}},
		{"(* (* *) a", 1, 10, []string{`ERROR "(* (* *) a"`, "Error: unclosed comment"}},
		{"<==<a>=>", 1, 1, []string{"regexp2 runs it, for a backreference"}},
		{`a "b"`, 1, 4, []string{"Mode:           text, opened at 1:3", "Not in this mode:", `would match "b" in mode main`}},
		{`"`, 1, 1, []string{"It opens the mode text."}},
		{`"`, 1, 2, []string{"ERROR (inserted), then the end of the input", "Error: mode text is opened here"}},
		{"a \n", 1, 2, []string{"Terminator inserts NEWLINE at 1:3"}},
		{"(a\n)", 1, 3, []string{"inside 1 open bracket"}},
		{"a\\\nb", 1, 2, []string{"the line is continued"}},
		{"if\n", 1, 3, []string{"Terminator inserts nothing: it applies only after ID or NUM"}},
		{"a\n b", 2, 2, []string{"INDENT (inserted), then ID", "indented more"}},
		{"a\n  b\n c", 3, 2, []string{"inserts 1 DEDENT", "Error: this line is indented by 1"}},
		{"\uFEFFé\x1b", 1, 2, []string{`ERROR "\x1b"`, `Previous token: ID "é" at 1:1`}},
	} {
		got, err := At(sp, Question{"in", test.input, test.line, test.col}, output.Style{})
		for _, want := range test.want {
			if err != nil || !strings.Contains(got, want) || strings.Contains(got, "\x1b") {
				t.Errorf("%q at %d:%d lacks %q: %v\n%s", test.input, test.line, test.col, want, err, got)
			}
		}
	}
}

func TestEveryPositionHasItsToken(t *testing.T) {
	const input = "if a.b (* c (* d *)\n*) \"é\" ?? 1e+\r\n  <=<x>=> \\\n \xff #x\r\n# y\n (\n)\rz"
	sp := load(t, mini)
	tokens, err := reference.New(sp, reference.White{}, reference.SymbolOperator{}, reference.OtherRule{}).Scan(input, true)
	if err != nil {
		t.Fatal(err)
	}
	line, col := 1, 1
	for _, tok := range tokens {
		for i, char := range tok.Text {
			got, err := At(sp, Question{"in", input, line, col}, output.Style{})
			if headline, _, _ := strings.Cut(got, "\n"); err != nil || !strings.HasSuffix(headline, " "+tok.Kind+" "+inspect.Quote(tok.Text)) {
				t.Errorf("%d:%d: got %q, %v; want %+v", line, col, headline, err, tok)
			}
			if col++; char == '\n' || char == '\r' && input[tok.Offset+i+1] != '\n' {
				line, col = line+1, 1
			}
		}
	}
}

func TestPositionsPastTheEnd(t *testing.T) {
	for at, want := range map[[2]int]string{
		{1, 5}: "in: there is no column 5 in line 1, which ends at column 4",
		{2, 3}: "in: 2:3 is past the end of the input, which is at 2:2",
		{9, 1}: "in: 9:1 is past the end of the input, which is at 2:2",
	} {
		if _, err := At(load(t, mini), Question{"in", "ab\r\nc", at[0], at[1]}, output.Style{}); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
