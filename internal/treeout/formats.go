package treeout

import (
	"bufio"
	"fmt"
	"regexp"
	"strings"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/tree"
)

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
func writeSexpr(w *bufio.Writer, prefix string, root *tree.Node) {
	for line := range strings.Lines(root.String()) {
		w.WriteString(prefix)
		w.WriteString(strings.TrimSuffix(line, "\n"))
		w.WriteByte('\n')
	}
}

// maxIndent is the depth past which writeOutline writes a number in place of more spaces.
const maxIndent = 40

// writeOutline writes each node on a line that starts with prefix, indented by its depth.
func writeOutline(w *bufio.Writer, prefix string, root *tree.Node) {
	spaces := strings.Repeat("  ", maxIndent)
	walk(root, func(n *tree.Node, depth int) {
		w.WriteString(prefix)
		w.WriteString(spaces[:2*min(depth, maxIndent)])
		if depth > maxIndent {
			fmt.Fprintf(w, "[%d] ", depth)
		}
		pos, end := n.Pos(), n.End()
		fmt.Fprintf(w, "%s %d:%d-%d:%d", kind(n), pos.Line, pos.Col, end.Line, end.Col)
		if tok, _ := n.Token(); tok.Text != "" {
			w.Write(output.Terminal.Append(append(w.AvailableBuffer(), ' '), tok.Text))
		}
		w.WriteByte('\n')
	}, nil)
}

// writeJSON writes a file's name and its tree as one object on one line.
func writeJSON(w *bufio.Writer, file parsed) {
	fmt.Fprintf(w, `{"file":"%s","tree":`, output.JSON.String(file.Name))
	previousDepth := -1
	walk(file.Root, func(n *tree.Node, depth int) {
		if depth <= previousDepth {
			w.WriteByte(',')
		}
		previousDepth = depth
		line := output.JSON.Append(append(w.AvailableBuffer(), `{"kind":"`...), n.Kind)
		if tok, ok := n.Token(); ok {
			line = output.JSON.Append(append(line, `","text":"`...), tok.Text)
		}
		pos, end := n.Pos(), n.End()
		w.Write(fmt.Appendf(line, `","offset":%d,"line":%d,"col":%d,"end_offset":%d,"end_line":%d,"end_col":%d,"children":[`,
			pos.Offset, pos.Line, pos.Col, end.Offset, end.Line, end.Col))
	}, func() { w.WriteString("]}") })
	w.WriteString("}\n")
}

var unspaced = regexp.MustCompile(`[^\t\n]+`)

// writeRendered writes the text that templates gave, and ends its last line. For a
// terminal, control characters other than tabs and line ends are escaped.
func writeRendered(w *bufio.Writer, text string, terminal bool) {
	if terminal {
		text = unspaced.ReplaceAllStringFunc(strings.ReplaceAll(text, "\r\n", "\n"), output.Terminal.String)
	}
	w.WriteString(text)
	if !strings.HasSuffix(text, "\n") {
		w.WriteByte('\n')
	}
}
