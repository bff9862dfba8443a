package lint

import (
	"slices"
	"sort"
	"strings"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/pattern"
)

// An alternative is a branch where it was written. That of a fragment is dead
// only if it is dead in every rule that uses it.
type alternative struct {
	// rule is nil for a fragment's.
	rule *rule
	pattern.Place
}

// A use is a branch in a rule.
type use struct {
	*rule
	index int
}

func (u use) branch() pattern.Branch { return u.branches[u.index] }

func (u use) source() compile.Source { return compile.Source{Entry: u.Entry} }

func (u use) alternative() alternative {
	if place := u.branch().Place; place.Fragment != "" {
		return alternative{nil, place}
	}
	return alternative{u.rule, u.branch().Place}
}

// siblings returns the branches of u's choice, u included.
func (u use) siblings() (all []use) {
	for i := u.branch().First; i < len(u.branches) && u.branches[i].First == u.branch().First; i++ {
		all = append(all, use{u.rule, i})
	}
	return all
}

// maxBranchWork allows for one choice of about a thousand words. The work grows with the square of that.
const maxBranchWork = 120_000_000

func (l *linter) checkAlternatives() {
	live := map[alternative]bool{}
	var dead []use
	for _, r := range slices.SortedStableFunc(slices.Values(l.rules), func(a, b *rule) int { return len(a.branches) - len(b.branches) }) {
		skipped := false
		for i := range r.branches {
			switch u := (use{r, i}); {
			case live[u.alternative()]:
			case l.branchWork > maxBranchWork:
				live[u.alternative()], skipped = true, true
			case l.mayBeTaken(u):
				live[u.alternative()] = true
			default:
				dead = append(dead, u)
			}
		}
		if skipped {
			l.report(Finding{Code: Undecided, Pos: r.Pos, Subject: r.Name, Message: r.Name + " has too many alternatives to check them all",
				Fix: "list fixed texts under operators or keywords"})
		}
	}
	reported := map[alternative]bool{}
	for _, u := range dead {
		// If a whole choice is dead, the fault lies around it.
		if key := u.alternative(); !live[key] && !reported[key] && slices.ContainsFunc(u.siblings(), func(s use) bool { return live[s.alternative()] }) {
			reported[key] = true
			l.reportAlternative(u)
		}
	}
}

// mayBeTaken reports whether the match of some token can run through a branch.
func (l *linter) mayBeTaken(u use) bool {
	if !u.branch().Traced || len(u.marked.Marks[u.index]) == 0 || !l.reach.won[u.source()] || l.reach.unsure[u.source()] {
		return true
	}
	g, restore := l.through(false, u)
	defer restore()
	return slices.ContainsFunc(l.reach.roots[u.source()], func(at placed) bool {
		yes, _ := l.possible(at.site, func(o engine.Origin) query { return l.wins(o, l.rivalsOf(u, at), l.Entry(at.root), &g) })
		return yes
	})
}

// rivalsOf returns the race in which a branch must win. It is common, and no
// slip, for a part of a rule or for an error rule to overlap other tokens, so
// those compete only with what is skipped.
func (l *linter) rivalsOf(u use, at placed) inspect.Race {
	if b := u.branch(); b.Outermost && b.Fragment == "" && u.Error == "" {
		return l.Wordless(at.mode)
	}
	race, ok := u.amongSkipped[at.mode]
	if !ok {
		race = l.Only(at.mode, func(id engine.EntryID) bool {
			return id == l.Entry(at.root) || l.Program.Entries[id].Stage == engine.StageWhite
		})
		u.amongSkipped[at.mode] = race
	}
	return race
}

