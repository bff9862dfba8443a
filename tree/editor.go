package tree

import (
	"cmp"
	"slices"
	"strings"

	"github.com/scangen/scangen/scanner"
)

// An Editor collects changes to the source of a tree, in any order. All other
// text, comments and spacing included, stays as it is. The zero Editor is ready.
type Editor struct{ edits []edit }

type edit struct {
	pos           scanner.Position
	end           uint32
	before, after string
	keep          bool // the old text stays between before and after
}

// Replace puts text in place of all that a node covers.
func (e *Editor) Replace(s Span, text string) {
	e.edits = append(e.edits, edit{pos: s.Pos(), end: s.End().Offset, before: text})
}

// ReplaceToken puts text in place of one token, such as a node's operator or name.
func (e *Editor) ReplaceToken(tok scanner.Token, text string) {
	e.edits = append(e.edits, edit{pos: tok.Position, end: tok.End(), before: text})
}

// Delete removes all that a node covers.
func (e *Editor) Delete(s Span) { e.Replace(s, "") }

// Wrap puts text before and after a node. Other edits may lie within it, and
// of two wraps of the same text the later is the outer.
func (e *Editor) Wrap(s Span, before, after string) {
	e.edits = append(e.edits, edit{s.Pos(), s.End().Offset, before, after, true})
}

// Apply returns src, the text that was parsed, with the edits made. It is an
// error if an edit touches text that another replaces or deletes.
func (e *Editor) Apply(src string) (string, error) {
	var out strings.Builder
	copied := uint32(0)
	var open []edit // each within the one before
	closeTo := func(offset uint32) {
		for ; len(open) > 0 && open[len(open)-1].end <= offset; open = open[:len(open)-1] {
			last := open[len(open)-1]
			if last.keep {
				out.WriteString(src[copied:last.end])
			}
			out.WriteString(last.after)
			copied = last.end
		}
	}
	for _, next := range e.outermostFirst() {
		if int64(next.end) > int64(len(src)) {
			return "", errorAt(next.pos, "this edit lies past the end of the source; give Apply the text that was parsed")
		}
		closeTo(next.pos.Offset)
		if len(open) > 0 {
			if outer := open[len(open)-1]; !outer.keep || outer.end < next.end {
				return "", errorAt(next.pos, "this edit overlaps the one at %d:%d", outer.pos.Line, outer.pos.Col)
			}
		}
		out.WriteString(src[copied:next.pos.Offset])
		out.WriteString(next.before)
		copied, open = next.pos.Offset, append(open, next)
	}
	closeTo(uint32(len(src)))
	out.WriteString(src[copied:])
	return out.String(), nil
}

// outermostFirst orders the edits by their start. At one place insertions come
// first, then longer edits, then wraps from the last made, then the rest.
func (e *Editor) outermostFirst() []edit {
	var wraps, others []edit
	for _, ed := range e.edits {
		if ed.keep {
			wraps = append(wraps, ed)
		} else {
			others = append(others, ed)
		}
	}
	slices.Reverse(wraps)
	edits := slices.Concat(wraps, others)
	slices.SortStableFunc(edits, func(a, b edit) int {
		if a.pos.Offset != b.pos.Offset || a.end == a.pos.Offset || b.end == b.pos.Offset {
			return cmp.Or(cmp.Compare(a.pos.Offset, b.pos.Offset), cmp.Compare(a.end, b.end))
		}
		return cmp.Compare(b.end, a.end)
	})
	return edits
}
