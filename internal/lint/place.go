package lint

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// written returns the text of a rule's pattern or of one of its fragments, and where that stands.
func (l *linter) written(r *rule, fragment string) (string, spec.Position) {
	if i := slices.IndexFunc(l.Spec.Fragments, func(f spec.Definition) bool { return f.Name == fragment }); i >= 0 {
		return l.Spec.Fragments[i].Text, l.Spec.Fragments[i].TextPos
	}
	return r.Pattern.Source, r.TextPos
}

func (l *linter) text(r *rule, place pattern.Place) string {
	text, _ := l.written(r, place.Fragment)
	return text[place.Start:place.End]
}

// position returns where a place stands in the spec. If YAML's escapes or line
// breaks come before it, that is the start of its pattern.
func (l *linter) position(r *rule, place pattern.Place) spec.Position {
	text, pos := l.written(r, place.Fragment)
	line := []rune(l.Spec.Fault(pos, "").Source)
	rest, before := string(line[min(max(pos.Col-1, 0), len(line)):]), text[:place.Start]
	for _, spelling := range []string{"'" + strings.ReplaceAll(before, "'", "''"), `"` + strings.ReplaceAll(before, `\`, `\\`), before} {
		if strings.HasPrefix(rest, spelling) {
			pos.Col += utf8.RuneCountInString(spelling)
			break
		}
	}
	return pos
}
