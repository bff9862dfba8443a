package conformance

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/scangen/scangen/internal/reference"
	"github.com/scangen/scangen/spec"
)

// bulkSize is enough text for several windows of the bulk path.
const bulkSize = 40_000

func forEachScanningSpec(t *testing.T, test func(*testing.T, *spec.Spec)) {
	t.Helper()
	paths, err := filepath.Glob("../../testdata/scanning/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no scanning cases: %v", err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			sp, err := spec.Load(path)
			if err != nil || len(sp.Tests) == 0 {
				t.Fatalf("no tests: %v", err)
			}
			test(t, sp)
		})
	}
}

func parse(t reporter, source string) *spec.Spec {
	t.Helper()
	sp, err := spec.Parse("test.yaml", []byte(source))
	if err != nil {
		t.Fatalf("%v", err)
	}
	return sp
}

func fits(tok reference.Token, want spec.Want) bool {
	return want.Kind == tok.Kind && (want.Line == 0 || want.Line == tok.Line && want.Col == tok.Col) && (!want.HasText || want.Text == tok.Text)
}

func TestScanningCases(t *testing.T) {
	forEachScanningSpec(t, func(t *testing.T, sp *spec.Spec) {
		s := defaultSubject(t, sp)
		for _, c := range sp.Tests {
			got := s.check(t, c.Input)
			if !slices.EqualFunc(got, c.Want, fits) {
				t.Errorf("on %q\n got %v\nwant %q", c.Input, got, c.Want)
			}
		}
	})
}

func TestScanningCasesRepeated(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	forEachScanningSpec(t, func(t *testing.T, sp *spec.Spec) {
		s := defaultSubject(t, sp)
		for _, c := range sp.Tests {
			s.check(t, strings.Repeat(c.Input+"\n", 1+bulkSize/(len(c.Input)+1)))
		}
	})
}

// A dotnetRow is the anchored match that .NET gives, in bytes; Length is -1 if there is none.
type dotnetRow struct {
	Pattern, Input string
	Start, Length  int
}

func dotnetRows(t *testing.T) map[string][]dotnetRow {
	t.Helper()
	data, err := os.ReadFile("../../testdata/dotnet.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	rows := map[string][]dotnetRow{}
	for line := range strings.Lines(string(data)) {
		var row dotnetRow
		if err := json.Unmarshal([]byte(line), &row); err != nil {
			t.Fatal(err)
		}
		rows[row.Pattern] = append(rows[row.Pattern], row)
	}
	return rows
}

// skipTo claims the text before a row's start, so that the rule is first tried there.
func skipTo(row dotnetRow) link {
	return custom("prefix", "", func(rest, previous, _ string) []reference.Piece {
		if previous != "" || row.Start == 0 {
			return nil
		}
		return []reference.Piece{{Kind: "CUSTOM", Size: len(rest[:row.Start])}}
	})
}

func TestDotnetMatches(t *testing.T) {
	rows, refused := dotnetRows(t), 0
	for pattern, rows := range rows {
		source := "whitespace: none\nother:\n  RULE: " + quote(pattern)
		if strings.Contains(pattern, "\n") {
			source = "whitespace: none\nother:\n  RULE: |-\n    " + strings.ReplaceAll(pattern, "\n", "\n    ")
		}
		sp, err := spec.Parse("test.yaml", []byte(source))
		if err != nil {
			t.Logf("%q is refused: %v", pattern, err)
			refused++
			continue
		}
		plain := defaultSubject(t, sp)
		for _, row := range rows {
			tokens := plain.check(t, row.Input)
			if row.Start > 0 {
				tokens = chainedSubject(t, sp, append([]link{skipTo(row)}, defaultLinks...)).check(t, row.Input)[1:]
			}
			got := 0
			if len(tokens) > 0 && tokens[0].Kind == "RULE" {
				got = len(tokens[0].Text)
			}
			// A pattern never sees a leading byte order mark.
			if got != max(row.Length, 0) && !strings.HasPrefix(row.Input, "\uFEFF") {
				t.Errorf("%+v: the rule took %d bytes", row, got)
			}
		}
	}
	if refused*20 > len(rows) {
		t.Errorf("%d of %d patterns are refused", refused, len(rows))
	}
}
