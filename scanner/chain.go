package scanner

import (
	"fmt"
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/spec"
)

// A Chain is a spec compiled for an ordered list of managers. It never
// changes, and any number of goroutines may scan with it at once.
type Chain struct {
	program *engine.Program
	links   []link
	kinds   map[string]Kind
	// stages are those of all the links, and startingOn those whose entries may start with each byte.
	stages     engine.Stage
	startingOn [256]engine.Stage
}

// A link is a manager in its chain.
type link struct {
	manager Manager
	// startsOn is nil if the manager may start anywhere.
	startsOn *[256]bool
	// stages are those of the built-in managers that it is, or is made of.
	stages engine.Stage
	// unchanged reports that it is a built-in manager itself.
	unchanged bool
}

// NewChain initializes the managers and compiles sp for them. The built-in
// ones become one automaton, so that they cost no call for each token.
func NewChain(sp *spec.Spec, managers ...Manager) (*Chain, error) {
	chain := &Chain{links: make([]link, len(managers)), kinds: map[string]Kind{}}
	setup := &Setup{spec: sp, kinds: slices.Clip(sp.Kinds)}
	for i, manager := range managers {
		if manager == nil {
			return nil, fmt.Errorf("manager %d of the chain is nil", i+1)
		}
		setup.link = &chain.links[i]
		setup.link.manager = manager
		if err := manager.Initialize(setup); err != nil {
			return nil, fmt.Errorf("manager %T: %w", manager, err)
		}
		chain.stages |= setup.link.stages
	}
	options := chain.options()
	options.Kinds = setup.kinds[len(sp.Kinds):]
	var compiled *compile.Result
	var err error
	if chain.stages&engine.StageLazy != 0 {
		compiled, err = compile.Lazy(sp, options)
	} else {
		compiled, err = compile.Spec(sp, options)
	}
	if err != nil {
		return nil, err
	}
	chain.program = compiled.Program
	for stage, bytes := range compiled.FirstBytes {
		for b, starts := range bytes {
			if starts {
				chain.startingOn[b] |= stage
			}
		}
	}
	for kind, name := range setup.kinds {
		chain.kinds[name] = Kind(kind)
	}
	return chain, nil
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

// KindName returns the name of a kind.
func (c *Chain) KindName(kind Kind) string {
	if int(kind) >= len(c.program.Kinds) {
		return fmt.Sprintf("Kind(%d)", kind)
	}
	return c.program.Kinds[kind].Name
}

// Kind returns the kind of that name, if there is one.
func (c *Chain) Kind(name string) (Kind, bool) {
	kind, ok := c.kinds[name]
	return kind, ok
}

// Kinds returns the names of all kinds, indexed by Kind.
func (c *Chain) Kinds() []string {
	names := make([]string, len(c.program.Kinds))
	for kind, info := range c.program.Kinds {
		names[kind] = info.Name
	}
	return names
}

// IsTrivia reports whether the spec skips all its tokens of that kind.
func (c *Chain) IsTrivia(kind Kind) bool {
	skipped := kind == KindWhitespace || kind == KindComment
	for _, entry := range c.program.Entries[1:] {
		if entry.Kind == kind {
			if skipped = entry.Skip; !skipped {
				break
			}
		}
	}
	return skipped
}
