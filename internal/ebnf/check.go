package ebnf

import (
	"fmt"
	"slices"
	"strings"
)

// check finds the nullable rules, and reports cycles and rules that never end.
func (g *Grammar) check() []Fault {
	for i, nullable := range g.completable(false) {
		g.Rules[i].Nullable = nullable
	}
	var faults []Fault
	reported := make([]bool, len(g.Rules))
	for _, cycle := range g.cycles(g.soleCalls) {
		reported[g.Rules[cycle[0]].source] = true
		faults = append(faults, g.cycleFault(cycle))
	}
	// Of the rules that never end, those on a cycle are the cause.
	ends := g.completable(true)
	endless := func(rule int) []int {
		var calls []int
		for _, term := range slices.Concat(g.Rules[rule].Alternatives...) {
			if !ends[rule] && term.Role == Call && !ends[term.Index] {
				calls = append(calls, term.Index)
			}
		}
		return calls
	}
	for _, cycle := range g.cycles(endless) {
		if path := g.path(cycle); path != "" && !reported[g.Rules[cycle[0]].source] {
			reported[g.Rules[cycle[0]].source] = true
			faults = append(faults, Fault{g.Rules[cycle[0]].source, WholeRule,
				fmt.Sprintf("the cycle %s never ends, so no input matches it; add an alternative that leaves it", path)})
		}
	}
	return faults
}

func (g *Grammar) cycleFault(cycle []int) Fault {
	first := g.Rules[cycle[0]]
	if path := g.path(cycle); path != "" {
		return Fault{first.source, WholeRule, fmt.Sprintf("the cycle %s takes no token; add one, or remove the alternative that leads back", path)}
	}
	return Fault{first.source, first.offset, "this repeats something that can be empty, a cycle that takes no token; make what is repeated take one"}
}

// path names the written rules of a cycle. It is empty if there are only groups.
func (g *Grammar) path(cycle []int) string {
	const longest = 8
	var names []string
	for _, rule := range cycle {
		if !g.Rules[rule].Group {
			names = append(names, g.Rules[rule].Name)
		}
	}
	if len(names) == 0 {
		return ""
	}
	if len(names) > longest {
		names = append(names[:longest], "...")
	}
	return strings.Join(append(names, names[0]), " -> ")
}

// completable reports for each rule whether it can match, with or without
// the use of tokens.
func (g *Grammar) completable(useTokens bool) []bool {
	type alternative struct{ rule, missing int }
	users := make([][]*alternative, len(g.Rules))
	var ready []int
	for i, rule := range g.Rules {
		for _, terms := range rule.Alternatives {
			a := &alternative{rule: i}
			for _, term := range terms {
				if term.Role == Call {
					users[term.Index] = append(users[term.Index], a)
				}
				if term.Role == Call || !useTokens {
					a.missing++
				}
			}
			if a.missing == 0 {
				ready = append(ready, i)
			}
		}
	}
	complete := make([]bool, len(g.Rules))
	for ; len(ready) > 0; ready = ready[1:] {
		if complete[ready[0]] {
			continue
		}
		complete[ready[0]] = true
		for _, a := range users[ready[0]] {
			if a.missing--; a.missing == 0 {
				ready = append(ready, a.rule)
			}
		}
	}
	return complete
}

// soleCalls returns the rules whose match can be the whole match of rule.
func (g *Grammar) soleCalls(rule int) []int {
	var calls []int
	for _, terms := range g.Rules[rule].Alternatives {
		if i := slices.IndexFunc(terms, g.needsToken); i >= 0 {
			if terms[i].Role != Call || !g.CanBeEmpty(terms[i+1:]) {
				continue
			}
			terms = terms[i : i+1]
		}
		for _, term := range terms {
			calls = append(calls, term.Index)
		}
	}
	return calls
}

// cycles returns cycles of the graph of rules, no two through the same rule,
// and at least one if the graph has any.
func (g *Grammar) cycles(edges func(rule int) []int) [][]int {
	var found [][]int
	var path []int
	free := 0 // no cycle found so far touches path[free:]
	visited := make([]bool, len(g.Rules))
	depth := map[int]int{}
	var visit func(rule int)
	visit = func(rule int) {
		if d, onPath := depth[rule]; onPath && d >= free {
			found, free = append(found, slices.Clone(path[d:])), len(path)
		}
		if visited[rule] {
			return
		}
		visited[rule], depth[rule], path = true, len(path), append(path, rule)
		// An edge to itself comes last, so that a repetition hides no longer cycle.
		next := edges(rule)
		for _, other := range next {
			if other != rule {
				visit(other)
			}
		}
		if slices.Contains(next, rule) {
			visit(rule)
		}
		delete(depth, rule)
		path = path[:len(path)-1]
		free = min(free, len(path))
	}
	for rule := range g.Rules {
		visit(rule)
	}
	return found
}
