package spec

import (
	"slices"
	"unicode"
)

// within returns the position of a byte of a definition's text. YAML adds and
// removes quotes, escapes and white space, and keeps all else in order.
func (r *report) within(d Definition, offset int) Position {
	// A whole spec may stand on one line, which is read anew for each fault.
	const maxPlaced = 200
	if len(r.faults) > maxPlaced {
		return d.TextPos
	}
	wanted := []rune(d.Text[:offset])
	wanted = append(wanted, []rune(d.Text[offset:] + " ")[0])
	wanted = slices.DeleteFunc(wanted, unicode.IsSpace)
	lines := r.sources[d.TextPos.File]
	for at := d.TextPos; len(wanted) > 0 && at.Line <= len(lines); at.Line, at.Col = at.Line+1, 1 {
		line := []rune(lines[at.Line-1])
		if at == d.TextPos && at.Col <= len(line) {
			switch line[at.Col-1] {
			case '|', '>':
				continue
			case '"', '\'':
				at.Col++
			}
		}
		for ; at.Col <= len(line); at.Col++ {
			if line[at.Col-1] == wanted[0] {
				if wanted = wanted[1:]; len(wanted) == 0 {
					return at
				}
			}
		}
	}
	return d.TextPos
}
