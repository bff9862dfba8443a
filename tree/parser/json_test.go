package parser_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/tree"
)

var jsonDir = flag.String("jsondir", "", "a folder of JSON files to compare with encoding/json, in place of GOROOT")

func jsonFiles(t *testing.T) [][]byte {
	t.Helper()
	dir := *jsonDir
	if dir == "" {
		goroot, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			t.Fatal(err)
		}
		dir = strings.TrimSpace(string(goroot))
	}
	files := [][]byte{[]byte(`{"a": [1, -2.5e+3, true, false, null], "": {"b": [[], {}]}, "c\u00e9\n": "é"}`)}
	err := filepath.WalkDir(dir+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.Type().IsRegular() || filepath.Ext(path) != ".json" {
			return err
		}
		data, err := os.ReadFile(path)
		// The scanner skips a byte order mark, which encoding/json refuses.
		files = append(files, bytes.TrimPrefix(data, []byte("\uFEFF")))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func mutate(random *rand.Rand, data []byte) []byte {
	const likely = "{}[]:,\"\\ \n\t\f\x00\x7f\xff0123456789.eE+-/tfnu"
	data = slices.Clone(data)
	for edits := 1 + random.IntN(2); edits > 0 && len(data) > 0; edits-- {
		at, char := random.IntN(len(data)), likely[random.IntN(len(likely))]
		end := min(len(data), at+1+random.IntN(12))
		switch random.IntN(5) {
		case 0:
			data[at] = char
		case 1:
			data = slices.Insert(data, at, char)
		case 2:
			data = slices.Delete(data, at, at+1)
		case 3:
			data = slices.Delete(data, at, end)
		default:
			data = slices.Insert(data, at, slices.Clone(data[at:end])...)
		}
	}
	return data
}

func TestJSONAgreesWithEncodingJSON(t *testing.T) {
	sp, err := grammars.Load("json")
	p, templates := newParser(t, sp, err), tree.LoadTemplates(sp)
	verdicts := map[bool]int{}
	compare := func(data []byte) {
		root, err := p.Parse(coderreader.New(string(data)))
		valid := json.Valid(data)
		if verdicts[valid]++; valid != (err == nil) {
			t.Fatalf("encoding/json says %v, the parser %v: %.300q", valid, err, data)
		}
		var want bytes.Buffer
		if json.Indent(&want, data, "", "  ") == nil {
			if got, err := templates.Render(root); err != nil || got != strings.TrimSpace(want.String()) {
				t.Fatalf("rendered as %.300q, %v; want %.300q", got, err, &want)
			}
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	files := jsonFiles(t)
	for _, data := range files {
		compare(data)
		for range min(2000, 200_000/(len(data)+1)) {
			compare(mutate(random, data))
		}
	}
	t.Logf("%d files; %d inputs accepted and %d rejected", len(files), verdicts[true], verdicts[false])
	if min(verdicts[true], verdicts[false]) < 100 {
		t.Errorf("too few of one verdict: %v", verdicts)
	}
}
