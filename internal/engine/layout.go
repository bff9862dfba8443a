package engine

import (
	"strconv"
	"strings"
)

// A logicalLine is the state of the terminator and of indentation.
type logicalLine struct {
	// depth counts the open brackets.
	depth int
	// starting is set until the line's first token, if indentation counts.
	starting bool
	// width is the indentation in the text up to offset measured. It can grow
	// while leading is set.
	width    int
	measured uint32
	leading  bool
	// unbroken is the offset up to which terminateEarly has found no line end.
	unbroken uint32
}

func (l *logicalLine) begin(offset uint32, indents bool) {
	*l = logicalLine{starting: indents, measured: offset, leading: true}
}

// depthAfter counts a bracket. A closer with nothing to close is ignored.
func depthAfter(depth int, bracket int8) int { return max(0, depth+int(bracket)) }

// measure follows the indentation through the skipped text before offset.
func (s *Scanner) measure(offset uint32) {
	l := &s.line
	if !l.starting {
		return
	}
	text := s.reader.from(l.measured)[:offset-l.measured]
	width, leading := l.width, l.leading
	for i := range len(text) {
		switch c := text[i]; {
		case c == ' ' && leading:
			width++
		case c == '\n' || c == '\r':
			width, leading = 0, true
		case !leading:
		case c == '\t':
			tab := s.program.Layout.TabSize
			width += tab - width%tab
		case c == '\f':
			width = 0
		default:
			leading = false
		}
	}
	l.width, l.leading, l.measured = width, leading, offset
}

// endLine ends the logical line at a line end, unless a bracket is open. It
// reports whether a terminator is to stand there.
func (s *Scanner) endLine(offset uint32) bool {
	if s.line.depth > 0 {
		return false
	}
	layout := &s.program.Layout
	s.line.begin(offset, layout.Indents)
	s.context &^= Pending
	return layout.Terminates
}

// lineEnd returns the index of the first line end in the text at offset, or -1.
// A CRLF ends its line at the LF.
func (s *Scanner) lineEnd(text string, offset uint32) int {
	for i := range len(text) {
		if text[i] == '\n' || text[i] == '\r' && s.charAt(offset+uint32(i)+1) != "\n" {
			return i
		}
	}
	return -1
}

// skip passes over a skipped token, and queues the terminator that it may call for.
func (s *Scanner) skip(tok Token, joins bool, err *Error) {
	end, at := tok.End(), -1
	if joins {
		s.measure(tok.Offset)
		s.line.measured, s.line.leading = end, false
	} else if s.context&Pending != 0 {
		at = s.lineEnd(tok.Text, tok.Offset)
	}
	if at < 0 || !s.endLine(tok.Offset+uint32(at)) {
		s.keep(tok, err)
	} else {
		// White space is split, so that offsets keep rising. A comment stays whole.
		rest := Token{Kind: tok.Kind, Position: tok.after(tok.Text[:at])}
		if tok.Kind == KindWhitespace {
			tok.Text, rest.Text = tok.Text[:at], tok.Text[at:]
		}
		s.keep(tok, err)
		s.insert(s.program.Layout.Terminator, rest.Position, nil)
		s.keep(rest, nil)
	}
	s.measure(end)
}

// terminateEarly queues the terminator that the n bytes of white space at the
// position call for, though the run may go on: someone who has typed a line
// must not have to type another to see it end. It reports whether it did.
func (s *Scanner) terminateEarly(offset uint32, n int) bool {
	if s.context&Pending == 0 || s.line.depth > 0 || !s.program.Layout.Terminates {
		return false
	}
	text := strings.TrimSuffix(s.reader.from(offset)[:n], "\r")
	searched := min(int(max(s.line.unbroken, offset)-offset), len(text))
	at := s.lineEnd(text[searched:], offset+uint32(searched))
	if at < 0 {
		s.line.unbroken = offset + uint32(len(text))
		return false
	}
	at += searched
	s.endStray()
	s.keep(s.cut(KindWhitespace, at), nil)
	s.endLine(offset + uint32(at))
	s.insert(s.program.Layout.Terminator, s.reader.Position(), nil)
	s.rewalk, s.rewalking = offset, true
	return true
}

// spaces is what most lines are indented by, and then the column tells the width.
const spaces = "                                                                "

// indent queues what the indentation before a token calls for. It reports
// whether entries or managers may now decide otherwise, so that the token must be sought again.
func (s *Scanner) indent(at Position) (again bool) {
	if !s.line.starting {
		return false
	}
	if n := at.Col - 1; n < at.Offset-s.line.measured && n <= uint32(len(spaces)) && s.reader.from(at.Offset - n)[:n] == spaces[:n] {
		s.line.width = int(n)
	} else {
		s.measure(at.Offset)
	}
	s.line.starting = false
	layout, width, before := &s.program.Layout, s.line.width, s.context
	if width == s.indentation() {
		return false
	}
	if width > s.indentation() {
		s.indents = append(s.indents, width)
		s.insert(layout.Indent, at, nil)
	}
	s.dedent(width, at)
	if width != s.indentation() {
		s.insert(KindError, at, &Error{at, "this line is indented by " + strconv.Itoa(width) +
			", which no enclosing block is: the nearest is indented by " + strconv.Itoa(s.indentation())})
	}
	return s.context.Class() != before.Class() || s.managers != nil
}

func (s *Scanner) indentation() int {
	if len(s.indents) == 0 {
		return 0
	}
	return s.indents[len(s.indents)-1]
}

// dedent closes the levels that are deeper than width.
func (s *Scanner) dedent(width int, at Position) {
	for width < s.indentation() {
		s.indents = s.indents[:len(s.indents)-1]
		s.insert(s.program.Layout.Dedent, at, nil)
	}
}

func (s *Scanner) finishLayout(end Position) {
	if layout := &s.program.Layout; layout.Terminates && s.context&Pending != 0 {
		s.insert(layout.Terminator, end, nil)
	}
	s.dedent(0, end)
}
