package engine

// A Host is a Scanner as its managers see it. Generated scanners have no
// managers, and leave this file out.
type Host Scanner

func (h *Host) scanner() *Scanner { return (*Scanner)(h) }

// Reader returns the reader of the scan.
func (h *Host) Reader() *Reader { return h.reader }

// Match walks the entries of some stages at the position.
func (h *Host) Match(stages Stage) Match {
	s := h.scanner()
	return s.walk(s.start.Offset, s.origin(s.start.Offset, stages))
}

// Take queues the tokens of a match that Match has just returned.
func (h *Host) Take(m Match) {
	h.scanner().take(m)
	h.start = h.reader.Position()
}

// Advanced reports whether the position is past the end of the last token.
func (h *Host) Advanced() bool { return h.reader.at.Offset != h.start.Offset }

// Start returns where the next token begins.
func (h *Host) Start() Position { return h.start }

// Rewind returns to the end of the last token.
func (h *Host) Rewind() { h.reader.at, h.reader.afterCR = h.start, false }

// Emit queues the text since the last token as a token, with an error if message is set.
func (h *Host) Emit(kind Kind, message string) {
	s := h.scanner()
	s.endStray()
	// An empty token at the end of the input starts no line.
	if s.line.starting && (h.Advanced() || s.reader.Peek(1) != "") {
		s.indent(s.start)
	}
	tok := s.cut(kind, 0)
	var err *Error
	if message != "" {
		err = &Error{tok.Position, message}
	}
	s.emit(tok, s.program.Kinds[kind].Context, err)
	s.start = s.reader.Position()
}

// Skip passes over the text since the last token as trivia.
func (h *Host) Skip(kind Kind) {
	if s := h.scanner(); h.Advanced() {
		s.endStray()
		s.skip(s.cut(kind, 0), false, nil)
		s.start = s.reader.Position()
	}
}

// Previous returns the last token that was not skipped.
func (h *Host) Previous() (Token, bool) {
	if h.stray.Line != 0 {
		return h.scanner().strayToken(), true
	}
	return h.previous, h.previous.Line != 0
}

// Mode returns the name of the mode.
func (h *Host) Mode() string { return h.program.Modes[h.mode].Name }

// Held returns the text that the reader still has before offset and from it on.
func (r *Reader) Held(offset uint32) (before, after string, ok bool) {
	if offset < r.base || uint64(offset-r.base) > uint64(len(r.text)) {
		return "", "", false
	}
	return r.text[:offset-r.base], r.from(offset), true
}

// Origin returns what a walk of all stages from the position depends on.
func (h *Host) Origin() Origin { return h.scanner().origin(h.start.Offset, AllStages) }

// Try walks from the position as if the scan stood at o. It also returns how
// many bytes the walk passed with a rule, an operator or a comment still in the race.
func (h *Host) Try(o Origin) (m Match, reached int) {
	s := h.scanner()
	if m = s.walk(s.start.Offset, o); m.partial != 0 {
		reached = int(m.reached - s.start.Offset)
	}
	return m, reached
}

// Opener returns where the mode was opened, if it was.
func (h *Host) Opener() (Position, bool) {
	if len(h.frames) == 0 {
		return Position{}, false
	}
	return h.frames[len(h.frames)-1].opener, true
}

// RanAway reports whether a rule is off for the rest of the input.
func (h *Host) RanAway(id EntryID) bool {
	for i, account := range h.irregular.rules {
		if h.program.Irregular[i].Entry == id {
			return account.fault != nil
		}
	}
	return false
}

// Line reports whether the previous token calls for a terminator, and how many brackets are open.
func (h *Host) Line() (pending bool, brackets int) { return h.context&Pending != 0, h.line.depth }
