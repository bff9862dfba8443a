package pattern

import (
	"slices"
	"testing"
	"unicode"

	"pgregory.net/rapid"
)

func TestSetsEqualASweep(t *testing.T) {
	for _, class := range []string{
		`\w`, `\S`, `[^\W\d]`, `[\p{Greek}\p{Other_ID_Start}_-[\p{Lu}-[Ω]]]`, `(?i)[k-s\p{Lt}]`, `\p{Cn}`, `[^\s\S]`, `[\s\S-[a]]`,
		`[a\uD900-\uE100\uFFF0-\uFFFD]`, `[^\u0080-\uDC00\uFFFD-\x{10400}]`, `[\P{Emoji}#]`, `\p{GCB=Extend}`, `\p{Letter}`,
	} {
		tree, err := parse(class)
		if err != nil {
			t.Fatal(err)
		}
		set := tree.Root.Children[0].Set
		if !slices.Equal(setOf(set), sweep(set, anyChar[0])) {
			t.Errorf("%s differs", class)
		}
	}
}

func TestSetAlgebra(t *testing.T) {
	const width = 12
	sets := rapid.Map(rapid.IntRange(0, 1<<width-1), func(bits int) (set Set) {
		for r := range rune(width) {
			if bits>>r&1 != 0 {
				set = set.extend(Range{r, r})
			}
		}
		return set
	})
	rapid.Check(t, func(t *rapid.T) {
		a, b := sets.Draw(t, "a"), sets.Draw(t, "b")
		var either, both, outside Set
		for r := range rune(width) {
			if a.Contains(r) || b.Contains(r) {
				either = either.extend(Range{r, r})
			}
			if a.Contains(r) && b.Contains(r) {
				both = both.extend(Range{r, r})
			}
			if !a.Contains(r) {
				outside = outside.extend(Range{r, r})
			}
		}
		outside = outside.extend(Range{width, unicode.MaxRune})
		if !slices.Equal(a.Union(b), either) || !slices.Equal(a.Intersect(b), both) || !slices.Equal(a.Complement(), outside) {
			t.Fatalf("union %v, intersection %v, complement %v", a.Union(b), a.Intersect(b), a.Complement())
		}
	})
}

func TestLiteralFoldsCase(t *testing.T) {
	got := Literal("k1", true).Subs
	if len(got) != 2 || !slices.Equal(got[0].Set, Set{{'K', 'K'}, {'k', 'k'}, {'\u212A', '\u212A'}}) || !slices.Equal(got[1].Set, Set{{'1', '1'}}) {
		t.Errorf("got %v", got)
	}
}

func TestEveryBlockCompiles(t *testing.T) {
	for _, block := range blocks {
		for _, source := range []string{`\p{` + block.name + `}`, `[^\P{` + block.name + `}]`} {
			if got := mustCompile(t, source, Options{}).Root.Set; !slices.Equal(got, Set{block.Range}) {
				t.Errorf("%s: got %v", source, got)
			}
		}
	}
}
