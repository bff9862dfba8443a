package lint

import (
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

func (l *linter) checkModes() {
	included := map[*spec.Mode]bool{}
	for _, mode := range l.Spec.Modes {
		for _, other := range mode.Includes {
			included[other] = true
		}
	}
	closable := l.closableModes()
	for i, mode := range l.Spec.Modes {
		pushers := l.entriesWhere(func(e *spec.Entry) bool { return e.Push == mode })
		switch index := uint16(i); {
		case !l.reach.entered[index] && !included[mode]:
			l.reportUnreachable(mode, pushers)
		case l.reach.entered[index] && !closable[index]:
			if at := slices.IndexFunc(pushers, func(e *spec.Entry) bool { return l.reach.won[compile.Source{Entry: e}] }); at >= 0 {
				l.reportEndless(index, pushers[at])
			}
		}
	}
}

func (l *linter) entriesWhere(holds func(*spec.Entry) bool) []*spec.Entry {
	return slices.DeleteFunc(slices.Clone(l.Spec.Entries), func(e *spec.Entry) bool { return !holds(e) })
}

func names(entries []*spec.Entry) string {
	list := make([]string, len(entries))
	for i, e := range entries {
		list[i] = e.Name
	}
	return inspect.List(list, "and")
}

// closableModes marks the modes that can be popped, at once or after they have been replaced.
func (l *linter) closableModes() map[uint16]bool {
	closable := map[uint16]bool{}
	closes := func(id engine.EntryID) bool {
		e := &l.Program.Entries[id]
		return e.Pop && (!e.Push || closable[e.Mode])
	}
	for known := -1; known < len(closable); {
		known = len(closable)
		for mode, changes := range l.reach.changes {
			if slices.ContainsFunc(changes, closes) {
				closable[mode] = true
			}
		}
	}
	return closable
}

func (l *linter) reportUnreachable(mode *spec.Mode, pushers []*spec.Entry) {
	f := Finding{Code: UnreachableMode, Pos: mode.Pos, Subject: mode.Name,
		Message: "the mode " + mode.Name + " cannot be reached: nothing pushes or includes it",
		Fix:     "add push: " + mode.Name + " to the entry that opens it, or remove it"}
	if len(pushers) > 0 {
		f.Message = "the mode " + mode.Name + " cannot be reached: it is pushed only by " + names(pushers) + ", which a scan never takes"
		f.Fix = "push it from an entry that can win in a mode that can be reached, or remove it"
	}
	l.report(f)
}

func (l *linter) reportEndless(index uint16, pusher *spec.Entry) {
	mode := l.Spec.Modes[index]
	f := Finding{Code: EndlessMode, Pos: mode.Pos, Subject: mode.Name, Fix: "add pop: true to the entry that closes it"}
	if index == 0 {
		f.Pos = pusher.Pos
	}
	why := "none of its entries pops"
	poppers := l.entriesWhere(func(e *spec.Entry) bool { return e.Pop && (e.Mode == mode || slices.Contains(mode.Includes, e.Mode)) })
	if slices.ContainsFunc(l.reach.changes[index], func(id engine.EntryID) bool { return l.Program.Entries[id].Pop }) {
		why, f.Fix = "it is only ever replaced by modes that are never closed either", "give one of them an entry with pop: true and no push"
	} else if len(poppers) > 0 {
		why, f.Fix = "it is popped only by "+names(poppers)+", which can never win there", "narrow the entries that take the closing text first"
	}
	f.Message = "the mode " + mode.Name + " cannot be left once " + pusher.Name + " has opened it: " + why
	l.report(f)
}
