package pattern

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// regexp2's optimiser merges alternatives and drops those that cannot matter.
// To keep them as written, each gets an empty group at its start, which the
// optimiser must leave alone. Those groups are numbered from firstMark.
const firstMark = 2 * fragmentGroups

// A Place is a stretch of a pattern's text, or of one of its fragments.
type Place struct {
	// Fragment is empty for the pattern's own text.
	Fragment   string
	Start, End int
}

// A Branch is an alternative as its author wrote it.
type Branch struct {
	Place
	// First is the index of the first Branch of the same choice.
	First int
	// Outermost reports that no group encloses the choice.
	Outermost bool
	// Traced reports that a match takes the Branch just if it passes its Mark.
	// That is not so inside lookaround, or where regexp2 has the last word.
	Traced bool
}

// Branches are the alternatives of a pattern.
type Branches struct {
	List []Branch
	// Root has a Mark wherever a Branch begins. It means what the pattern does,
	// but lacks the outermost alternatives that need regexp2.
	Root *Node
}

// MarkBranches returns the alternatives of a pattern that was compiled with opts.
func (p *Pattern) MarkBranches(opts Options) Branches {
	b := Branches{Root: never()}
	if !strings.Contains(p.Anchored, "|") {
		return b
	}
	e := newExpander(opts)
	for _, name := range p.Fragments {
		f, err := e.load(name)
		if err != nil {
			return b
		}
		marked := b.mark(name, opts.Fragments[name], opts)
		f.pieces = marked.pieces
	}
	err := e.write(b.mark("", p.Source, opts), 0, func(p piece) string { return p.text })
	if err != nil || e.atomic != "" || len(b.List) == 0 {
		return b
	}
	if tree, err := parse(anchorText(e.out.String(), opts.IgnoreCase)); err == nil {
		b.convert(tree.Root)
	}
	return b
}

// mark cuts text into pieces, with a group before each alternative.
func (b *Branches) mark(fragment, text string, opts Options) *lexer {
	type choice struct {
		// starts and ends bound each alternative, and slots index the piece before it.
		starts, ends, slots []int
		conditional         bool
	}
	open := []*choice{{starts: []int{0}, slots: []int{0}}}
	groups := map[int]piece{}
	finish := func(end int) {
		c := open[len(open)-1]
		if open = open[:len(open)-1]; len(c.ends) == 0 || c.conditional {
			return
		}
		first := len(b.List)
		for i, end := range append(c.ends, end) {
			groups[c.slots[i]] = piece{text: "(?<" + strconv.Itoa(firstMark+len(b.List)) + ">)"}
			b.List = append(b.List, Branch{Place: Place{fragment, c.starts[i], end}, First: first, Outermost: len(open) == 0})
		}
	}
	l := walk(text, opts, func(l *lexer, s step) {
		for range s.opens {
			open = append(open, &choice{starts: []int{s.end}, slots: []int{len(l.pieces)}, conditional: strings.HasPrefix(text[s.start:], "(?(")})
		}
		if c := open[len(open)-1]; s.text == "|" {
			c.starts, c.ends, c.slots = append(c.starts, s.end), append(c.ends, s.start), append(c.slots, len(l.pieces))
		} else if s.opens < 0 {
			finish(s.start)
		}
	})
	finish(len(text))
	var pieces []piece
	for i, p := range append(l.pieces, piece{}) {
		pieces = append(pieces, groups[i], p)
	}
	l.pieces = pieces
	return l
}

func isMark(n *syntax.RegexNode) bool { return n.T == syntax.NtCapture && n.M >= firstMark }

func (b *Branches) convert(root *syntax.RegexNode) {
	var kept []*Node
	untraced := map[int]bool{}
	var note func(n *syntax.RegexNode, traced bool)
	note = func(n *syntax.RegexNode, traced bool) {
		if i := n.M - firstMark; isMark(n) && i < len(b.List) {
			untraced[i] = untraced[i] || !traced
			b.List[i].Traced = !untraced[i]
		}
		for _, child := range n.Children {
			note(child, traced && n.T != syntax.NtPosLook && n.T != syntax.NtNegLook)
		}
	}
	for _, branch := range outermost(root) {
		c := converter{marks: true}
		node := c.node(branch)
		if note(branch, c.irregular == ""); c.irregular == "" {
			kept = append(kept, node)
		}
	}
	b.Root = alternate(kept...)
}

// outermost returns the alternatives of an anchored pattern, or else all of it.
func outermost(n *syntax.RegexNode) []*syntax.RegexNode {
	parts := slices.DeleteFunc(slices.Clone(n.Children), func(child *syntax.RegexNode) bool { return child.T == syntax.NtStart })
	switch {
	case n.T == syntax.NtAlternate:
		return n.Children
	case len(parts) == 1 && (n.T == syntax.NtConcatenate || n.T == syntax.NtAtomic || n.T == syntax.NtCapture && n.M == 0):
		return outermost(parts[0])
	}
	return []*syntax.RegexNode{n}
}
