package spec

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/internal/proptest"
)

func TestMain(m *testing.M) { proptest.Main(m, 1000) }

// Whatever is typed without quotes is read as it stands, or refused on its line.
func TestUnquotedTextIsKeptOrRefused(t *testing.T) {
	punctuation := rapid.StringMatching("[a!#-&(-/:-@[-`{-~][a !-/:-@[-`{-~]{0,4}").Filter(func(text string) bool {
		return !strings.HasSuffix(text, " ") && !strings.Contains(text, " # ")
	})
	rapid.Check(t, func(t *rapid.T) {
		text := punctuation.Draw(t, "text")
		before := rapid.SampledFrom([]string{"operators:\n  A: a\n  B: ", "operators:\n  - aaaaaa\n  - ", "operators:\n  A:\n    text: "}).Draw(t, "before")
		after := rapid.SampledFrom([]string{"", "\n", "\nname: 'x'\n"}).Draw(t, "after")
		sp, err := Parse("s.yaml", []byte(before+text+after))
		if list, ok := errors.AsType[*Error](err); ok {
			for _, f := range list.Faults {
				if f.Pos.Line != 3 {
					t.Fatal(err)
				}
			}
			if !strings.Contains(err.Error(), "single quotes") {
				t.Fatal(err)
			}
		} else if got := sp.Entries[len(sp.Entries)-1].Text; got != text {
			t.Fatalf("%s is read as %s", text, got)
		}
	})
}

func TestAnyYAMLLoadsOrIsRefused(t *testing.T) {
	pieces := rapid.SampledFrom([]string{
		"operators: ", "other: ", "keywords: ", "comments: ", "block: ", "end: ", "tests: ", "input: ", "A: ", "text: ", "after: ",
		"\n", "\n  ", "\n    ", "- ", "? ", ", ", " ", "\t", ":", "[", "]", "{", "}", "'", `"`, `\`, "#", "|", ">", "!", "&a ", "*a", "---", "a", "é",
	})
	rapid.Check(t, func(t *rapid.T) {
		checkOutcome(t, []byte(strings.Join(rapid.SliceOfN(pieces, 3, 14).Draw(t, "pieces"), "")))
	})
}
