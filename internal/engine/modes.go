package engine

// maxModeDepth bounds the memory that a run of openers can take.
const maxModeDepth = 1_000_000

// A frame is a push that has not been popped.
type frame struct {
	// below is the mode to return to.
	below  uint16
	opener Position
}

// modeFault tells why an entry cannot change the mode as it asks, if it cannot.
func (s *Scanner) modeFault(entry *Entry) string {
	switch {
	case entry.Pop && len(s.frames) == 0:
		return entry.Name + " closes a mode, but none is open"
	case !entry.Pop && len(s.frames) == maxModeDepth:
		return entry.Name + " opens one mode too many: the limit is 1,000,000"
	}
	return ""
}

// changeMode pops and pushes as far as it can, and returns what went wrong.
func (s *Scanner) changeMode(entry *Entry, at Position) (fault string) {
	fault = s.modeFault(entry)
	if top := len(s.frames) - 1; entry.Pop && top >= 0 {
		s.mode, s.frames = s.frames[top].below, s.frames[:top]
	}
	if entry.Push && len(s.frames) < maxModeDepth {
		s.mode, s.frames = entry.Mode, append(s.frames, frame{s.mode, at})
	}
	return fault
}

// finishModes reports the innermost mode that is still open at the end of the input.
func (s *Scanner) finishModes(end Position) {
	if top := len(s.frames) - 1; top >= 0 {
		s.insert(KindError, end, &Error{s.frames[top].opener,
			"mode " + s.program.Modes[s.mode].Name + " is opened here and still open at the end of the input"})
	}
}
