package generate_test

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestNewFilesAreReadableByAll(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no permission bits")
	}
	dir := filepath.Join(t.TempDir(), "lexer")
	changes, err := generated(t, load(t, "calc"), "lexer").Changes(dir)
	check(t, err)
	check(t, changes[0].Apply())
	info, err := os.Stat(changes[0].Path)
	check(t, err)
	if info.Mode() != 0o644 {
		t.Errorf("%s has mode %v", info.Name(), info.Mode())
	}
}
