package lint

import (
	"slices"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// met is the goal of the queries in this file: the last match so far is the wanted one.
const met facts = 1

// A guide is a track that tells where the wanted match may end.
type guide struct {
	track
	// ends reports whether it may end before the symbol of a move, and
	// hopeful whether it may still do so after that.
	ends, hopeful func(engine.Move) bool
}

// matches asks for the texts on which a guide's last match is a wanted one.
func matches(origin engine.Origin, g guide) query {
	return query{origin: origin, tracks: []track{g.track}, goal: met,
		step: func(known facts, _ engine.Symbol, moves *[maxTracks]engine.Move) (facts, bool) {
			if moves[0].Accept != 0 {
				known = known.with(met, g.ends(moves[0]))
			}
			return known, known.has(met) || g.hopeful(moves[0])
		}}
}

// anyMatch is the guide that wants every match of a race.
func anyMatch(race inspect.Race) guide {
	return guide{track{race: race},
		func(move engine.Move) bool { return move.Accept != 0 },
		func(move engine.Move) bool { return move.Next != engine.Dead }}
}

// wins asks for the texts on which an entry wins a race, and ends where the guide, if any, allows.
func (l *linter) wins(origin engine.Origin, race inspect.Race, id engine.EntryID, g *guide) query {
	q := query{origin: origin, tracks: []track{{race: race}}, goal: met}
	if g != nil {
		q.tracks = append(q.tracks, g.track)
	}
	// A rival that matches helps nothing to win, but for a word, which needs a rule's match.
	q.mayMatch = func(rule engine.EntryID) bool {
		return rule == id || l.Role(id) == engine.RoleWord && l.Sources[rule].Entry.Reclassify
	}
	insts := l.Program.NFA.Insts
	runs := func(state engine.State) bool {
		return state != engine.Dead && slices.ContainsFunc(l.explorer.Threads(state), func(pc uint32) bool { return insts[pc].Entry == id })
	}
	q.step = func(known facts, _ engine.Symbol, moves *[maxTracks]engine.Move) (facts, bool) {
		if moves[0].Accept != 0 {
			known = known.with(met, moves[0].Accept == id && (g == nil || g.ends(moves[1])))
		}
		return known, known.has(met) || (g == nil || g.hopeful(moves[1])) && runs(moves[0].Next)
	}
	return q
}

// winsInMode asks for the texts on which an entry wins in the mode of origin.
// A rule has won even if its match then becomes a word.
func (l *linter) winsInMode(origin engine.Origin, id engine.EntryID) query {
	race := inspect.Race(origin.Mode)
	if l.Role(id) != engine.RoleWord {
		race = l.Wordless(origin.Mode)
	}
	return l.wins(origin, race, id, l.looseGuide(l.ruleOf[l.Sources[id].Entry]))
}

// looseGuide returns the guide that bounds the matches of a rule that regexp2 runs, and nil for any other.
func (l *linter) looseGuide(r *rule) *guide {
	if r == nil || !exists(r.loose) {
		return nil
	}
	g := anyMatch(l.Alone(r.loose.Root))
	g.ends = func(move engine.Move) bool {
		return move.Accept != 0 || move.Next != engine.Dead &&
			slices.ContainsFunc(l.explorer.Threads(move.Next), func(pc uint32) bool { return slices.Contains(r.loose.Marks[0], pc) })
	}
	return &g
}

// possible reports whether a query has a witness after any character. If a
// search gives up, the answer is yes, and unsure is set.
func (l *linter) possible(at site, ask func(engine.Origin) query) (yes, unsure bool) {
	for _, behind := range l.reach.behinds {
		if found, gaveUp := l.search(ask(at.after(behind.Symbol)), first); found || gaveUp {
			return true, gaveUp
		}
	}
	return false, false
}
