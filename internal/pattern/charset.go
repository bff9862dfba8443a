package pattern

import (
	"encoding/binary"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// Word returns the characters of \w.
func Word() Set { return category(syntax.WordCategoryText) }

// setOf lists the members of one of regexp2's sets. Asking for each code point
// takes tens of milliseconds, so it reads the set's serial form, in which
// regexp2's own generated code stores sets.
func setOf(set *syntax.CharSet) Set {
	decoder := setDecoder{rest: set.Hash()}
	members := decoder.set()
	if !decoder.blurred {
		return members
	}
	blur := Range{highSurrogates.Lo, utf8.RuneError}
	return members.Intersect(Set{blur}.Complement()).Union(sweep(set, blur))
}

// A setDecoder reads a set's serial form: a byte of flags, the numbers of
// ranges and of categories, those ranges and categories, and then the set to
// subtract, if there is one.
type setDecoder struct {
	rest []byte
	// blurred reports a range that ends at U+FFFD, as which surrogates are written too.
	blurred bool
}

func (d *setDecoder) set() Set {
	negated := d.take(1)[0]&1 != 0
	ranges := binary.LittleEndian.Uint32(d.take(4))
	categories := binary.LittleEndian.Uint32(d.take(4))
	var members Set
	for range ranges {
		members = members.extend(Range{d.char(), d.char()})
	}
	for range categories {
		if length := int(int8(d.take(1)[0])); length < 0 {
			members = members.Union(category(string(d.take(-length))).Complement())
		} else {
			members = members.Union(category(string(d.take(length))))
		}
	}
	if negated {
		members = members.Complement()
	}
	if len(d.rest) > 0 {
		members = members.Intersect(d.set().Complement())
	}
	return members
}

func (d *setDecoder) take(n int) []byte {
	taken := d.rest[:n]
	d.rest = d.rest[n:]
	return taken
}

func (d *setDecoder) char() rune {
	r, size := utf8.DecodeRune(d.rest)
	d.take(size)
	d.blurred = d.blurred || r == utf8.RuneError
	return r
}

var categoryCache sync.Map // from regexp2's name for a category to its Set

func category(name string) Set {
	cached, ok := categoryCache.Load(name)
	if !ok {
		cached, _ = categoryCache.LoadOrStore(name, listCategory(name))
	}
	return cached.(Set)
}

func listCategory(name string) Set {
	switch name {
	case syntax.WordCategoryText:
		joiners := Set{{'\u200C', '\u200D'}}
		return joiners.Union(category("Pc")).Union(category("Nd")).Union(category("Mn")).Union(category("L"))
	case syntax.SpaceCategoryText:
		return tableSet(unicode.White_Space)
	}
	for _, tables := range []map[string]*unicode.RangeTable{unicode.Categories, unicode.Scripts, unicode.Properties} {
		if table := tables[name]; table != nil {
			return tableSet(table)
		}
	}
	// Only regexp2 has the table. The name is its own, so this parses.
	tree, _ := syntax.Parse(`\p{`+name+`}`, syntax.ParseOptions{})
	return sweep(tree.Root.Children[0].Set, anyChar[0])
}

func tableSet(table *unicode.RangeTable) Set {
	members := make(Set, 0, len(table.R16)+len(table.R32))
	add := func(lo, hi, stride rune) {
		if stride == 1 {
			members = members.extend(Range{lo, hi})
			return
		}
		for r := lo; r <= hi; r += stride {
			members = members.extend(Range{r, r})
		}
	}
	for _, r := range table.R16 {
		add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
	}
	for _, r := range table.R32 {
		add(rune(r.Lo), rune(r.Hi), rune(r.Stride))
	}
	return members
}

func sweep(set *syntax.CharSet, within Range) Set {
	var members Set
	for r := within.Lo; r <= within.Hi; r++ {
		if set.Contains(r) {
			members = members.extend(Range{r, r})
		}
	}
	return members
}
