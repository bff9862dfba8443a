// Package chain compiles a spec for a list of managers, and invokes them where
// the automaton does not speak for them all. Package scanner is its public face.
package chain

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

// A Manager is a scanner.Manager, taken apart.
type Manager struct {
	Type       reflect.Type
	Initialize func(*Setup) error
	Invoke     func(*Scan) bool
}

// A Chain is a compiled spec and its managers.
type Chain struct {
	program *engine.Program
	links   []link
	kinds   map[string]engine.Kind
	// stages are those of all the links, and startingOn those whose entries may start with each byte.
	stages     engine.Stage
	startingOn [256]engine.Stage
}

// A link is a manager in its chain.
type link struct {
	Manager
	// startsOn is nil if the manager may start anywhere.
	startsOn *[256]bool
	// stages are those of the built-in managers that it is, or is made of.
	stages engine.Stage
	// unchanged reports that it is a built-in manager itself.
	unchanged bool
}

// New initializes the managers and compiles sp for them.
func New(sp *spec.Spec, managers []Manager) (*Chain, error) {
	c := &Chain{links: make([]link, len(managers))}
	setup := &Setup{spec: sp, kinds: slices.Clip(sp.Kinds)}
	for i, manager := range managers {
		setup.link = &c.links[i]
		setup.link.Manager = manager
		if err := manager.Initialize(setup); err != nil {
			return nil, fmt.Errorf("manager %v: %w", manager.Type, err)
		}
		c.stages |= setup.link.stages
	}
	options := c.options()
	options.Kinds = setup.kinds[len(sp.Kinds):]
	return c.adopt(compile.Spec(sp, options))
}

// Lazy returns the default chain without tables. Its managers are never invoked, so it has none.
func Lazy(sp *spec.Spec) (*Chain, error) {
	return new(Chain).adopt(compile.Lazy(sp, compile.Default()))
}

func (c *Chain) adopt(compiled *compile.Result, err error) (*Chain, error) {
	if err != nil {
		return nil, err
	}
	c.program, c.kinds = compiled.Program, map[string]engine.Kind{}
	for kind, info := range c.program.Kinds {
		c.kinds[info.Name] = engine.Kind(kind)
	}
	for stage, bytes := range compiled.FirstBytes {
		for b, starts := range bytes {
			if starts {
				c.startingOn[b] |= stage
			}
		}
	}
	return c, nil
}

func (c *Chain) options() (options compile.Options) {
	options.Terminator, options.Indentation = c.stages&engine.StageTerminator != 0, c.stages&engine.StageIndentation != 0
	beforeWhite := true
	for _, l := range c.links {
		beforeWhite = beforeWhite && l.stages&engine.StageWhite == 0
		if l.unchanged {
			if stage := l.stages & engine.AllStages; stage != 0 && !slices.Contains(options.Stages, stage) {
				options.Stages = append(options.Stages, stage)
			}
			continue
		}
		options.Custom = true
		for b := range options.Named {
			options.Named[b] = options.Named[b] || l.startsOn == nil || l.startsOn[b]
			options.Stops[b] = options.Stops[b] || beforeWhite && l.startsOn != nil && l.startsOn[b]
		}
	}
	return options
}

// Program returns what the engine runs.
func (c *Chain) Program() *engine.Program { return c.program }

// Kind returns the kind of that name, if there is one.
func (c *Chain) Kind(name string) (engine.Kind, bool) {
	kind, ok := c.kinds[name]
	return kind, ok
}

// Start readies a zero Scanner.
func (c *Chain) Start(s *engine.Scanner, r *engine.Reader) {
	var managers engine.Managers
	if c.program.Named != nil {
		managers = &Scan{chain: c, host: (*engine.Host)(s)}
	}
	engine.Init(s, c.program, r, managers)
}
