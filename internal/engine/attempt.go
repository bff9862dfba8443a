package engine

import (
	"errors"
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

// matchIrregular returns the length in bytes of a rule's match at offset, or -1.
// A matcher cannot tell that it has looked at the end of its text, so it is
// given all that it may look at. It halts if that would make a batch wait.
func (s *Scanner) matchIrregular(rule int, offset uint32) (length int, halted bool) {
	r, account, irregular := s.reader, &s.irregular.rules[rule], &s.program.Irregular[rule]
	if irregular.Closers != (ASCIISet{}) {
		return s.searchCloser(rule, offset)
	}
	for end := offset; account.reach <= offset; r.More() {
		rest := r.from(end)
		if i := irregular.Barriers.index(rest); i >= 0 {
			account.reach = end + uint32(i+1)
			break
		}
		if end += uint32(len(rest)); !r.mayGrow() {
			account.reach = end
			break
		}
		if s.repairing {
			return 0, true
		}
	}
	return s.attempt(rule, offset, account.reach), false
}

// eagerTries is how often any new text is worth another try, so that a typed
// line gets its tokens. After that the text must double, which keeps the time linear.
const eagerTries = 16

// searchCloser tries a rule on ever more text, until its match is final.
func (s *Scanner) searchCloser(rule int, offset uint32) (length int, halted bool) {
	r, account := s.reader, &s.irregular.rules[rule]
	for try, size := 0, 2*account.length+64; ; try, size = try+1, size*4 {
		text := r.from(offset)
		end := min(size, len(text))
		if end < len(text) || r.mayGrow() {
			end = lastWholeChar(text[:end])
		}
		length = s.attempt(rule, offset, offset+uint32(end))
		// The matcher has also seen what was decoded for earlier attempts.
		end = int(s.irregular.runes.end - offset)
		size = max(size, end)
		whole := end == len(text) && !r.mayGrow()
		if whole || account.fault != nil || length >= 0 && s.hasCloser(rule, offset+uint32(length), offset+uint32(end)) {
			account.length = min(max(length, 0), fullBuffer)
			return length, false
		}
		wanted := len(text) + 1
		if try >= eagerTries {
			wanted *= 2
		}
		for size >= len(text) && r.mayGrow() {
			if s.repairing {
				return 0, true
			}
			if r.More(); len(r.from(offset)) >= wanted {
				break
			}
		}
		size = min(size, len(text))
	}
}

// hasCloser reports whether one of a rule's closers stands between two offsets.
// Many matches may share a distant one, so it is sought only once.
func (s *Scanner) hasCloser(rule int, from, to uint32) bool {
	account := &s.irregular.rules[rule]
	if account.reach <= from {
		i := s.program.Irregular[rule].Closers.index(s.reader.from(from)[:to-from])
		if i < 0 {
			return false
		}
		account.reach = from + uint32(i+1)
	}
	return account.reach <= to
}

// lastWholeChar returns the length of text without a character that it may have cut.
func lastWholeChar(text string) int {
	for i := max(0, len(text)-utf8.UTFMax+1); i < len(text); i++ {
		if !utf8.FullRuneInString(text[i:]) {
			return i
		}
	}
	return len(text)
}

// attempt runs a rule's matcher at offset, on the text at least up to end.
func (s *Scanner) attempt(rule int, offset, end uint32) int {
	runes, account := &s.irregular.runes, &s.irregular.rules[rule]
	runes.cover(s.reader, offset, end, s.program.ReadsBack)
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
