package compile

import (
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// A Probe is a tree that was assembled as a rule of no mode.
type Probe struct {
	Root engine.Root
	// Its instructions run from Match, the OpMatch, up to End.
	Match, End uint32
	// Marks lists for each number of a pattern.Mark the instructions that stand
	// for it. They do nothing but go on to Next.
	Marks map[int][]uint32
}

// Lazy compiles sp with no state worked out, for short scans and for the tools that
// study it. Those may add probes that share its alphabet. A probe has no pattern.Opaque.
func Lazy(sp *spec.Spec, options Options, probes ...*pattern.Node) (*Result, error) {
	c, err := prepare(sp, options, probes)
	if err != nil {
		return nil, err
	}
	p := c.Program
	p.DFA.Starts = make([]engine.State, len(p.Modes)*p.DFA.Classes*p.Alphabet.Behinds)
	c.nameBytes()
	return &c.Result, nil
}

func (c *compiler) addProbes(trees []*pattern.Node) {
	if len(trees) == 0 {
		return
	}
	id := c.addEntry(engine.Entry{Stage: engine.StageRules, Skip: true}, Source{})
	for _, tree := range trees {
		c.Probes = append(c.Probes, c.compileProbe(id, tree))
	}
}

// compileProbe returns the zero Probe if the NFA is full.
func (c *compiler) compileProbe(id engine.EntryID, tree *pattern.Node) Probe {
	nfa := c.Program.NFA
	a := c.assembler(engine.Inst{Entry: id, Role: engine.RoleRule})
	a.tags = uint32(len(nfa.Insts))
	for range marksIn(tree) {
		a.char(nil, 0)
	}
	probe := Probe{Match: a.match(id), Marks: map[int][]uint32{}}
	probe.Root.PC = a.node(tree, probe.Match)
	if probe.End = uint32(len(nfa.Insts)); probe.End > maxInsts {
		nfa.Insts = nfa.Insts[:a.tags]
		return Probe{}
	}
	for pc := probe.Match; pc < probe.End; pc++ {
		if inst := &nfa.Insts[pc]; inst.Op == engine.OpSplit && a.tags <= inst.Arg && inst.Arg < probe.Match {
			mark := int(inst.Arg - a.tags)
			probe.Marks[mark], inst.Arg = append(probe.Marks[mark], pc), 0
		}
	}
	return probe
}

// marksIn returns one more than the highest number of a Mark.
func marksIn(n *pattern.Node) (count int) {
	if n.Op == pattern.Mark {
		return n.Min + 1
	}
	for _, sub := range n.Subs {
		count = max(count, marksIn(sub))
	}
	return count
}

// An Explorer works out the rows of a DFA as they are asked for.
type Explorer struct{ *explorer }

// NewExplorer returns an Explorer of the NFA as it is now.
func NewExplorer(p *engine.Program) Explorer { return Explorer{newExplorer(p)} }

// Row returns the moves of a state on each symbol up to the edge.
func (e Explorer) Row(state engine.State) []engine.Move {
	first := int(state) * e.Symbols
	if e.Moves[first].Next == engine.Unbuilt {
		e.explore(state)
	}
	return e.Moves[first:][:e.program.Alphabet.Edge+1]
}

// Work returns roughly how many instructions the rows have taken.
func (e Explorer) Work() int { return e.work }
