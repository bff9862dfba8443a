package compile

import (
	"maps"
	"slices"

	"github.com/scangen/scangen/internal/engine"
)

// The budget of the shared DFA. Past it, each scan works out the states that
// it needs, which is slower but always right.
const (
	budgetStates = 50_000
	budgetBytes  = 24 << 20
	// budgetWork counts instructions visited, which keeps loading under a second.
	budgetWork = 12_000_000
)

// An explorer works out a DFA breadth first, so that a budget cuts off only
// the far ends of long matches.
type explorer struct {
	*engine.Builder
	program *engine.Program
	reacher *reacher
	alike   partition
	// tested[set] is the last state that was found to test the set.
	tested []engine.State
	moves  []engine.Move
	work   int
}

func newExplorer(p *engine.Program) *explorer {
	return &explorer{Builder: engine.NewBuilder(p), program: p, reacher: newReacher(p.NFA), tested: make([]engine.State, len(p.NFA.Sets)/p.NFA.SetWords)}
}

func (c *compiler) buildDFA() {
	p := c.Program
	e := newExplorer(p)
	starts := make([]engine.State, len(p.Modes)*p.DFA.Classes*p.Alphabet.Behinds)
	for mode := range p.Modes {
		for class := range p.DFA.Classes {
			for behind := range p.Alphabet.Edge + 1 {
				if start := &starts[p.StartIndex(mode, class, behind)]; *start == engine.Unbuilt && e.withinBudget() {
					*start = e.Start(engine.Origin{Mode: uint16(mode), Class: uint16(class), Behind: behind, Stages: engine.AllStages})
					e.work += len(p.NFA.Modes[mode])
				}
			}
		}
	}
	for _, id := range slices.Sorted(maps.Keys(p.NFA.Inside)) {
		if e.withinBudget() {
			p.Entries[id].Inside = e.Start(engine.Origin{Inside: id})
		}
	}
	for state := engine.FirstState; int(state) < len(e.Partial) && e.withinBudget(); state++ {
		e.explore(state)
	}
	c.Complete = e.withinBudget()
	p.DFA.Moves, p.DFA.Symbols, p.DFA.Partial, p.DFA.Starts = e.Moves, e.Symbols, e.Partial, starts
}

func (e *explorer) withinBudget() bool {
	states, bytes := e.Size()
	return states < budgetStates && bytes < budgetBytes && e.work < budgetWork
}

// explore fills in a state's row. Most states test few sets, so it takes one
// step for all the symbols that those do not tell apart.
func (e *explorer) explore(state engine.State) {
	nfa, alphabet := e.program.NFA, &e.program.Alphabet
	e.alike.reset(int(alphabet.Edge) + 1)
	test := func(set uint32) {
		if e.tested[set] != state {
			e.tested[set] = state
			e.alike.refine(func(sym int) bool { return nfa.Has(set, engine.Symbol(sym)) })
			e.work += len(e.alike.part) / 8
		}
	}
	reached, looksBack := e.reacher.reach(e.Threads(state)), false
	for _, pc := range reached {
		inst := &nfa.Insts[pc]
		if inst.Op == engine.OpChar || inst.Op == engine.OpAhead {
			test(inst.Arg)
		}
		if inst.Role == engine.RoleWhitespace {
			test(nfa.Stops)
		}
		looksBack = looksBack || inst.Op == engine.OpChar && nfa.Insts[inst.Next].LooksBack
	}
	if looksBack {
		for behind := range alphabet.Behinds {
			e.alike.refine(func(sym int) bool { return int(alphabet.Behind[sym]) == behind })
		}
	}
	e.moves = e.moves[:0]
	for sym, part := range e.alike.part {
		if part == len(e.moves) {
			e.moves = append(e.moves, e.Move(state, engine.Symbol(sym)))
			e.work += len(reached)
		}
		e.Moves[int(state)*e.Symbols+sym] = e.moves[part]
	}
	e.exploreVerdicts(state)
}

// exploreVerdicts fills in the verdicts that a walk can give in a state.
func (e *explorer) exploreVerdicts(state engine.State) {
	p := e.program
	for rule := range p.Irregular {
		verdict := func(v engine.Verdict) { e.Move(state, p.Alphabet.Verdict(rule, v)) }
		if slices.Contains(e.moves, engine.Move{Next: engine.Ask, Accept: engine.EntryID(rule)}) {
			verdict(engine.Failed)
			verdict(engine.Matches)
		}
		// A running match ends even if its thread was put out of the race.
		verdict(engine.EndsHere)
		e.work += len(e.Threads(state))
	}
}
