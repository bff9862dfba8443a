package parser

import (
	"math/bits"
	"slices"
	"sync"

	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/scanner"
)

// tables is a grammar laid out for parsing. It never changes.
type tables struct {
	*ebnf.Grammar
	classes
	// dots holds the places in every alternative: before each term, and at the end.
	dots  []dot
	rules []rule
	// lookahead gives, by class of the next token, the dots from which the parse
	// can go on, and those from which the rest of the alternative can start with
	// that token. Each is a walk over the whole grammar, so it waits for its first use.
	lookahead []func() (viable, starting set)
}

type dot struct {
	ebnf.Term // the next term, unless the dot is at the end
	end       bool
	// tail reports that no term after the next can take a token.
	tail     bool
	nullable bool // the next term can match nothing
}

type rule struct {
	firstDots []int32
	// emptyDots are the first dots of the alternatives that can match nothing.
	emptyDots []int32
}

// The first dots belong to an outermost alternative, which is the start rule alone.
const (
	startDot = iota
	acceptDot
)

func newTables(g *ebnf.Grammar, chain *scanner.Chain) (*tables, error) {
	t := &tables{Grammar: g, rules: make([]rule, len(g.Rules))}
	if err := t.classify(g.Terminals, chain); err != nil {
		return nil, err
	}
	t.dots = []dot{{nullable: g.Rules[0].Nullable}, {end: true}}
	owners := []int{-1, -1}
	for i, r := range g.Rules {
		for _, terms := range r.Alternatives {
			t.rules[i].firstDots = append(t.rules[i].firstDots, int32(len(t.dots)))
			if g.CanBeEmpty(terms) {
				t.rules[i].emptyDots = append(t.rules[i].emptyDots, int32(len(t.dots)))
			}
			for j, term := range terms {
				t.dots = append(t.dots, dot{Term: term, nullable: g.CanBeEmpty(terms[j : j+1])})
			}
			t.dots = append(t.dots, dot{end: true})
			owners = append(owners, slices.Repeat([]int{i}, len(terms)+1)...)
		}
	}
	t.findLookahead(owners)
	return t, nil
}

// findLookahead prepares viable and starting, which are the textbook's FOLLOW and
// FIRST sets: each is what a class of token reaches in a graph of dots and rules.
func (t *tables) findLookahead(owners []int) {
	ruleVertex := func(rule int) int { return len(t.dots) + rule }
	first, follow := make(graph, len(t.dots)+len(t.rules)), make(graph, len(t.dots)+len(t.rules))
	takers := make([][]int, t.count) // by class, the dots directly before it
	for i, r := range t.rules {
		for _, d := range r.firstDots {
			first.add(int(d), ruleVertex(i))
		}
	}
	for i, d := range t.dots {
		switch {
		case d.end && i != acceptDot:
			follow.add(ruleVertex(owners[i]), i)
		case d.end:
		case d.Role == ebnf.Call:
			first.add(ruleVertex(d.Index), i)
			follow.add(i+1, ruleVertex(d.Index))
		default:
			for _, class := range t.ofTerminal[d.Index] {
				takers[class] = append(takers[class], i)
			}
		}
		if d.nullable {
			first.add(i+1, i)
			follow.add(i+1, i)
		}
	}
	for class, dots := range takers {
		t.lookahead = append(t.lookahead, sync.OnceValues(func() (viable, starting set) {
			starting = first.reach(dots)
			if class == endClass {
				return follow.reach([]int{acceptDot}), starting
			}
			return follow.reach(starting.below(len(t.dots))), starting
		}))
	}
	t.findTails(first.reach(slices.Concat(takers...)))
}

// findTails marks the tails, given the dots from which the rest can start with any token.
func (t *tables) findTails(anyStart set) {
	for i := len(t.dots) - 2; i > acceptDot; i-- {
		after := t.dots[i+1]
		t.dots[i].tail = after.end || after.tail && after.nullable && !anyStart.has(int32(i+1))
	}
}

// A graph lists the successors of each vertex.
type graph [][]int

func (g graph) add(from, to int) { g[from] = append(g[from], to) }

func (g graph) reach(seeds []int) set {
	reached := newSet(len(g))
	for stack := slices.Clone(seeds); len(stack) > 0; {
		vertex := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !reached.has(int32(vertex)) {
			reached.add(vertex)
			stack = append(stack, g[vertex]...)
		}
	}
	return reached
}

// A set holds small numbers, one bit each.
type set []uint64

func newSet(size int) set { return make(set, size/64+1) }

func (s set) add(n int)        { s[n/64] |= 1 << (n % 64) }
func (s set) has(n int32) bool { return s[uint32(n)/64]>>(uint32(n)%64)&1 != 0 }

func (s set) below(limit int) []int {
	var members []int
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if n := i*64 + bits.TrailingZeros64(word); n < limit {
				members = append(members, n)
			}
		}
	}
	return members
}
