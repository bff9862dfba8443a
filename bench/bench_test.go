package main

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/scanner"
)

func plainChain(t *testing.T, grammar string) *scanner.Chain {
	t.Helper()
	sp, err := grammars.Load(grammar)
	if err != nil {
		t.Fatal(err)
	}
	chain, err := scanner.NewChain(sp, plainManagers...)
	if err != nil {
		t.Fatal(err)
	}
	return chain
}

// Real files seldom have these corners, in which a peer could go wrong unseen.
var corners = map[string]string{
	"go":   "é1 := 'é' + \"字\\\"\" /* é */ + `a\r\né` + x // é\r\n\ty /* a\n é */ 0x1.8p+1 089i 1..2 a&^=b\rc",
	"json": "{\"é\": [-1.5e3, true, false, null],\r\n  \"a\\\"\\u00e9\": 0}\r1",
	"c":    "int é$ = 0xe+1 + 1.f <: u8\"é\\\n\" L'\\'' \\\r\n  x /* é */ y // a \\\n b\n\f1LLU",
	"sql":  "SeLeCt é$1, \"a\"\"é\", 'a'\n 'é', E'\\'' <=-+ @- */* a /* é */ */ 1..2 $a$ $A$\n$a$ $$é$$ ||-- c\n\\echo é\nx'1F' $1",
}

func TestPeersAgreeOnCorners(t *testing.T) {
	for _, p := range append([]peerScanner{ragel}, re2go...) {
		texts := []corpus.Text{corpus.NewText(corners[p.grammar])}
		if err := agree(getToken(plainChain(t, p.grammar), texts), p.on(texts)); err != nil {
			t.Errorf("%s: %v", p.grammar, err)
		}
	}
}

func TestDuelRefusesUnequalWork(t *testing.T) {
	texts := []corpus.Text{corpus.NewText(`{"a": true}`)}
	subject := getToken(plainChain(t, "json"), texts)
	idle := subject
	idle.scan = func(corpus.Text) race.Digest { return race.Digest{} }
	rivals := map[string]contender{
		"other kinds":                  re2goGo.on(texts),
		"a loop that skips its tokens": idle,
	}
	for name, rival := range rivals {
		if _, err := newBench(options{rounds: 1}, "").duel(subject, rival); !errors.Is(err, race.ErrDisagree) {
			t.Errorf("%s: got %v, want ErrDisagree", name, err)
		}
	}
}

func TestRun(t *testing.T) {
	var out strings.Builder
	rows := regexp.MustCompile(`^go: |^sql: All|^context|jsonl|^generated go|60 digits`)
	if err := run(&out, options{rows: rows, megabytes: 0.2, rounds: 1}); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`\| go: GetToken \| [0-9.]+x \| ≥ 2x \| (yes|\*\*no\*\*) \| scangen [0-9.]+ MB/s, re2go [0-9.]+ MB/s \|`,
		`\| sql: All \|  \| ≥ 3x \|  \| skipped: .* sql.txt \|`,
		`- go: 0\.2\d MB in \d+ files`,
	} {
		if !regexp.MustCompile(want).MatchString(out.String()) {
			t.Errorf("no line matches %s in\n%s", want, &out)
		}
	}
}
