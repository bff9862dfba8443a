package graph

import (
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

const theEnd = "the end of the input"

// symbols returns the lines that name the symbols that keep picks.
func (d *drawing) symbols(keep func(engine.Symbol) bool) (lines []string) {
	alphabet := &d.Program.Alphabet
	lf := alphabet.ASCII['\n']
	if chars := d.Chars(func(sym engine.Symbol) bool { return keep(sym) && (sym == lf || sym != alphabet.FinalLF) }); len(chars) > 0 {
		ascii, rest, both := strings.Cut(chars.Display(), " or non-ASCII")
		if lines = []string{ascii}; both {
			lines = append(lines, "or non-ASCII"+rest)
		}
	}
	also := func(what string) {
		if len(lines) > 0 {
			what = "or " + what
		}
		lines = append(lines, what)
	}
	if keep(alphabet.FinalLF) && !keep(lf) {
		also(`a final '\n'`)
	} else if keep(lf) && !keep(alphabet.FinalLF) {
		lines = append(lines, `but no final '\n'`)
	}
	if keep(alphabet.Edge) {
		also(theEnd)
	}
	return lines
}

// entry returns an entry's name with what it does.
func (d *drawing) entry(id engine.EntryID) string {
	e := &d.Program.Entries[id]
	name, effects := e.Name, []string{}
	if comment := d.Sources[id].Comment; comment != nil {
		if name = "COMMENT " + comment.Start; e.Message != "" {
			name = "unclosed " + name
		}
	} else if kind := d.Program.Kinds[e.Kind].Name; kind != name && e.Kind != engine.KindError {
		effects = append(effects, kind)
	}
	add := func(has bool, effect string) {
		if has {
			effects = append(effects, effect)
		}
	}
	add(e.Message != "", "error")
	add(e.Nesting > 0, "nests from here")
	add(e.Pop, "pop")
	add(e.Push, "push "+d.Program.Modes[e.Mode].Name)
	if len(effects) > 0 {
		name += " (" + strings.Join(effects, ", ") + ")"
	}
	return name
}

// The fills of accepting states.
const (
	tokenFill   = "#d8ecd8"
	skippedFill = "#e8e8e8"
	errorFill   = "#f8d8d8"
)

// acceptance returns the lines that name what a state accepts, and before what.
func (d *drawing) acceptance(s *state) (lines []string, fill string) {
	ids := slices.Clone(s.accepts)
	slices.Sort(ids)
	ids = slices.Compact(ids)
	for _, id := range ids {
		if id == 0 {
			continue
		}
		lines = append(lines, d.entry(id))
		if e := &d.Program.Entries[id]; e.Skip && fill != tokenFill {
			fill = skippedFill
		} else if e.Message != "" && fill == "" {
			fill = errorFill
		} else if e.Message == "" {
			fill = tokenFill
		}
		if len(ids) > 1 {
			before := "before " + strings.Join(d.symbols(func(sym engine.Symbol) bool { return s.accepts[sym] == id }), " ")
			unless := "unless before " + strings.Join(d.symbols(func(sym engine.Symbol) bool { return s.accepts[sym] != id }), " ")
			if len(unless) <= len(before) {
				before = unless
			}
			lines = append(lines, before)
		}
	}
	return lines, fill
}

// An entrance is a start state with the cases in which it is used.
type entrance struct {
	label []string
	state *state
}

// entrances groups the classes of previous token that start alike, and then the characters behind.
func (d *drawing) entrances(r race) (all []entrance) {
	same := func(a, b *state) bool { return a.number == b.number }
	behinds, alike := d.Behinds(), d.Program.Alphabet.Behind
	for class, starts := range r.starts {
		var previous []spec.TokenRef
		for other := range r.starts {
			if slices.EqualFunc(starts, r.starts[other], same) {
				previous = append(previous, d.Previous[other])
			}
		}
		if previous[0] != d.Previous[class] {
			continue
		}
		label := slices.Clone(r.label)
		if len(previous) < len(r.starts) {
			names := make([]string, len(previous))
			for i, ref := range previous {
				names[i] = inspect.TokenName(ref)
			}
			label = append(label, "after a token like "+inspect.List(names, "or"))
		}
		for i, s := range starts {
			if slices.IndexFunc(starts, func(other *state) bool { return same(s, other) }) < i {
				continue
			}
			e := entrance{label, s}
			if slices.ContainsFunc(starts, func(other *state) bool { return !same(s, other) }) {
				behind := d.symbols(func(sym engine.Symbol) bool {
					at := slices.IndexFunc(behinds, func(l inspect.Letter) bool { return alike[l.Symbol] == alike[sym] })
					return at >= 0 && same(starts[at], s)
				})
				if last := len(behind) - 1; i == 0 {
					behind[last] = strings.Replace(behind[last], theEnd, "the start of the input", 1)
				}
				e.label = append(slices.Clip(label), "following "+strings.Join(behind, " "))
			}
			all = append(all, e)
		}
	}
	return all
}
