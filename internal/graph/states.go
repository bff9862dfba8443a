package graph

import (
	"encoding/binary"
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

type drawing struct {
	*inspect.Automaton
	name     string
	explorer compile.Explorer
	// standsFor maps a probe to the word that it spells.
	standsFor map[engine.EntryID]engine.EntryID
	words     []*spec.Entry

	races  []race
	states []*state
	known  map[engine.State]*state
}

// A race is a mode or a single entry.
type race struct {
	label []string
	// starts is indexed by the class of the previous token, and then like Automaton.Behinds.
	starts [][]*state
}

type state struct {
	own engine.State
	// accepts and next are indexed by symbol. A nil state is the end of the walk.
	accepts []engine.EntryID
	next    []*state
	// asks lists the rules for which regexp2 is asked here. The moves are those after it finds no match.
	asks []engine.EntryID
	// cut marks a state whose moves are not worked out.
	cut bool
	// number is shared by the states that no text tells apart.
	number int
}

func newDrawing(a *inspect.Automaton, name string) *drawing {
	return &drawing{Automaton: a, name: name, explorer: compile.NewExplorer(a.Program),
		standsFor: map[engine.EntryID]engine.EntryID{}, known: map[engine.State]*state{}}
}

func (d *drawing) isFull() bool {
	// State is a uint16, and one row can add 10,000 states.
	states, _ := d.explorer.Size()
	return states > 50_000
}

func (d *drawing) addStarts(label []string, entries inspect.Race, classes int) {
	r, behinds := race{label, make([][]*state, classes)}, d.Behinds()
	for class := range classes {
		for _, behind := range behinds {
			start := engine.Dead
			if !d.isFull() {
				start = d.explorer.Start(entries.At(engine.Origin{Class: uint16(class), Behind: behind.Symbol}))
			}
			r.starts[class] = append(r.starts[class], d.state(start))
		}
	}
	d.races = append(d.races, r)
}

func (d *drawing) state(own engine.State) *state {
	s := d.known[own]
	if s == nil {
		s = &state{own: own, cut: true}
		d.known[own], d.states = s, append(d.states, s)
	}
	return s
}

// explore works out the moves breadth first, so that a cut takes the far ends of long matches.
func (d *drawing) explore() {
	p := d.Program
	for i := 0; i < len(d.states) && i < MaxStates && !d.isFull(); i++ {
		s := d.states[i]
		s.cut = false
		for sym, move := range d.explorer.Row(s.own) {
			for from := s.own; move.Next == engine.Ask; move = d.explorer.Row(from)[sym] {
				if rule := p.Irregular[move.Accept].Entry; !slices.Contains(s.asks, rule) {
					s.asks = append(s.asks, rule)
				}
				from = d.explorer.Move(from, p.Alphabet.Verdict(int(move.Accept), engine.Failed)).Next
			}
			var next *state
			if move.Next != engine.Dead {
				next = d.state(move.Next)
			}
			if word, ok := d.standsFor[move.Accept]; ok {
				move.Accept = word
			}
			s.accepts, s.next = append(s.accepts, move.Accept), append(s.next, next)
		}
	}
}

// minimise numbers the states from 1, alike if they accept alike and lead to
// states that are alike. It splits them until nothing changes (Moore).
func (d *drawing) minimise() {
	var key []byte
	add := func(n int) { key = binary.AppendUvarint(key, uint64(n)) }
	renumber := func(describe func(*state)) int {
		numbers, next := map[string]int{}, make([]int, len(d.states))
		for i, s := range d.states {
			key = key[:0]
			if describe(s); numbers[string(key)] == 0 {
				numbers[string(key)] = len(numbers) + 1
			}
			next[i] = numbers[string(key)]
		}
		for i, s := range d.states {
			s.number = next[i]
		}
		return len(numbers)
	}
	count := renumber(func(s *state) {
		for _, id := range slices.Concat(s.accepts, s.asks) {
			add(int(id))
		}
	})
	for last := 0; last < count; {
		last, count = count, renumber(func(s *state) {
			add(s.number)
			for _, next := range s.next {
				add(number(next))
			}
		})
	}
}

// number is 0 for the end of the walk.
func number(s *state) int {
	if s == nil {
		return 0
	}
	return s.number
}
