package lint

import (
	"fmt"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
)

// manyStates is more than any rule of a real language has by itself.
const manyStates = 5000

const pastBudget = "the automaton is past its budget, and a scan works out the states beyond it as it meets them"

// noteSlowPaths tells what leaves the fast path. The DFA is complete if it kept within its budget.
func (l *linter) noteSlowPaths(complete bool) {
	done, blamed := map[compile.Source]bool{}, false
	for mode := range l.Spec.Modes {
		for _, root := range l.Roots(uint16(mode)) {
			id := l.Entry(root)
			source := l.Sources[id]
			if done[source] {
				continue
			}
			done[source] = true
			var why string
			switch r := l.ruleOf[source.Entry]; {
			case source.Comment != nil && source.Comment.Nested:
				why = "it nests, and the automaton cannot count"
			case r != nil && r.Pattern.Irregular != "":
				why = "it has " + r.Pattern.Irregular + ", so regexp2 runs it wherever its regular beginning matches"
				if len(r.Pattern.Barriers)+len(r.Pattern.Closers) == 0 || r.Pattern.ReadsBack {
					why += ", and a stream is then held whole"
				}
			case r != nil && !complete && l.hasManyStates(root):
				why, blamed = fmt.Sprintf("it alone has more than %d states, so %s", manyStates, pastBudget), true
			default:
				continue
			}
			pos, _ := l.Pos(id)
			l.report(Finding{Code: SlowPath, Pos: pos, Subject: l.Name(id), Message: l.Title(id) + " leaves the fast path: " + why})
		}
	}
	if !complete && !blamed {
		l.report(Finding{Code: SlowPath, Pos: l.Spec.Modes[0].Pos, Message: "long matches may leave the fast path: with all the entries together, " + pastBudget})
	}
}

func (l *linter) hasManyStates(root engine.Root) bool {
	explorer := compile.NewExplorer(l.Program)
	for state := explorer.Start(l.Alone(root).At(engine.Origin{Behind: l.Program.Alphabet.Edge})); ; state++ {
		if states, _ := explorer.Size(); states > manyStates || int(state) == states {
			return states > manyStates
		}
		explorer.Row(state)
	}
}
