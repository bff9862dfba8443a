package engine

import (
	"slices"
	"time"
)

// irregular is a scan's state for the rules that a backtracking matcher runs.
type irregular struct {
	runes runeBuffer
	rules []ruleAccount
	// running holds the matches whose ends the walk has yet to reach.
	running []runningMatch
}

type ruleAccount struct {
	// reach is the offset just past the last barrier or closer found, or the end of the input.
	reach uint32
	// length is that of the last match.
	length int
	spent  time.Duration
	// verdict is the last one, if judged is set. A walk that a repair has given up is made again.
	verdict struct {
		offset uint32
		length int
	}
	judged bool
	// fault switches the rule off.
	fault    error
	reported bool
}

type runningMatch struct {
	rule, length int
}

// ask runs an irregular rule whose regular part has matched, and tells the
// automaton the verdict. It reports false if the DFA lacks that move.
func (w *walker) ask(rule int) bool {
	s := w.s
	if len(s.irregular.rules) == 0 {
		s.irregular.rules = append(s.irregular.rules, make([]ruleAccount, len(s.program.Irregular))...)
	}
	account, length := &s.irregular.rules[rule], -1
	if account.judged && account.verdict.offset == w.from {
		length = account.verdict.length
	} else if account.fault == nil {
		if length, w.Halted = s.matchIrregular(rule, w.from); w.Halted {
			return true
		}
		account.verdict.offset, account.verdict.length, account.judged = w.from, length, true
		w.text = s.reader.from(w.from)
	}
	if account.fault != nil && !account.reported {
		if w.Halted = s.repairing; w.Halted {
			return true
		}
		account.reported = true
		s.insertError(s.reader.Position(), "rule "+s.program.Entries[s.program.Irregular[rule].Entry].Name+
			" ran away here and is off for the rest of this input: "+account.fault.Error())
	}
	s.memo.finish(w.from+uint32(w.Length), sequel{ask: w.place()})
	if length < max(w.i, 1) {
		w.fail(s.program.Irregular[rule].Entry)
		w.refused = w.partial == s.program.Irregular[rule].Entry
		return w.tell(rule, Failed)
	}
	s.irregular.running = append(s.irregular.running, runningMatch{rule, length})
	w.deadline = min(w.deadline, length)
	return w.tell(rule, Matches)
}

// endIrregular tells the automaton of a match that ends where the walk stands.
func (w *walker) endIrregular() bool {
	running := w.s.irregular.running
	ended := slices.IndexFunc(running, func(m runningMatch) bool { return m.length == w.i })
	rule := running[ended].rule
	w.s.irregular.running, w.deadline = slices.Delete(running, ended, ended+1), never
	for _, m := range w.s.irregular.running {
		w.deadline = min(w.deadline, m.length)
	}
	return w.tell(rule, EndsHere)
}

func (w *walker) tell(rule int, v Verdict) bool {
	w.state = w.move(w.s.program.Alphabet.Verdict(rule, v)).Next
	return w.state != Unbuilt
}
