package tree_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
	"github.com/scangen/scangen/tree/parser"
)

const lexicon = `
operators: ['+', '-', '*', '**', '<', '(', ')', ',', ';', ':']
keywords: [if, else]
comments: {line: '#'}
other: {ID: '[a-zé]+', INT: '[0-9]+', TEXT: '"[^"]*"'}
`

// build sends events to a builder: <kind >kind =renamed ?handled, and . ^ ! for tokens.
func build(src, events string) (*tree.Node, error) {
	b := tree.NewBuilder(coderreader.New(src), must(managers.LoadDefault(must(spec.Parse("test.yaml", []byte(lexicon))))))
	for event := range strings.FieldsSeq(events) {
		if named, ok := map[byte]func(string){'<': b.Begin, '>': b.End, '=': b.Rename, '?': b.Handle}[event[0]]; ok {
			named(event[1:])
		} else {
			map[string]func(){".": b.Leaf, "^": b.Root, "!": b.Drop}[event]()
		}
	}
	return b.Finish()
}

func parse(sections, src string) (*tree.Node, *tree.Templates) {
	sp := must(spec.Parse("test.yaml", []byte(lexicon+sections)))
	return must(must(parser.New(sp, must(managers.LoadDefault(sp)))).Parse(coderreader.New(src))), tree.LoadTemplates(sp)
}

func nodes(root *tree.Node) (all []*tree.Node) {
	_ = tree.Walker{EnterDefault: func(n *tree.Node) error { all = append(all, n); return nil }}.Walk(root)
	return all
}

func TestEvents(t *testing.T) {
	for _, c := range []struct{ src, events, want string }{
		{"a b", "<x . ?h <y . >y >x", "(x a (h) (y b))"},
		{"a", "<x . =y >y", "(y a)"},
		{"a", "<x . = >", "a"},
		{"a b c", "<x < . < . > < > > . >x", "(x a b c)"},
		{"a b", "< . . >", "a\nb"},
		{"1+2-3", "< . ^ . ^ . >", "(- (+ 1 2) 3)"},
		{"(-1)", "<x ! ^ . ! >x", "(- 1)"},
		{"\"a\r\n\x1b\u202e\\é\xff\"", ".", `"a\r\n\x1b\u202e\é\xff"`},
		{"a", "<x . >y", `1:2: End("y") does not match Begin("x")`},
		{"a", ". >x", "1:2: End was called with no Begin before it"},
		{"a", "^", "1:1: Root was called with no Begin before it"},
		{"a", "<x .", `1:2: Begin("x") has no End`},
		{"a b", ". .", "1:4: the tree has 2 roots; put one Begin and End around them"},
		{"", "", "1:1: the tree has 0 roots; put one Begin and End around them"},
		{"a b", ".", "1:3: found ID, expected the end of the input"},
		{"a", "<x . . >x", "1:2: Leaf was called past the last token"},
		{"a $", "<x . >x", `1:3: unexpected "$"`},
	} {
		root, err := build(c.src, c.events)
		got := fmt.Sprint(err)
		if err == nil {
			got = root.String()
		}
		if got != c.want {
			t.Errorf("%q with %s: got %s, want %s", c.src, c.events, got, c.want)
		}
	}
}

func TestCoveredText(t *testing.T) {
	for _, c := range []struct{ src, events, want string }{
		{"1 + 2 + 3", "< . ^ . ^ . >", "1 + 2 + 3|1 + 2|1|2|3"},
		{"(1+2)*(3)", "< < ! < . ^ . > ! > ^ < ! . ! > >", "(1+2)*(3)|(1+2)|1|2|3"},
		{" f(a); ", "<call . ! . ! ! >call", "f(a);|f|a"},
	} {
		var texts []string
		for _, n := range nodes(must(build(c.src, c.events))) {
			text, tokens := c.src[n.Pos().Offset:n.End().Offset], ""
			for _, tok := range n.Tokens() {
				tokens += tok.Text
			}
			if texts = append(texts, text); tokens != strings.ReplaceAll(text, " ", "") {
				t.Errorf("%q covers the tokens %q", text, tokens)
			}
			for _, child := range n.Children {
				if child.Parent != n {
					t.Errorf("%v is not the parent of %v", n, child)
				}
			}
		}
		if got := strings.Join(texts, "|"); got != c.want {
			t.Errorf("got %s, want %s", got, c.want)
		}
	}
}

func places(root *tree.Node) string {
	var all []string
	for _, n := range nodes(root) {
		all = append(all, fmt.Sprintf("%s %d:%d-%d:%d", n.Kind, n.Pos().Line, n.Pos().Col, n.End().Line, n.End().Col))
	}
	return strings.Join(all, ", ")
}

func TestNodesWithoutTextLieWithinTheirParent(t *testing.T) {
	got := places(must(build("  é  \"\r\nx\" ", "<s <a <e ?f >e . ?g >a ?h <b ?i . >b ?j >s")))
	want := "s 1:3-2:3, a 1:3-1:4, e 1:3-1:3, f 1:3-1:3, ID 1:3-1:4, g 1:4-1:4, h 1:4-1:4, b 1:6-2:3, i 1:6-1:6, TEXT 1:6-2:3, j 2:3-2:3"
	if got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}

	root, _ := parse(`
terminator: {}
indent: {}
syntax:
  file: '_line*'
  _line: 'ID NEWLINE! | block'
  block: '":"! NEWLINE! INDENT! _line+ DEDENT'
`, ":\n  a\n# no part of the block\nb\n")
	if got, want := places(root), "file 1:1-4:2, block 1:1-2:4, ID 2:3-2:4, DEDENT 2:4-2:4, ID 4:1-4:2"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
