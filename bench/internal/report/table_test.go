package report

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTable(t *testing.T) {
	gives := func(err error, figures ...float64) func() (Result, error) {
		return func() (Result, error) { return Result{Figures: figures}, err }
	}
	broken := errors.New("broken")
	var out strings.Builder
	err := Table(&out, []Row{
		{"a|b", AtLeast(2, "x"), gives(nil, 2)},
		{"fails", AtLeast(2, "x"), gives(broken)},
		{"one of two missed", slices.Concat(AtLeast(1, "x"), AtMost(512, " MB")), gives(nil, 1.234, 1234)},
		{"context", Unbounded("x"), gives(nil, 0.5)},
		{"lacks a tool", AtMost(4, "x"), gives(fmt.Errorf("%w: no cc", ErrSkipped))},
	})
	const want = `| Row | Result | Target | Met | Measured |
| --- | --: | --: | --- | --- |
| a\|b | 2x | ≥ 2x | yes |  |
| fails |  | ≥ 2x | **failed** |  |
| one of two missed | 1.23x, 1234 MB | ≥ 1x, ≤ 512 MB | **no** |  |
| context | 0.5x |  |  |  |
| lacks a tool |  | ≤ 4x |  | skipped: no cc |
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
	if !errors.Is(err, broken) || errors.Is(err, ErrSkipped) {
		t.Errorf("got the error %v, want only that of the row that failed", err)
	}
}
