package testrun

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/spec"
)

// A Failure tells how a test failed.
type Failure struct {
	diagnostic output.Diagnostic
	// context holds lines that start with "- " for what is wanted, "+ " for what
	// is given, and "  " for what stands around them.
	context []string
}

// Format returns the failure as lines of text.
func (f *Failure) Format(style output.Style) string {
	var text strings.Builder
	text.WriteString(f.diagnostic.Format(style))
	for _, line := range f.context {
		line = output.Terminal.String(line)
		switch line[0] {
		case '-':
			line = style.Paint(line, color.FgRed)
		case '+':
			line = style.Paint(line, color.FgGreen)
		}
		text.WriteString("  " + line + "\n")
	}
	return text.String()
}

// failure returns a Failure of test at a place in the spec.
func (s *Suite) failure(test spec.Test, pos spec.Position, message string, context ...string) *Failure {
	if name := cmp.Or(test.Name, test.File); name != "" {
		message = name + ": " + message
	}
	return &Failure{output.SpecDiagnostic(s.spec.Fault(pos, message)), context}
}

// around is how many tokens are shown on either side of a difference.
const around = 2

// tokenFailure describes the first difference.
func (s *Suite) tokenFailure(r run) *Failure {
	if !r.hasWant {
		missing := "the test has no want"
		if r.File != "" {
			missing = wantFile(r.Test) + " does not exist"
		}
		return s.failure(r.Test, r.Pos, missing+"; scangen test --update writes it")
	}
	at := 0
	for at < min(len(r.got), len(r.Want)) && r.got[at].meets(r.Want[at]) {
		at++
	}

	pos, want, got := cmp.Or(r.WantPos, r.Pos), "no more tokens", "the end of the input"
	var context []string
	for _, t := range r.got[max(0, at-around):at] {
		context = append(context, "  "+t.describe())
	}
	if at < len(r.Want) {
		want = brief(r.Want[at])
		if r.File == "" {
			pos = r.Want[at].Pos
			context = append(context, "- "+want)
		} else {
			context = append(context, fmt.Sprintf("- %s  (%s)", want, r.Want[at].Pos))
		}
	}
	if at < len(r.got) {
		got = brief(r.got[at].Want)
		context = append(context, "+ "+r.got[at].describe())
		for _, t := range r.got[at+1 : min(len(r.got), at+1+around)] {
			context = append(context, "  "+t.describe())
		}
	}
	return s.failure(r.Test, pos, fmt.Sprintf("token %d: want %s, got %s", at+1, want, got), context...)
}

func (t token) describe() string {
	if t.fault == "" {
		return brief(t.Want)
	}
	return brief(t.Want) + "  (" + t.fault + ")"
}

// brief returns w with a long text cut, and one with unseen ends in quotes.
func brief(w spec.Want) string {
	if short := fmt.Sprintf("%.200s", w.Text); short != w.Text {
		w.Text = short + "..."
	}
	if w.Text == "" || strings.Trim(w.Text, " ") != w.Text {
		w.Text = "'" + w.Text + "'"
	}
	return w.String()
}
