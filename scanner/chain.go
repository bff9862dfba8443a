package scanner

import (
	"fmt"
	"reflect"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/chain"
	"github.com/scangen/scangen/spec"
)

// A Chain is a spec compiled for an ordered list of managers. It never
// changes, and any number of goroutines may scan with it at once.
type Chain chain.Chain

// NewChain initializes the managers and compiles sp for them. The built-in
// ones become one automaton, so that they cost no call for each token.
func NewChain(sp *spec.Spec, managers ...Manager) (*Chain, error) {
	links := make([]chain.Manager, len(managers))
	for i, manager := range managers {
		if manager == nil {
			return nil, fmt.Errorf("manager %d of the chain is nil", i+1)
		}
		links[i] = chain.Manager{
			Type:       reflect.TypeOf(manager),
			Initialize: func(setup *chain.Setup) error { return manager.Initialize((*Setup)(setup)) },
			Invoke: func(scan *chain.Scan) bool {
				return manager.Invoke((*coderreader.CodeReader)(scan.Host().Reader()), (*Scan)(scan))
			},
		}
	}
	c, err := chain.New(sp, links)
	return (*Chain)(c), err
}

func (c *Chain) core() *chain.Chain { return (*chain.Chain)(c) }

// KindName returns the name of a kind.
func (c *Chain) KindName(kind Kind) string {
	if int(kind) >= len(c.core().Program().Kinds) {
		return fmt.Sprintf("Kind(%d)", kind)
	}
	return c.core().Program().Kinds[kind].Name
}

// Kind returns the kind of that name, if there is one.
func (c *Chain) Kind(name string) (Kind, bool) { return c.core().Kind(name) }

// Kinds returns the names of all kinds, indexed by Kind.
func (c *Chain) Kinds() []string {
	names := make([]string, len(c.core().Program().Kinds))
	for kind, info := range c.core().Program().Kinds {
		names[kind] = info.Name
	}
	return names
}
