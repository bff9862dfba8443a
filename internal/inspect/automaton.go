// Package inspect puts questions to the automaton of a spec, for the tools
// that help to write one. It holds no rules of matching or priority: it only
// starts the engine's own walk with fewer entries in the race.
package inspect

import (
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

// An Automaton is a spec compiled for the default chain. It is not safe for concurrent use.
type Automaton struct {
	*compile.Result
	Spec *spec.Spec
}

// New compiles sp such that a scan stops at every match.
func New(sp *spec.Spec) (*Automaton, error) {
	options := compile.Default()
	options.Custom = true
	for b := range options.Named {
		options.Named[b] = true
	}
	compiled, err := compile.Spec(sp, options)
	if err != nil {
		return nil, err
	}
	return &Automaton{compiled, sp}, nil
}

// A Race is a list of entries that compete as those of a mode do. The first races are the modes.
type Race uint16

// Roots returns the entries of a race in order of priority.
func (a *Automaton) Roots(race Race) []engine.Root { return a.Program.NFA.Modes[race] }

// First returns the first instruction of a root, which tells its entry and its role.
func (a *Automaton) First(root engine.Root) *engine.Inst { return &a.Program.NFA.Insts[root.PC] }

// NewRace returns a race of the given entries.
func (a *Automaton) NewRace(roots ...engine.Root) Race {
	nfa := a.Program.NFA
	nfa.Modes = append(nfa.Modes, roots)
	return Race(len(nfa.Modes) - 1)
}

// Without returns a race of those entries of another that drop does not pick.
func (a *Automaton) Without(race Race, drop func(first *engine.Inst) bool) Race {
	return a.NewRace(slices.DeleteFunc(slices.Clone(a.Roots(race)), func(root engine.Root) bool { return drop(a.First(root)) })...)
}

// In returns o with a race in place of its mode.
func (race Race) In(o engine.Origin) engine.Origin {
	// A walk looks up the shared DFA only for exactly AllStages, and that has no races.
	o.Mode, o.Stages = uint16(race), engine.AllStages|engine.StageTerminator
	return o
}
