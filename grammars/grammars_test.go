package grammars_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/scangen/scangen/grammars"
)

func TestEveryGrammarLoads(t *testing.T) {
	if !slices.Contains(grammars.Names(), "cminus") {
		t.Fatalf("Names() = %v", grammars.Names())
	}
	for _, name := range grammars.Names() {
		sp, err := grammars.Load(name)
		if err != nil {
			t.Errorf("%s:\n%v", name, err)
		} else if sp.Name != name || len(sp.Warnings) > 0 || len(sp.Tests) == 0 {
			t.Errorf("%s: name %q, warnings %v, %d tests", name, sp.Name, sp.Warnings, len(sp.Tests))
		}
	}
}

func TestUnknownNameListsTheKnown(t *testing.T) {
	for _, name := range []string{"cobol", "", "*", "../grammars/cminus", "cminus.yaml"} {
		if _, err := grammars.Load(name); err == nil || !strings.Contains(err.Error(), "cminus, ") {
			t.Errorf("Load(%q) = %v", name, err)
		}
	}
}
