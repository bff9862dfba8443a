package corpus

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestPartsShareOutTheFitFiles(t *testing.T) {
	dir := t.TempDir()
	var want []string
	for i := range 40 {
		want = append(want, fmt.Sprintf("file %02d", i))
	}
	for i, content := range slices.Concat(want, []string{"NUL \x00", "Latin-1 \xe9", "unfit"}) {
		if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".txt")), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	paths, err := Find(dir, ".txt")
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, part := range []Part{Tuning, HeldOut} {
		c, err := Load(slices.Concat(paths, paths), part, 1e6, func(src string) bool { return src != "unfit" })
		if err != nil || len(c.Texts) == 0 {
			t.Fatalf("the %v part is empty: %v", part, err)
		}
		for _, text := range c.Texts {
			got = append(got, text.String())
		}
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("the two parts hold %q, want %q", got, want)
	}
}
