package engine

import (
	"math"
	"unicode/utf8"
)

// A Match is the outcome of a walk.
type Match struct {
	// Entry is the winner, or 0 if nothing matched.
	Entry  EntryID
	Length int
	// failure tells where the walk gave up.
	failure
	// Halted reports that the walk has no outcome yet: tokens must go out
	// before it waits for more input.
	Halted bool
}

// A failure is the entry that got furthest, and the offset that it could not pass.
type failure struct {
	partial EntryID
	// refused reports that a matcher gave the verdict, so it may have got further.
	refused bool
	reached uint32
}

// A walker runs the automaton over one token, a character at a time. This
// plain walk handles every case; the bulk path only handles the common ones.
type walker struct {
	Match
	s    *Scanner
	dfa  *DFA
	lazy *Builder // if dfa is the scan's own
	// text starts at offset from, and text[:i] has led to state.
	from  uint32
	text  string
	i     int
	state State
	// checkpoint and deadline are the indexes in text at which the memo is next
	// consulted, and at which the next match of an irregular rule ends.
	checkpoint, deadline int
}

const never = math.MaxInt

// origin returns what a walk from offset depends on.
func (s *Scanner) origin(offset uint32, stages Stage) Origin {
	return Origin{Mode: s.mode, Class: uint16(s.context.Class()), Behind: s.behind(offset), Stages: stages}
}

func (s *Scanner) behind(offset uint32) Symbol {
	alphabet := &s.program.Alphabet
	if alphabet.Behinds > 1 {
		if r, size := s.reader.runeBefore(offset); size > 0 {
			return alphabet.Class(r)
		}
	}
	return alphabet.Edge
}

// walk finds the winning entry at an offset: in the shared DFA if that has all
// the states on the way, and in the scan's own if not.
func (s *Scanner) walk(from uint32, o Origin) Match {
	p := s.program
	w := walker{s: s, dfa: &p.DFA, from: from}
	switch {
	case o.Inside != 0:
		w.state = p.Entries[o.Inside].Inside
	case o.Stages == AllStages:
		w.state = p.DFA.Starts[p.StartIndex(int(o.Mode), int(o.Class), o.Behind)]
	}
	if w.state != Unbuilt && w.run() {
		return w.Match
	}
	if s.lazy == nil {
		s.lazy = NewBuilder(p)
	}
	s.lazy.trim(Unbuilt)
	w = walker{s: s, dfa: &s.lazy.DFA, lazy: s.lazy, from: from, state: s.lazy.Start(o)}
	w.run()
	return w.Match
}

// run walks until no entry can match more. It reports false if it comes to a
// move that the shared DFA lacks.
func (w *walker) run() bool {
	s := w.s
	w.text, w.deadline, w.checkpoint = s.reader.from(w.from), never, nextCheckpoint(w.from, 0)
	s.memo.begin(w.from)
	s.irregular.running = s.irregular.running[:0]
	for {
		w.runASCII()
		if w.i == w.deadline {
			if !w.endIrregular() {
				return false
			}
			continue
		}
		if w.i >= w.checkpoint && w.knownToFail() {
			break
		}
		sym, size := w.symbol()
		if w.Halted {
			return true
		}
		move := w.move(sym)
		if move.Next == Unbuilt {
			return false
		}
		if move.Next == Ask {
			if ok := w.ask(int(move.Accept)); !ok || w.Halted {
				return ok
			}
			continue
		}
		if move.Accept != 0 {
			w.Entry, w.Length = move.Accept, w.i
		}
		if move.Next == Dead {
			w.fail(w.dfa.Partial[w.state])
			break
		}
		w.state, w.i = move.Next, w.i+size
	}
	s.memo.finish(w.from+uint32(w.Length), sequel{failure: w.failure})
	return true
}

