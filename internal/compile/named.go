package compile

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
)

// leadByte returns the first byte of r in UTF-8, and the last character that shares it.
func leadByte(r rune) (lead byte, last rune) {
	switch {
	case r < utf8.RuneSelf:
		return byte(r), r
	case r < 0x800:
		return 0xC0 | byte(r>>6), r | 0x3F
	case r < 0x10000:
		return 0xE0 | byte(r>>12), r | 0xFFF
	}
	return 0xF0 | byte(r>>18), min(r|0x3FFFF, unicode.MaxRune)
}

// charsStartingWith returns the characters whose first byte may be one of bytes.
func charsStartingWith(bytes *[256]bool) (chars pattern.Set) {
	for r := rune(0); r <= unicode.MaxRune; {
		lead, last := leadByte(r)
		if bytes[lead] {
			chars = chars.Union(pattern.Set{{Lo: r, Hi: last}})
		}
		r = last + 1
	}
	if slices.Contains(bytes[utf8.RuneSelf:], true) {
		// Any of them may be an invalid byte.
		chars = chars.Union(pattern.Set{{Lo: utf8.RuneError, Hi: utf8.RuneError}})
	}
	return chars
}

// nameBytes finds where the automaton, which has the default order, may not
// speak for the chain: at custom managers' bytes, where a missing stage would
// start, and where two stages that have changed places both can.
func (c *compiler) nameBytes() {
	named, order := c.options.Named, c.options.Stages
	if slices.Equal(order, Default().Stages) && !c.options.Custom {
		return
	}
	c.FirstBytes = map[engine.Stage][256]bool{}
	for _, stage := range Default().Stages {
		c.FirstBytes[stage] = c.firstBytes(stage)
	}
	for _, stage := range Default().Stages {
		place := slices.Index(order, stage)
		var rivals []engine.Stage
		for _, earlier := range order[:max(place, 0)] {
			if earlier > stage {
				rivals = append(rivals, earlier)
			}
		}
		if place < 0 {
			rivals = append(rivals, stage)
		}
		own := c.FirstBytes[stage]
		for _, rival := range rivals {
			for b, contested := range c.FirstBytes[rival] {
				named[b] = named[b] || contested && own[b]
			}
		}
	}
	c.Program.Named = &named
}

// firstBytes returns the bytes that a match of a stage may start with. It does
// not tell apart those beyond ASCII.
func (c *compiler) firstBytes(stage engine.Stage) (bytes [256]bool) {
	nfa := c.Program.NFA
	for _, pc := range newReacher(nfa).reach(c.stages[stage]) {
		inst := &nfa.Insts[pc]
		if inst.Op != engine.OpChar && inst.Op != engine.OpAsk {
			continue
		}
		chars := anyChar
		if inst.Op == engine.OpChar {
			chars = c.sets.list[inst.Arg].chars
		}
		for b := range bytes {
			bytes[b] = bytes[b] || b < utf8.RuneSelf && chars.Contains(rune(b)) ||
				b >= utf8.RuneSelf && len(chars) > 0 && chars[len(chars)-1].Hi >= utf8.RuneSelf
		}
	}
	return bytes
}

// namedClasses returns for each class whether it has a character that starts with a named byte.
func (c *compiler) namedClasses() []bool {
	alphabet := &c.Program.Alphabet
	named := make([]bool, alphabet.Edge+1)
	if c.Program.Named == nil {
		return named
	}
	for _, r := range charsStartingWith(c.Program.Named) {
		for char := r.Lo; char <= min(r.Hi, utf8.RuneSelf-1); char++ {
			named[alphabet.ASCII[char]] = true
		}
		for i, start := range alphabet.Starts {
			if start <= r.Hi && (i+1 == len(alphabet.Starts) || alphabet.Starts[i+1] > r.Lo) {
				named[alphabet.Classes[i]] = true
			}
		}
	}
	return named
}
