package pattern

import (
	"regexp"
	"strings"
)

var highSurrogates = Range{0xD800, 0xDBFF}

var reference = regexp.MustCompile(`\{\{[A-Za-z_]\w*\}\}`)

type expander struct {
	opts   Options
	out    strings.Builder
	used   map[string]bool
	atomic string
	hints  []string
}

func newExpander(opts Options) *expander { return &expander{opts: opts, used: map[string]bool{}} }

func (e *expander) pattern(source string) error { return e.write(source, 0) }

func (e *expander) write(text string, depth int) error {
	if strings.Contains(text, "(?>") {
		e.atomic = "an atomic group"
	}
	done := 0
	for _, at := range reference.FindAllStringIndex(text, -1) {
		e.out.WriteString(text[done:at[0]])
		if err := e.fragment(text[at[0]+2:at[1]-2], depth+1); err != nil {
			return err
		}
		done = at[1]
	}
	e.out.WriteString(text[done:] + "(?x)\n")
	return nil
}

func (e *expander) fragment(name string, depth int) error {
	text, ok := e.opts.Fragments[name]
	if !ok {
		return &UnknownFragmentError{name}
	}
	if depth > MaxNesting {
		return errNesting
	}
	e.used[name] = true
	e.out.WriteString("(?n-x:")
	defer e.out.WriteString(")")
	return e.write(text, depth)
}

func (e *expander) blame(err error) error { return err }
