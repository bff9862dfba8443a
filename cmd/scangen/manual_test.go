package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/spectest"
)

func writeText(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

// execute returns all that a command prints. Status 1 is no failure, since the manual shows findings.
func execute(t *testing.T, dir, stdin string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && args[0] == "scangen" && exit.ExitCode() == int(errFaults) {
		err = nil
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s", args, err, out)
	}
	return string(out)
}

// stepPattern matches a command of a console block, perhaps behind an echo, and its output.
var stepPattern = regexp.MustCompile(`(?m)^\$ (?:echo '(.*)' \| )?(.*)\n((?:(?:[^$\n].*)?\n)*)`)

// follow does what a page tells its reader to, and returns the folder. A block
// labelled file=NAME is saved, append=NAME is added, and excerpt=NAME must be in
// that file. A console block is run, and "..." there stands for any output.
func follow(t *testing.T, page string) (dir string) {
	t.Helper()
	dir, commands := t.TempDir(), 0
	for _, b := range blocksOf(t, page) {
		verb, name, _ := strings.Cut(b.label, "=")
		switch file := filepath.Join(dir, name); {
		case verb == "file":
			writeText(t, file, b.text)
		case verb == "append":
			writeText(t, file, readText(t, file)+b.text)
		case verb == "excerpt":
			if got := readText(t, file); !strings.Contains(got, b.text) {
				t.Errorf("%s lacks\n%s\nIt is\n%s", name, b.text, got)
			}
		case b.language == "console":
			for _, step := range stepPattern.FindAllStringSubmatch(b.text, -1) {
				commands++
				if got, want := execute(t, dir, step[1]+"\n", strings.Fields(step[2])...), step[3]; got != want && want != "...\n" {
					t.Errorf("%s gives\n%s\nbut %s has\n%s", step[2], got, page, want)
				}
			}
		}
	}
	if commands == 0 {
		t.Errorf("%s has no commands", page)
	}
	return dir
}

// goBlock returns the first Go block of a page that holds the marker.
func goBlock(t *testing.T, page, marker string) string {
	t.Helper()
	blocks := blocksOf(t, page)
	i := slices.IndexFunc(blocks, func(b block) bool { return b.language == "go" && strings.Contains(b.text, marker) })
	if i < 0 {
		t.Fatalf("%s has no Go block with %s", page, marker)
	}
	return blocks[i].text
}

// runGo makes a program of declarations and statements, and runs it in dir.
func runGo(t *testing.T, dir, declarations, statements string) string {
	t.Helper()
	const module = "github.com/scangen/scangen/"
	code, imports := declarations+"\nfunc main() {\n"+statements+"}\n", ""
	for _, pkg := range []string{"fmt", "io", "log", "strconv", "strings", module + "coderreader", module + "managers", module + "scanner", module + "spec"} {
		if strings.Contains(code, path.Base(pkg)+".") {
			imports += fmt.Sprintf("import %q\n", pkg)
		}
	}
	source, program := filepath.Join(dir, "example.go"), filepath.Join(dir, "example.exe")
	writeText(t, source, "package main\n"+imports+code)
	execute(t, moduleRoot, "", "go", "build", "-o", program, source)
	return execute(t, dir, "", program)
}

func TestReadme(t *testing.T) {
	t.Parallel()
	first := regexp.MustCompile(`(?m)^    (go [^#\n]*)`).FindStringSubmatch(readText(t, filepath.Join(moduleRoot, "README.md")))
	if first == nil {
		t.Fatal("no first command")
	}
	if got := execute(t, moduleRoot, "", strings.Fields(first[1])...); !strings.HasPrefix(got, "KW_VOID (Line: 1, Col: 1): void\n") {
		t.Errorf("%s gives\n%s", first[1], got)
	}
	got := runGo(t, follow(t, "README.md"), "", goBlock(t, "README.md", "GetToken"))
	if want := "KW_VOID 1 1 0 void\nID 1 6 5 f\nOP_SHL 1 7 6 <<\nINT 1 10 9 1\n"; got != want {
		t.Errorf("the Go example gives\n%s\nwant\n%s", got, want)
	}
}

func TestTutorial(t *testing.T) {
	t.Parallel()
	follow(t, "docs/tutorial.md")
}

func TestManagerOfTheManual(t *testing.T) {
	t.Parallel()
	const page = "docs/library.md"
	got := runGo(t, t.TempDir(), goBlock(t, page, "type hollerith"), `
		sp, err := spec.Parse("f.yaml", []byte("{other: {INT: '[0-9]+'}, terminator: {}}"))
		if err != nil { log.Fatal(err) }
		`+goBlock(t, page, "&hollerith{}")+`
		if err != nil { log.Fatal(err) }
		for tok, err := range scanner.New(coderreader.New("3H1 2 45\n9Hab"), chain).All() {
			fmt.Printf("%s %q %v\n", chain.KindName(tok.Kind), tok.Text, err)
		}`)
	want := `HOLLERITH "3H1 2" <nil>
INT "45" <nil>
NEWLINE "" <nil>
ERROR "9Hab" 2:1: the input ends inside this string
NEWLINE "" <nil>
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// lexiconPattern tells a whole spec from a section that is shown alone.
var lexiconPattern = regexp.MustCompile(`(?m)^(?:other|operators|extends):`)

func TestSpecsOfTheManual(t *testing.T) {
	specs := 0
	for _, page := range pages(t) {
		for i, b := range blocksOf(t, page) {
			if b.language != "yaml" || !lexiconPattern.MatchString(b.text) {
				continue
			}
			specs++
			t.Run(fmt.Sprint(page, "/block ", i+1), func(t *testing.T) {
				file := filepath.Join(t.TempDir(), "example.yaml")
				writeText(t, file, b.text)
				sp, err := spec.Load(file)
				if err != nil {
					t.Fatal(err)
				}
				if len(sp.Tests) > 0 {
					spectest.Run(t, file)
				}
			})
		}
	}
	if specs == 0 {
		t.Error("no specs")
	}
}
