// Package pattern checks .NET regular expressions and restates them as trees
// from which an automaton can be built.
//
// regexp2 defines what a pattern means. A pattern's text is cut into pieces,
// mended where regexp2 departs from .NET, and joined with its fragments;
// regexp2 parses the result, and its tree becomes Nodes.
package pattern

import (
	"maps"
	"math"
	"slices"

	"github.com/dlclark/regexp2/v2/syntax"

	"github.com/scangen/scangen/internal/backtrack"
)

// The limits on one pattern. They keep a few lines of a spec from taking
// minutes or gigabytes to load.
const (
	// maxLength bounds the bytes of a pattern with its fragments written out.
	maxLength = 100_000
	// maxNesting bounds the depth of groups, fragments and class subtractions.
	maxNesting = 200
	// maxUnrolled bounds the characters and anchors of a pattern with its counted repeats written out.
	maxUnrolled = 100_000
	// MaxFolded bounds the characters of the ranges that ignore case, which regexp2 visits one by one.
	MaxFolded = 20_000_000
)

// Options hold what a pattern takes from its spec.
type Options struct {
	// IgnoreCase holds for the pattern and for its fragments.
	IgnoreCase bool
	// Fragments maps each name that may stand in {{ }} to its pattern.
	Fragments map[string]string
}

func (o Options) inline() syntax.RegexOptions {
	if o.IgnoreCase {
		return syntax.IgnoreCase
	}
	return 0
}

// Compile checks source and returns its Pattern. An error is one line without a
// position. It is a *FragmentError if the fault lies in a fragment.
func Compile(source string, opts Options) (*Pattern, error) {
	e := newExpander(opts)
	if err := e.pattern(source); err != nil {
		return nil, err
	}
	if e.ranges.folded > MaxFolded {
		return nil, ErrFolded
	}
	anchored := anchorText(e.out.String(), e.opts.IgnoreCase)
	tree, err := parse(anchored)
	if err != nil {
		return nil, e.blame(err)
	}
	if unrolled(tree.Root) > maxUnrolled+1 { // \G counts as one
		return nil, errUnrolled
	}
	if tree.Root.Children[0].T == syntax.NtNothing {
		// regexp2 has dropped the \G, and would try every later position too.
		anchored = `\G[^\s\S]`
	}
	c := converter{irregular: e.atomic}
	root := c.node(tree.Root)
	first, _ := root.leading(anyChar, Ahead)
	var stops, finals Set
	if c.irregular != "" {
		if stops = barriers(tree.Root); len(stops) == 0 {
			finals = closers(tree.Root)
		}
	}
	return &Pattern{
		Source:    source,
		Anchored:  anchored,
		Root:      root,
		Irregular: c.irregular,
		ReadsBack: c.readsBack,
		Barriers:  stops,
		Closers:   finals,
		Fragments: e.used(),
		Hints:     slices.Sorted(maps.Keys(e.hints)),
		Folded:    e.ranges.folded,
		first:     first,
		regexp:    backtrack.NewRegexp(anchored),
	}, nil
}

func anchorText(text string, ignoreCase bool) string {
	if ignoreCase {
		return `\G(?i:` + text + `)`
	}
	return `\G(?:` + text + `)`
}

// unrolled counts the leaves of n with its loops written out, up to math.MaxInt32.
func unrolled(n *syntax.RegexNode) int64 {
	var size int64
	for _, child := range n.Children {
		size += unrolled(child)
	}
	size = min(max(size, int64(len(n.Str)), 1), math.MaxInt32)
	if n.T == syntax.NtLoop || n.T == syntax.NtLazyloop || n.IsOneloopFamily() || n.IsNotoneloopFamily() || n.IsSetloopFamily() {
		size *= int64(max(n.M, upperBound(n), 1))
	}
	return min(size, math.MaxInt32)
}
