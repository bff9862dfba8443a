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
	} {
		got, _ := engine.CountBulk(mustCompile(t, c.spec).Program, strings.Repeat(c.piece, repeats)+c.end)
		if got != c.tokens {
			t.Errorf("%s: got %d tokens, want %d", c.spec, got, c.tokens)
		}
	}
}
