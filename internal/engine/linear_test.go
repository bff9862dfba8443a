package engine_test

import (
	"strings"
	"testing"

	"github.com/scangen/scangen/internal/engine"
)

// Each of these scans would outlast the test's time-out if it were quadratic.
func TestScansThatRunAheadInVainEnd(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	const repeats = 400_000
	for _, c := range []struct {
		spec, piece, end string
		tokens           int
	}{
		{`{operators: ['-'], other: {ARROW: '-+>'}}`, "-----", "", 5 * repeats},
		{`{operators: ['-'], other: {ARROW: '-+>', ID: 'x'}}`, "-----", "x", 5*repeats + 1},
		{`other: {ID: '[a-z]+', STRING: '"[^\n]*;'}`, `"abcd`, "", 2 * repeats},
		{`other: {ID: '[a-z]+', TAIL: '(?<=no )[a-z][^;]*;', END: ';'}`, "abcd ", ";", repeats + 1},
		{`other: {ID: 'x', QUOTED: '(?s)(%).*?\1'}`, "%abcdefghijklmnop%", strings.Repeat(" x", repeats), 2 * repeats},
	} {
		got, _ := engine.CountBulk(mustCompile(t, c.spec).Program, strings.Repeat(c.piece, repeats)+c.end)
		if got != c.tokens {
			t.Errorf("%s: got %d tokens, want %d", c.spec, got, c.tokens)
		}
	}
}

// A meter adds up the lengths of a Matcher's matches.
type meter struct {
	engine.Matcher
	matched int
}

func (m *meter) Match(text []rune, at int) (int, error) {
	length, err := m.Matcher.Match(text, at)
	m.matched += max(length, 0)
	return length, err
}

func TestLongIrregularMatchIsNotRepeated(t *testing.T) {
	p := mustCompile(t, `other: {ID: 'x', LONG: '(?s)<(=+).*?\1>', OPEN: '(?s)<(=+).*?(?:\1>|\z)'}`).Program
	meters := make([]meter, len(p.Irregular))
	for i := range meters {
		meters[i].Matcher, p.Irregular[i].Matcher = p.Irregular[i].Matcher, &meters[i]
	}
	long := "<==" + strings.Repeat("text\n", 20_000) + "==>"
	if tokens, _ := engine.CountBulk(p, "x "+long+" x"); tokens != 3 {
		t.Errorf("got %d tokens, want 3", tokens)
	}
	for i, m := range meters {
		if m.matched != len(long) {
			t.Errorf("rule %d matched %d characters for a token of %d", i, m.matched, len(long))
		}
	}
}
