package tree

import (
	"io"
	"slices"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
)

// List is the kind of a node that dissolves into its parent. A list of one
// becomes that one, which unless it is a leaf then covers the tokens that the
// list dropped. Only the root of a tree can remain a List.
const List = ""

// A Builder holds the tokens of one input and turns a parser's events into a
// tree. The parser takes each token in turn with Leaf, Root or Drop, between
// matching calls of Begin and End. The first misuse is kept for Finish to report.
type Builder struct {
	input *input
	kinds []string
	// stop stands past the last token, and stopErr says why there are no more.
	stop    scanner.Token
	stopErr error
	next    int32

	// done lists the finished nodes, each after its children.
	done []record
	// open[0] receives the root, and the others have begun and not ended.
	open []frame
	// open[:textless] have taken a token with text.
	textless int
	err      error
}

type record struct {
	kind string
	extent
	children int32
}

type frame struct {
	record
	firstDone int
}

// NewBuilder scans r up to its end or its first error.
func NewBuilder(r *coderreader.CodeReader, chain *scanner.Chain) *Builder {
	b := &Builder{kinds: chain.Kinds(), stopErr: io.EOF, open: make([]frame, 1, 16), textless: 1}
	var tokens []scanner.Token
	for tok, err := range scanner.New(r, chain).All() {
		if err != nil {
			b.stop, b.stopErr = tok, err
			break
		}
		tokens = push(tokens, tok)
	}
	if b.stopErr == io.EOF {
		b.stop.Position = r.Position()
	}
	b.input, b.done = &input{tokens: tokens}, make([]record, 0, len(tokens))
	return b
}

// push is append with doubling, which copies a long list far less often.
func push[T any](list []T, item T) []T {
	if len(list) == cap(list) {
		list = slices.Grow(list, len(list)+16)
	}
	return append(list, item)
}

// Peek returns the token n places after the next one, or if n is negative one
// already taken. Past the last token the error is the scanner's, or io.EOF with
// an empty token at the end of the input; before the first it is io.EOF too.
func (b *Builder) Peek(n int) (scanner.Token, error) {
	switch i := int(b.next) + n; {
	case i < 0:
		return scanner.Token{}, io.EOF
	case i < len(b.input.tokens):
		return b.input.tokens[i], nil
	}
	return b.stop, b.stopErr
}

// Begin opens a node, which gathers all that is reported until its End.
func (b *Builder) Begin(kind string) {
	b.open = push(b.open, frame{record{kind: kind, extent: extent{from: b.next}}, len(b.done)})
}

// Rename changes the kind of the innermost open node.
func (b *Builder) Rename(kind string) {
	if b.isOpen("Rename") {
		b.top().kind = kind
	}
}

// End closes the innermost open node, which must be of the given kind.
func (b *Builder) End(kind string) {
	if !b.isOpen("End") {
		return
	}
	f := *b.top()
	if f.kind != kind {
		b.fail("End(%q) does not match Begin(%q)", kind, f.kind)
	}
	b.open = b.open[:len(b.open)-1]
	b.textless = min(b.textless, len(b.open))
	f.to = b.next
	if f.kind != List || f.hasToken || len(b.open) == 1 && f.children != 1 {
		b.add(f.record)
		return
	}
	b.top().children += f.children
	if f.children != 1 {
		return
	}
	if only := &b.done[len(b.done)-1]; !only.plain && (only.from != f.from || only.to != f.to) {
		only.from, only.to = f.from, f.to
		only.leading = only.leading && !slices.ContainsFunc(b.input.tokens[f.from:f.to], hasText)
	}
}

// Handle adds a node that has no token and no children.
func (b *Builder) Handle(kind string) {
	b.Begin(kind)
	b.End(kind)
}

// Leaf takes the next token as a child of the open node.
func (b *Builder) Leaf() {
	if own := b.next; b.take("Leaf") {
		b.add(record{extent: extent{from: own, to: own + 1, own: own, hasToken: true, plain: true}})
	}
}

// Root takes the next token and makes it the open node, over the children so
// far and those to come. If a token is the node already, that node ends here
// and becomes the first child, so 1+2+3 is (+ (+ 1 2) 3).
func (b *Builder) Root() {
	if !b.isOpen("Root") {
		return
	}
	f := b.top()
	if inner := f.record; f.hasToken {
		inner.to, f.children = b.next, 0
		b.add(inner)
	}
	if own := b.next; b.take("Root") {
		f.own, f.hasToken = own, true
	}
}

// Drop takes the next token and makes no node of it. The open nodes cover it.
func (b *Builder) Drop() { b.take("Drop") }

func (b *Builder) top() *frame { return &b.open[len(b.open)-1] }

func (b *Builder) add(r record) {
	if r.hasToken {
		r.kind = b.kinds[b.input.tokens[r.own].Kind]
	}
	b.done = push(b.done, r)
	b.top().children++
}

func (b *Builder) take(event string) bool {
	if int(b.next) == len(b.input.tokens) {
		b.fail("%s was called past the last token", event)
		return false
	}
	if b.textless < len(b.open) && hasText(b.input.tokens[b.next]) {
		for i := b.open[b.textless].firstDone; i < len(b.done); i++ {
			b.done[i].leading = true
		}
		b.textless = len(b.open)
	}
	b.next++
	return true
}

func hasText(tok scanner.Token) bool { return tok.Text != "" }

func (b *Builder) isOpen(event string) bool {
	if len(b.open) == 1 {
		b.fail("%s was called with no Begin before it", event)
	}
	return len(b.open) > 1
}

func (b *Builder) fail(format string, args ...any) {
	if tok, _ := b.Peek(0); b.err == nil {
		b.err = errorAt(tok.Position, format, args...)
	}
}

// check returns why the events so far are not one whole tree.
func (b *Builder) check() error {
	switch tok, err := b.Peek(0); {
	case err == nil:
		b.fail("found %s, expected the end of the input", b.kinds[tok.Kind])
	case err != io.EOF:
		return err
	case len(b.open) > 1:
		b.fail("Begin(%q) has no End", b.top().kind)
	case b.top().children != 1:
		b.fail("the tree has %d roots; put one Begin and End around them", b.top().children)
	}
	return b.err
}

// Finish returns the tree. It is an error if the scanner failed, a token was not
// taken, the events did not match, or they left other than one root.
func (b *Builder) Finish() (*Node, error) {
	nodes := make([]Node, 0, len(b.done))
	return FinishWith(b, func(kind string, span Span, children []*Node) *Node {
		nodes = append(nodes, Node{Kind: kind, Children: children, Span: span})
		n := &nodes[len(nodes)-1]
		for _, child := range children {
			child.Parent = n
		}
		return n
	})
}

// An Adaptor makes one node of your own type. It is called for the children
// before their parent, and may keep the slice.
type Adaptor[N any] func(kind string, span Span, children []N) N

// FinishWith is [Builder.Finish] for nodes of your own type. No Node is made.
func FinishWith[N any](b *Builder, adapt Adaptor[N]) (root N, err error) {
	if err := b.check(); err != nil {
		return root, err
	}
	var orphans []N
	storage := make([]N, len(b.done)-1)
	for _, r := range b.done {
		var children []N
		if r.children > 0 {
			children, storage = storage[:r.children:r.children], storage[r.children:]
			first := len(orphans) - len(children)
			copy(children, orphans[first:])
			orphans = orphans[:first]
		}
		orphans = push(orphans, adapt(r.kind, Span{b.input, r.extent}, children))
	}
	return orphans[0], nil
}
