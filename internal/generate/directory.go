package generate

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/natefinch/atomic"
)

// A Reason tells why a file is not as it should be.
type Reason string

// The reasons for a Change.
const (
	Missing Reason = "missing"
	Differs Reason = "out of date"
	Stale   Reason = "no longer generated"
)

// A Change is one file to write or to remove.
type Change struct {
	Path    string
	Reason  Reason
	content []byte
}

// Changes lists what would bring dir up to date, removals last. It fails if
// that would overwrite a file that scangen did not write.
func (p *Package) Changes(dir string) ([]Change, error) {
	generated, err := readGenerated(dir)
	if err != nil {
		return nil, err
	}
	var changes []Change
	for _, name := range slices.Sorted(maps.Keys(p.Files)) {
		path, content := filepath.Join(dir, name), p.Files[name]
		if old, ok := generated[name]; ok {
			if !bytes.Equal(old, content) {
				changes = append(changes, Change{path, Differs, content})
			}
		} else if _, err := os.Lstat(path); err == nil {
			return nil, fmt.Errorf("%s was not written by scangen, and is in the way; move it, or choose another --out", path)
		} else {
			changes = append(changes, Change{path, Missing, content})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(generated)) {
		if p.Files[name] == nil {
			changes = append(changes, Change{Path: filepath.Join(dir, name), Reason: Stale})
		}
	}
	return changes, nil
}

// readGenerated returns the files in dir that scangen wrote, by name.
func readGenerated(dir string) (map[string][]byte, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	files := map[string][]byte{}
	for _, entry := range entries {
		name, extension := entry.Name(), filepath.Ext(entry.Name())
		if !entry.Type().IsRegular() || !strings.HasPrefix(name, filePrefix) || extension != ".go" && extension != ".s" {
			continue
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		if content = withLF(content); bytes.HasPrefix(content, []byte(header+"\n")) {
			files[name] = content
		}
	}
	return files, nil
}

// Apply makes the change. A file is replaced whole or not at all.
func (c Change) Apply() error {
	if c.Reason == Stale {
		return os.Remove(c.Path)
	}
	if err := os.MkdirAll(filepath.Dir(c.Path), 0o777); err != nil {
		return err
	}
	if err := atomic.WriteFile(c.Path, bytes.NewReader(c.content)); err != nil || c.Reason != Missing {
		return err
	}
	return os.Chmod(c.Path, 0o644) // a new file still has the mode of a temporary one
}
