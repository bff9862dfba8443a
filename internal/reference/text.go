package reference

import (
	"strings"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"

	"github.com/scangen/scangen/spec"
)

// A text is an input as patterns see it: no byte order mark, and U+FFFD for each invalid byte.
type text struct {
	src    string
	runes  []rune
	places []Position // of each character, and then of the end
}

func newText(src string) *text {
	t := &text{src: src, runes: []rune(strings.TrimPrefix(src, "\uFEFF"))}
	t.places = make([]Position, 0, len(t.runes)+1)
	here := Position{Offset: len(src) - len(strings.TrimPrefix(src, "\uFEFF")), Line: 1, Col: 1}
	for i := range t.runes {
		t.places = append(t.places, here)
		_, size := utf8.DecodeRuneInString(src[here.Offset:])
		here.Offset += size
		here.Col++
		if t.endsLine(i) {
			here.Line, here.Col = here.Line+1, 1
		}
	}
	t.places = append(t.places, here)
	return t
}

// endsLine reports whether character i is an LF or a lone CR.
func (t *text) endsLine(i int) bool {
	return t.runes[i] == '\n' || t.runes[i] == '\r' && (i+1 == len(t.runes) || t.runes[i+1] != '\n')
}

func (t *text) slice(from, to int) string {
	return t.src[t.places[from].Offset:t.places[to].Offset]
}

func (t *text) token(kind string, from, to int) Token {
	tok := Token{Kind: kind, Text: t.slice(from, to), Position: t.places[from]}
	if kind == spec.KindError {
		tok.ErrorAt = tok.Position
	}
	return tok
}

// literal returns the length of mark if it stands at character i, and otherwise 0.
func (t *text) literal(i int, mark string, ignoreCase, boundary bool) int {
	length := utf8.RuneCountInString(mark)
	end := i + length
	switch {
	case end > len(t.runes) || !sameText(t.slice(i, end), mark, ignoreCase):
		return 0
	case boundary && end < len(t.runes) && syntax.IsWordChar(t.runes[end]):
		return 0
	}
	return length
}

func sameText(a, b string, ignoreCase bool) bool {
	return a == b || ignoreCase && strings.EqualFold(a, b)
}
