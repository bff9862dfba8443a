package chain

import (
	"fmt"
	"reflect"

	"github.com/scangen/scangen/internal/engine"
)

// A Scan invokes a chain's managers for one scanner.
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

// Host returns the scanner.
func (s *Scan) Host() *engine.Host { return s.host }

// Emit makes a token, which is an error if it has a message or cannot be what the manager meant.
func (s *Scan) Emit(kind engine.Kind, message string) {
	if !s.declared(kind) {
		kind, message = engine.KindError, fmt.Sprintf("manager %v made a token of kind %d, which it has not declared", s.manager(), kind)
	}
	if kind == engine.KindError && message == "" {
		message = fmt.Sprintf("manager %v rejects this text", s.manager())
	}
	s.host.Emit(kind, message)
}

// Skip makes trivia, or an error as Emit does.
func (s *Scan) Skip(kind engine.Kind) {
	if s.declared(kind) {
		s.host.Skip(kind)
	} else {
		s.Emit(kind, "")
	}
}

func (s *Scan) declared(kind engine.Kind) bool { return int(kind) < len(s.chain.program.Kinds) }

type stateKey struct {
	manager int
	state   reflect.Type
}

// State returns the invoked manager's own T.
func State[T any](s *Scan) *T {
	key := stateKey{s.current, reflect.TypeFor[T]()}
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

func (s *Scan) manager() reflect.Type { return s.chain.links[s.current].Type }

// Stages implements engine.Managers.
func (s *Scan) Stages() engine.Stage { return s.chain.stages }

// Claim implements engine.Managers.
func (s *Scan) Claim() bool {
	next, offset := s.host.Reader().Peek(1), s.host.Start().Offset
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
		if l.Invoke(s) {
			s.host.Skip(engine.KindWhitespace)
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
		s.Emit(engine.KindError, fmt.Sprintf("manager %v claimed %d times without advancing", s.manager(), maxIdleClaims))
	}
}
