package spec

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func FuzzParse(f *testing.F) {
	for _, data := range sampleSpecs(f) {
		if len(data) < 1000 {
			f.Add(data)
		}
	}
	for _, source := range []string{
		"extends: cminus\nkeywords: [do]\nterminator: {after: [ID], brackets: [['(', ')']], continuation: '_'}\nindent: {}",
		"other:\n  A: &a \"\\x41\\\n  b\"\n  B: *a\n  C: |\n    (?x) c\n  D: [a-z]+\n  E: !=\n",
		"operators: [+, #, *,\n  {text: '{', push: m}, [, ]]\nmodes: {m: {include: main, whitespace: none}}",
	} {
		f.Add([]byte(source))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkOutcome(t, data) })
}

// checkOutcome checks that data gives a whole spec, or faults that are fit to print.
func checkOutcome(t rapid.TB, data []byte) {
	// A folder that does not exist gives extends nothing to find beside the spec.
	sp, err := Parse("absent/s.yaml", data)
	if err == nil {
		checkWhole(t, sp)
		return
	}
	list, ok := errors.AsType[*Error](err)
	if !ok || len(list.Faults) == 0 {
		t.Fatalf("an error without faults: %v", err)
	}
	for _, fault := range list.Faults {
		if fault.Pos.Line < 1 || fault.Pos.Col < 1 || strings.ContainsFunc(fault.Message, unicode.IsControl) {
			t.Fatalf("%q", fault)
		}
	}
}

// checkWhole checks what the users of a Spec rely on.
func checkWhole(t rapid.TB, sp *Spec) {
	for _, e := range sp.Entries {
		if !isName(e.Name) || !slices.Contains(sp.Kinds, e.Kind) || (e.Class == Rule) != (e.Pattern != nil) || (e.Class == Rule) != (e.Text == "") {
			t.Fatalf("entry %+v", e)
		}
	}
	for i, kind := range sp.Kinds {
		if !isName(kind) || slices.Index(sp.Kinds, kind) != i {
			t.Fatalf("kinds %q", sp.Kinds)
		}
	}
}
