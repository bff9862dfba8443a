package engine

import (
	"errors"
	"slices"
	"time"
	"unicode/utf8"
)

// Besides the matcher's own limit on one attempt, a rule has this much time
// for a whole scan. Without it, many attempts that each stay just under that
// limit would stall the scan.
const (
	ruleTime        = 2 * time.Second
	ruleTimePerByte = 5 * time.Microsecond
)

var (
	errRuleTime = errors.New("its attempts took more than 2s and 5µs a byte in all")
	clockStart  = time.Now()
)

// irregular is a scan's state for the rules that a backtracking matcher runs.
type irregular struct {
	runes runeBuffer
	rules []ruleAccount
	// running holds the matches whose ends the walk has yet to reach.
	running []runningMatch
}

type ruleAccount struct {
	// reach is the offset just past the last barrier found, or the end of the input.
	reach uint32
	spent time.Duration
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
	if account.fault == nil {
		if w.Halted = !s.findReach(rule, w.from); w.Halted {
			return true
		}
		length, w.text = s.matchIrregular(rule, w.from), s.reader.from(w.from)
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

// findReach reads as far as a match of a rule at offset may look. It reports
// false if that would make a batch wait.
func (s *Scanner) findReach(rule int, offset uint32) bool {
	r, account, barriers := s.reader, &s.irregular.rules[rule], &s.program.Irregular[rule].Barriers
	for end := offset; account.reach <= offset; r.More() {
		rest, i := r.from(end), 0
		if *barriers == [2]uint64{} {
			i = len(rest)
		}
		for i < len(rest) && (rest[i] >= utf8.RuneSelf || barriers[rest[i]/64]>>(rest[i]%64)&1 == 0) {
			i++
		}
		if end += uint32(min(i+1, len(rest))); i < len(rest) || !r.mayGrow() {
			account.reach = end
			break
		}
		if s.repairing {
			return false
		}
	}
	return true
}

// matchIrregular returns the length in bytes of a rule's match at offset, or -1.
func (s *Scanner) matchIrregular(rule int, offset uint32) int {
	runes, account := &s.irregular.runes, &s.irregular.rules[rule]
	runes.cover(s.reader, offset, account.reach, s.program.ReadsBack)
	began := time.Since(clockStart)
	length, err := s.program.Irregular[rule].Matcher.Match(runes.list, runes.index)
	account.spent += time.Since(clockStart) - began
	if err == nil && account.spent > ruleTime+ruleTimePerByte*time.Duration(int64(offset)+int64(length)) {
		err = errRuleTime
	}
	if account.fault = err; err != nil || length < 0 {
		return -1
	}
	return runes.bytes(s.reader, length)
}
