// Package explain tells which entries of a spec win on an input, and why.
package explain

import (
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

// Coverage returns the entries and comments that win somewhere in the inputs,
// skipped ones included, and the rules whose matches became words. It fails
// only if the spec is too large to compile.
func Coverage(sp *spec.Spec, inputs ...string) (entries map[*spec.Entry]bool, comments map[*spec.Comment]bool, err error) {
	a, err := inspect.New(sp)
	if err != nil {
		return nil, nil, err
	}
	wordless := make([]inspect.Race, len(sp.Modes))
	for mode := range wordless {
		wordless[mode] = a.Without(inspect.Race(mode), isWord)
	}
	entries, comments = map[*spec.Entry]bool{}, map[*spec.Comment]bool{}
	for _, input := range inputs {
		var offset uint32
		var winners [2]engine.EntryID
		count := func() {
			for _, id := range winners {
				if source := a.Sources[id]; source.Entry != nil {
					entries[source.Entry] = true
				} else if source.Comment != nil {
					comments[source.Comment] = true
				}
			}
		}
		visit := func(stop inspect.Stop) {
			if stop.Offset != offset {
				count()
			}
			offset, winners = stop.Offset, [2]engine.EntryID{stop.Winner.Entry}
			if entry := a.Sources[stop.Winner.Entry].Entry; entry != nil && entry.Pattern == nil {
				rule, _ := stop.Host.Try(wordless[stop.Origin.Mode].In(stop.Origin))
				winners[1] = rule.Entry
			}
		}
		for range a.Trace(input, visit) { //nolint:revive // visit does the work
		}
		count()
	}
	return entries, comments, nil
}

func isWord(first *engine.Inst) bool { return first.Role == engine.RoleWord }
