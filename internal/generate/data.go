package generate

import (
	"fmt"
	"reflect"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
)

// partialMoves is how much is kept of a DFA that outgrew its budget. Such a
// one has millions of moves, and scans must work out their own all the same.
const partialMoves = 1 << 16

// dataFile holds the Program as one composite literal, which the linker lays
// out. It drops from the Program what a generated scanner can do without.
func dataFile(pkg string, compiled *compile.Result, names renaming) ([]byte, error) {
	p := compiled.Program
	if compiled.Complete {
		p.NFA = nil
	} else {
		forgetStates(p, max(partialMoves/p.DFA.Symbols, int(engine.FirstState)))
	}
	w := &literalWriter{names: names, expressions: map[engine.Matcher]string{}}
	for _, rule := range p.Irregular {
		w.expressions[rule.Matcher] = fmt.Sprintf("%s(%q)", names.global("NewRegexp"), compiled.Sources[rule.Entry].Entry.Pattern.Anchored)
	}
	literal := w.append(nil, reflect.ValueOf(p).Elem(), true)
	if w.err != nil {
		return nil, w.err
	}
	file, err := goFile(nil, fmt.Sprintf("package %s\n\nvar %s = %s\n", pkg, names.global(programVariable), literal))
	return w.fillTables(file), err
}

// forgetStates cuts the DFA down to its first states. They are numbered
// breadth first, so those are the ones that short tokens need.
func forgetStates(p *engine.Program, keep int) {
	dfa := &p.DFA
	keep = min(keep, len(dfa.Partial))
	dfa.Moves, dfa.Partial = dfa.Moves[:keep*dfa.Symbols], dfa.Partial[:keep]
	forget := func(state *engine.State) {
		if int(*state) >= keep {
			*state = engine.Unbuilt
		}
	}
	for i := range dfa.Moves {
		forget(&dfa.Moves[i].Next)
	}
	for i := range dfa.Starts {
		forget(&dfa.Starts[i])
	}
	for i := range p.Entries {
		forget(&p.Entries[i].Inside)
	}
}
