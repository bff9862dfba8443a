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
		if end, next = s.layOut(first); next == w.count {
			s.measure(s.reader.at.Offset)
		}
	} else if s.managers != nil {
		s.recall(0, w.count)
	}
	s.next, s.stop, w.admitted = uintptr(first)*recordSize, uintptr(end)*recordSize, next
}

// token returns record i.
func (s *Scanner) token(i int) Token {
	s.next, s.stop = uintptr(i)*recordSize, uintptr(i+1)*recordSize
	tok, _ := Pop(s, nil)
	return tok
}

// recall notes the last of some records that is not skipped as the previous token.
func (s *Scanner) recall(first, end int) {
	for i := end - 1; i >= first; i-- {
		if info := &s.program.Table.Marks[s.window.records[i].mark]; !s.trivia || !info.Skip {
			if s.managers != nil {
				s.previous = s.token(i)
			}
			if s.laysOut() {
				s.context = info.Context
			}
			return
		}
	}
}

// layOut follows brackets and line ends from record i on, until a token is to
// be inserted or a record dropped. It returns the end of the run of records
// that comes before the queue, and the record to go on from.
func (s *Scanner) layOut(i int) (end, next int) {
	marks, records := s.program.Table.Marks, s.window.records[:s.window.count]
	for ; i < len(records); i++ {
		if s.line.starting {
			if s.trivia && marks[records[i].mark].Skip {
				continue
			}
			if s.indent(records[i].Position); len(s.queue) > 0 {
				return i, i
			}
		}
		first := i
		i = s.toLineEnd(records, i)
		if s.recall(first, i); i == len(records) {
			break
		}
		if s.trivia {
			s.skip(s.token(i), false, nil)
			return i, i + 1
		}
		if !s.endLine(records[i].Offset) {
			return i, i + 1
		}
		s.recall(i, i+1)
	}
	return i, i
}

// toLineEnd counts brackets from record i on, up to the one where the table has placed a terminator.
func (s *Scanner) toLineEnd(records []record, i int) int {
	marks, depth := s.program.Table.Marks, s.line.depth
	for ; i < len(records); i++ {
		info := &marks[records[i].mark]
		if info.Terminates || info.Terminated {
			break
		}
		depth = depthAfter(depth, info.Bracket)
	}
	s.line.depth = depth
	return i
}
