package spectest

import (
	"fmt"
	"strings"
	"testing"
)

type recorder struct {
	testing.TB
	errors []string
}

func (r *recorder) Error(args ...any) { r.errors = append(r.errors, fmt.Sprint(args...)) }

func TestPasses(t *testing.T) { Run(t, "testdata/words.yaml") }

func TestFails(t *testing.T) {
	for path, want := range map[string]string{
		"testdata/wrong.yaml":    "want WORD two",
		"testdata/untested.yaml": "the spec has no tests",
		"testdata/missing.yaml":  "open testdata/missing.yaml",
	} {
		r := &recorder{TB: t}
		if Run(r, path); len(r.errors) != 1 || !strings.Contains(r.errors[0], want) {
			t.Errorf("%s: got %q, want one error with %q", path, r.errors, want)
		}
	}
}
