package lint

import (
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// A site is a mode and a class of previous token.
type site struct{ mode, class uint16 }

func siteOf(o engine.Origin) site { return site{o.Mode, o.Class} }

func (s site) after(behind engine.Symbol) engine.Origin {
	return engine.Origin{Mode: s.mode, Class: s.class, Behind: behind, Stages: engine.AllStages}
}

// reach holds all that a scan can come to, and may hold more.
type reach struct {
	sites   []site
	isSite  map[site]bool
	behinds []inspect.Letter
	// entered marks the modes of the sites, and beneath those that a pop can return to.
	entered map[uint16]bool
	beneath []uint16
	// roots lists for each entry of an entered mode the sites at which its condition holds.
	roots map[compile.Source][]placed
	// won marks the entries that can win, and unsure those of them for which that is only granted.
	won, unsure map[compile.Source]bool
	// changes lists for each mode its entries that can win there and that push or pop.
	changes map[uint16][]engine.EntryID
	tried   map[placed]outcome
}

// A placed is an entry at a site.
type placed struct {
	site
	root engine.Root
}

type outcome struct{ wins, unsure bool }

// findReach follows the entries that win from the start of the input, until they lead nowhere new.
func (l *linter) findReach() {
	l.reach = reach{isSite: map[site]bool{}, behinds: l.Behinds(), entered: map[uint16]bool{}, beneath: []uint16{0},
		roots: map[compile.Source][]placed{}, won: map[compile.Source]bool{}, unsure: map[compile.Source]bool{},
		changes: map[uint16][]engine.EntryID{}, tried: map[placed]outcome{}}
	r := &l.reach
	l.arrive(site{0, uint16(l.Program.Start.Class())})
	for known := 0; known < len(r.beneath); {
		known = len(r.beneath)
		for i := 0; i < len(r.sites); i++ {
			for _, root := range l.Roots(r.sites[i].mode) {
				if l.Enabled(root, r.sites[i].class) {
					l.tryEntry(placed{r.sites[i], root})
				}
			}
		}
	}
	for _, at := range r.sites {
		for _, root := range l.Roots(at.mode) {
			source := l.Sources[l.Entry(root)]
			places := r.roots[source]
			if l.Enabled(root, at.class) {
				places = append(places, placed{at, root})
			}
			r.roots[source] = places
		}
	}
}

// arrive adds a site, and those that errors and inserted tokens lead to in its mode.
func (l *linter) arrive(at site) {
	r, p := &l.reach, l.Program
	if r.isSite[at] {
		return
	}
	r.sites, r.isSite[at], r.entered[at.mode] = append(r.sites, at), true, true
	// The kinds that are not in use are zero, which is KindError.
	for _, kind := range []engine.Kind{engine.KindError, p.Layout.Terminator, p.Layout.Indent, p.Layout.Dedent} {
		l.arrive(site{at.mode, uint16(p.Kinds[kind].Context.Class())})
	}
}

// tryEntry searches for a win of an entry, if one would tell anything new.
func (l *linter) tryEntry(at placed) {
	r, id := &l.reach, l.Entry(at.root)
	source, entry := l.Sources[id], &l.Program.Entries[id]
	next := l.sitesAfter(at.site, entry)
	newChange := (entry.Push || entry.Pop) && !slices.Contains(r.changes[at.mode], id)
	if r.won[source] && !newChange && !slices.ContainsFunc(next, func(s site) bool { return !r.isSite[s] }) {
		return
	}
	result, known := r.tried[at]
	if !known {
		result.wins, result.unsure = l.possible(at.site, func(o engine.Origin) query { return l.winsInMode(o, id) })
		r.tried[at] = result
	}
	if !result.wins {
		return
	}
	r.unsure[source], r.won[source] = result.unsure && (r.unsure[source] || !r.won[source]), true
	if newChange {
		r.changes[at.mode] = append(r.changes[at.mode], id)
	}
	if entry.Push && !slices.Contains(r.beneath, at.mode) {
		r.beneath = append(r.beneath, at.mode)
	}
	for _, s := range next {
		l.arrive(s)
	}
}

func (l *linter) sitesAfter(at site, entry *engine.Entry) (next []site) {
	if !entry.Skip {
		at.class = uint16(entry.Context.Class())
	}
	switch {
	case entry.Push:
		return []site{{entry.Mode, at.class}}
	case !entry.Pop:
		return []site{at}
	}
	for _, mode := range l.reach.beneath {
		next = append(next, site{mode, at.class})
	}
	return next
}
