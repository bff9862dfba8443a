package engine

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// A stray is a run of characters that nothing matches. It is under way if its Line is set.
type stray struct {
	Position
	// attempt is the offset from which a walk got furthest, and failure how it ended.
	attempt uint32
	failure
}

// maxQuoted is the number of characters of the input that a message shows.
const maxQuoted = 20

// takeStray adds the character at the position to the run.
func (s *Scanner) takeStray(f failure) {
	if s.stray.Line == 0 {
		if s.indent(s.start) {
			return
		}
		s.stray = stray{Position: s.start}
		s.context = s.program.Kinds[KindError].Context
	}
	if f.partial != 0 && (s.stray.partial == 0 || f.reached-s.start.Offset > s.stray.reached-s.stray.attempt) {
		s.stray.attempt, s.stray.failure = s.start.Offset, f
	}
	s.reader.Advance(len(s.charAt(s.start.Offset)))
}

// charAt returns the character at offset, or "" at the end of the input.
func (s *Scanner) charAt(offset uint32) string {
	r := s.reader
	for more := true; more && !utf8.FullRuneInString(r.from(offset)); {
		more = r.More()
	}
	_, size := utf8.DecodeRuneInString(r.from(offset))
	return r.from(offset)[:size]
}

// strayToken returns the run so far, which ends at s.start.
func (s *Scanner) strayToken() Token {
	return Token{s.reader.from(s.stray.Offset)[:s.start.Offset-s.stray.Offset], KindError, s.stray.Position}
}

// endStray queues the run, if there is one.
func (s *Scanner) endStray() {
	if s.stray.Line == 0 {
		return
	}
	tok := s.strayToken()
	s.emit(tok, s.context, &Error{tok.Position, s.strayMessage(tok.Text)})
	s.stray = stray{}
}

// endStrayEarly queues the run, if there is one, before a match that is certain
// but may yet grow. It reports whether it did. At a named byte no match is
// certain, since its manager may decline it.
func (s *Scanner) endStrayEarly() bool {
	if s.stray.Line == 0 || s.named(s.reader.from(s.start.Offset)[0]) {
		return false
	}
	s.endStray()
	return true
}

func (s *Scanner) strayMessage(text string) string {
	run := &s.stray
	unexpected := "unexpected " + quote(text)
	if s.mode != 0 {
		unexpected += " in mode " + s.program.Modes[s.mode].Name
	}
	if run.partial == 0 {
		return unexpected
	}
	name := s.program.Entries[run.partial].Name
	obstacle := s.charAt(run.reached)
	matched := s.reader.from(run.attempt)[:run.reached-run.attempt]
	var why string
	switch {
	case run.refused:
		why = name + " starts like this but does not match"
	case obstacle == "":
		why = "the input ends before " + name + " is complete"
	case obstacle == "\n" || obstacle == "\r":
		why = "the line ends before " + name + " is complete"
	default:
		return unexpected + ": " + name + " matches " + quote(matched) + " but cannot go on with " + quote(obstacle)
	}
	if !strings.ContainsAny(matched[:1], "\"'`") {
		return unexpected + ": " + why
	}
	if run.attempt != run.Offset {
		return unexpected + ", with an unclosed string: " + why
	}
	return "unclosed string: " + why
}

// quote returns the start of text as a Go string literal.
func quote(text string) string {
	count := 0
	for i := range text {
		if count++; count > maxQuoted {
			return strconv.Quote(text[:i]) + "..."
		}
	}
	return strconv.Quote(text)
}
