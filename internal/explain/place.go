package explain

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/engine"
)

// locate returns the position of a line and column. A line end has a column, and so has the end of the input.
func locate(input string, line, col int) (engine.Position, error) {
	r := engine.NewReader(input)
	if strings.HasPrefix(input, "\uFEFF") {
		r.Advance(len("\uFEFF"))
	}
	for last := r.Position(); ; {
		at := r.Position()
		_, size := utf8.DecodeRuneInString(r.Rest())
		switch {
		case int64(at.Line) == int64(line) && int64(at.Col) == int64(col):
			return at, nil
		case int64(at.Line) > int64(line):
			return at, fmt.Errorf("there is no column %d in line %d, which ends at column %d", col, line, last.Col)
		case size == 0:
			return at, fmt.Errorf("%d:%d is past the end of the input, which is at %s", line, col, place(at))
		}
		last = at
		r.Advance(size)
	}
}

func place(at engine.Position) string { return fmt.Sprintf("%d:%d", at.Line, at.Col) }
