package lint

import (
	"strings"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// The queries of this file run a rule, on track 0, beside its respelling for CRLF.
const (
	afterCR facts = met << (1 + iota)
	seenCR
	seenText
)

type stepFunc = func(facts, engine.Symbol, *[maxTracks]engine.Move) (facts, bool)

func (l *linter) checkLineEnds() {
	for _, r := range l.rules {
		if !exists(r.respelled) || !l.reach.won[compile.Source{Entry: r.Entry}] {
			continue
		}
		// One rewrite mends all three. A CR at the end of an error's text harms nobody.
		if reported := r.Error == "" && l.checkTakesCR(r) || l.checkFailsBeforeCR(r); !reported {
			l.noteUnmatchedCR(r)
		}
	}
}

func (l *linter) isCR(sym engine.Symbol) bool { return sym == l.Program.Alphabet.ASCII['\r'] }

func (l *linter) isLF(sym engine.Symbol) bool {
	return sym == l.Program.Alphabet.ASCII['\n'] || sym == l.Program.Alphabet.FinalLF
}

func (l *linter) checkTakesCR(r *rule) bool {
	step := func(known facts, sym engine.Symbol, moves *[maxTracks]engine.Move) (facts, bool) {
		if moves[0].Accept != 0 {
			known = known.with(met, known.has(afterCR) && l.isLF(sym) && moves[1].Accept == 0)
		}
		return known.with(afterCR, l.isCR(sym)), known.has(met) || moves[0].Next != engine.Dead
	}
	return l.findLineEndExample(r, step, func(from lead, text string, root engine.Root) bool {
		s, ok := l.play(from, text, root)
		if !ok || s.rule.Entry != l.Entry(root) || !strings.HasPrefix(text[s.rule.Length-1:], "\r\n") {
			return false
		}
		l.reportRespelling(r, TakesCR, s, l.Title(s.rule.Entry)+" takes the CR of a CRLF: "+s.on()+", its text is "+inspect.Quote(s.Text))
		return true
	})
}

// stopsShort is the step for texts whose lines end in CRLF, in which only the
// respelling gets as far as the first CR. With leading, the text starts with that.
func (l *linter) stopsShort(leading bool) stepFunc {
	return func(known facts, sym engine.Symbol, moves *[maxTracks]engine.Move) (facts, bool) {
		if known.has(afterCR) != l.isLF(sym) || !known.has(seenText) && l.isCR(sym) != leading {
			return known, false
		}
		known = known.with(afterCR, l.isCR(sym)) | seenText
		if l.isCR(sym) {
			known |= seenCR
		}
		if known.has(seenCR) && moves[1].Accept != 0 {
			known |= met
		}
		return known, (!known.has(seenCR) || moves[0].Accept == 0) && (known.has(met) || moves[1].Next != engine.Dead)
	}
}

// playBoth returns the scene of a text with CRLF, if the rule wins with LF in
// its place and gets as far as the line end, but no token of its kind does so here.
func (l *linter) playBoth(from lead, text string, root engine.Root) (scene, bool) {
	id, line := l.Entry(root), max(strings.IndexByte(text, '\r'), 1)
	unix, ok := l.play(from, strings.ReplaceAll(text, "\r\n", "\n"), root)
	if !ok || unix.rule.Entry != id || unix.rule.Length < line {
		return scene{}, false
	}
	s, ok := l.play(from, text, root)
	return s, ok && s.own.Length < line && (s.Kind != unix.Kind || s.rule.Length < line)
}

func (l *linter) checkFailsBeforeCR(r *rule) bool {
	return l.findLineEndExample(r, l.stopsShort(false), func(from lead, text string, root engine.Root) bool {
		s, ok := l.playBoth(from, text, root)
		if ok {
			l.reportRespelling(r, FailsBeforeCR, s, l.Title(l.Entry(root))+" fails before a CRLF: it wins on "+
				inspect.Quote(strings.ReplaceAll(text, "\r\n", "\n"))+" but not "+s.on())
		}
		return ok
	})
}

// noteUnmatchedCR tells of a rule for line ends that knows no CR. A language may well forbid it.
func (l *linter) noteUnmatchedCR(r *rule) {
	l.findLineEndExample(r, l.stopsShort(true), func(from lead, text string, root engine.Root) bool {
		s, ok := l.playBoth(from, text, root)
		if ok = ok && s.winner.Entry == 0; ok {
			l.reportRespelling(r, UnmatchedCR, s, l.Title(l.Entry(root))+" takes an LF, but "+s.on()+" nothing matches the CR")
		}
		return ok
	})
}

// findLineEndExample offers the witnesses of a step until shows accepts one.
func (l *linter) findLineEndExample(r *rule, step stepFunc, shows func(lead, string, engine.Root) bool) (found bool) {
	source := compile.Source{Entry: r.Entry}
	at := l.reach.roots[source][0]
	tracks := []track{{race: l.plainRace(at.root)}, {race: l.Alone(r.respelled.Root)}}
	if yes, unsure := l.possible(at.site, func(o engine.Origin) query { return query{origin: o, tracks: tracks, step: step, goal: met} }); !yes || unsure {
		return false
	}
	for from, root := range l.leadsTo(source) {
		// The rivals run along, so that a text that one of them takes does not stand for all that are like it.
		q := query{origin: from.origin, tracks: append(tracks[:2:2], track{race: l.regularRace(from.origin.Mode)}), step: step, goal: met}
		if l.search(q, atMost(witnessesPerLead, &found, func(w witness) bool { return shows(from, w.text, root) })); found {
			break
		}
	}
	return found
}

// regularRace returns the race of a mode without its words and the rules that regexp2 runs.
func (l *linter) regularRace(mode uint16) inspect.Race {
	race, ok := l.regular[mode]
	if !ok {
		race = l.Only(mode, func(id engine.EntryID) bool {
			r := l.ruleOf[l.Sources[id].Entry]
			return l.Role(id) != engine.RoleWord && (r == nil || r.Pattern.Irregular == "")
		})
		l.regular[mode] = race
	}
	return race
}

func (l *linter) reportRespelling(r *rule, code Code, s scene, message string) {
	var rewrites []string
	for _, change := range r.respellings {
		rewrite := inspect.QuotePattern(change.Text)
		if change.Fragment != "" {
			rewrite = "the fragment " + change.Fragment + " as " + rewrite
		}
		rewrites = append(rewrites, rewrite)
	}
	f := Finding{Code: code, Pos: l.position(r, r.respellings[0].Place), Subject: r.Name, Message: message,
		Fix: "write " + strings.Join(rewrites, ", and "), Example: &s.Example}
	if len(rewrites) == 1 {
		f.Rewrite = r.respellings[0].Text
	}
	l.report(f)
}
