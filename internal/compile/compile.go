// Package compile turns a spec into the tables that the engine runs: entries,
// then an NFA and its alphabet, a DFA, and the table of the bulk path.
package compile

import (
	"errors"
	"fmt"
	"math"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// Options describe the chain of managers that a Program is for.
type Options struct {
	// Terminator and Indentation switch on the spec's sections of those names.
	Terminator, Indentation bool
	// Kinds are declared by custom managers, and follow the spec's.
	Kinds []string
	// Stages lists the built-in stages that the chain runs unchanged, in its order.
	Stages []engine.Stage
	// Custom reports that the chain has other managers.
	Custom bool
	// Named are the bytes that those can start on, and Stops those
	// among them that end a run of white space.
	Named, Stops [256]bool
}

// Default returns the Options of the default chain.
func Default() Options {
	return Options{Terminator: true, Indentation: true,
		Stages: []engine.Stage{engine.StageWhite, engine.StageOperators, engine.StageRules}}
}

// A Result is a Program and the way back from it to its spec.
type Result struct {
	Program *engine.Program
	// Sources is indexed by engine.EntryID.
	Sources []Source
	// Previous holds an example of a previous token for each class of context.
	Previous []spec.TokenRef
	// FirstBytes holds the bytes that each stage may start with, if the Program has Named bytes.
	FirstBytes map[engine.Stage][256]bool
	// Complete reports that the DFA has every move: it kept within its budget.
	Complete bool
	// Probes are those that Lazy was given.
	Probes []Probe
}

// A Source is what an engine.Entry was made from. A comment has several entries.
type Source struct {
	Entry   *spec.Entry
	Comment *spec.Comment
}

// A compiler holds what the stages of one compilation share.
type compiler struct {
	Result
	spec    *spec.Spec
	options Options
	kinds   map[string]engine.Kind
	modes   map[*spec.Mode]uint16
	// conditions holds the distinct conditions, the one that always holds first.
	conditions []spec.Condition
	// sets holds the sets that instructions refer to, until the alphabet is known.
	sets setTable
	// stages holds the first instruction of each entry of a stage.
	stages map[engine.Stage][]uint32
}

// Spec compiles sp. It fails only if sp exceeds a limit.
func Spec(sp *spec.Spec, options Options) (*Result, error) {
	c, err := prepare(sp, options, nil)
	if err != nil {
		return nil, err
	}
	c.buildDFA()
	c.nameBytes()
	c.buildTable()
	return &c.Result, nil
}

// prepare compiles as far as the NFA and its alphabet.
func prepare(sp *spec.Spec, options Options, probes []*pattern.Node) (*compiler, error) {
	if len(sp.Modes) == 0 {
		return nil, errors.New("the Spec has no modes: get one from spec.Load or spec.Parse")
	}
	c := &compiler{spec: sp, options: options}
	c.Program = &engine.Program{NFA: &engine.NFA{}}
	c.declareKinds()
	addProbes := func() error { c.addProbes(probes); return nil }
	for _, stage := range []func() error{c.buildNFA, addProbes, c.buildContexts, c.buildAlphabet} {
		if err := stage(); err != nil {
			return nil, fmt.Errorf("%s: %w", sp.Modes[0].Pos.File, err)
		}
	}
	return c, nil
}

// maxNumbered is how many things of one sort a uint16 can number, with room to spare.
const maxNumbered = math.MaxUint16 - 535

func tooMany(what string, limit int) error {
	return fmt.Errorf("the spec is too large: it needs more than %d %s", limit, what)
}

func (c *compiler) declareKinds() {
	p := c.Program
	c.kinds = make(map[string]engine.Kind, len(c.spec.Kinds))
	for _, names := range [][]string{c.spec.Kinds, c.options.Kinds} {
		for _, name := range names {
			c.kinds[name] = engine.Kind(len(p.Kinds))
			p.Kinds = append(p.Kinds, engine.KindInfo{Name: name})
		}
	}
	if t := c.terminator(); t != nil {
		p.Layout.Terminates, p.Layout.Terminator, p.Layout.Brackets = true, c.kinds[t.Kind], len(t.Brackets) > 0
		for _, pair := range t.Brackets {
			p.Kinds[c.kinds[pair.Open]].Bracket, p.Kinds[c.kinds[pair.Close]].Bracket = 1, -1
		}
	}
	if in := c.spec.Indent; in != nil && c.options.Indentation {
		p.Layout.Indents, p.Layout.TabSize = true, in.TabSize
		p.Layout.Indent, p.Layout.Dedent = c.kinds[in.IndentKind], c.kinds[in.DedentKind]
	}
}

// terminator returns the spec's terminator if the chain has a manager for it.
func (c *compiler) terminator() *spec.Terminator {
	if !c.options.Terminator {
		return nil
	}
	return c.spec.Terminator
}
