package pattern

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// fragmentGroups is the number after which the groups of fragments are
// numbered. Names would not do: they take the numbers after a pattern's
// unnamed groups, and so would shift the pattern's own named ones.
const fragmentGroups = 1_000_000_000

// A fragment is the text of a fragment, ready to be written out many times.
type fragment struct {
	*lexer
	// alone is its parse by itself, if it names or refers to a group.
	alone *syntax.RegexTree
}

func newFragment(source string, opts Options) (*fragment, error) {
	text, err := lex(source, opts)
	if err != nil {
		return nil, err
	}
	f := &fragment{lexer: text}
	if slices.ContainsFunc(f.pieces, func(p piece) bool { return p.kind >= groupName }) {
		f.alone, err = f.parseAlone()
	}
	return f, err
}

func (f *fragment) parseAlone() (*syntax.RegexTree, error) {
	var text strings.Builder
	for _, p := range f.pieces {
		if p.kind == fragmentUse {
			p.text = "(?:)"
		}
		text.WriteString(p.text)
	}
	return parse(text.String())
}

// renumbered returns the spelling of the pieces for one use of the fragment,
// in which its groups have the numbers after *last.
func (f *fragment) renumbered(last *int) func(piece) string {
	numbers := map[int]int{0: 0}
	renumber := func(own int) string {
		if _, ok := numbers[own]; !ok {
			*last++
			numbers[own] = *last
		}
		return strconv.Itoa(numbers[own])
	}
	unnamed := 0
	return func(p piece) string {
		switch p.kind {
		case verbatim:
			return p.text
		case unnamedGroup:
			// It must still capture: regexp2 merges the loops of (?:a{2,4})+ but not of (a{2,4})+.
			unnamed++
			return "(?<" + renumber(unnamed) + ">"
		}
		own, isGroup := f.group(strings.TrimPrefix(p.text, `\`))
		switch {
		case p.kind == digitEscape && isGroup:
			return `\k<` + renumber(own) + ">"
		case isGroup:
			return renumber(own)
		case p.kind == digitEscape:
			return octal(p.text)
		}
		// The word of a condition must stay text though the pattern have a group of that name.
		return "(?:)" + p.text
	}
}

// group returns the number that a group's name or number has in the fragment alone.
func (f *fragment) group(name string) (number int, exists bool) {
	number, err := strconv.Atoi(name)
	if err != nil {
		number, exists = f.alone.Capnames[name]
		return number, exists
	}
	_, exists = f.alone.Caps[number]
	return number, exists
}

// octal respells an escape such as \12 so that it cannot be taken for a group of the pattern.
func octal(escape string) string {
	n := escapeLength(escape)
	code, _ := strconv.ParseUint(escape[1:n], 8, 16) // regexp2 has accepted it
	return fmt.Sprintf(`\x%02X%s`, byte(code), escape[n:])
}
