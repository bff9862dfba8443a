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
		// Of two choices at one place, the second counts. The last stop is the end of the input.
		a.Watch(input, func(stop inspect.Stop) {
			if stop.Offset != offset {
				count()
			}
			offset, winners = stop.Offset, [2]engine.EntryID{stop.Winner.Entry, a.Unclassified(stop).Entry}
		})
	}
	return entries, comments, nil
}
