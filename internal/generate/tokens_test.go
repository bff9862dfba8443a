package generate_test

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// bulkSize is more than one window of the bulk path.
const bulkSize = 20 << 10

// A subject is a generated package as the driver's template sees it.
type subject struct {
	Name              string
	Constants, Inputs []string
	want              string
}

func TestTokensAreTheLibrarys(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	specs := grammars.Names()
	for _, pattern := range []string{"../../testdata/scanning/*.yaml", "testdata/*.yaml"} {
		paths, _ := filepath.Glob(pattern)
		if len(paths) == 0 {
			t.Fatalf("nothing matches %s", pattern)
		}
		specs = append(specs, paths...)
	}
	m := newModule(t)
	var subjects []subject
	for i, name := range specs {
		sp := load(t, name)
		chain, err := managers.LoadDefault(sp)
		check(t, err)
		s := subject{Name: fmt.Sprint("p", i), Inputs: inputs(sp, chain)}
		pkg := generated(t, sp, s.Name)
		m.add(t, s.Name, pkg)
		s.Constants, s.want = pkg.Constants, libraryOutput(chain, s.Inputs)
		subjects = append(subjects, s)
	}
	var driver bytes.Buffer
	check(t, template.Must(template.ParseFiles("testdata/driver.go.tmpl")).Execute(&driver, subjects))
	m.write(t, "main.go", driver.Bytes())

	// With -trimpath the build cache serves the next run, in another directory.
	outputs := strings.Split(m.run(t, nil, "go", "run", "-trimpath", "."), "\f\f")
	if len(outputs) != len(subjects)+1 {
		t.Fatalf("the driver ran %d of %d packages", len(outputs)-1, len(subjects))
	}
	for i, s := range subjects {
		got, want := strings.Split(outputs[i], "\n"), strings.Split(s.want, "\n")
		for line := range min(len(got), len(want)) {
			if got[line] != want[line] {
				t.Errorf("%s, line %d of the output:\n got %.300s\nwant %.300s", specs[i], line+1, got[line], want[line])
				break
			}
		}
	}
}

// inputs returns those of the spec's tests, some odd bytes, and two long texts:
// one of the inputs that scan cleanly, and one of them all with CRLF.
func inputs(sp *spec.Spec, chain *scanner.Chain) []string {
	all := []string{"", "\uFEFFa\x00é\xff\r"}
	for _, test := range sp.Tests {
		all = append(all, test.Input)
	}
	clean := slices.DeleteFunc(slices.Clone(all), func(input string) bool {
		for _, err := range scanner.New(coderreader.New(input), chain).All() {
			if err != nil {
				return true
			}
		}
		return false
	})
	long := func(texts []string, lineEnd string) string {
		text := strings.Join(texts, lineEnd) + lineEnd
		return strings.Repeat(text, bulkSize/len(text)+1)
	}
	return append(all, long(clean, "\n"), long(all, "\r\n"))
}

// libraryOutput returns what the driver should print for one package.
func libraryOutput(chain *scanner.Chain, inputs []string) string {
	out := fmt.Appendln(nil, append(chain.Kinds(), chain.KindName(65535)))
	for _, input := range inputs {
		for _, trivia := range []bool{false, true} {
			sc, start := scanner.New(coderreader.New(input), chain), len(out)
			if trivia {
				sc.KeepTrivia()
			}
			for tok, err := range sc.All() {
				out = fmt.Appendf(out, "%d %v %q %v\n", tok.Kind, tok.Position, tok.Text, err)
			}
			out = append(out, out[start:]...) // once more, from a reader
		}
	}
	return string(out)
}
