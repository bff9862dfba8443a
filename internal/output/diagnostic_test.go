package output

import (
	"strings"
	"testing"
)

func TestDiagnostic(t *testing.T) {
	long := strings.Repeat
	for _, c := range []struct {
		name    string
		excerpt Excerpt
		line    string
		caret   int
	}{
		{"start", Excerpt{"", "?"}, "?", 0},
		{"end", Excerpt{"ab", ""}, "ab", 2},
		{"tabs", Excerpt{"\ta\t", "?\tb"}, "    a    ?    b", 9},
		{"wide", Excerpt{"日本🙂", "?"}, "日本🙂?", 6},
		{"combining", Excerpt{"e\u0301", "?"}, "e\u0301?", 1},
		{"controls", Excerpt{"\x1b\u202e\xff", "\u009b"}, `\x1b\u202e\xff\u009b`, 14},
		{"just fits", Excerpt{long("a", 75), "?"}, long("a", 75) + "?", 75},
		{"long after", Excerpt{"a", long("b", 1e6)}, "a" + long("b", 72) + "...", 1},
		{"long before", Excerpt{long("日", 1e6), "?"}, "..." + long("日", 36) + "?", 75},
		{"long on both sides", Excerpt{long("a", 1e6), long("b", 1e6)}, "..." + long("a", 49) + long("b", 21) + "...", 52},
	} {
		got := Diagnostic{File: "f", Line: 2, Col: 3, Message: "m", Excerpt: c.excerpt}.Format(Style{})
		if want := "f:2:3: m\n    " + c.line + "\n    " + long(" ", c.caret) + "^\n"; got != want {
			t.Errorf("%s:\n%swant\n%s", c.name, got, want)
		}
	}
}

func TestDiagnosticEscapesNameAndMessage(t *testing.T) {
	got := Diagnostic{File: "a\x1b\nb", Message: "c\u009b", Warning: true}.Format(Style{})
	if want := `a\x1b\nb: warning: c\u009b` + "\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestExcerptAt(t *testing.T) {
	const src = "\uFEFFab\r\né\xffc\rd\n"
	for at, want := range map[[2]int]Excerpt{
		{1, 2}: {"a", "b"}, {1, 3}: {"ab", ""}, {2, 3}: {"é\xff", "c"}, {3, 1}: {"", "d"}, {4, 1}: {}, {9, 9}: {}, {1, 0}: {},
	} {
		if got := ExcerptAt(src, at[0], at[1]); got != want {
			t.Errorf("%v: got %q, want %q", at, got, want)
		}
	}
}
