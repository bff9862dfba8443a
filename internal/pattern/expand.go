package pattern

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// An expander writes out a pattern with its fragments.
type expander struct {
	opts      Options
	out       strings.Builder
	fragments map[string]*fragment // those used so far
	open      []string             // those being written, outermost first
	lastGroup int                  // the last number given to a group of a fragment
	atomic    string
	ranges    rangeCount
	hints     map[string]bool
}

func newExpander(opts Options) *expander {
	return &expander{opts: opts, fragments: map[string]*fragment{}, lastGroup: fragmentGroups, hints: map[string]bool{}}
}

func (e *expander) pattern(source string) error {
	text, err := lex(source, e.opts)
	if err != nil {
		return err
	}
	return e.write(text, 0, func(p piece) string { return p.text })
}

// write appends text, which stands inside depth groups.
func (e *expander) write(text *lexer, depth int, spelling func(piece) string) error {
	e.atomic = cmp.Or(e.atomic, text.atomic)
	e.ranges.folded += text.ranges.folded
	e.ranges.exact += text.ranges.exact
	for _, hint := range text.hints {
		e.hints[hint] = true
	}
	for _, p := range text.pieces {
		if p.kind != fragmentUse {
			e.out.WriteString(spelling(p))
		} else if err := e.use(p, depth+p.depth); err != nil {
			return err
		}
		if e.out.Len() > maxLength {
			return errLength
		}
	}
	return nil
}

// use appends a fragment as one group.
func (e *expander) use(use piece, depth int) error {
	name := use.text
	f, err := e.load(name)
	if err != nil {
		return err
	}
	if depth++; depth+f.deepest > maxNesting {
		return errNesting
	}
	e.out.WriteString("(?:")
	// These two change how text is read, and the fragment was read without them.
	if reading := use.options & (syntax.IgnorePatternWhitespace | syntax.ExplicitCapture); reading != 0 {
		e.out.WriteString("(?-" + letters(reading) + ")")
	}
	e.open = append(e.open, name)
	exact := e.ranges.exact
	err = e.write(f.lexer, depth, f.renumbered(&e.lastGroup))
	e.open = e.open[:len(e.open)-1]
	if use.options&syntax.IgnoreCase != 0 && !e.opts.IgnoreCase {
		// The fragment was read as minding case.
		e.ranges = rangeCount{folded: e.ranges.folded + e.ranges.exact - exact, exact: exact}
	}
	if _, unknown := err.(*UnknownFragmentError); unknown { //nolint:errorlint // A wrapped one already has its fragment.
		return &FragmentError{name, err}
	}
	if err != nil {
		return err
	}
	if f.looksInCondition {
		// After such a condition regexp2, like .NET, takes the next ( for one that does not capture.
		e.out.WriteString("(?n:())")
	}
	e.out.WriteString(")")
	return nil
}

func (e *expander) load(name string) (*fragment, error) {
	if at := slices.Index(e.open, name); at >= 0 {
		cycle := printable(strings.Join(e.open[at:], " -> ") + " -> " + name)
		return nil, &FragmentError{name, fmt.Errorf("the fragment uses itself (%s); repeat with * or +, or nest with modes", cycle)}
	}
	if f := e.fragments[name]; f != nil {
		return f, nil
	}
	source, defined := e.opts.Fragments[name]
	if !defined {
		return nil, &UnknownFragmentError{name}
	}
	f, err := newFragment(source, e.opts)
	if err != nil {
		return nil, &FragmentError{name, err}
	}
	e.fragments[name] = f
	return f, nil
}

// blame returns the fault of the first fragment that does not parse by itself, or else err.
func (e *expander) blame(err error) error {
	for _, name := range e.used() {
		if _, own := e.fragments[name].parseAlone(); own != nil {
			return &FragmentError{name, own}
		}
	}
	return err
}

func (e *expander) used() []string { return slices.Sorted(maps.Keys(e.fragments)) }

func letters(options syntax.RegexOptions) string {
	var on []rune
	for _, letter := range "imnsx" {
		if options&optionLetters[letter] != 0 {
			on = append(on, letter)
		}
	}
	return string(on)
}
