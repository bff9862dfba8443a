package lint

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

// checkEntries reports the entries that win nowhere. Those of a mode that
// cannot be reached are left to the finding on that mode.
func (l *linter) checkEntries() {
	done := map[compile.Source]bool{}
	for i, source := range l.Sources {
		places, inForce := l.reach.roots[source]
		if !inForce || done[source] {
			continue
		}
		done[source] = true
		id := engine.EntryID(i)
		pos, written := l.Pos(id)
		f := Finding{Code: NeverWins, Pos: pos, Subject: l.Name(id), Message: l.Title(id) + " can never win: "}
		switch {
		case l.reach.unsure[source]:
			f.Code, f.Message = Undecided, "there are too many states to tell whether "+l.Title(id)+" can win"
		case l.reach.won[source] || !written || l.isAlsoOperator(source.Entry):
			continue
		case len(places) == 0:
			f.Message += "it " + inspect.Condition(source.Entry.When) + ", and no token that can come before it in its mode meets that"
			f.Fix = "change the condition, or remove it"
		case !l.canMatch(places[0]):
			describeUnmatchable(&f, l.Title(id), source.Entry)
		default:
			l.describeDefeat(&f, source)
		}
		l.report(f)
	}
}

// isAlsoOperator reports a keyword that stands among the operators too, which is no fault.
func (l *linter) isAlsoOperator(e *spec.Entry) bool {
	return e != nil && e.Class == spec.Keyword && slices.ContainsFunc(l.Spec.Entries, func(op *spec.Entry) bool {
		return op.Class == spec.Operator && (op.Text == e.Text || (op.IgnoreCase || e.IgnoreCase) && strings.EqualFold(op.Text, e.Text)) &&
			slices.ContainsFunc(l.Spec.Modes, func(m *spec.Mode) bool {
				return slices.Contains(m.Words, e) && (slices.Contains(m.Words, op) || slices.Contains(m.Symbols, op))
			})
	})
}

// canMatch reports whether an entry would match any text if it had no rival.
func (l *linter) canMatch(at placed) bool {
	id := l.Entry(at.root)
	r := l.ruleOf[l.Sources[id].Entry]
	if r == nil {
		return true
	}
	yes, _ := l.possible(at.site, func(o engine.Origin) query { return l.wins(o, l.Alone(at.root), id, l.looseGuide(r)) })
	return yes
}

func describeUnmatchable(f *Finding, title string, e *spec.Entry) {
	f.Code = NeverMatches
	if e.Pattern.MayBeEmpty() {
		f.Message = title + " can match nothing but the empty text, which never counts"
		f.Fix = "make it take a character: lookaround and anchors take none, and a lazy repeat or an empty alternative that nothing must follow stops at once"
		return
	}
	f.Message = title + " matches no text at all"
	f.Fix = "look for an empty class, or an anchor or lookaround that contradicts what stands beside it"
}

func (l *linter) describeDefeat(f *Finding, source compile.Source) {
	s, id, ok := l.findDefeat(source)
	if !ok && slices.ContainsFunc(l.reach.roots[source], func(at placed) bool { return l.Role(l.Entry(at.root)) == engine.RoleWord }) {
		f.Message += "wherever it applies, no rule whose matches are looked up wins with just its text"
		f.Fix = "look at the conditions of the rule for names, or list the word under operators"
		return
	} else if !ok {
		f.Message += "wherever it applies and matches, another entry takes the text"
		f.Fix = "remove it, or narrow the entries that start as it does"
		return
	}
	f.Example = &s.Example
	if l.Role(id) == engine.RoleWord {
		l.describeLostWord(f, s, id)
		return
	}
	var how string
	how, f.Fix = l.loss(s, engine.Match{Entry: id, Length: s.own.Length}, l.Name(id))
	f.Rival, f.Message = l.Name(s.rule.Entry), f.Message+s.on()+", "+l.cite(s.rule.Entry, f.Pos)+" "+how
}

