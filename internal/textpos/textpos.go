// Package textpos finds positions within and after a token's text.
package textpos

import (
	"strings"

	"github.com/scangen/scangen/internal/engine"
)

// After returns the position that follows text, which starts at pos.
func After(pos engine.Position, text string) engine.Position {
	// Only at the start of the input does a byte order mark take no column.
	if pos.Offset > 0 && strings.HasPrefix(text, "\uFEFF") {
		pos.Col++
	}
	r := engine.NewReader(text)
	r.Advance(len(text))
	end := r.Position()
	if end.Line == 1 {
		end.Col += pos.Col - 1
	}
	return engine.Position{Offset: pos.Offset + end.Offset, Line: pos.Line + end.Line - 1, Col: end.Col}
}
