package lint

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/scangen/scangen/spec"
)

var (
	// singleBraces captures the name in {NAME}. Its other alternatives pass over
	// escapes, classes and fragments.
	singleBraces = regexp.MustCompile(`\\[pPx]\{\w*\}|\\.|\[(?:\\.|[^\\\]])*\]|\{\{\w+\}\}|\{(\w+)\}`)
	// escapesOnly matches a text that would be plain characters if it were a pattern or a C string.
	escapesOnly = regexp.MustCompile(`^(?:\\[nrt+*?.|^$()\[\]{}])+$`)
)

// checkHabits finds spellings that mean something else in other tools. Those
// that a real language may need, such as Prolog's operator \+, are only notes.
func (l *linter) checkHabits() {
	fragments := map[string]bool{}
	for _, f := range l.Spec.Fragments {
		fragments[f.Name] = true
	}
	for _, f := range l.Spec.Fragments {
		l.checkBraces(f.Name, f.Text, f.TextPos, fragments)
	}
	for _, e := range l.Spec.Entries {
		if e.Class == spec.Rule {
			l.checkBraces(e.Name, e.Pattern.Source, e.TextPos, fragments)
		}
		if message, fix := habitOf(e); message != "" {
			l.report(Finding{Code: AsWritten, Pos: e.TextPos, Subject: e.Name, Message: message, Fix: fix})
		}
	}
	noted := map[*spec.Comment]bool{}
	for _, m := range l.Spec.Modes {
		for _, c := range m.Comments {
			if strings.HasSuffix(c.Start, ".*") && c.Start != ".*" && !noted[c] {
				noted[c] = true
				l.report(Finding{Code: AsWritten, Pos: c.Pos, Subject: c.Start,
					Message: "a comment's mark is literal text, so this one includes the .*", Fix: "write only the opener"})
			}
		}
	}
}

func (l *linter) checkBraces(subject, text string, pos spec.Position, fragments map[string]bool) {
	for _, match := range singleBraces.FindAllStringSubmatch(text, -1) {
		if name := match[1]; fragments[name] {
			l.report(Finding{Code: Doubtful, Pos: pos, Subject: subject,
				Message: fmt.Sprintf("in %s, {%s} matches that very text", subject, name),
				Fix:     fmt.Sprintf(`write {{%s}} for the fragment, or \{%[1]s} for the text`, name)})
			return
		}
	}
}

func habitOf(e *spec.Entry) (message, fix string) {
	switch {
	case e.Class == spec.Rule && strings.HasPrefix(e.Pattern.Source, "^"):
		return "in " + e.Name + ", ^ holds only at the start of the input",
			`remove it, since a rule is anchored already, or write (?m)^ for the start of a line or \A for that of the input`
	case e.Class == spec.Operator && escapesOnly.MatchString(e.Text):
		return "an operator is literal text, so " + e.Name + " matches a backslash",
			"write the characters without escapes, or move it to other"
	case e.Class == spec.Keyword && !e.IgnoreCase && e.Name == strings.ToLower(e.Text) && e.Text == strings.ToUpper(e.Name) && e.Name != e.Text:
		return fmt.Sprintf("the keyword named %s matches only %q", e.Name, e.Text),
			fmt.Sprintf("for the text %q, write %s: %[1]s", e.Name, e.Text)
	}
	return "", ""
}
