package pattern

import (
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestBarriersAndClosers(t *testing.T) {
	const probes = "\n ;=]"
	among := func(set Set) string {
		return strings.Map(func(r rune) rune {
			if set.Contains(r) {
				return r
			}
			return -1
		}, probes)
	}
	for source, want := range map[string][2]string{
		`(["']).*?\1`:                 {"\n", ""},
		`(["']).*?\1$`:                {"", " ;=]"},
		`\w+(?=\s*;)`:                 {"=]", ""},
		`(?s)\[(=*)\[.*?\]\1\]`:       {"", "\n ;"},
		`\$(\w+\$)(?:[^$]*\$)+?\1`:    {"", probes},
		`(?s)(=+)".*?(?:"\1|\z)`:      {"", "\n ;]"},
		`(?s)\[(=*)\[.*\]\1\]`:        {"", ""}, // greedy
		`(?s)(=+).*?\1`:               {"", ""}, // the group may give back
		`(?s)(a|bc).*?\1`:             {"", ""},
		`(?s)(?=.*;)(a).*?\1`:         {"", ""},
		`(?s)(a).*?\1[^;]*;.*`:        {"", ""},
		`(?s)([^;]*;)(?:.)*?;\1`:      {"", ""},
		`(?s)(a)(?:[^;]|;;)*?\1`:      {"", ""},
		`(?s)[a-z]+=(?:[^;]*;)*?()\1`: {"", probes},
	} {
		p := mustCompile(t, source, Options{})
		if got := [2]string{among(p.Barriers), among(p.Closers)}; got != want {
			t.Errorf("%#q: got %q, want %q", source, got, want)
		}
	}
}

// The engine cuts a matcher's text short on the strength of these two sets.
func TestTextPastABarrierOrCloserChangesNoMatch(t *testing.T) {
	pieces := rapid.SampledFrom([]string{`a`, `=`, `;`, `=*`, `=+`, `[a=]?`, `(?:a|a=)`, `[^;]*;`, `.*?`, `.*?`, `.+?`, `(?:[^=]*=)*?`, `.*`,
		`\1`, `\1`, `\1?`, `\b`, `$`, `\z`, `(?:\1|\z)`, `(?!==)`, `(?=.*;)`, `(?>a*)`})
	rapid.Check(t, func(t *rapid.T) {
		source := "(?s)(" + pieces.Filter(func(s string) bool { return !strings.Contains(s, `\1`) }).Draw(t, "group") + ")" +
			strings.Join(rapid.SliceOfN(pieces, 1, 4).Draw(t, "rest"), "") + `\1`
		p, err := Compile(source, Options{})
		if err != nil {
			t.Fatal(err)
		}
		for _, text := range rapid.SliceOfN(rapid.SliceOfN(rapid.RuneFrom([]rune("aa==; \n")), 2, 12), 30, 30).Draw(t, "texts") {
			want, _ := p.regexp.Match(text, 0)
			for end := range len(text) {
				got, _ := p.regexp.Match(text[:end+1], 0)
				if got != want && (p.Barriers.Contains(text[end]) || got >= 0 && got <= end && p.Closers.Contains(text[end])) {
					t.Fatalf("%#q matches %d of %q but %d of its first %d", source, want, string(text), got, end+1)
				}
			}
		}
	})
}