func (l *linter) reportAlternative(u use) {
	b := u.branch()
	owner := l.Title(l.Entry(l.reach.roots[u.source()][0].root))
	f := Finding{Code: DeadAlternative, Pos: l.position(u.rule, b.Place), Subject: u.Name, Fix: "remove it"}
	if b.Fragment != "" {
		owner, f.Subject = "the fragment "+b.Fragment, b.Fragment
	}
	f.Message = l.spell(u) + " of " + owner + " is never taken: "
	s, wanted, ok := l.findBypass(u)
	switch {
	case !ok && !l.hasWayThrough(u):
		f.Message += "no match that takes any text can run through it"
	case !ok:
		f.Message += "wherever it could match, something else does first"
	case s.rule.Entry != 0 && l.Sources[s.rule.Entry] != u.source() && (s.own.Length >= wanted || l.Program.Entries[s.rule.Entry].Stage == engine.StageWhite):
		var how string
		how, f.Fix = l.loss(s.scene, engine.Match{Entry: s.id, Length: wanted}, "the alternative")
		if loss := l.Loss(s.rule, engine.Match{Entry: s.id, Length: wanted}); loss == inspect.ToEarlier || loss == inspect.ToLonger {
			f.Fix = "move it to a rule above " + l.Name(s.rule.Entry) + ", or remove it"
		}
		f.Rival, f.Example = l.Name(s.rule.Entry), &s.Example
		f.Message += s.on() + ", " + l.cite(s.rule.Entry, f.Pos) + " " + how
	case s.own.Length == 0:
		f.Example, f.Fix = &s.Example, "make the alternatives before it take at least one character"
		f.Message += s.on() + ", " + u.Name + " matches the empty text first, which never counts"
	default:
		f.Example = &s.Example
		l.describeSibling(&f, u, s, wanted)
	}
	l.report(f)
}

func (l *linter) hasWayThrough(u use) bool {
	g, restore := l.through(true, u)
	defer restore()
	yes, _ := l.possible(l.reach.roots[u.source()][0].site, func(o engine.Origin) query { return matches(o, g) })
	return yes
}

// A bypass is a scene whose text has a way through a branch, which the scan does not take.
type bypass struct {
	scene
	id     engine.EntryID
	origin engine.Origin
}

// findBypass also returns the length of the match that runs through the branch.
func (l *linter) findBypass(u use) (s bypass, wanted int, ok bool) {
	for from, root := range l.leadsTo(u.source()) {
		g, restore := l.through(true, u)
		l.search(matches(from.origin, g), atMost(witnessesPerLead, &ok, func(w witness) (parts bool) {
			s.id, s.origin, wanted = l.Entry(root), from.origin, w.lengths[0]
			s.scene, parts = l.play(from, w.text, root)
			return parts
		}))
		if restore(); ok {
			break
		}
	}
	return s, wanted, ok
}

func (l *linter) describeSibling(f *Finding, u use, s bypass, wanted int) {
	rival, order := "another way through "+u.Name, "move it forward"
	siblings := u.siblings()
	if i := sort.Search(len(siblings), func(i int) bool { return l.runsThrough(siblings[:i+1], s.origin, s.Input[s.Offset:]) }); i < len(siblings) {
		rival, f.Rival = l.spell(siblings[i]), strings.TrimSpace(l.text(u.rule, siblings[i].branch().Place))
		if order = "move it before " + inspect.QuotePattern(f.Rival); siblings[i].index > u.index {
			order = "look at what stands before the choice"
		}
		if u.branch().Fragment != "" {
			rival = "in " + u.Name + " " + rival
		}
	}
	if s.own.Length < wanted {
		f.Message += s.on() + ", " + rival + " comes first and ends the match at " + inspect.Quote(s.ownText())
		f.Fix = order + ": the first alternative that matches is taken, not the longest"
		return
	}
	f.Message += s.on() + ", " + rival + " already matches"
}

func (l *linter) spell(u use) string {
	if text := strings.TrimSpace(l.text(u.rule, u.branch().Place)); text != "" {
		return "the alternative " + inspect.QuotePattern(text)
	}
	return "the empty alternative"
}
