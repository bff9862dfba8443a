package explain

import (
	"cmp"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// maxBranches keeps the probes of a long list of words, which grow with its square, small.
const maxBranches = 200

// An alternative is one of the outermost of a rule, compiled by itself.
type alternative struct {
	text   string
	probe  int
	length int
}

type alternatives map[*spec.Entry][]alternative

func listAlternatives(sp *spec.Spec) (all alternatives, probes []*pattern.Node) {
	all, fragments := alternatives{}, inspect.Fragments(sp)
	for _, rule := range sp.Entries {
		if rule.Pattern == nil {
			continue
		}
		branches := rule.Pattern.MarkBranches(pattern.Options{IgnoreCase: rule.IgnoreCase, Fragments: fragments})
		if branches.Root.Op != pattern.Alternate || len(branches.List) > maxBranches {
			continue
		}
		for _, node := range branches.Root.Subs {
			if node.Op == pattern.Concat && len(node.Subs) > 0 && node.Subs[0].Op == pattern.Mark {
				place := branches.List[node.Subs[0].Min].Place
				text := cmp.Or(fragments[place.Fragment], rule.Pattern.Source)[place.Start:place.End]
				all[rule], probes = append(all[rule], alternative{text: text, probe: len(probes)}), append(probes, node)
			}
		}
	}
	return all, probes
}

// longerThan returns the alternative of a match's rule that goes furthest past it, if any does.
func (all alternatives) longerThan(m engine.Match, a *inspect.Automaton, stop inspect.Stop) (longest alternative) {
	for _, alt := range all[a.Sources[m.Entry].Entry] {
		if root := a.Probes[alt.probe].Root; root.PC != 0 {
			if own, _ := stop.Try(a.Alone(root)); own.Length > max(m.Length, longest.length) {
				longest, longest.length = alt, own.Length
			}
		}
	}
	return longest
}
