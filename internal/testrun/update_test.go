package testrun

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/internal/specedit"
	"github.com/scangen/scangen/spec"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// In real specs, an update takes out a wrong item and gives back the very file.
func TestUpdateUndoesAWrongItem(t *testing.T) {
	for _, name := range []string{"go", "json", "lua"} {
		original, sp := must(grammars.Source(name)), must(grammars.Load(name))
		d, spoiled := must(specedit.Parse(original)), 0
		for i, test := range sp.Tests {
			if len(test.Want) == 0 {
				continue
			}
			var items []specedit.Item
			for place, w := range test.Want {
				items = append(items, specedit.Item{Text: w.String(), Replaces: place})
			}
			items = slices.Insert(items, len(items)/2, specedit.Item{Text: "WRONG", Replaces: specedit.Added})
			if err := d.SetList(i, "want", items); err != nil {
				t.Fatal(err)
			}
			spoiled++
		}
		path := filepath.Join(t.TempDir(), "spec.yaml")
		if err := os.WriteFile(path, must(d.Bytes()), 0o666); err != nil {
			t.Fatal(err)
		}
		if updated := must(Update(must(spec.Load(path)))); updated != spoiled || spoiled == 0 {
			t.Errorf("%s: updated %d tests of %d", name, updated, spoiled)
		}
		if got := must(os.ReadFile(path)); string(got) != string(original) {
			_, tests, _ := strings.Cut(string(got), "\ntests:")
			t.Errorf("%s: the tests became%s", name, tests)
		}
	}
}

func TestAlignKeepsWhatStillHolds(t *testing.T) {
	wants := func(kinds string) (list []spec.Want) {
		for _, kind := range kinds {
			list = append(list, spec.Want{Kind: string(kind)})
		}
		return list
	}
	var got []token
	for _, w := range wants("XABYDE") {
		got = append(got, token{Want: w})
	}
	if places, want := align(wants("ABCDEF"), got), []int{specedit.Added, 0, 1, 2, 3, 4}; !slices.Equal(places, want) {
		t.Errorf("got %v, want %v", places, want)
	}
}

func TestUpdateWritesOnlyWhatLoads(t *testing.T) {
	if testing.Short() {
		t.Skip("reads and writes megabytes of YAML")
	}
	// A long kind reaches the limits with few tokens.
	lexicon := "other: {" + strings.Repeat("K", 1000) + ": k}\n"
	for _, c := range []struct {
		test    string
		tokens  int
		refusal string
	}{
		{"{file: in.txt}", 7000, ""},
		{"{file: in.txt}", 9000, "in.txt.tokens would pass the limit of 8388608 bytes"},
		{"{input: " + strings.Repeat("k", 3000) + "}", 0, "spec.yaml would pass the limit of 2097152 bytes"},
	} {
		t.Chdir(t.TempDir())
		source := lexicon + "tests: [" + c.test + "]\n"
		for name, text := range map[string]string{"spec.yaml": source, "in.txt": strings.Repeat("k", c.tokens)} {
			if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		_, err := Update(must(spec.Load("spec.yaml")))
		want, wantErr := spec.LoadWant("in.txt.tokens")
		switch {
		case c.refusal == "":
			if err != nil || len(want) != c.tokens {
				t.Errorf("%d tokens: Update gave %v, and %d load (%v)", c.tokens, err, len(want), wantErr)
			}
		case err == nil || !strings.Contains(err.Error(), c.refusal):
			t.Errorf("got %v, want %q", err, c.refusal)
		case !os.IsNotExist(wantErr) || string(must(os.ReadFile("spec.yaml"))) != source:
			t.Errorf("%q, but a file was written", c.refusal)
		}
	}
}
