package chain

import (
	"reflect"
	"slices"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

// A Setup collects what the managers declare.
type Setup struct {
	spec *spec.Spec
	// kinds holds the spec's kinds and then those that managers have declared.
	kinds []string
	// link is the manager that is being initialized.
	link *link
}

// Spec returns the chain's spec.
func (s *Setup) Spec() *spec.Spec { return s.spec }

// Kind returns the kind of that name, and declares it if it is new.
func (s *Setup) Kind(name string) engine.Kind {
	i := slices.Index(s.kinds, name)
	if i < 0 {
		i, s.kinds = len(s.kinds), append(s.kinds, name)
	}
	return engine.Kind(i)
}

// StartsOn adds to the bytes at which the manager is invoked.
func (s *Setup) StartsOn(bytes string) {
	if s.link.startsOn == nil {
		s.link.startsOn = new([256]bool)
	}
	for i := range len(bytes) {
		s.link.startsOn[bytes[i]] = true
	}
}

// BuiltIn notes that the manager is the built-in one of a stage, or is made of it.
func (s *Setup) BuiltIn(builtIn reflect.Type, stage engine.Stage) {
	s.link.stages |= stage
	s.link.unchanged = s.link.Type == builtIn || s.link.Type == reflect.PointerTo(builtIn)
}
