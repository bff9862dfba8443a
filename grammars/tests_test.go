package grammars_test

import (
	"testing"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/spectest"
)

func TestEveryGrammarPassesItsOwnTests(t *testing.T) {
	for _, name := range grammars.Names() {
		t.Run(name, func(t *testing.T) { spectest.Run(t, name+".yaml") })
	}
}
