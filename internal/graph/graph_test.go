package graph

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

func draw(t *testing.T, text string, opts Options) (dot string, whole bool) {
	t.Helper()
	sp, err := spec.Parse("s.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if dot, whole, err = DOT(sp, opts); err != nil {
		t.Fatal(err)
	}
	return dot, whole
}

func TestLabels(t *testing.T) {
	for _, test := range []struct{ spec, rule, want string }{
		{`other: {A: '[\p{L}_]\w*'}`, "A", `[label="[\\p{L}_]"]`},
		{`other: {A: '[^"\\]'}`, "A", `[label="[^\"\\\\]"]`},
		{`other: {A: '[\p{L}-[a-c]]'}`, "A", `[label="[A-Zd-z]\nor non-ASCII [\\p{L}]"]`},
		{`other: {A: '\p{Greek}'}`, "A", ` more ranges]"]`},
		{`other: {A: 'a(?!\d)'}`, "A", `label="A\nunless before [\\p{Nd}]"`},
		{`other: {A: 'a$'}`, "A", `before a final '\\n' or the end of the input`},
		{`other: {A: '(?m)^a'}`, "A", `following '\\n' or the start of the input`},
		{`other: {A: '(a)\1'}`, "A", `label="A\nif regexp2 finds a match"`},
		{`{keywords: [if], ignore_case: true, other: {ID: '\w+'}}`, "KW_IF", `[label="[Ff]"]`},
		{`{keywords: [if], other: {ID: '\w+'}}`, "", `KW_IF 'if'`},
		{`other: {A: a, B: {match: b, after: [A], kind: K, push: main}}`, "", `label="B (K, push main)"`},
		{`other: {A: a, B: {match: b, after: [A]}}`, "", `label="main\nafter a token like A"`},
		{`{name: "a\"\\ &lt;", other: {A: a}}`, "", `digraph "a\"\\ &amp;lt;" {`},
		{`{comments: {line: "&\""}}`, "", `label="COMMENT &amp;\""`},
	} {
		if dot, _ := draw(t, test.spec, Options{Rule: test.rule}); !strings.Contains(dot, test.want) {
			t.Errorf("%s lacks %s:\n%s", test.spec, test.want, dot)
		}
	}
}

func TestStatesThatNoTextTellsApartAreOne(t *testing.T) {
	dot, _ := draw(t, `other: {A: 'ax+|bx+|cxx*'}`, Options{Rule: "A"})
	if got := strings.Count(dot, " -> "); got != 4 || !strings.Contains(dot, `"[a-c]"`) {
		t.Errorf("%d edges in\n%s", got, dot)
	}
}

func TestTooManyStatesAreCutOff(t *testing.T) {
	if dot, whole := draw(t, `other: {A: '[01]*1[01]{24}'}`, Options{}); whole || !strings.Contains(dot, "not drawn") {
		t.Errorf("whole is %v in\n%s", whole, dot)
	}
}

// TestDrawingsScanAsTheEngineDoes follows the numbered states over the inputs of the grammars' tests.
func TestDrawingsScanAsTheEngineDoes(t *testing.T) {
	for _, name := range []string{"go", "javascript", "vb"} {
		sp, err := grammars.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		d, err := drawModes(sp, sp.Modes)
		if err != nil {
			t.Fatal(err)
		}
		d.explore()
		d.minimise()
		drawn := map[int]*state{}
		for _, s := range d.states {
			if drawn[s.number] == nil {
				drawn[s.number] = s
			}
		}
		for _, test := range sp.Tests {
			d.Watch(test.Input, func(stop inspect.Stop) {
				var last engine.EntryID
				s := d.known[d.explorer.Start(d.Wordless(stop.Origin.Mode).At(stop.Origin))]
				for _, sym := range d.Symbols(test.Input[stop.Offset:]) {
					if s = drawn[number(s)]; s == nil {
						break
					}
					if s.accepts[sym] != 0 {
						last = s.accepts[sym]
					}
					s = s.next[sym]
				}
				if want := d.Unclassified(stop).Entry; last != want {
					t.Errorf("%s: %q at %d: entry %d, want %d", name, test.Input, stop.Offset, last, want)
				}
			})
		}
	}
}

func TestGraphvizReadsUsersTextAsText(t *testing.T) {
	if _, err := exec.LookPath("dot"); err != nil {
		t.Skip("Graphviz is not installed")
	}
	dot, _ := draw(t, `{name: 'a"]; b\', comments: {line: ['\N', '&lt;', '"]; x -> y; "']}}`, Options{})
	cmd := exec.Command("dot", "-Tsvg")
	cmd.Stdin = strings.NewReader(dot)
	svg, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{`>COMMENT \N<`, `>COMMENT &amp;lt;<`, `>COMMENT &quot;]; x `} {
		if !strings.Contains(string(svg), want) {
			t.Errorf("no %s in\n%s", want, svg)
		}
	}
}
