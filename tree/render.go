package tree

import (
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/template"
)

const (
	indentUnit = "  "
	// maxIndent keeps the output linear in the depth. Deeper levels are not indented further.
	maxIndent = 100
	// A format that names a child twice doubles the work at each level. Rendering
	// may visit baseVisits nodes, and visitsPerNode more for each that the tree has.
	baseVisits    = 1_000_000
	visitsPerNode = 10
)

// An Output collects the rendering of one node, in order.
type Output struct {
	templates *Templates
	node      *Node
	entry     *tableEntry
	// pending holds what is yet to be written, the next last. The pieces of the
	// node at hand are added in order and then turned round.
	pending []piece
}

// A piece is a literal, a step about indentation, or a child.
type piece struct {
	verb template.Verb
	text string
	node *Node
}

// Text adds text as it is.
func (o *Output) Text(text string) { o.pending = append(o.pending, piece{text: text}) }

// Node adds the rendering of any node, with no parentheses around it.
func (o *Output) Node(n *Node) { o.pending = append(o.pending, piece{verb: template.Child, node: n}) }

// Format adds the node at hand, rendered by a format as in [Template].
func (o *Output) Format(format string) error {
	steps, err := template.Parse(format)
	if err != nil {
		return errorAt(o.node.Pos(), "template for %s: %v", o.node.Kind, err)
	}
	return o.follow(steps)
}

// Render returns the text of a tree. It is an error if a format names a child
// that a node lacks, or outdents more than was indented.
func (t *Templates) Render(root *Node) (string, error) {
	limit := baseVisits
	_ = Walker{EnterDefault: func(*Node) error { limit += visitsPerNode; return nil }}.Walk(root)

	var text strings.Builder
	level, visits := 0, 0
	o := &Output{templates: t}
	for o.Node(root); len(o.pending) > 0; {
		next := o.pending[len(o.pending)-1]
		o.pending = o.pending[:len(o.pending)-1]
		switch next.verb {
		case template.Child:
			if visits++; visits > limit {
				return "", errorAt(next.node.Pos(), "rendering passed the limit of %d nodes; a template repeats a child at every level", limit)
			}
			if err := o.expand(next.node); err != nil {
				return "", err
			}
		case template.Indentation:
			text.WriteString(strings.Repeat(indentUnit, min(level, maxIndent)))
		case template.Indent:
			level++
		case template.Outdent:
			if level--; level < 0 {
				return "", errorAt(next.node.Pos(), "the template for %s outdents with %%- where nothing is indented", next.node.Kind)
			}
		default:
			text.WriteString(next.text)
		}
	}
	return text.String(), nil
}

func (o *Output) expand(n *Node) (err error) {
	o.node, o.entry = n, o.templates.find(n)
	start := len(o.pending)
	if o.entry.Func != nil {
		err = o.entry.Func(n, o)
	} else {
		err = o.follow(o.entry.steps)
	}
	slices.Reverse(o.pending[start:])
	return err
}

func (o *Output) follow(steps template.Format) (err error) {
	count := len(o.node.Children)
	for _, step := range steps {
		from, to := fromStart(step.From, count), fromStart(step.To, count)
		exists := 0 <= from && from < count
		switch step.Verb {
		case template.TokenText:
			tok, _ := o.node.Token()
			o.Text(tok.Text)
		case template.Child:
			if !exists {
				return errorAt(o.node.Pos(), "the template for %s names child %d, and this node has %d; guard it with %%?[%[2]d]{...}", o.node.Kind, step.From, count)
			}
			o.child(from, step.Bare)
		case template.Children:
			for i := max(from, 0); i < min(to, count) && err == nil; i++ {
				if i > max(from, 0) {
					err = o.follow(step.Inner)
				}
				o.child(i, step.Bare)
			}
		case template.IfChild:
			if exists {
				err = o.follow(step.Inner)
			}
		default:
			o.pending = append(o.pending, piece{step.Verb, step.Text, o.node})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func fromStart(index, count int) int {
	if index < 0 {
		return index + count
	}
	return index
}

func (o *Output) child(i int, bare bool) {
	child := o.node.Children[i]
	if bare || !o.entry.needsParentheses(o.templates.find(child), i == 0, i == len(o.node.Children)-1) {
		o.Node(child)
		return
	}
	o.Text("(")
	o.Node(child)
	o.Text(")")
}
