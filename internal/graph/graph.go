// Package graph draws the automaton of a spec in Graphviz's DOT.
package graph

import (
	"fmt"
	"slices"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// MaxStates is the number of states past which a drawing is cut off.
const MaxStates = 2000

// Options pick the part of the automaton to draw. The zero Options pick all of it.
type Options struct {
	// Rule names a rule, an operator or a keyword, which is drawn without its rivals.
	Rule string
	// Mode names a mode. With Rule, it tells where to look for that.
	Mode string
}

// DOT returns the drawing, and whether it is whole: not cut off at MaxStates.
func DOT(sp *spec.Spec, opts Options) (dot string, whole bool, err error) {
	modes := sp.Modes
	if opts.Mode != "" {
		i := slices.IndexFunc(modes, func(m *spec.Mode) bool { return m.Name == opts.Mode })
		if i < 0 {
			return "", false, fmt.Errorf("%s has no mode %s; its modes are %s", sp.File, opts.Mode, namesOf(modes, func(m *spec.Mode) string { return m.Name }))
		}
		modes = modes[i : i+1]
	}
	var d *drawing
	if opts.Rule != "" {
		d, err = drawEntry(sp, modes, opts)
	} else {
		d, err = drawModes(sp, modes)
	}
	if err != nil {
		return "", false, err
	}
	d.explore()
	d.minimise()
	return d.dot(), !slices.ContainsFunc(d.states, func(s *state) bool { return s.cut }), nil
}

func namesOf[T any](items []T, name func(T) string) string {
	var names []string
	seen := map[string]bool{}
	for _, item := range items {
		if n := name(item); !seen[n] {
			names, seen[n] = append(names, n), true
		}
	}
	return inspect.List(names, "and")
}

// drawModes leaves the words out of the states, as the scanning rules do: they
// are looked up once a rule has matched. Spelled out, they would fill the page.
func drawModes(sp *spec.Spec, modes []*spec.Mode) (*drawing, error) {
	a, err := inspect.New(sp)
	if err != nil {
		return nil, err
	}
	d := newDrawing(a, sp.Name)
	for _, mode := range modes {
		d.addStarts([]string{mode.Name}, a.Wordless(uint16(slices.Index(sp.Modes, mode))), a.Program.DFA.Classes)
		for _, word := range mode.Words {
			if !slices.Contains(d.words, word) {
				d.words = append(d.words, word)
			}
		}
	}
	return d, nil
}

func drawEntry(sp *spec.Spec, modes []*spec.Mode, opts Options) (*drawing, error) {
	var all []*spec.Entry
	for _, mode := range modes {
		all = slices.Concat(all, mode.Rules, mode.Symbols, mode.Words)
		if mode.Whitespace != nil {
			all = append(all, mode.Whitespace)
		}
		i := slices.IndexFunc(all, func(e *spec.Entry) bool { return e.Name == opts.Rule })
		if i < 0 {
			continue
		}
		entry := all[i]
		a, err := inspect.New(sp, pattern.Literal(entry.Text, entry.IgnoreCase))
		if err != nil {
			return nil, err
		}
		d := newDrawing(a, sp.Name)
		roots := a.Roots(uint16(slices.Index(sp.Modes, mode)))
		root := roots[slices.IndexFunc(roots, func(root engine.Root) bool { return a.Sources[a.Entry(root)].Entry == entry })]
		if a.Role(a.Entry(root)) == engine.RoleWord {
			d.standsFor[a.Entry(a.Probes[0].Root)], root = a.Entry(root), a.Probes[0].Root
		}
		label := []string{entry.Name}
		if when := inspect.Condition(entry.When); when != "" {
			label = append(label, when)
		}
		d.addStarts(label, a.Alone(root), 1)
		return d, nil
	}
	where := sp.File
	if opts.Mode != "" {
		where = "the mode " + opts.Mode
	}
	if len(all) == 0 {
		return nil, fmt.Errorf("%s has no rules, operators or keywords", where)
	}
	return nil, fmt.Errorf("%s has no rule, operator or keyword named %s; it has %s", where, opts.Rule, namesOf(all, func(e *spec.Entry) string { return e.Name }))
}
