package reference

import "github.com/scangen/scangen/spec"

// A layout is what the terminator and indentation remember.
type layout struct {
	terminatorDue bool
	brackets      int
	// atLineStart reports that the next token is the first of a logical line.
	atLineStart bool
	// continuation is where the first one since the last token or line end stands, or -1.
	continuation int
	levels       []int
}

func newLayout() layout {
	return layout{atLineStart: true, continuation: -1, levels: []int{0}}
}

// follow notes a token of the input that was not skipped.
func (s *scan) follow(tok spec.TokenRef) {
	s.previous = tok
	s.layout.continuation = -1
	t := s.spec.Terminator
	if t == nil {
		return
	}
	s.layout.terminatorDue = s.holds(t.When)
	for _, b := range t.Brackets {
		if tok.Kind == b.Open {
			s.layout.brackets++
			break
		}
		if tok.Kind == b.Close {
			s.layout.brackets = max(0, s.layout.brackets-1)
			break
		}
	}
}

func (s *scan) insert(kind string, at int) {
	s.tokens = append(s.tokens, s.text.token(kind, at, at))
	s.previous = spec.TokenRef{Kind: kind}
	s.layout.terminatorDue = false
}

// skip passes over tok, the text of c, and acts on its first line end.
func (s *scan) skip(c claim, tok Token) {
	t, l := s.spec.Terminator, &s.layout
	if t != nil && c.entry != nil && c.entry == t.Continuation {
		if l.continuation < 0 {
			l.continuation = s.at
		}
		s.addTrivia(tok)
		return
	}
	end := s.at + c.length
	lineEnd := s.at
	for lineEnd < end && !s.text.endsLine(lineEnd) {
		lineEnd++
	}
	if lineEnd == end {
		s.addTrivia(tok)
		return
	}
	l.continuation = -1
	if t == nil || !l.terminatorDue || l.brackets > 0 {
		l.atLineStart = l.atLineStart || t == nil
		s.addTrivia(tok)
		return
	}
	l.atLineStart = true
	var rest Token
	if tok.Kind == spec.KindWhitespace && tok.ErrorAt == (Position{}) {
		tok, rest = s.text.token(tok.Kind, s.at, lineEnd), s.text.token(tok.Kind, lineEnd, end)
	}
	s.addTrivia(tok)
	s.insert(t.Kind, lineEnd)
	s.addTrivia(rest)
}

// insertIndentation acts before a token, and reports whether it inserted any.
func (s *scan) insertIndentation() bool {
	indent, l := s.spec.Indent, &s.layout
	if indent == nil || !l.atLineStart {
		return false
	}
	l.atLineStart = false
	first := s.at
	if l.continuation >= 0 {
		first = l.continuation
	}
	width, level := s.text.indentation(first, indent.TabSize), l.levels[len(l.levels)-1]
	if width > level {
		l.levels = append(l.levels, width)
		s.insert(indent.IndentKind, s.at)
	} else if s.dedentTo(width) != width {
		s.insert(spec.KindError, s.at)
	}
	return width != level
}

// dedentTo closes the levels deeper than width, and returns the one that is left.
func (s *scan) dedentTo(width int) int {
	l := &s.layout
	for l.levels[len(l.levels)-1] > width {
		l.levels = l.levels[:len(l.levels)-1]
		s.insert(s.spec.Indent.DedentKind, s.at)
	}
	return l.levels[len(l.levels)-1]
}

func (s *scan) closeLayout() {
	if s.layout.terminatorDue {
		s.insert(s.spec.Terminator.Kind, s.at)
	}
	s.dedentTo(0)
}

// indentation measures the blanks that lead the line of character i, up to i.
func (t *text) indentation(i, tabSize int) int {
	if i > 0 && t.runes[i-1] == '\r' {
		return 0 // also inside a CRLF, which is on no line's margin
	}
	width := 0
	for _, r := range t.runes[i-(t.places[i].Col-1) : i] {
		switch r {
		case ' ':
			width++
		case '\t':
			width += tabSize - width%tabSize
		case '\f':
			width = 0
		default:
			return width
		}
	}
	return width
}