// runASCII takes the steps that need no thought. The last byte read is left
// out, since it may be an LF that ends the input.
func (w *walker) runASCII() {
	moves, symbols, classes := w.dfa.Moves, w.dfa.Symbols, &w.s.program.Alphabet.ASCII
	text := w.text[:max(0, min(len(w.text)-1, w.checkpoint, w.deadline))]
	i, state, entry, length := w.i, w.state, w.Entry, w.Length
	for i < len(text) && text[i] < utf8.RuneSelf {
		row := moves[int(state)*symbols:]
		move := row[classes[text[i]]]
		if move.Next < FirstState {
			break
		}
		i++
		// Within a loop no step has to wait for the one before.
		for move.Next == state && i < len(text) && text[i] < utf8.RuneSelf && row[classes[text[i]]] == move {
			i++
		}
		if move.Accept != 0 {
			entry, length = move.Accept, i-1
		}
		state = move.Next
	}
	w.i, w.state, w.Entry, w.Length = i, state, entry, length
}

func (w *walker) move(sym Symbol) Move {
	move := w.dfa.Moves[int(w.state)*w.dfa.Symbols+int(sym)]
	if move.Next == Unbuilt && w.lazy != nil {
		w.state = w.lazy.trim(w.state)
		return w.lazy.Move(w.state, sym)
	}
	return move
}

// fail notes that an entry got as far as the walk has, and no further.
func (w *walker) fail(partial EntryID) {
	if w.i > 0 && partial != 0 {
		w.failure = failure{partial: partial, reached: w.from + uint32(w.i)}
	}
}

// symbol returns the next symbol and its size. It waits for more of a stream
// only if the outcome depends on it.
func (w *walker) symbol() (Symbol, int) {
	alphabet, reader := &w.s.program.Alphabet, w.s.reader
	if w.Halted = w.s.repairing && reader.mayGrow() && len(w.text)-w.i < utf8.UTFMax; w.Halted {
		return 0, 0
	}
	for reader.mayGrow() && w.needsMore(w.text[w.i:]) && reader.More() {
		w.text = reader.from(w.from)
	}
	switch w.text[w.i:] {
	case "":
		return alphabet.Edge, 0
	case "\n":
		return alphabet.FinalLF, 1
	}
	r, size := utf8.DecodeRuneInString(w.text[w.i:])
	return alphabet.Class(r), size
}

// needsMore reports whether to wait for what follows rest, the unread end of a stream.
func (w *walker) needsMore(rest string) bool {
	alphabet := &w.s.program.Alphabet
	if rest == "\n" {
		lf := alphabet.ASCII['\n']
		// States' numbers compare only within the shared DFA.
		return lf != alphabet.FinalLF && (w.lazy != nil || w.move(lf).Next == Unbuilt || w.move(lf) != w.move(alphabet.FinalLF))
	}
	if utf8.FullRuneInString(rest) {
		return false
	}
	accept, ends := w.move(alphabet.Edge).Accept, true
	for sym := Symbol(0); sym <= alphabet.Edge; sym++ {
		move := w.move(sym)
		if move.Accept != accept || move.Next == Unbuilt || move.Next == Ask {
			return true
		}
		ends = ends && move.Next == Dead
	}
	if !ends && accept != 0 && w.dfa.Partial[w.state] == 0 {
		// Only white space is left in the race.
		w.Halted = w.s.terminateEarly(w.from, w.i)
	}
	if !ends && accept != 0 && !w.Halted {
		w.Halted = w.s.endStrayEarly()
	}
	return !ends && !w.Halted
}

func (w *walker) place() place {
	if w.lazy != nil {
		return place{offset: w.from + uint32(w.i), key: w.lazy.keys[w.state]} // numbers do not outlast a trim
	}
	return place{offset: w.from + uint32(w.i), state: w.state}
}

// knownToFail consults the memo at a checkpoint. It may also move the walk ahead.
func (w *walker) knownToFail() bool {
	w.checkpoint = nextCheckpoint(w.from, w.i)
	if w.deadline != never {
		return false // the state does not tell when the running matches end
	}
	next, known := w.s.memo.visit(w.place(), w.from+uint32(w.Length))
	if next.ask.offset == 0 {
		if next.partial != 0 {
			w.failure = next.failure
		}
		return known
	}
	if w.lazy != nil {
		next.ask.state = w.lazy.states[next.ask.key]
	}
	if next.ask.state != Unbuilt {
		w.i, w.state = int(next.ask.offset-w.from), next.ask.state
		w.checkpoint = nextCheckpoint(w.from, w.i)
	}
	return false
}
