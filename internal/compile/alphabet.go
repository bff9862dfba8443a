package compile

import (
	"encoding/binary"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
)

// maxSymbols bounds the width of a DFA's rows.
const maxSymbols = 10_000

// A symbolSet is what an instruction tests for.
type symbolSet struct {
	chars pattern.Set
	edge  bool
	// finalLF adds an LF that ends the input, even if chars has no LF.
	finalLF bool
}

// A setTable numbers the distinct symbolSets.
type setTable struct {
	list    []symbolSet
	indexes map[string]uint32
	key     []byte
	// boundary is one more than the index of nonWord, once that is known.
	boundary uint32
}

func (t *setTable) index(set symbolSet) uint32 {
	t.key = append(t.key[:0], bit(set.edge), bit(set.finalLF))
	for _, r := range set.chars {
		t.key = binary.LittleEndian.AppendUint64(t.key, uint64(r.Lo)<<32|uint64(r.Hi))
	}
	index, ok := t.indexes[string(t.key)]
	if !ok {
		if t.indexes == nil {
			t.indexes = map[string]uint32{}
		}
		index = uint32(len(t.list))
		t.list, t.indexes[string(t.key)] = append(t.list, set), index
	}
	return index
}

// nonWord returns the index of the set of all that may follow a word.
func (t *setTable) nonWord() uint32 {
	if t.boundary == 0 {
		t.boundary = t.index(symbolSet{chars: pattern.Word().Complement(), edge: true}) + 1
	}
	return t.boundary - 1
}

func bit(b bool) byte {
	if b {
		return 1
	}
	return 0
}

// A partition splits the numbers below its length into parts, numbered from 0.
type partition struct {
	part  []int
	count int
	// moved[p] is one more than the part to which members of p are moving.
	moved []int
}

func (p *partition) reset(length int) {
	p.part, p.count = append(p.part[:0], make([]int, length)...), 1
}

// refine splits every part into the members that are in a set, and the rest.
// Parts are numbered in the order of their first members.
func (p *partition) refine(inSet func(member int) bool) {
	p.moved = append(p.moved[:0], make([]int, 2*p.count)...)
	p.count = 0
	for member, part := range p.part {
		to := &p.moved[2*part+int(bit(inSet(member)))]
		if *to == 0 {
			p.count++
			*to = p.count
		}
		p.part[member] = *to - 1
	}
}

// buildAlphabet groups the characters that no set tells apart, and restates
// each set as a bit set of those classes.
func (c *compiler) buildAlphabet() error {
	nfa, alphabet := c.Program.NFA, &c.Program.Alphabet
	nfa.Stops = c.sets.index(symbolSet{chars: charsStartingWith(&c.options.Stops)})
	c.sets.index(symbolSet{chars: charsStartingWith(&c.options.Named)})
	for _, lineEnd := range "\r\n" {
		c.sets.index(symbolSet{chars: pattern.Set{{Lo: lineEnd, Hi: lineEnd}}})
	}
	if len(c.sets.list) > 2*maxSymbols {
		return tooMany("sets of characters", 2*maxSymbols)
	}
	starts := c.pieceStarts()
	classes, examples := c.classify(starts)
	for i, start := range starts {
		if last := len(alphabet.Classes) - 1; start < utf8.RuneSelf {
			alphabet.ASCII[start] = classes[i]
		} else if last < 0 || alphabet.Classes[last] != classes[i] {
			alphabet.Starts, alphabet.Classes = append(alphabet.Starts, start), append(alphabet.Classes, classes[i])
		}
	}
	alphabet.FinalLF = alphabet.ASCII['\n']
	if slices.ContainsFunc(c.sets.list, func(set symbolSet) bool { return set.finalLF }) {
		alphabet.FinalLF, examples = engine.Symbol(len(examples)), append(examples, '\n')
	}
	if len(examples)+engine.Verdicts*len(c.Program.Irregular) > maxSymbols {
		return tooMany("classes of characters", maxSymbols)
	}
	alphabet.Edge = engine.Symbol(len(examples))
	c.encodeSets(examples)
	c.classifyBehind()
	return nil
}

// pieceStarts cuts the code points wherever some set begins or ends, and at each ASCII character.
func (c *compiler) pieceStarts() []rune {
	var starts []rune
	for r := range rune(utf8.RuneSelf + 1) {
		starts = append(starts, r)
	}
	for _, set := range c.sets.list {
		for _, r := range set.chars {
			if r.Lo > utf8.RuneSelf {
				starts = append(starts, r.Lo)
			}
			if r.Hi >= utf8.RuneSelf && r.Hi < unicode.MaxRune {
				starts = append(starts, r.Hi+1)
			}
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts)
}

// classify returns the class of each piece, and a character of each class.
func (c *compiler) classify(starts []rune) (classes []engine.Symbol, examples []rune) {
	// Each set moves its pieces to new parts, which takes no time for the others.
	parts, count := make([]int, len(starts)), 1
	var movedTo, movedBy []int
	for i, set := range c.sets.list {
		movedTo = append(movedTo, make([]int, count-len(movedTo))...)
		movedBy = append(movedBy, make([]int, count-len(movedBy))...)
		piece := 0
		for _, r := range set.chars {
			skipped, _ := slices.BinarySearch(starts[piece:], r.Lo)
			for piece += skipped; piece < len(starts) && starts[piece] <= r.Hi; piece++ {
				part := parts[piece]
				if movedBy[part] != i+1 {
					movedTo[part], movedBy[part] = count, i+1
					count++
				}
				parts[piece] = movedTo[part]
			}
		}
	}
	classes, numbers := make([]engine.Symbol, len(starts)), make([]int, count)
	for i := range starts {
		piece := (i + utf8.RuneSelf) % len(starts) // ASCII last
		if numbers[parts[piece]] == 0 {
			examples = append(examples, starts[piece])
			numbers[parts[piece]] = len(examples)
		}
		classes[piece] = engine.Symbol(numbers[parts[piece]] - 1)
	}
	return classes, examples
}

func (c *compiler) encodeSets(examples []rune) {
	nfa, alphabet := c.Program.NFA, &c.Program.Alphabet
	nfa.SetWords = int(alphabet.Edge)/64 + 1
	nfa.Sets = make([]uint64, len(c.sets.list)*nfa.SetWords)
	for i, set := range c.sets.list {
		add := func(sym engine.Symbol, member bool) {
			nfa.Sets[i*nfa.SetWords+int(sym/64)] |= uint64(bit(member)) << (sym % 64)
		}
		for sym, example := range examples {
			add(engine.Symbol(sym), set.chars.Contains(example))
		}
		add(alphabet.Edge, set.edge)
		add(alphabet.FinalLF, set.finalLF)
	}
}

func (c *compiler) classifyBehind() {
	nfa, alphabet := c.Program.NFA, &c.Program.Alphabet
	markLookbehind(nfa)
	var behind partition
	behind.reset(int(alphabet.Edge) + 1)
	seen := map[uint32]bool{}
	for _, inst := range nfa.Insts {
		if inst.Op == engine.OpBehind && !seen[inst.Arg] {
			seen[inst.Arg] = true
			behind.refine(func(sym int) bool { return nfa.Has(inst.Arg, engine.Symbol(sym)) })
		}
	}
	alphabet.Behinds = behind.count
	for _, part := range behind.part {
		alphabet.Behind = append(alphabet.Behind, uint16(part))
	}
}
