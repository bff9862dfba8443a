package graph

import (
	"fmt"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/output"
)

const preamble = `  rankdir=LR; nodesep=0.15; ranksep=0.5;
  node [shape=circle, label="", width=0.2, height=0.2, fontname="Helvetica", fontsize=11];
  edge [fontname="Courier", fontsize=11, arrowsize=0.6, color="#666666"];
`

// Graphviz reads entities even in a plain label.
var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

// quote returns a DOT string with one line for each of lines.
func quote(lines ...string) string {
	const longest = 200 // Graphviz refuses a very long string, and nobody reads one
	escaped := make([]string, len(lines))
	for i, line := range lines {
		if chars := []rune(line); len(chars) > longest {
			line = string(chars[:longest]) + "…"
		}
		escaped[i] = dotEscaper.Replace(output.Terminal.String(line))
	}
	return `"` + strings.Join(escaped, `\n`) + `"`
}

type writer struct {
	*drawing
	strings.Builder
	// bases maps a start to an earlier one, from which only its differences are drawn.
	bases map[int]*state
	// shared holds the nodes that are no states, once they are written.
	shared map[string]bool
}

func (d *drawing) dot() string {
	w := &writer{drawing: d, bases: map[int]*state{}, shared: map[string]bool{}}
	fmt.Fprintf(w, "digraph %s {\n%s", quote(d.name), preamble)
	w.writeStarts()
	last := 0
	for _, s := range d.states {
		if s.number > last {
			last = s.number
			w.writeState(s)
			w.writeEdges(s)
		}
	}
	w.writeWords()
	w.WriteString("}\n")
	return w.String()
}

func (w *writer) writeStarts() {
	var drawn []*state
	count := 0
	for _, r := range w.races {
		for _, entrance := range w.entrances(r) {
			count++
			fmt.Fprintf(w, "  start%d [shape=plaintext, fontname=\"Helvetica-Bold\", label=%s];\n  start%[1]d -> s%[3]d;\n", count, quote(entrance.label...), entrance.state.number)
			if s := entrance.state; !s.cut && !slices.ContainsFunc(drawn, func(other *state) bool { return other.number == s.number }) {
				w.bases[s.number], drawn = nearest(s, drawn), append(drawn, s)
			}
		}
	}
}

// nearest returns the start that saves the most edges of s, if it saves most of them.
func nearest(s *state, starts []*state) (base *state) {
	fewest := (len(targets(s, nil)) + 1) / 2
	for _, other := range starts {
		if count := len(targets(s, other)); count < fewest {
			base, fewest = other, count
		}
	}
	return base
}

// targets returns the numbers of the states to which s moves where base does not.
func targets(s, base *state) (numbers []int) {
	for sym, next := range s.next {
		if differs(s, base, engine.Symbol(sym)) && !slices.Contains(numbers, number(next)) {
			numbers = append(numbers, number(next))
		}
	}
	slices.Sort(numbers)
	return numbers
}

func differs(s, base *state, sym engine.Symbol) bool {
	if base == nil {
		return s.next[sym] != nil
	}
	return number(s.next[sym]) != number(base.next[sym])
}

func (w *writer) writeState(s *state) {
	lines, fill := w.acceptance(s)
	switch {
	case s.cut:
		fmt.Fprintf(w, "  s%d [shape=plaintext, label=\"more states, not drawn\"];\n", s.number)
	case len(lines) > 0:
		fmt.Fprintf(w, "  s%d [shape=box, style=\"rounded,filled\", peripheries=2, fillcolor=%q, label=%s];\n", s.number, fill, quote(lines...))
	default:
		fmt.Fprintf(w, "  s%d;\n", s.number)
	}
}

func (w *writer) writeEdges(s *state) {
	base := w.bases[s.number]
	for _, target := range targets(s, base) {
		label := w.symbols(func(sym engine.Symbol) bool { return differs(s, base, sym) && number(s.next[sym]) == target })
		if target == 0 {
			w.writeShared("none", `shape=plaintext, label="no match"`)
			fmt.Fprintf(w, "  s%d -> none [label=%s];\n", s.number, quote(label...))
		} else if len(label) > 0 {
			fmt.Fprintf(w, "  s%d -> s%d [label=%s];\n", s.number, target, quote(label...))
		}
	}
	if base != nil {
		fmt.Fprintf(w, "  s%d -> s%d [style=dotted, fontname=\"Helvetica-Oblique\", label=\"otherwise\"];\n", s.number, base.number)
	}
	for _, rule := range s.asks {
		node := fmt.Sprint("ask", rule)
		w.writeShared(node, `shape=box, style="rounded,dashed", peripheries=2, label=`+quote(w.entry(rule), "if regexp2 finds a match"))
		fmt.Fprintf(w, "  s%d -> %s [style=dashed];\n", s.number, node)
	}
}

func (w *writer) writeShared(node, attributes string) {
	if !w.shared[node] {
		w.shared[node] = true
		fmt.Fprintf(w, "  %s [%s];\n", node, attributes)
	}
}

// writeWords lists the words in notes of a size that Graphviz accepts.
func (w *writer) writeWords() {
	const perLine, linesPerNote = 4, 15
	note := 0
	for words := range slices.Chunk(w.words, perLine*linesPerNote) {
		lines := []string{"The whole match of a rule is looked up among these words:"}
		for some := range slices.Chunk(words, perLine) {
			var items []string
			for _, word := range some {
				items = append(items, word.Name+" '"+word.Text+"'")
			}
			lines = append(lines, strings.Join(items, ",  "))
		}
		note++
		fmt.Fprintf(w, "  words%d [shape=note, fontsize=9, label=%s];\n", note, quote(lines...))
	}
}
