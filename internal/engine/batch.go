package engine

import "unsafe"

// batch turns the text at the position into records, as far as the table can.
// It reports false if the plain walk must take the next token.
func (s *Scanner) batch() bool {
	p, w := s.program, &s.window
	if p.Table == nil || activePath == plainPath || s.reader.at.Offset < w.plainUntil ||
		s.stray.Line != 0 || s.rewalking || s.line.starting && p.Layout.Contextual {
		w.resume = -1
		return false
	}
	at := s.reader.Position()
	from, ok := s.enterWindow(at.Offset)
	if !ok {
		w.resume = -1
		return false
	}
	events := s.gather(from)
	if events == 0 {
		w.resume = -1
		return true
	}
	s.record(from, at, events)
	return true
}

// enterWindow makes the marks true from an input offset, and returns its index.
func (s *Scanner) enterWindow(offset uint32) (from int, ok bool) {
	p, w := s.program, &s.window
	from, inside := w.index(offset)
	if inside {
		return from, from == w.resume || w.restart(from, s.tableStart(s.context, offset))
	}
	if len(s.reader.Rest()) < smallestWindow {
		return 0, false
	}
	w.load(p, s.reader, s.tableStart(s.context, offset))
	return 0, w.marks[0] != MarkTrap
}

func (s *Scanner) tableStart(context Context, offset uint32) uint32 {
	p := s.program
	return uint32(p.Table.Starts[p.TableIndex(s.mode, context, s.behind(offset))])
}

// gather lists the events after index from, up to the last boundary that is
// certain, and returns their number. It follows the changes of mode on the way.
func (s *Scanner) gather(from int) int {
	w := &s.window
	i, n, end := from+1, 0, w.end
	for {
		i, n = compress(w.marks, i, end, &w.events, n)
		if i == end || n >= batchSize {
			break
		}
		if w.marks[i] == MarkTrap {
			i, n = s.repair(from, i, n)
		}
		mark := w.marks[i]
		if mark == MarkTrap || !s.followMode(mark, n) {
			w.plainUntil = w.offset(i) + 1
			break
		}
		w.events.index[n], w.events.mark[n] = uint16(i), mark
		n++
		info := &s.program.Table.Marks[mark&MarkID]
		if (info.Mode != s.mode || w.marks[i+1] == MarkTrap) && !w.restart(i, s.tableStart(info.Context, w.offset(i))) {
			w.plainUntil = w.offset(i) + 1
			break
		}
		i++
	}
	n = s.toCertainBoundary(n)
	// The plain walk takes the last match of what has been read, and one that
	// fills a window or a batch. Any other is seen whole in the next window.
	if i == end && w.last || n == 0 && (i < end || from == 0) {
		w.plainUntil = max(w.plainUntil, w.offset(min(i, len(w.symbols))))
	}
	if w.spent = i == end; w.spent && n == 0 {
		w.discard()
	}
	return n
}

// toBoundary returns the number of the first n events that end in a boundary.
func (w *window) toBoundary(n int) int {
	for n > 0 && w.marks[w.events.index[n-1]]&MarkBoundary == 0 {
		n--
	}
	return n
}

// toCertainBoundary is toBoundary, but passes over one that later text may undo.
func (s *Scanner) toCertainBoundary(n int) int {
	w := &s.window
	if n = w.toBoundary(n); n > 0 && s.program.Table.Marks[w.marks[w.events.index[n-1]]&MarkID].Rival != 0 {
		return w.toBoundary(n - 1)
	}
	return n
}

// followMode changes the mode as a mark asks, unless that is a fault. The
// mark becomes event n, which stands in for the opener's position.
func (s *Scanner) followMode(mark Mark, n int) bool {
	entry := &s.program.Entries[s.program.Table.Marks[mark&MarkID].Entry]
	if s.modeFault(entry) != "" {
		return false
	}
	s.changeMode(entry, Position{Offset: uint32(n)})
	return true
}

// record makes the records of n events after index from, which is position at,
// and moves the reader past them.
func (s *Scanner) record(from int, at Position, n int) {
	w, table := &s.window, s.program.Table
	c, kinds := cursor{uint32(from), w.start, at.Line, uint32(from) - at.Col, &tokenView}, table.Kinds
	if s.trivia {
		c.view, kinds = &triviaView, table.TriviaKinds
	}
	w.count, w.admitted = assemble(w.marks, &w.events, n, &c, &w.records), 0
	if !w.isASCII() {
		w.records.toBytes(w.count, w.start, w.offsets)
	}
	s.records, s.text, s.base = unsafe.Pointer(&w.records), unsafe.Pointer(unsafe.StringData(w.text)), w.start
	s.kinds = unsafe.Pointer(&kinds[0])
	s.locateOpeners(at)

	last := int(w.events.index[n-1])
	s.reader.at = Position{w.offset(last), c.line, uint32(last) - c.lineStart}
	if !s.laysOut() {
		s.context = table.Marks[w.marks[last]&MarkID].Context
	} else if w.count == 0 {
		s.measure(s.reader.at.Offset)
	}
	if w.resume = last; w.spent {
		w.discard()
	}
}

// locateOpeners gives the frames that this batch has left open their positions.
func (s *Scanner) locateOpeners(at Position) {
	w, first := &s.window, len(s.frames)
	for first > 0 && s.frames[first-1].opener.Line == 0 {
		first--
	}
	for i := first; i < len(s.frames); i++ {
		if n := w.toBoundary(int(s.frames[i].opener.Offset)); n > 0 {
			at = s.reader.locate(at, w.offset(int(w.events.index[n-1])))
		}
		s.frames[i].opener = at
	}
}
