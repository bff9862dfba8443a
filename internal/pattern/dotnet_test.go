package pattern

import (
	"encoding/json"
	"os"
	"testing"
	"unicode/utf8"
)

// A dotnetRow holds the match that .NET 10 gives, in UTF-8 bytes. The length is -1 for none.
type dotnetRow struct {
	Pattern, Input string
	Start, Length  int
}

func dotnetRows(t testing.TB, name string) []dotnetRow {
	t.Helper()
	file, err := os.Open("../../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var rows []dotnetRow
	for decoder := json.NewDecoder(file); decoder.More(); {
		var row dotnetRow
		if err := decoder.Decode(&row); err != nil {
			t.Fatal(err)
		}
		rows = append(rows, row)
	}
	if len(rows) == 0 {
		t.Fatalf("%s has no rows", name)
	}
	return rows
}

// On the rows of dotnet-mended.jsonl, regexp2 by itself gives another answer than .NET.
func TestMatchesAsDotNet(t *testing.T) {
	for _, row := range append(dotnetRows(t, "dotnet.jsonl"), dotnetRows(t, "dotnet-mended.jsonl")...) {
		asFragment := Options{Fragments: map[string]string{"ROW": row.Pattern}}
		for _, p := range []*Pattern{mustCompile(t, row.Pattern, Options{}), mustCompile(t, "{{ROW}}", asFragment)} {
			if p.Source != row.Pattern && row.Pattern == `(?(?=a)(a)|(b))\1` {
				continue // .NET takes this (a) for the condition's bracket; in a fragment it is group 1
			}
			text, at := []rune(row.Input), utf8.RuneCountInString(row.Input[:row.Start])
			length := checkedMatch(t, p, text, at)
			if length >= 0 {
				length = len(string(text[at : at+length]))
			}
			if length != row.Length {
				t.Errorf("%#q (as %#q) on %q at %d: length %d, want %d", row.Pattern, p.Anchored, row.Input, row.Start, length, row.Length)
			}
		}
	}
}
