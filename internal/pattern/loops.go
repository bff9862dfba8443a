package pattern

import (
	"slices"
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// manyTurns is the count from which the ways through a loop can be too many to try.
const manyTurns = 20

// A Loop is a group that a pattern can repeat many times.
type Loop struct {
	// Body is a filter, as the Root of an irregular pattern is.
	Body *Node
	// Before leads from the start of the pattern to the loop, and After from
	// there to its end. Neither heeds anchors or negative lookaround.
	Before, After string
}

// Loops returns the loops of the pattern, those in lookahead included.
func (p *Pattern) Loops() []Loop {
	tree, err := parse(p.Anchored)
	if err != nil {
		return nil
	}
	var loops []Loop
	var visit func(path []*syntax.RegexNode)
	visit = func(path []*syntax.RegexNode) {
		n := path[len(path)-1]
		if sideOf(n) == Behind {
			return
		}
		if (n.T == syntax.NtLoop || n.T == syntax.NtLazyloop) && n.N >= manyTurns {
			s := sampler{path: path, groups: map[int]string{}, split: -1}
			if s.write(tree.Root); s.split >= 0 {
				text := s.text.String()
				loops = append(loops, Loop{new(converter).node(n.Children[0]), text[:s.split], text[s.split:]})
			}
		}
		for _, child := range n.Children {
			visit(append(path, child))
		}
	}
	visit([]*syntax.RegexNode{tree.Root})
	return loops
}

// Sample returns a short text that the pattern is likely to match.
func (p *Pattern) Sample() string {
	tree, err := parse(p.Anchored)
	if err != nil {
		return ""
	}
	s := sampler{path: []*syntax.RegexNode{tree.Root}, groups: map[int]string{}}
	s.write(tree.Root)
	return s.text.String()
}

// A sampler writes a short text that matches by way of the last node of path.
type sampler struct {
	path   []*syntax.RegexNode
	text   strings.Builder
	groups map[int]string
	// split is the offset in text at which that node stands, once it is known.
	split int
}

func (s *sampler) leadsThere(n *syntax.RegexNode) bool { return slices.Contains(s.path, n) }

func (s *sampler) write(n *syntax.RegexNode) {
	start := s.text.Len()
	if start > maxLength || sideOf(n) == Behind {
		return
	}
	switch n.T {
	case syntax.NtConcatenate, syntax.NtGroup, syntax.NtAtomic:
		for _, child := range n.Children {
			s.write(child)
		}
	case syntax.NtCapture:
		s.write(n.Children[0])
		s.groups[n.M] = s.text.String()[start:]
	case syntax.NtRef:
		s.text.WriteString(s.groups[n.M])
	case syntax.NtAlternate, syntax.NtBackRefCond, syntax.NtExprCond:
		s.write(n.Children[max(0, slices.IndexFunc(n.Children, s.leadsThere))])
	case syntax.NtPosLook, syntax.NtNegLook:
		if s.leadsThere(n) || s.split >= 0 && n.T == syntax.NtPosLook {
			s.write(n.Children[0])
		}
	case syntax.NtLoop, syntax.NtLazyloop:
		turns := n.M
		if s.leadsThere(n) {
			turns = max(turns, 1)
		}
		if n == s.path[len(s.path)-1] && s.split < 0 {
			s.split = start
		}
		for range turns {
			s.write(n.Children[0])
		}
	case syntax.NtMulti:
		s.text.WriteString(string(n.Str))
	default:
		s.writeChars(n)
	}
}

func (s *sampler) writeChars(n *syntax.RegexNode) {
	if !n.IsOneFamily() && !n.IsNotoneFamily() && !n.IsSetFamily() {
		return
	}
	count := n.M
	if n.T == syntax.NtOne || n.T == syntax.NtNotone || n.T == syntax.NtSet {
		count = 1
	}
	if r, _, ok := charsOf(n).Example(); ok {
		s.text.WriteString(strings.Repeat(string(r), count))
	}
}
