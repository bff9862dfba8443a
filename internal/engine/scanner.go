package engine

import (
	"io"
	"iter"
	"unsafe"
)

// A Scanner cuts one input into tokens. It is not safe for concurrent use.
type Scanner struct {
	// The records from next up to stop, in bytes from records, are the next
	// tokens. Their texts lie at text, which is input offset base, and kinds
	// has a Kind for each mark.
	next, stop           uintptr
	records, text, kinds unsafe.Pointer
	base                 uint32

	trivia  bool
	program *Program
	reader  *Reader
	// managers is nil unless the Program has Named bytes.
	managers Managers
	// err is set once there are no more tokens.
	err error
	// scratch is borrowed from the first token to the last.
	*scratch
}

// A scratch is all the state of a scan that is under way. Its buffers outlive
// the scan, so that a new Scanner costs next to nothing.
type scratch struct {
	progress
	// queue holds the tokens that follow the records, from head on.
	queue     []result
	head      int
	frames    []frame
	indents   []int
	memo      memo
	irregular irregular
	lazy      *Builder
	window    window
}

// progress is the part of a scratch that starts from zero.
type progress struct {
	mode    uint16
	context Context
	// previous is the last token that was not skipped, if its Line is set.
	previous Token
	// start is where the text begins that no token has taken yet.
	start Position
	stray stray
	line  logicalLine
	// rewalking is set if a run of white space from offset rewalk was cut short.
	rewalk    uint32
	rewalking bool
	// repairing is set while a walk must neither wait for input nor queue a token.
	repairing bool
	finished  bool
}

type result struct {
	token Token
	err   *Error
}

// Managers is a chain that the automaton does not speak for everywhere.
type Managers interface {
	// Claim offers the text at the position, or the end of the input, to each
	// manager in turn, and reports whether one took it.
	Claim() bool
	// Stages returns those that the chain has managers for.
	Stages() Stage
}

// Init readies a zero Scanner. Managers may be nil.
func Init(s *Scanner, p *Program, r *Reader, managers Managers) {
	s.program, s.reader, s.managers = p, r, managers
}

// KeepTrivia makes skipped text come as tokens too, so that the texts of all
// tokens joined are the input. Call it before the first token.
func (s *Scanner) KeepTrivia() {
	s.trivia = s.trivia || s.scratch == nil
}

// GetToken returns the next token. At the end of the input it returns io.EOF,
// and so does every later call. An *Error comes with its token, and the next
// call goes on. Any other error is the reader's own, and is final.
func (s *Scanner) GetToken() (tok Token, err error) {
	tok, err = Pop(s, Refill)
	return
}

// Pop returns the next record as a token, or else what refill returns. It is
// written to fit the inliner's budget, callers included: calling a parameter
// counts for little there, and so do named results.
func Pop(s *Scanner, refill func(*Scanner) (Token, error)) (tok Token, err error) {
	if s.next == s.stop {
		tok, err = refill(s)
	} else {
		r := (*record)(unsafe.Add(s.records, s.next))
		s.next += recordSize
		tok = Token{
			unsafe.String((*byte)(unsafe.Add(s.text, r.Offset-s.base)), r.length),
			*(*Kind)(unsafe.Add(s.kinds, 2*uintptr(r.mark))),
			r.Position,
		}
	}
	return
}

// All returns the tokens that GetToken would. It ends at the end of the input,
// or after an error of the reader.
func (s *Scanner) All() iter.Seq2[Token, error] {
	return func(yield func(Token, error) bool) {
		for failed := false; ; {
			tok, err := Pop(s, Refill)
			if err != nil {
				if err == io.EOF || failed {
					return
				}
				failed = s.err != nil
			}
			if !yield(tok, err) {
				return
			}
		}
	}
}

// Refill returns the next token when no record is waiting.
func Refill(s *Scanner) (Token, error) {
	if s.scratch == nil {
		if s.err != nil {
			return Token{}, s.err
		}
		s.begin()
	}
	for {
		if s.head < len(s.queue) {
			next := s.queue[s.head]
			s.queue[s.head] = result{}
			if s.head++; s.head == len(s.queue) {
				s.queue, s.head = s.queue[:0], 0
			}
			if next.err != nil {
				return next.token, next.err
			}
			return next.token, nil
		}
		switch {
		case s.window.admitted < s.window.count:
			if s.admit(); s.next != s.stop {
				return s.GetToken()
			}
		case s.finished:
			return s.end(io.EOF)
		case !s.batch():
			s.settle()
			// What was made of text that an error cut off is worthless.
			if err := s.reader.Err(); err != nil {
				return s.end(err)
			}
		}
	}
}

func (s *Scanner) begin() {
	p, r := s.program, s.reader
	if s.scratch, _ = p.scratch.Get().(*scratch); s.scratch == nil {
		s.scratch = new(scratch)
	}
	s.context = p.Start
	if p.ReadsBack {
		r.hold(r.base)
	}
	if r.at.Offset == 0 && r.HasPrefix(byteOrderMark) {
		s.start = r.Position()
		s.keep(s.cut(KindWhitespace, len(byteOrderMark)), nil)
	}
	s.line.begin(r.at.Offset, p.Layout.Indents)
}

// end gives the scratch back, without any hold on the input.
func (s *Scanner) end(err error) (Token, error) {
	sc := s.scratch
	clear(sc.queue)
	sc.progress, sc.queue, sc.head, sc.frames, sc.indents = progress{}, sc.queue[:0], 0, sc.frames[:0], sc.indents[:0]
	sc.memo.failed, sc.memo.end, sc.irregular.rules = nil, 0, sc.irregular.rules[:0]
	sc.irregular.runes.reset()
	sc.window.reset()
	s.program.scratch.Put(sc)
	s.scratch, s.records, s.text, s.err = nil, nil, nil, err
	return Token{}, err
}
