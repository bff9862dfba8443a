package pattern

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestCaselessHasNoCase(t *testing.T) {
	for _, span := range caseless {
		for r := span.Lo; r <= span.Hi; r++ {
			if unicode.SimpleFold(r) != r || unicode.ToLower(r) != r {
				t.Fatalf("%U has another case", r)
			}
		}
	}
}

func TestWideRangesKeepTheirMeaning(t *testing.T) {
	const most = 60_000
	for _, class := range []string{
		`[\u0080-\x{10FFFF}]`, `[^\u0080-\x{10FFFF}]`, `[a-f_\u0200-\uFFFF-]`, `[\u4E00-\u9FFF]`, `[^\d\x{10400}-\x{10FFFF}x]`,
		`[!^-\x{10FFFF}]`, `[]-\x{10FFFF}]`, `[é-𿿿\p{Lu}]`, `[\u3000-\uD7FF\uE000-\x{10FFFF}]`,
	} {
		tree, err := parse("(?i)" + class)
		if err != nil {
			t.Fatal(err)
		}
		want, p := new(converter).node(tree.Root).Set, mustCompile(t, class, Options{IgnoreCase: true})
		if p.Irregular != "" || p.Folded > most || !strings.Contains(p.Anchored, "(?-i:") {
			t.Errorf("%s became %s, which folds %d characters", class, p.Anchored, p.Folded)
		}
		for _, span := range slices.Concat(want, want.Complement(), caseless) {
			for _, r := range []rune{span.Lo, span.Hi} {
				if !utf8.ValidRune(r) {
					continue
				}
				if got := checkedMatch(t, p, []rune{r}, 0) == 1; got != want.Contains(r) {
					t.Errorf("%s on %U: got %v", class, r, got)
				}
			}
		}
	}
}

func TestFoldingIsLimited(t *testing.T) {
	opts := Options{Fragments: map[string]string{"WIDE": `[\x80-\x{10FFFF}]`}}
	for source, want := range map[string]error{
		strings.Repeat(`{{WIDE}}`, 20):                 nil,
		"(?i)" + strings.Repeat(`{{WIDE}}`, 20):        ErrFolded,
		"(?i)" + strings.Repeat(`[\x80-\u2FFF]`, 2000): ErrFolded,
	} {
		if _, err := Compile(source, opts); !errors.Is(err, want) {
			t.Errorf("%.30s: got %v, want %v", source, err, want)
		}
	}
}
