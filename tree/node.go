// Package tree builds, walks, renders and edits syntax trees over a scanner's tokens.
//
// A parser, hand-written or from package parser, reports to a [Builder], which
// makes a tree of [Node] or of a type of your own. A [Walker] calls handlers by
// kind, [Templates] render a tree as text, and an [Editor] changes the source by
// node. Nothing here recurses on the depth of a tree, and every error about the
// input is a *scanner.Error.
package tree

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scangen/scangen/scanner"
)

// A Node is a node of a syntax tree.
type Node struct {
	// Kind is the name of the node's token kind, or if it has no token the
	// name that the parser gave it.
	Kind     string
	Parent   *Node
	Children []*Node
	Span
}

// String returns the tree as an S-expression: a leaf is its text, and any other
// node is (name child ...). Line ends and control characters are escaped, so a
// tree is one line; a root of kind [List] has one line for each of its trees.
func (n *Node) String() string {
	var out strings.Builder
	parenthesized := func(n *Node) bool {
		_, hasToken := n.Token()
		return n.Kind != List && (len(n.Children) > 0 || !hasToken)
	}
	first := true
	_ = Walker{
		EnterDefault: func(node *Node) error {
			switch {
			case node.Kind == List:
				return nil
			case first:
				first = false
			case node.Parent != nil && node.Parent.Kind == List:
				out.WriteByte('\n')
			default:
				out.WriteByte(' ')
			}
			if parenthesized(node) {
				out.WriteByte('(')
			}
			tok, _ := node.Token()
			out.WriteString(escape(cmp.Or(tok.Text, node.Kind)))
			return nil
		},
		ExitDefault: func(node *Node) error {
			if parenthesized(node) {
				out.WriteByte(')')
			}
			return nil
		},
	}.Walk(n)
	return out.String()
}

// escape writes control characters and invalid bytes as Go does, and keeps the rest.
func escape(text string) string {
	var out strings.Builder
	for {
		i := strings.IndexFunc(text, func(r rune) bool {
			return r < ' ' || r > '~' && (r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control))
		})
		if i < 0 {
			return out.String() + text
		}
		_, size := utf8.DecodeRuneInString(text[i:])
		out.WriteString(text[:i] + strings.Trim(strconv.Quote(text[i:i+size]), `"`))
		text = text[i+size:]
	}
}

func errorAt(pos scanner.Position, format string, args ...any) error {
	return &scanner.Error{Position: pos, Message: fmt.Sprintf(format, args...)}
}
