package generate_test

import (
	"bytes"
	"go/ast"
	"go/doc"
	"go/format"
	"go/parser"
	"go/token"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const awkward = "testdata/awkward.yaml"

func TestFilesAreStableFormattedAndMarked(t *testing.T) {
	t.Parallel()
	specs := []string{awkward}
	if !testing.Short() {
		specs = append(specs, "go", "testdata/past-budget.yaml")
	}
	for _, name := range specs {
		pkg := generated(t, load(t, name), "lexer")
		if !maps.EqualFunc(pkg.Files, generated(t, load(t, name), "lexer").Files, bytes.Equal) {
			t.Errorf("%s: two runs differ", name)
		}
		for file, content := range pkg.Files {
			if !regexp.MustCompile(`\A// Code generated .* DO NOT EDIT\.\n`).Match(content) || bytes.Contains(content, []byte("//go:generate")) {
				t.Errorf("%s: %s lacks the mark, or has a directive of the engine's", name, file)
			}
			if strings.HasSuffix(file, ".go") {
				if formatted, err := format.Source(content); err != nil || !bytes.Equal(formatted, content) {
					t.Errorf("%s: %s is not formatted (%v)", name, file, err)
				}
			}
		}
	}
}

// documentation returns what go doc would show of the package of a spec.
func documentation(t *testing.T, name string) *doc.Package {
	t.Helper()
	positions := token.NewFileSet()
	var files []*ast.File
	for name, content := range generated(t, load(t, name), "lexer").Files {
		if strings.HasSuffix(name, ".go") {
			file, err := parser.ParseFile(positions, name, content, parser.ParseComments)
			check(t, err)
			files = append(files, file)
		}
	}
	pkg, err := doc.NewFromFiles(positions, files, "example.test/lexer", doc.AllMethods)
	check(t, err)
	return pkg
}

func TestExportedNames(t *testing.T) {
	pkg := documentation(t, awkward)
	var names []string
	add := func(owner string, values []*doc.Value, funcs []*doc.Func) {
		for _, value := range values {
			names = append(names, value.Names...)
		}
		for _, f := range funcs {
			names = append(names, owner+f.Name)
		}
	}
	add("", slices.Concat(pkg.Consts, pkg.Vars), pkg.Funcs)
	for _, typ := range pkg.Types {
		names = append(names, typ.Name)
		add("", slices.Concat(typ.Consts, typ.Vars), typ.Funcs)
		add(typ.Name+".", nil, typ.Methods)
	}
	const want = "Error Error.Error Kind ERROR WHITESPACE COMMENT KindIdent KindToken State Kind数 Kind_record KindInit KindNil " +
		"Kind.String Position Scanner FromReader New Scanner.All Scanner.GetToken Scanner.KeepTrivia Token Token.End"
	if got := strings.Join(names, " "); got != want {
		t.Errorf("exported:\n got %s\nwant %s", got, want)
	}
}

// A spec without a name takes its file's, which can hold anything.
func TestSpecNameStaysInItsComment(t *testing.T) {
	sp := load(t, "calc")
	sp.Name = "x\nvar escaped int // \uFEFF\xff"
	if kinds := generated(t, sp, "lexer").Files["scangen_kinds.go"]; !bytes.Contains(kinds, []byte(`"x\nvar escaped int // \ufeff\xff".`)) {
		t.Errorf("the name is not quoted:\n%s", kinds)
	}
}

func TestLicenceNotice(t *testing.T) {
	copyright := regexp.MustCompile(`Copyright .*\w`).Find(read(t, "../../LICENSE"))
	if kinds := generated(t, load(t, "calc"), "lexer").Files["scangen_kinds.go"]; copyright == nil || !bytes.Contains(kinds, copyright) {
		t.Errorf("the file lacks %q:\n%s", copyright, kinds)
	}
	if comment := documentation(t, "calc").Doc; !strings.HasPrefix(comment, "Package lexer ") {
		t.Errorf("the package comment is %q", comment)
	}
}

func TestImports(t *testing.T) {
	for name, want := range map[string]string{"json": "", awkward: "github.com/dlclark/regexp2/v2"} {
		unusual := slices.DeleteFunc(documentation(t, name).Imports, func(path string) bool {
			return !strings.Contains(path, ".") && path != "embed"
		})
		if got := strings.Join(unusual, " "); got != want {
			t.Errorf("%s imports %q, want %q", name, got, want)
		}
	}
}

func TestInAUsersPackageUnderAnOldGoMod(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	m := module(t.TempDir())
	m.write(t, "go.mod", []byte("module example.test\n\ngo 1.16\n"))
	m.write(t, "main.go", read(t, "testdata/user.go.txt"))
	m.add(t, ".", generated(t, load(t, "calc"), "main"))
	out := m.run(t, nil, "go", "run", "-gcflags=-m", ".")
	for _, want := range []string{`main\.go:\d+:\d+: inlining call to \(\*Scanner\)\.GetToken`, `main\.go:\d+:\d+: inlining call to _Pop`, `\nallocations: 1\n1 <nil>\n$`} {
		if !regexp.MustCompile(want).MatchString(out) {
			t.Errorf("the output of the compiler and the program does not match %s", want)
		}
	}
}

func TestTablesNeedNoInitialization(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	m := newModule(t)
	m.add(t, "lexer", generated(t, load(t, "cminus"), "lexer"))
	listing := m.run(t, nil, "go", "build", "-gcflags=-S", "./lexer")
	if !strings.Contains(listing, "_compiledSpec SDATA") {
		t.Error("the compiled spec is not static data")
	}
	if code := regexp.MustCompile(`(?m)scangen_data\.go:\d+\)\t(MOV|CALL|LEA).*`).FindString(listing); code != "" {
		t.Errorf("the data file has code: %s", code)
	}
}

func TestOtherPlatforms(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	m := newModule(t)
	m.add(t, "lexer", generated(t, load(t, "calc"), "lexer"))
	for _, env := range []string{"GOOS=linux GOARCH=arm64", "GOOS=linux GOARCH=386", "GOOS=js GOARCH=wasm", "GOOS=windows GOARCH=amd64", "GOFLAGS=-tags=purego"} {
		m.run(t, strings.Fields(env), "go", "build", "./lexer")
	}
}

// staticcheckConfig makes golangci-lint run the default checks of staticcheck, and no others.
const staticcheckConfig = `version: "2"
run: {allow-parallel-runners: true}
linters:
  default: none
  enable: [staticcheck, unused]
  settings:
    staticcheck:
      checks: [all, -QF*, -SA9003, -ST1000, -ST1003, -ST1016, -ST1020, -ST1021, -ST1022, -ST1023]
`

// Linters go easy on generated files: on unused code, and on a use of the
// standard library that is newer than the build constraint. So the mark is taken off.
func TestLinters(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	m := newModule(t)
	for dir, name := range map[string]string{"regular": "calc", "irregular": awkward} {
		pkg := generated(t, load(t, name), dir)
		for file, content := range pkg.Files {
			_, pkg.Files[file], _ = bytes.Cut(content, []byte("\n\n"))
		}
		m.add(t, dir, pkg)
	}
	m.write(t, ".golangci.yml", []byte(staticcheckConfig))
	for _, linter := range []string{"go vet", "golangci-lint run"} {
		t.Run(linter, func(t *testing.T) {
			args := append(strings.Fields(linter), "./...")
			if _, err := exec.LookPath(args[0]); err != nil {
				t.Skip(err)
			}
			for _, tags := range []string{"", "purego"} {
				m.run(t, []string{"GOFLAGS=-tags=" + tags}, args[0], args[1:]...)
			}
		})
	}
}