// findDefeat returns a scene in which an entry matches and loses.
func (l *linter) findDefeat(source compile.Source) (s scene, id engine.EntryID, ok bool) {
	for from, root := range l.leadsTo(source) {
		id = l.Entry(root)
		try := func(w witness) (parts bool) {
			s, parts = l.play(from, w.text, root)
			return parts && s.winner.Entry != 0 && l.Sources[s.rule.Entry] != source && (s.own.Entry != 0 || l.Role(id) == engine.RoleWord)
		}
		if l.Role(id) == engine.RoleWord {
			ok = try(witness{text: source.Entry.Text})
		} else if l.search(matches(from.origin, anyMatch(l.plainRace(root))), atMost(witnessesPerLead, &ok, try)); !ok && source.Entry != nil && source.Entry.Pattern != nil {
			ok = try(witness{text: source.Entry.Pattern.Sample()})
		}
		if ok {
			break
		}
	}
	return s, id, ok
}

// plainRace returns the race of an entry alone, without what it needs regexp2 for.
func (l *linter) plainRace(root engine.Root) inspect.Race {
	if r := l.ruleOf[l.Sources[l.Entry(root)].Entry]; r != nil && r.Pattern.Irregular != "" {
		root = r.plain.Root
	}
	return l.Alone(root)
}

// loss words what the winner of a scene does to a match, and what to do about that.
func (l *linter) loss(s scene, loser engine.Match, name string) (how, fix string) {
	rival, role, taken := l.Name(s.rule.Entry), l.Role(loser.Entry), inspect.Quote(s.Text)
	switch l.Loss(s.rule, loser) {
	case inspect.ToContinuation:
		return "takes " + taken + " first", "change the continuation, or remove " + name
	case inspect.ToWhitespace:
		return "is skipped first", "set whitespace to a pattern that leaves " + taken + " alone, or remove " + name
	case inspect.ToSpecific:
		return "is more specific and takes " + taken, "narrow " + rival + ", or remove the comment"
	case inspect.ToOpener:
		return "takes " + taken + ", since a comment's opener shuts out what does not always begin with it", "give what begins with the opener a rule of its own"
	case inspect.ToLonger:
		return "takes the longer " + taken, "narrow " + rival + ", or make " + name + " match as much and put it first"
	case inspect.ToOperator:
		return "matches as much, and an operator wins a tie", "remove one of the two"
	case inspect.ToEarlier:
		if role != engine.RoleRule {
			return "matches the same and comes first", earlierFix
		}
		fix = "move " + name + " above " + rival
		if e := l.Sources[loser.Entry].Entry; e.Mode != l.Sources[s.rule.Entry].Entry.Mode {
			fix = "a mode's own rules come before those that it includes, so narrow " + rival + " or remove " + name
		} else if l.Sources[s.rule.Entry].Entry.Reclassify && wordList.MatchString(e.Pattern.Source) {
			fix += ", or list its words under keywords"
		}
		return "matches as much and comes first", fix
	}
	switch how = "takes " + taken + " first"; role {
	case engine.RoleComment:
		return how, "remove one of the two"
	case engine.RoleSymbol:
		return how, "an operator beats a comment only if it is longer than the opener, so change one of the two"
	case engine.RoleRule:
		return how, "a rule beats a comment only if all its matches begin with the whole opener, so give such matches a rule of their own, or change the opener"
	}
	return how, "change the opener, or remove " + name
}

// wordList matches a pattern that only spells out some words.
var wordList = regexp.MustCompile(`^(?:\\b|\(\?[:i]|[\w()|])+$`)

const earlierFix = "remove one of the two, or give the first an after or not_after condition"

func (l *linter) describeLostWord(f *Finding, s scene, id engine.EntryID) {
	rival, word := s.rule.Entry, l.Sources[id].Entry
	var how string
	switch isRule := l.Role(rival) == engine.RoleRule; {
	case isRule && s.rule.Length < len(word.Text):
		how, f.Fix = "takes only "+inspect.Quote(s.Text), "widen "+l.Name(rival)+", or list the word under operators"
	case isRule && !l.Sources[rival].Entry.Reclassify:
		how = "takes it, and its matches are not looked up, as it is " + inspect.WhyNoLookup(l.Sources[rival].Entry)
		f.Fix = fmt.Sprintf("let a rule without that setting take the word first, or remove %s", f.Subject)
	case isRule:
		rival, how, f.Fix = s.winner.Entry, "has the same text and comes first", earlierFix
	case l.Role(rival) == engine.RoleSymbol:
		how, f.Fix = "takes it before any rule can", "remove one of the two"
	default:
		how, f.Fix = l.loss(s, engine.Match{Entry: id, Length: len(word.Text)}, f.Subject)
	}
	f.Rival, f.Message = l.Name(rival), f.Message+s.on()+", "+l.cite(rival, f.Pos)+" "+how
}
