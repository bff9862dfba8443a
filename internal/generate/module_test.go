package generate_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/internal/generate"
	"github.com/scangen/scangen/spec"
)

// A module is the directory of a user's module, called example.test.
type module string

func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the Go tools")
	}
}

// newModule returns a module with this project's requirements, which are in the module cache.
func newModule(t *testing.T) module {
	t.Helper()
	m := module(t.TempDir())
	m.write(t, "go.mod", bytes.Replace(read(t, "../../go.mod"), []byte("github.com/scangen/scangen"), []byte("example.test"), 1))
	m.write(t, "go.sum", read(t, "../../go.sum"))
	return m
}

func (m module) write(t *testing.T, name string, content []byte) {
	t.Helper()
	path := filepath.Join(string(m), name)
	check(t, os.MkdirAll(filepath.Dir(path), 0o777))
	check(t, os.WriteFile(path, content, 0o666))
}

func (m module) add(t *testing.T, dir string, pkg *generate.Package) {
	t.Helper()
	for name, content := range pkg.Files {
		m.write(t, filepath.Join(dir, name), content)
	}
}

// run returns all that a command prints. It runs offline.
func (m module) run(t *testing.T, env []string, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	cmd.Dir = string(m)
	cmd.Env = append(append(cmd.Environ(), "GOPROXY=off", "GOWORK=off", "GOFLAGS=-buildvcs=false"), env...)
	out, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v %v: %v\n%s", env, cmd.Args, err, out[max(0, len(out)-4000):])
	}
	return string(out)
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return content
}

// load takes the path of a spec or the name of a grammar.
func load(t *testing.T, name string) *spec.Spec {
	t.Helper()
	load := grammars.Load
	if filepath.Ext(name) != "" {
		load = spec.Load
	}
	sp, err := load(name)
	check(t, err)
	return sp
}

func generated(t *testing.T, sp *spec.Spec, name string) *generate.Package {
	t.Helper()
	pkg, err := generate.Spec(sp, name)
	check(t, err)
	return pkg
}
