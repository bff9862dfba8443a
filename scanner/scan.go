package scanner

import (
	"fmt"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/engine"
)

// A Scan is what a Manager sees of the scan that invokes it. Emit, Skip and
// Fail each take the text from the end of the last token to the reader's
// position, which may be empty.
type Scan struct {
	chain *Chain
	host  *engine.Host
	// current is the index of the manager that is being invoked.
	current int
	// states holds a pointer for each manager that has called State.
	states map[stateKey]any
	// idle counts each manager's claims at offset idleAt.
	idle   []int
	idleAt uint32
	stages stages
}

// maxIdleClaims is how often a manager may claim without advancing. It may
// have many empty tokens to give, one at a time, but not without end.
const maxIdleClaims = 10_000

// Emit makes a token.
func (s *Scan) Emit(kind Kind) {
	switch {
	case int(kind) >= len(s.chain.program.Kinds):
		s.Fail(fmt.Sprintf("manager %T made a token of kind %d, which it has not declared", s.manager(), kind))
	case kind == KindError:
		s.Fail(fmt.Sprintf("manager %T rejects this text", s.manager()))
	default:
		s.host.Emit(kind, "")
	}
}

// Skip makes a token that is seen only as trivia.
func (s *Scan) Skip(kind Kind) { s.host.Skip(kind) }

// Fail makes an ERROR token, which comes with an *Error that has the message.
func (s *Scan) Fail(message string) {
	if message == "" {
		s.Emit(KindError)
	} else {
		s.host.Emit(KindError, message)
	}
}

// Previous returns the last token that was not skipped, if there is one.
func (s *Scan) Previous() (Token, bool) { return s.host.Previous() }

// Mode returns the name of the current mode.
func (s *Scan) Mode() string { return s.host.Mode() }

type stateKey struct {
	manager int
	// typed is a nil pointer that tells the state's type.
	typed any
}

// State returns the invoked manager's own T for this scan, which starts as the zero T.
func State[T any](s *Scan) *T {
	key := stateKey{s.current, (*T)(nil)}
	state, ok := s.states[key].(*T)
	if !ok {
		if s.states == nil {
			s.states = map[stateKey]any{}
		}
		state = new(T)
		s.states[key] = state
	}
	return state
}

func (s *Scan) manager() Manager { return s.chain.links[s.current].manager }

// A dispatcher is a Scan as the engine sees it.
type dispatcher Scan

// Stages implements engine.Managers.
func (d *dispatcher) Stages() engine.Stage { return d.chain.stages }

// Claim implements engine.Managers.
func (d *dispatcher) Claim() bool {
	s := (*Scan)(d)
	r, offset := (*coderreader.CodeReader)(s.host.Reader()), s.host.Start().Offset
	next := r.Peek(1)
	if s.idleAt != offset {
		s.idleAt = offset
		clear(s.idle)
	}
	s.stages = stages{}
	for i := range s.chain.links {
		l := &s.chain.links[i]
		if next != "" && l.startsOn != nil && !l.startsOn[next[0]] || s.idle != nil && s.idle[i] > maxIdleClaims {
			continue
		}
		s.current = i
		if l.manager.Invoke(r, s) {
			s.host.Skip(KindWhitespace)
			s.checkProgress(offset)
			return true
		}
		// A manager that gave tokens with text has claimed, whatever it says.
		if s.host.Rewind(); s.host.Start().Offset != offset {
			return true
		}
	}
	return s.claimSteppedAside()
}

func (s *Scan) checkProgress(offset uint32) {
	if s.host.Start().Offset != offset {
		return
	}
	if s.idle == nil {
		s.idle = make([]int, len(s.chain.links))
	}
	if s.idle[s.current]++; s.idle[s.current] > maxIdleClaims {
		s.Fail(fmt.Sprintf("manager %T claimed %d times without advancing", s.manager(), maxIdleClaims))
	}
}
