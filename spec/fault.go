package spec

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// A Fault is one thing wrong with a spec.
type Fault struct {
	Pos     Position
	Message string
	// Source is the line that Pos is on, without its line end.
	Source string
}

// String returns "file:line:col: message".
func (f Fault) String() string { return f.Pos.String() + ": " + f.Message }

// An Error lists all the faults of a spec, ordered by position.
type Error struct{ Faults []Fault }

// Error returns the faults, one a line.
func (e *Error) Error() string {
	lines := make([]string, len(e.Faults))
	for i, f := range e.Faults {
		lines[i] = f.String()
	}
	return strings.Join(lines, "\n")
}

// sources holds the lines of each file that a spec was read from.
type sources map[string][]string

func (s sources) fault(pos Position, message string) Fault {
	f := Fault{Pos: pos, Message: message}
	if lines := s[pos.File]; 1 <= pos.Line && pos.Line <= len(lines) {
		f.Source = lines[pos.Line-1]
	}
	return f
}

// A report collects what is wrong with a spec and those that it extends.
type report struct {
	sources          sources
	faults, warnings []Fault
	blamed           map[Position]bool
	// unescaped marks the patterns in which YAML made one backslash of two.
	unescaped map[Position]bool
	// partial reports that a fault kept a section or a base from being read.
	partial  bool
	compared int
}

func newReport() *report {
	return &report{sources: sources{}, blamed: map[Position]bool{}, unescaped: map[Position]bool{}}
}

// faultf keeps only the first fault at a position: later ones follow from it.
func (r *report) faultf(pos Position, format string, args ...any) {
	if !r.blamed[pos] {
		r.blamed[pos] = true
		r.faults = append(r.faults, r.sources.fault(pos, fmt.Sprintf(format, args...)))
	}
}

// missingf reports that the spec lacks something, unless that may be in a part that was lost.
func (r *report) missingf(pos Position, format string, args ...any) {
	if !r.partial {
		r.faultf(pos, format, args...)
	}
}

func (r *report) warnf(pos Position, format string, args ...any) {
	r.warnings = append(r.warnings, r.sources.fault(pos, fmt.Sprintf(format, args...)))
}

func (r *report) err() error {
	if len(r.faults) == 0 {
		return nil
	}
	slices.SortFunc(r.faults, func(a, b Fault) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	})
	return &Error{r.faults}
}

// nearest returns the known name that word is most likely a slip for, or "".
func (r *report) nearest(word string, known iter.Seq[string]) string {
	// Thousands of faults among thousands of names go without suggestions.
	const maxCompared, maxLength = 200_000, 64
	if r.compared > maxCompared || len(word) > maxLength {
		return ""
	}
	word = strings.ToLower(word)
	best, least := "", min(1+len(word)/4, 3)
	for name := range known {
		r.compared++
		if len(name) > maxLength {
			continue
		}
		lower := strings.ToLower(name)
		d := levenshtein.ComputeDistance(word, lower)
		if min(len(word), len(lower)) >= 3 && (strings.Contains(lower, word) || strings.HasPrefix(word, lower)) {
			d = min(d, 2)
		}
		if d < max(len(word), len(lower)) && (d < least || d == least && (best == "" || name < best)) {
			best, least = name, d
		}
	}
	return best
}

// suggest returns the fix for an unknown word: the nearest known name, or else otherwise.
func (r *report) suggest(word string, known iter.Seq[string], otherwise string) string {
	if name := r.nearest(word, known); name != "" {
		return "did you mean " + show(name) + "?"
	}
	return otherwise
}

// show quotes an author's text for a message: short, and without control characters.
func show(text string) string {
	const most = 60
	if utf8.RuneCountInString(text) > most {
		text = string([]rune(text)[:most]) + "..."
	}
	if strings.ContainsFunc(text, func(c rune) bool { return c == '"' || !strconv.IsPrint(c) }) {
		return strconv.Quote(text)
	}
	return `"` + text + `"`
}

// useQuotes is the fix for a text that YAML misread, with the text rewritten if it is short.
func useQuotes(text string) string {
	const fix = "put it in single quotes"
	if text == "" || len(text) > 60 || strings.ContainsFunc(text, func(c rune) bool { return !strconv.IsPrint(c) }) {
		return fix
	}
	return fix + ": '" + strings.ReplaceAll(text, "'", "''") + "'"
}
