package generate

import (
	"bytes"
	_ "embed"
	"go/ast"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/backtrack"
	"github.com/scangen/scangen/internal/engine"
)

// apiSource is written as one more file of the engine.
//
//go:embed api.go.txt
var apiSource []byte

// programVariable is how apiSource refers to the compiled spec.
const programVariable = "compiledSpec"

// libraryOnly lists the files, besides tests, that a generated scanner has no use for.
var libraryOnly = []string{"doc.go", "embed.go", "force.go", "host.go"}

// A runtime is the source that runs a compiled spec.
type runtime struct {
	files     []sourceFile
	positions *token.FileSet
	names     renaming
}

type sourceFile struct {
	name string
	text []byte
	// syntax is nil for assembly.
	syntax *ast.File
}

func loadRuntime(backtracks bool) (*runtime, error) {
	rt := &runtime{positions: token.NewFileSet(), names: renaming{programVariable: true}}
	if err := rt.addPackage(engine.Source); err != nil {
		return nil, err
	}
	if backtracks {
		if err := rt.addPackage(backtrack.Source); err != nil {
			return nil, err
		}
	}
	if err := rt.addFile("api.go", apiSource); err != nil {
		return nil, err
	}
	for _, file := range rt.files {
		if file.syntax != nil {
			rt.names.declare(file.syntax)
		}
	}
	for _, file := range rt.files {
		if file.syntax != nil {
			rt.names.noteEmbedded(file.syntax)
		}
	}
	return rt, nil
}

func (rt *runtime) addPackage(source fs.FS) error {
	names, err := fs.Glob(source, "*")
	if err != nil {
		return err
	}
	for _, name := range names {
		if strings.HasSuffix(name, "_test.go") || slices.Contains(libraryOnly, name) {
			continue
		}
		text, err := fs.ReadFile(source, name)
		if err != nil {
			return err
		}
		if err := rt.addFile(name, text); err != nil {
			return err
		}
	}
	return nil
}

func (rt *runtime) addFile(name string, text []byte) (err error) {
	file := sourceFile{name: name, text: withLF(text)}
	if strings.HasSuffix(name, ".go") {
		file.syntax, err = parser.ParseFile(rt.positions, name, file.text, parser.ParseComments|parser.SkipObjectResolution)
	}
	rt.files = append(rt.files, file)
	return err
}

// withLF undoes what a checkout on Windows does to line ends.
func withLF(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }

// emit returns a file as it stands in the generated package.
func (rt *runtime) emit(file sourceFile, pkg string) ([]byte, error) {
	if file.syntax == nil {
		return rt.emitAssembly(file.text), nil
	}
	only, err := buildConstraint(file.syntax)
	if err != nil {
		return nil, err
	}
	offset := rt.positions.File(file.syntax.Package).Offset
	var source strings.Builder
	source.WriteString("package " + pkg)
	done := offset(file.syntax.Name.End())
	names := rt.names.occurrences(file.syntax)
	for _, pos := range slices.Sorted(maps.Keys(names)) {
		source.Write(file.text[done:offset(pos)])
		source.WriteString(private(names[pos]))
		done = offset(pos) + len(names[pos])
	}
	source.Write(file.text[done:])
	return goFile(only, source.String())
}

// buildConstraint returns nil if the file has none.
func buildConstraint(file *ast.File) (constraint.Expr, error) {
	for _, group := range file.Comments {
		for _, comment := range group.List {
			if comment.Pos() < file.Package && constraint.IsGoBuild(comment.Text) {
				return constraint.Parse(comment.Text)
			}
		}
	}
	return nil, nil
}

func (rt *runtime) emitAssembly(text []byte) []byte {
	text = regexp.MustCompile(`\A// Code generated .*\n+`).ReplaceAll(text, nil)
	text = regexp.MustCompile(`·\w+`).ReplaceAllFunc(text, func(symbol []byte) []byte {
		return []byte("·" + rt.names.global(strings.TrimPrefix(string(symbol), "·")))
	})
	return append([]byte(header+"\n\n"), text...)
}
