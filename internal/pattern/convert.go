package pattern

import (
	"cmp"
	"math"
	"slices"

	"github.com/dlclark/regexp2/v2/syntax"
)

// A converter turns regexp2's tree into Nodes.
//
// It reads every atomic node as a plain one. That is exact for those that
// regexp2's optimiser made, and right for a filter. The tree does not tell the
// author's from the optimiser's; the pattern's text does.
type converter struct {
	irregular string
	readsBack bool
	// moved reports that text may have been consumed before the node at hand.
	moved bool
	// marks turns the groups that MarkBranches has added into Marks.
	marks bool
}

func (c *converter) needsRegexp2(construct string) {
	c.irregular = cmp.Or(c.irregular, construct)
}

func (c *converter) node(n *syntax.RegexNode) *Node {
	switch n.T {
	case syntax.NtCapture, syntax.NtGroup, syntax.NtAtomic:
		if c.marks && isMark(n) {
			return &Node{Op: Mark, Min: n.M - firstMark}
		}
		if n.T == syntax.NtCapture && n.N != -1 {
			c.needsRegexp2("a balancing group")
		}
		return c.node(n.Children[0])
	case syntax.NtConcatenate:
		return sequence(sideOf(n), c.nodes(n.Children))
	case syntax.NtAlternate:
		return c.branches(n.Children)
	case syntax.NtBackRefCond:
		c.needsRegexp2("a conditional")
		return c.branches(n.Children)
	case syntax.NtExprCond:
		c.needsRegexp2("a conditional")
		c.aside(n.Children[0])
		return c.branches(n.Children[1:])
	case syntax.NtPosLook, syntax.NtNegLook:
		return c.lookaround(n)
	case syntax.NtStart:
		if c.moved {
			c.needsRegexp2(`\G after the start`)
		}
		return empty()
	}
	if condition := anchor(n.T); condition != nil {
		return condition
	}
	c.moved = true
	return c.consumer(n)
}

func anchor(kind syntax.NodeType) *Node {
	switch kind {
	case syntax.NtEmpty, syntax.NtUpdateBumpalong:
		return empty()
	case syntax.NtNothing:
		return never()
	case syntax.NtBeginning:
		return &Node{Op: Behind, Edge: true}
	case syntax.NtBol:
		return &Node{Op: Behind, Set: lineFeed, Edge: true}
	case syntax.NtEnd:
		return &Node{Op: Ahead, Edge: true}
	case syntax.NtEol:
		return &Node{Op: Ahead, Set: lineFeed, Edge: true}
	case syntax.NtEndZ:
		return &Node{Op: FinalLineEnd}
	case syntax.NtBoundary:
		boundary, _ := wordBoundaries()
		return boundary
	case syntax.NtNonboundary:
		_, nonBoundary := wordBoundaries()
		return nonBoundary
	}
	return nil
}

func (c *converter) consumer(n *syntax.RegexNode) *Node {
	switch n.T {
	case syntax.NtOne, syntax.NtNotone, syntax.NtSet:
		return char(charsOf(n))
	case syntax.NtMulti:
		chars := make([]*Node, len(n.Str))
		for i, r := range n.Str {
			chars[i] = char(Set{{r, r}})
		}
		if sideOf(n) == Behind {
			slices.Reverse(chars) // as all else in a lookbehind is
		}
		return concat(chars...)
	case syntax.NtOneloop, syntax.NtNotoneloop, syntax.NtSetloop,
		syntax.NtOneloopatomic, syntax.NtNotoneloopatomic, syntax.NtSetloopatomic:
		return repeat(char(charsOf(n)), n.M, upperBound(n), false)
	case syntax.NtOnelazy, syntax.NtNotonelazy, syntax.NtSetlazy:
		return repeat(char(charsOf(n)), n.M, upperBound(n), true)
	case syntax.NtLoop, syntax.NtLazyloop:
		return repeat(c.node(n.Children[0]), n.M, upperBound(n), n.T == syntax.NtLazyloop)
	case syntax.NtRef:
		c.needsRegexp2("a backreference")
	case syntax.NtGrapheme:
		c.needsRegexp2(`\X`)
	default:
		c.needsRegexp2(n.Description())
	}
	return &Node{Op: Opaque}
}

func charsOf(n *syntax.RegexNode) Set {
	switch {
	case n.IsOneFamily():
		return Set{{n.Ch, n.Ch}}
	case n.IsNotoneFamily():
		return Set{{n.Ch, n.Ch}}.Complement()
	}
	return setOf(n.Set)
}

// sideOf tells which way n consumes. The tree lists a lookbehind's parts from right to left.
func sideOf(n *syntax.RegexNode) Op {
	if n.Options&syntax.RightToLeft != 0 {
		return Behind
	}
	return Ahead
}

func upperBound(n *syntax.RegexNode) int {
	if n.N == math.MaxInt32 {
		return Unbounded
	}
	return n.N
}

func (c *converter) nodes(children []*syntax.RegexNode) []*Node {
	nodes := make([]*Node, len(children))
	for i, child := range children {
		nodes[i] = c.node(child)
	}
	return nodes
}

func (c *converter) branches(children []*syntax.RegexNode) *Node {
	before, after := c.moved, c.moved
	nodes := make([]*Node, len(children))
	for i, child := range children {
		c.moved = before
		nodes[i] = c.node(child)
		after = after || c.moved
	}
	c.moved = after
	return alternate(nodes...)
}

// aside converts what is matched without being consumed.
func (c *converter) aside(n *syntax.RegexNode) (body *Node, exact bool) {
	inner := converter{moved: c.moved}
	body = inner.node(n)
	c.readsBack = c.readsBack || inner.readsBack
	return body, inner.irregular == ""
}

func (c *converter) lookaround(n *syntax.RegexNode) *Node {
	side, name := sideOf(n), "a lookahead of more than one character"
	if side == Behind {
		name = "a lookbehind of more than one character"
	}
	body, exact := c.aside(n.Children[0])
	if exact {
		condition := peek(body, side)
		if condition != nil && n.T == syntax.NtNegLook {
			condition = negate(condition)
		}
		if condition != nil {
			return condition
		}
	}
	c.needsRegexp2(name)
	c.readsBack = c.readsBack || side == Behind
	filter := empty()
	if n.T == syntax.NtNegLook {
		return filter
	}
	if side == Ahead {
		filter.lookahead = body
	}
	if !body.Nullable() {
		nearest, _ := body.leading(anyChar, side)
		filter.Subs = []*Node{{Op: side, Set: nearest}}
	}
	return filter
}
