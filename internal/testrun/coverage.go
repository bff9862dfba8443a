package testrun

import (
	"fmt"
	"slices"

	"github.com/scangen/scangen/internal/explain"
	"github.com/scangen/scangen/spec"
)

// Coverage returns, in the order written, the entries and comments that win
// nowhere in the tests' inputs, and how many there are in all. Inherited ones are
// left to the tests of their own spec.
func (s *Suite) Coverage() (missed []spec.Fault, total int, err error) {
	var inputs []string
	for _, test := range s.spec.Tests {
		// An unreadable input exercises nothing, and Check reports it.
		if text, err := s.input(test); err == nil {
			inputs = append(inputs, text)
		}
	}
	entries, comments, err := explain.Coverage(s.spec, inputs...)
	if err != nil {
		return nil, 0, err
	}
	count := func(exercised bool, pos spec.Position, what string) {
		if total++; !exercised {
			missed = append(missed, s.spec.Fault(pos, "no test exercises "+what))
		}
	}

	for _, e := range s.spec.Entries {
		if !e.Inherited {
			count(entries[e] || isExercisedAsOperator(e, entries), e.Pos, fmt.Sprint(e.Class, " ", e.Name))
		}
	}
	counted := map[*spec.Comment]bool{} // a mode also lists the comments that it includes
	for _, mode := range s.spec.Modes {
		for _, c := range mode.Comments {
			if !c.Inherited && !counted[c] {
				counted[c] = true
				count(comments[c], c.Pos, "the comment that starts with "+c.Start)
			}
		}
	}
	if t := s.spec.Terminator; t != nil && t.Continuation != nil && t.Pos.File == s.spec.File {
		count(entries[t.Continuation], t.Continuation.Pos, "the line continuation")
	}
	slices.SortStableFunc(missed, func(a, b spec.Fault) int {
		return slices.Compare([]int{a.Pos.Line, a.Pos.Col}, []int{b.Pos.Line, b.Pos.Col})
	})
	return missed, total, nil
}

// isExercisedAsOperator reports that e is a keyword which, as a spec may have
// it, always yields to an operator of the same text, and that a test has that.
func isExercisedAsOperator(e *spec.Entry, exercised map[*spec.Entry]bool) bool {
	return e.Class == spec.Keyword && slices.ContainsFunc(e.Mode.Words, func(w *spec.Entry) bool {
		return w.Class == spec.Operator && w.Text == e.Text && len(w.When.After)+len(w.When.NotAfter) == 0 && exercised[w]
	})
}
