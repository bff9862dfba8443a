package engine

// maxBackUp bounds the marks that a repair throws away, which keeps the scan linear.
const maxBackUp = 64

// repair walks the match that has run into the trap at index i, so that the
// batch need not end there: backing up and irregular rules are common enough.
// If the match is an ordinary one within a line, it leaves the mark of its end,
// which asks for attention, and returns that index and the events before it.
// If not it returns i and n as they are.
func (s *Scanner) repair(from, i, n int) (end, events int) {
	p, w := s.program, &s.window
	events = s.toCertainBoundary(n)
	context := s.context
	if events > 0 {
		from = int(w.events.index[events-1])
		context = p.Table.Marks[w.marks[from]&MarkID].Context
	}
	offset := w.offset(from)
	s.repairing = true
	m := s.walk(offset, Origin{Mode: s.mode, Class: uint16(context.Class()), Behind: s.behind(offset), Stages: AllStages})
	s.repairing = false
	end, inside := w.index(offset + uint32(m.Length))
	if m.Halted || !inside || end < i-maxBackUp {
		return i, n
	}
	mark := p.Table.endMark(m.Entry, s.mode, context)
	if mark == 0 || hasLineEnd(w.symbols[from:end]) {
		return i, n
	}
	w.marks[end], w.marks[end+1] = mark|MarkAttention, MarkTrap
	return end, events
}

func hasLineEnd(symbols []byte) bool {
	for _, symbol := range symbols {
		if symbol <= '\r' && (symbol == '\n' || symbol == '\r') {
			return true
		}
	}
	return false
}

// endMark returns the mark that ends a match of an entry, or 0 if the table has none.
func (t *Table) endMark(entry EntryID, mode uint16, context Context) Mark {
	for _, end := range t.Ends[t.FirstEnds[entry]:t.FirstEnds[entry+1]] {
		if end.Mode == mode && (end.Mark&MarkToken != 0 || end.Context == context) {
			return end.Mark
		}
	}
	return 0
}
