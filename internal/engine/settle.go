package engine

// settle takes the next piece of text by the plain walk, and queues its tokens.
func (s *Scanner) settle() {
	r := s.reader
	s.start = r.Position()
	s.holdUnsettled()
	if s.rewalking {
		m := s.walk(s.rewalk, s.origin(s.rewalk, AllStages))
		m.Length -= int(s.start.Offset - s.rewalk)
		s.rewalking = false
		s.take(m)
		return
	}
	next := r.Peek(1)
	if next == "" {
		s.finish()
		return
	}
	named := s.named(next[0])
	stages := AllStages
	if named {
		if s.managers.Claim() {
			return
		}
		// White space that no manager took must not end a line early.
		stages = s.managers.Stages() & (StageOperators | StageRules)
	}
	switch m := s.walk(s.start.Offset, s.origin(s.start.Offset, stages)); {
	case m.Halted || m.Entry != 0 && !named:
		s.take(m)
	case m.Entry != 0: // its manager did not take it
		s.takeStray(failure{})
	default:
		s.takeStray(m.failure)
	}
}

// named reports whether the managers must be asked one by one at a byte.
func (s *Scanner) named(b byte) bool { return s.managers != nil && s.program.Named[b] }

// holdUnsettled keeps in a stream the text that no token has taken yet.
func (s *Scanner) holdUnsettled() {
	switch {
	case s.program.ReadsBack:
	case s.stray.Line != 0:
		s.reader.hold(s.stray.Offset)
	case s.rewalking:
		s.reader.hold(s.rewalk)
	default:
		s.reader.hold(s.start.Offset)
	}
}

// take queues the tokens of a match at the position.
func (s *Scanner) take(m Match) {
	if m.Halted {
		return
	}
	s.endStray()
	entry := &s.program.Entries[m.Entry]
	if entry.Nesting > 0 {
		m = s.closeNested(m)
		entry = &s.program.Entries[m.Entry]
	}
	if !entry.Skip && s.indent(s.start) {
		return
	}
	tok := s.cut(entry.Kind, m.Length)
	var err *Error
	if entry.Pop || entry.Push {
		if message := s.changeMode(entry, tok.Position); message != "" {
			err = &Error{tok.Position, message}
		}
	}
	if entry.Message != "" {
		err = &Error{tok.Position, entry.Message}
	}
	if entry.Skip {
		s.skip(tok, entry.Joins, err)
	} else {
		s.emit(tok, entry.Context, err)
	}
}

// closeNested extends the match of a nested comment's opener to its closer,
// or to the end of the input.
func (s *Scanner) closeNested(m Match) Match {
	inside := Origin{Inside: m.Entry}
	for depth := 1; depth > 0; {
		mark := s.walk(s.start.Offset+uint32(m.Length), inside)
		m.Entry, m.Length = mark.Entry, m.Length+mark.Length
		nesting := s.program.Entries[mark.Entry].Nesting
		if nesting == 0 {
			break
		}
		depth += int(nesting)
	}
	return m
}

// cut advances by n bytes and returns the text that no token has taken yet.
func (s *Scanner) cut(kind Kind, n int) Token {
	r := s.reader
	r.Advance(n)
	return Token{r.from(s.start.Offset)[:r.at.Offset-s.start.Offset], kind, s.start}
}

// emit queues a token that is not skipped.
func (s *Scanner) emit(tok Token, next Context, err *Error) {
	s.queue = append(s.queue, result{tok, err})
	s.previous, s.context = tok, next
	s.line.depth = depthAfter(s.line.depth, s.program.Kinds[tok.Kind].Bracket)
}

// keep queues a skipped token if it is wanted, or if it has a fault to report.
func (s *Scanner) keep(tok Token, err *Error) {
	if s.trivia && tok.Text != "" || err != nil {
		s.queue = append(s.queue, result{tok, err})
	}
}

// insert queues a token without text, which no terminator follows.
func (s *Scanner) insert(kind Kind, at Position, err *Error) {
	next := s.program.Kinds[kind].Context
	if s.program.Layout.Terminates {
		next &^= Pending
	}
	s.emit(Token{Kind: kind, Position: at}, next, err)
}

func (s *Scanner) insertError(at Position, message string) {
	s.endStray()
	s.insert(KindError, at, &Error{at, message})
}

// finish queues the tokens that the end of the input calls for.
func (s *Scanner) finish() {
	if s.managers != nil && s.managers.Claim() {
		return
	}
	s.endStray()
	s.finishLayout(s.start)
	s.finishModes(s.start)
	s.finished = true
}
