package compile

import (
	"slices"
	"unicode"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
)

// An assembler adds one entry's instructions to the NFA. It works backwards:
// each method is given the instruction that follows, and returns its first.
type assembler struct {
	nfa  *engine.NFA
	sets *setTable
	// like holds the fields that all the instructions share.
	like engine.Inst
	// ask is where an irregular rule's filter ends.
	ask uint32
	// tags is the first of the dead ends that stand for a probe's Marks.
	tags uint32
}

var anyChar = pattern.Set{{Lo: 0, Hi: unicode.MaxRune}}

func (c *compiler) assembler(like engine.Inst) *assembler {
	return &assembler{nfa: c.Program.NFA, sets: &c.sets, like: like}
}

func (a *assembler) add(op engine.Op, arg, next uint32) uint32 {
	inst := a.like
	inst.Op, inst.Arg, inst.Next = op, arg, next
	a.nfa.Insts = append(a.nfa.Insts, inst)
	return uint32(len(a.nfa.Insts) - 1)
}

func (a *assembler) match(id engine.EntryID) uint32 { return a.add(engine.OpMatch, uint32(id), 0) }

func (a *assembler) split(first, second uint32) uint32 { return a.add(engine.OpSplit, second, first) }

func (a *assembler) char(set pattern.Set, next uint32) uint32 {
	return a.add(engine.OpChar, a.sets.index(symbolSet{chars: set}), next)
}

// literal matches text and, with boundary, only before what is no word character.
func (a *assembler) literal(text string, ignoreCase, boundary bool, next uint32) uint32 {
	if boundary {
		next = a.add(engine.OpAhead, a.sets.nonWord(), next)
	}
	return a.node(pattern.Literal(text, ignoreCase), next)
}

// search passes over characters until target matches.
func (a *assembler) search(target uint32) uint32 {
	loop := a.split(target, 0)
	skip := a.char(anyChar, loop)
	a.nfa.Insts[loop].Arg = skip
	return loop
}

func (a *assembler) node(n *pattern.Node, next uint32) uint32 {
	if len(a.nfa.Insts) > maxInsts {
		return 0 // buildNFA reports it
	}
	switch n.Op {
	case pattern.Char:
		return a.char(n.Set, next)
	case pattern.Concat:
		for _, sub := range slices.Backward(n.Subs) {
			next = a.node(sub, next)
		}
		return next
	case pattern.Alternate:
		var rest uint32
		for _, sub := range slices.Backward(n.Subs) {
			rest = a.split(a.node(sub, next), rest)
		}
		return rest
	case pattern.Repeat:
		return a.repeat(n, next)
	case pattern.Ahead:
		return a.add(engine.OpAhead, a.sets.index(symbolSet{chars: n.Set, edge: n.Edge}), next)
	case pattern.Behind:
		return a.add(engine.OpBehind, a.sets.index(symbolSet{chars: n.Set, edge: n.Edge}), next)
	case pattern.FinalLineEnd:
		return a.add(engine.OpAhead, a.sets.index(symbolSet{edge: true, finalLF: true}), next)
	case pattern.Mark:
		return a.split(next, a.tags+uint32(n.Min))
	default:
		return a.ask
	}
}

func (a *assembler) repeat(n *pattern.Node, exit uint32) uint32 {
	// optional fills in fork with the choice between an iteration that goes on to again, and the exit.
	optional := func(fork, again uint32) uint32 {
		body := a.iteration(n.Subs[0], again, exit)
		inst := &a.nfa.Insts[fork]
		if inst.Next, inst.Arg = body, exit; n.Lazy {
			inst.Next, inst.Arg = exit, body
		}
		return fork
	}
	next := exit
	if n.Max == pattern.Unbounded {
		loop := a.split(0, 0)
		next = optional(loop, loop)
	}
	for range n.Max - n.Min {
		next = optional(a.split(0, 0), next)
	}
	if n.Min > 0 {
		next = a.iteration(n.Subs[0], next, exit)
	}
	for range n.Min - 1 {
		next = a.node(n.Subs[0], next)
	}
	return next
}

// iteration matches body and goes on to again, or to exit if it took no text.
// The instructions that it can run before its first character exist twice, and
// the copy that it begins in leads to exit.
func (a *assembler) iteration(body *pattern.Node, again, exit uint32) uint32 {
	if again == exit || !body.Nullable() {
		return a.node(body, again)
	}
	end := a.split(again, 0)
	copies := map[uint32]uint32{0: 0, end: exit}
	var untouched func(pc uint32) uint32
	untouched = func(pc uint32) uint32 {
		if twin, ok := copies[pc]; ok {
			return twin
		}
		inst := a.nfa.Insts[pc]
		if inst.Op == engine.OpChar || inst.Op == engine.OpAsk || len(a.nfa.Insts) > maxInsts {
			return pc
		}
		inst.Next = untouched(inst.Next)
		if inst.Op == engine.OpSplit {
			inst.Arg = untouched(inst.Arg)
		}
		copies[pc] = a.add(inst.Op, inst.Arg, inst.Next)
		return copies[pc]
	}
	return untouched(a.node(body, end))
}

// successors returns where an instruction can go without taking a character; 0 is nowhere.
func successors(inst *engine.Inst) [2]uint32 {
	switch inst.Op {
	case engine.OpSplit:
		return [2]uint32{inst.Next, inst.Arg}
	case engine.OpAhead, engine.OpBehind, engine.OpOpened:
		return [2]uint32{inst.Next}
	}
	return [2]uint32{}
}

// A reacher lists the instructions that threads can run before and at their
// next character, whatever stands around them.
type reacher struct {
	nfa     *engine.NFA
	visited []uint32
	stamp   uint32
	found   []uint32
}

func newReacher(nfa *engine.NFA) *reacher {
	return &reacher{nfa: nfa, visited: make([]uint32, len(nfa.Insts))}
}

// reach returns a list that its next call overwrites.
func (r *reacher) reach(threads []uint32) []uint32 {
	r.stamp++
	r.found, r.visited[0] = r.found[:0], r.stamp
	visit := func(pcs ...uint32) {
		for _, pc := range pcs {
			if r.visited[pc] != r.stamp {
				r.visited[pc], r.found = r.stamp, append(r.found, pc)
			}
		}
	}
	visit(threads...)
	for i := 0; i < len(r.found); i++ {
		next := successors(&r.nfa.Insts[r.found[i]])
		visit(next[:]...)
	}
	return r.found
}

// markLookbehind sets LooksBack wherever it holds.
func markLookbehind(nfa *engine.NFA) {
	for changed := true; changed; {
		changed = false
		for pc := range nfa.Insts {
			inst := &nfa.Insts[pc]
			next := successors(inst)
			if !inst.LooksBack && (inst.Op == engine.OpBehind || nfa.Insts[next[0]].LooksBack || nfa.Insts[next[1]].LooksBack) {
				inst.LooksBack, changed = true, true
			}
		}
	}
}
