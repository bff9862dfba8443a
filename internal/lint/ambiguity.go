package lint

import (
	"maps"
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

const (
	// textsPerLoop leaves spares for the texts that an anchor or an atomic group rules out.
	textsPerLoop = 6
	maxPairSteps = 200_000
)

// A pair is two threads that have read the same text.
type pair struct {
	a, b uint32
	// parted reports that they came by different paths.
	parted bool
}

// ambiguousTexts returns short texts that a probe matches by two paths, its conditions granted.
func ambiguousTexts(a *inspect.Automaton, probe compile.Probe) (texts []string) {
	nfa := a.Program.NFA
	paths := pathCounter{nfa, map[uint32]map[uint32]int{}}
	queue := []pair{{a: probe.Root.PC, b: probe.Root.PC}}
	read, steps := map[pair]string{queue[0]: ""}, 0
	for ; len(queue) > 0 && len(texts) < textsPerLoop; queue = queue[1:] {
		at := queue[0]
		fromA, fromB := paths.from(at.a), paths.from(at.b)
		if at.parted && fromA[probe.Match] > 0 && fromB[probe.Match] > 0 && !slices.Contains(texts, read[at]) {
			texts = append(texts, read[at])
		}
		if steps += len(fromA) * len(fromB); steps > maxPairSteps {
			break
		}
		targetsB := slices.Sorted(maps.Keys(fromB))
		for _, pcA := range slices.Sorted(maps.Keys(fromA)) {
			for _, pcB := range targetsB {
				x, y := &nfa.Insts[pcA], &nfa.Insts[pcB]
				to := pair{x.Next, y.Next, at.parted || pcA != pcB || fromA[pcA] > 1}
				if _, seen := read[to]; seen || x.Op != engine.OpChar || y.Op != engine.OpChar {
					continue
				}
				if i := slices.IndexFunc(a.Letters, func(l inspect.Letter) bool { return nfa.Has(x.Arg, l.Symbol) && nfa.Has(y.Arg, l.Symbol) }); i >= 0 {
					read[to], queue = read[at]+string(a.Letters[i].Example), append(queue, to)
				}
			}
		}
	}
	return texts
}

type pathCounter struct {
	nfa   *engine.NFA
	known map[uint32]map[uint32]int
}

// from counts, up to two, the paths that take no text from pc to each OpChar and OpMatch.
func (c pathCounter) from(pc uint32) map[uint32]int {
	counts, ok := c.known[pc]
	if ok || pc == 0 {
		return counts
	}
	counts = map[uint32]int{}
	c.known[pc] = counts
	switch inst := &c.nfa.Insts[pc]; inst.Op {
	case engine.OpChar, engine.OpMatch:
		counts[pc] = 1
	case engine.OpSplit:
		maps.Copy(counts, c.from(inst.Arg))
		fallthrough
	default:
		for target, n := range c.from(inst.Next) {
			counts[target] = min(2, counts[target]+n)
		}
	}
	return counts
}
