package treeout

import (
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/tree"
)

// The formats write to a buffer that keeps the first error, so they check none.

// A parsed is one input after parsing.
type parsed struct {
	Name, Source string
	// Root is nil if there is a Fault.
	Root  *tree.Node
	Fault *scanner.Error
}

// kind returns the name to show for a node.
func kind(n *tree.Node) string {
	if n.Kind == tree.List {
		return "(list)"
	}
	return n.Kind
}

// walk calls enter and exit, which may be nil, for each node. The root has depth 0.
func walk(root *tree.Node, enter func(n *tree.Node, depth int), exit func()) {
	depth := 0
	_ = tree.Walker{ // the handlers cannot fail
		EnterDefault: func(n *tree.Node) error {
			enter(n, depth)
			depth++
			return nil
		},
		ExitDefault: func(*tree.Node) error {
			if depth--; exit != nil {
				exit()
			}
			return nil
		},
	}.Walk(root)
}

// writeSexpr writes each tree on a line that starts with prefix.
func writeSexpr(w io.Writer, prefix string, root *tree.Node) {
	for line := range strings.Lines(root.String()) {
		fmt.Fprint(w, prefix, strings.TrimSuffix(line, "\n"), "\n")
	}
}

// maxIndent is the depth past which writeOutline writes a number in place of more spaces.
const maxIndent = 40

// writeOutline writes each node on a line that starts with prefix, indented by its depth.
func writeOutline(w io.Writer, prefix string, root *tree.Node) {
	spaces := strings.Repeat("  ", maxIndent)
	walk(root, func(n *tree.Node, depth int) {
		fmt.Fprint(w, prefix, spaces[:2*min(depth, maxIndent)])
		if depth > maxIndent {
			fmt.Fprintf(w, "[%d] ", depth)
		}
		pos, end := n.Pos(), n.End()
		fmt.Fprintf(w, "%s %d:%d-%d:%d", kind(n), pos.Line, pos.Col, end.Line, end.Col)
		if tok, _ := n.Token(); tok.Text != "" {
			fmt.Fprint(w, " ", output.Terminal.String(tok.Text))
		}
		fmt.Fprintln(w)
	}, nil)
}

// writeJSON writes a file's name and its tree as one object on one line.
func writeJSON(w io.Writer, file parsed) {
	fmt.Fprintf(w, `{"file":"%s","tree":`, output.JSON.String(file.Name))
	previousDepth := -1
	walk(file.Root, func(n *tree.Node, depth int) {
		if depth <= previousDepth {
			fmt.Fprint(w, ",")
		}
		previousDepth = depth
		fmt.Fprint(w, `{"kind":"`, output.JSON.String(n.Kind))
		if tok, ok := n.Token(); ok {
			fmt.Fprint(w, `","text":"`, output.JSON.String(tok.Text))
		}
		pos, end := n.Pos(), n.End()
		fmt.Fprintf(w, `","offset":%d,"line":%d,"col":%d,"end_offset":%d,"end_line":%d,"end_col":%d,"children":[`,
			pos.Offset, pos.Line, pos.Col, end.Offset, end.Line, end.Col)
	}, func() { fmt.Fprint(w, "]}") })
	fmt.Fprint(w, "}\n")
}

var unspaced = regexp.MustCompile(`[^\t\n]+`)

// writeRendered writes the text that templates gave, and ends its last line. For a
// terminal, control characters other than tabs and line ends are escaped.
func writeRendered(w io.Writer, text string, terminal bool) {
	if terminal {
		text = unspaced.ReplaceAllStringFunc(strings.ReplaceAll(text, "\r\n", "\n"), output.Terminal.String)
	}
	fmt.Fprint(w, text)
	if !strings.HasSuffix(text, "\n") {
		fmt.Fprintln(w)
	}
}
