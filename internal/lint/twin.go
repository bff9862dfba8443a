package lint

import (
	"math"
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
)

// A twin is a probe with marks, and a copy of its instructions. Making one mark
// lead into the copy changes no match, but those that pass the mark now end in
// the copy's OpMatch, and so accept passedMark.
type twin struct {
	compile.Probe
	// offset leads from an instruction to its copy.
	offset uint32
	// before lists the instructions that lead to each one.
	before map[uint32][]uint32
}

const passedMark engine.EntryID = math.MaxUint16

// addTwin must run before any walk, since those know the number of instructions.
func (l *linter) addTwin(t *twin) {
	nfa := l.Program.NFA
	t.offset, t.before = uint32(len(nfa.Insts))-t.Match, map[uint32][]uint32{}
	for pc := t.Match; pc < t.End; pc++ {
		inst := nfa.Insts[pc]
		link := func(to *uint32) {
			if *to != 0 {
				t.before[*to] = append(t.before[*to], pc)
				*to += t.offset
			}
		}
		switch link(&inst.Next); inst.Op {
		case engine.OpSplit:
			link(&inst.Arg)
		case engine.OpMatch:
			inst.Arg = uint32(passedMark)
		}
		nfa.Insts = append(nfa.Insts, inst)
	}
}

// through returns the guide that wants the matches that run through one of some branches of a rule.
// With forced, no other way through the rule counts, whatever its priority.
// The NFA stays changed until restore is called.
func (l *linter) through(forced bool, branches ...use) (g guide, restore func()) {
	t, insts := &branches[0].marked, l.Program.NFA.Insts
	var marks []uint32
	for _, u := range branches {
		marks = append(marks, t.Marks[u.index]...)
	}
	saved := map[uint32]engine.Inst{t.Match: insts[t.Match]}
	for _, pc := range marks {
		if saved[pc] = insts[pc]; insts[pc].Next != 0 {
			insts[pc].Next += t.offset
		}
	}
	if forced {
		insts[t.Match].Op, insts[t.Match].Arg = engine.OpSplit, 0
	}
	leadsToMark := t.leadingTo(marks)
	g.track = track{l.Alone(t.Root), compile.NewExplorer(l.Program)}
	g.ends = func(move engine.Move) bool { return move.Accept == passedMark }
	g.hopeful = func(move engine.Move) bool {
		return move.Next != engine.Dead &&
			slices.ContainsFunc(g.explorer.Threads(move.Next), func(pc uint32) bool { return pc >= t.End || leadsToMark[pc-t.Match] })
	}
	return g, func() {
		l.branchWork += g.explorer.Work() + len(insts)/8
		for pc, inst := range saved {
			insts[pc] = inst
		}
	}
}

// leadingTo tells for each instruction, counted from Match, whether it leads to one of targets.
func (t *twin) leadingTo(targets []uint32) []bool {
	leads := make([]bool, t.End-t.Match)
	for stack := slices.Clone(targets); len(stack) > 0; {
		pc := stack[len(stack)-1]
		if stack = stack[:len(stack)-1]; !leads[pc-t.Match] {
			leads[pc-t.Match], stack = true, append(stack, t.before[pc]...)
		}
	}
	return leads
}

// runsThrough reports whether a rule's match of a text takes one of some branches.
func (l *linter) runsThrough(branches []use, origin engine.Origin, text string) bool {
	g, restore := l.through(false, branches...)
	defer restore()
	var last engine.EntryID
	state := g.explorer.Start(g.race.At(origin))
	for _, sym := range l.Symbols(text) {
		move := g.explorer.Move(state, sym)
		if move.Accept != 0 {
			last = move.Accept
		}
		if state = move.Next; state == engine.Dead {
			break
		}
	}
	return last == passedMark
}
