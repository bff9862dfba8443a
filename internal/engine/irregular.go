package engine

import (
	"errors"
	"slices"
	"strings"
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
	// runes is the input from some offset to its end, as the matcher needs it.
	// runes[index] is the character at offset.
	runes  []rune
	index  int
	offset uint32
	// ascii reports that runes has one character for each byte.
	ascii bool
	rules []ruleAccount
	// running holds the matches whose ends the walk has yet to reach.
	running []runningMatch
}

type ruleAccount struct {
	spent time.Duration
	off   bool
}

type runningMatch struct {
	rule, length int
}

// ask runs an irregular rule whose regular part has matched, and tells the
// automaton the verdict. It reports false if the DFA lacks that move.
func (w *walker) ask(rule int) bool {
	s := w.s
	for s.reader.More() {
	}
	w.text = s.reader.from(w.from)
	s.memo.trail = s.memo.trail[:0] // what happens from here on depends on where the walk began
	length, err := s.matchIrregular(rule, w.from)
	if err != nil {
		s.irregular.rules[rule].off = true
		s.insertError(s.reader.Position(), "rule "+s.program.Entries[s.program.Irregular[rule].Entry].Name+
			" ran away here and is off for the rest of this input: "+err.Error())
	}
	if length < max(w.i, 1) {
		w.fail(s.program.Irregular[rule].Entry)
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

// matchIrregular returns the length in bytes of a rule's match at offset, or -1.
func (s *Scanner) matchIrregular(rule int, offset uint32) (int, error) {
	ir := &s.irregular
	if len(ir.rules) == 0 {
		ir.rules = append(ir.rules, make([]ruleAccount, len(s.program.Irregular))...)
		s.decodeRest(offset)
	}
	account := &ir.rules[rule]
	if account.off {
		return -1, nil
	}
	s.seekRune(offset)
	began := time.Since(clockStart)
	length, err := s.program.Irregular[rule].Matcher.Match(ir.runes, ir.index)
	account.spent += time.Since(clockStart) - began
	if err == nil && account.spent > ruleTime+ruleTimePerByte*time.Duration(int64(offset)+int64(length)) {
		err = errRuleTime
	}
	if err != nil || length < 0 {
		return -1, err
	}
	if ir.ascii {
		return length, nil
	}
	text := s.reader.from(offset)
	for i := range text {
		if length--; length < 0 {
			return i, nil
		}
	}
	return len(text), nil
}

// decodeRest decodes all that a match at offset or later can look at.
func (s *Scanner) decodeRest(offset uint32) {
	_, size := s.reader.runeBefore(offset)
	text := s.reader.from(offset - uint32(size))
	if s.program.ReadsBack {
		text = strings.TrimPrefix(s.reader.text, byteOrderMark)
	}
	ir := &s.irregular
	ir.runes = slices.Grow(ir.runes[:0], len(text))[:len(text)]
	n := 0
	for _, r := range text {
		ir.runes[n] = r
		n++
	}
	ir.runes, ir.ascii = ir.runes[:n], n == len(text)
	ir.index, ir.offset = 0, s.reader.base+uint32(len(s.reader.text)-len(text))
}

// seekRune finds the character at offset, which is never before the last one sought.
func (s *Scanner) seekRune(offset uint32) {
	ir := &s.irregular
	if ir.ascii {
		ir.index += int(offset - ir.offset)
		ir.offset = offset
	}
	for ir.offset < offset {
		_, size := utf8.DecodeRuneInString(s.reader.from(ir.offset))
		ir.index, ir.offset = ir.index+1, ir.offset+uint32(size)
	}
}
