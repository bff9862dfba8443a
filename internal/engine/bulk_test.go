package engine_test

import (
	"strings"
	"testing"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

func mustCompile(t *testing.T, yaml string) *compile.Result {
	t.Helper()
	sp, err := spec.Parse("test.yaml", []byte(yaml))
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := compile.Spec(sp, compile.Default())
	if err != nil {
		t.Fatal(err)
	}
	return compiled
}

// The bulk path may always decline, so no comparison of tokens notices if it does.
func TestBulkPathTakesOrdinaryText(t *testing.T) {
	for name, c := range map[string]struct{ spec, text string }{
		"semicolons":     {"extends: go", "x := f(`a\nb`) // c\n/* d\n*/ y++\n"},
		"CRLF":           {"extends: go", "x := 1 // c\r\n"},
		"non-ASCII":      {"extends: go", "größe := \"日本🙂\xff\"\n"},
		"modes":          {"extends: javascript", "if (a) /b/.c(`d${{e}}f`) / 2\n"},
		"backing up":     {"extends: rust", "for i in 0..n { x.0.y }\n"},
		"many kinds":     {"extends: sql", "SELECT 'a' AS zone FROM t;\n"},
		"irregular rule": {`other: {ID: '\w+', STR: '([''"]).*?\1'}`, "a 'b' \"c\"\n"},
		"brackets":       {"extends: python", "x = f(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13,\n  14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25)\n"},
	} {
		compiled := mustCompile(t, c.spec)
		tokens, bulk := engine.CountBulk(compiled.Program, strings.Repeat(c.text, 2000))
		if !compiled.Complete || bulk < tokens*95/100 {
			t.Errorf("%s: %d of %d tokens came in bulk; complete DFA: %t", name, bulk, tokens, compiled.Complete)
		}
	}
}

func TestStateBudget(t *testing.T) {
	compiled := mustCompile(t, `other: {BITS: '[01]*1[01]{24}', ID: '[a-z]+'}`)
	if tokens, bulk := engine.CountBulk(compiled.Program, strings.Repeat("word ", 5000)); compiled.Complete || bulk < tokens*95/100 {
		t.Errorf("%d of %d tokens came in bulk; complete DFA: %t", bulk, tokens, compiled.Complete)
	}
}

func TestInputIsLimited(t *testing.T) {
	const room = 40
	r := engine.NewStreamReader(strings.NewReader(strings.Repeat("abc ", 100)))
	r.SetOffset(1<<32 - 2 - room)
	var s engine.Scanner
	engine.Init(&s, mustCompile(t, `other: {ID: '[a-z]+'}`).Program, &r, nil)
	var tokens int
	var last error
	for tok, err := range s.All() {
		if last = err; tok.Text == "abc" {
			tokens++
		}
	}
	if tokens != room/4 || last == nil || !strings.Contains(last.Error(), "the limit is 4 GiB") {
		t.Errorf("got %d tokens and %v", tokens, last)
	}
}
