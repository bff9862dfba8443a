package engine

// laysOut reports whether the records need a pass for inserted tokens. The
// table alone places a terminator that no bracket can suspend.
func (s *Scanner) laysOut() bool {
	layout := &s.program.Layout
	return layout.Brackets || layout.Indents || layout.Terminates && s.trivia
}

// admit lets GetToken take the next run of the batch's records.
func (s *Scanner) admit() {
	w := &s.window
	first, end, next := w.admitted, w.count, w.count
	if s.laysOut() {
		end, next = s.layOut(first)
	} else if s.managers != nil {
		s.recallPrevious()
	}
	s.next, s.stop, w.admitted = uintptr(first)*recordSize, uintptr(end)*recordSize, next
}

// token returns record i.
func (s *Scanner) token(i int) Token {
	s.next, s.stop = uintptr(i)*recordSize, uintptr(i+1)*recordSize
	tok, _ := Pop(s, nil)
	return tok
}

// recallPrevious finds the batch's last token that is not skipped.
func (s *Scanner) recallPrevious() {
	w, p := &s.window, s.program
	for i := w.count - 1; i >= 0; i-- {
		if !s.trivia || !p.Entries[p.Table.Marks[w.records[i].mark].Entry].Skip {
			s.previous = s.token(i)
			return
		}
	}
}

// layOut follows brackets and line ends from record i on, until a token is to
// be inserted or a record dropped. It returns the end of the run of records
// that comes before the queue, and the record to go on from.
func (s *Scanner) layOut(i int) (end, next int) {
	w, p := &s.window, s.program
	for ; i < w.count; i++ {
		r := &w.records[i]
		info := &p.Table.Marks[r.mark]
		switch entry := &p.Entries[info.Entry]; {
		case info.Terminates && !s.trivia:
			if !s.endLine(r.Offset) {
				return s.dropRecord(i)
			}
			s.context = p.Kinds[p.Layout.Terminator].Context &^ Pending
		case entry.Skip:
			if s.context&Pending != 0 && !entry.Joins && (i+1 == w.count || w.records[i+1].Line != r.Line) {
				s.skip(s.token(i), false, nil)
				return s.dropRecord(i)
			}
			continue
		default:
			if s.line.starting {
				if s.indent(r.Position); len(s.queue) > 0 {
					return i, i
				}
			}
			s.context = entry.Context
			s.line.count(p.Kinds[entry.Kind].Bracket)
		}
		if s.managers != nil {
			s.previous = s.token(i)
		}
	}
	s.measure(s.reader.at.Offset)
	return i, i
}

func (s *Scanner) dropRecord(i int) (end, next int) {
	if i+1 == s.window.count {
		s.measure(s.reader.at.Offset)
	}
	return i, i + 1
}
