// Package inspect puts questions to the automaton of a spec, for the tools
// that help to write one. It holds no rules of matching or priority: it only
// starts the engine's own walk with fewer entries in the race.
package inspect

import (
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// An Automaton is a spec compiled for the default chain, whose states are
// worked out on demand. It is not safe for concurrent use.
type Automaton struct {
	*compile.Result
	Spec *spec.Spec
	// Letters are the symbols that a text can hold, the easiest to read first.
	Letters []Letter

	// matches holds the OpMatch of each entry.
	matches  []engine.Inst
	alone    map[uint32]Race
	wordless map[uint16]Race
}

// New compiles sp and probes such that a scan stops at every match.
func New(sp *spec.Spec, probes ...*pattern.Node) (*Automaton, error) {
	options := compile.Default()
	options.Custom = true
	for b := range options.Named {
		options.Named[b] = true
	}
	compiled, err := compile.Lazy(sp, options, probes...)
	if err != nil {
		return nil, err
	}
	a := &Automaton{Result: compiled, Spec: sp, Letters: letters(&compiled.Program.Alphabet),
		matches: make([]engine.Inst, len(compiled.Sources)), alone: map[uint32]Race{}, wordless: map[uint16]Race{}}
	for _, inst := range a.Program.NFA.Insts[1:] {
		if inst.Op == engine.OpMatch {
			a.matches[inst.Arg] = inst
		}
	}
	return a, nil
}

// Fragments returns the texts of a spec's fragments by name.
func Fragments(sp *spec.Spec) map[string]string {
	fragments := map[string]string{}
	for _, f := range sp.Fragments {
		fragments[f.Name] = f.Text
	}
	return fragments
}

// Entry returns the entry that a root starts.
func (a *Automaton) Entry(root engine.Root) engine.EntryID { return a.Program.NFA.Insts[root.PC].Entry }

// Role returns the role of an entry. That of a comment is RoleComment throughout.
func (a *Automaton) Role(id engine.EntryID) engine.Role { return a.matches[id].Role }

// Roots returns the entries of a mode in order of priority.
func (a *Automaton) Roots(mode uint16) []engine.Root { return a.Program.NFA.Modes[mode] }

// Enabled reports whether the condition of a root holds in a class of context.
func (a *Automaton) Enabled(root engine.Root, class uint16) bool {
	return a.Program.NFA.Holds[class][root.Condition]
}

// A Race is a list of entries that compete as those of a mode do. The first races are the modes.
type Race uint16

func (a *Automaton) newRace(roots ...engine.Root) Race {
	nfa := a.Program.NFA
	nfa.Modes = append(nfa.Modes, roots)
	return Race(len(nfa.Modes) - 1)
}

// Only returns a race of those entries of a mode that keep picks.
func (a *Automaton) Only(mode uint16, keep func(engine.EntryID) bool) Race {
	return a.newRace(slices.DeleteFunc(slices.Clone(a.Roots(mode)), func(root engine.Root) bool { return !keep(a.Entry(root)) })...)
}

// Wordless returns the race of a mode in which no match is looked up among the words.
func (a *Automaton) Wordless(mode uint16) Race {
	race, ok := a.wordless[mode]
	if !ok {
		race = a.Only(mode, func(id engine.EntryID) bool { return a.Role(id) != engine.RoleWord })
		a.wordless[mode] = race
	}
	return race
}

// Alone returns the race of one entry, whatever its condition. A word matches nothing there.
func (a *Automaton) Alone(root engine.Root) Race {
	race, ok := a.alone[root.PC]
	if !ok {
		race = a.newRace(engine.Root{PC: root.PC})
		a.alone[root.PC] = race
	}
	return race
}

// At returns o with the race in place of its mode.
func (race Race) At(o engine.Origin) engine.Origin {
	// A walk looks up the shared DFA only for exactly AllStages, and that has no races.
	o.Mode, o.Stages = uint16(race), engine.AllStages|engine.StageTerminator
	return o
}
