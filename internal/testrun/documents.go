package testrun

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/natefinch/atomic"

	"github.com/scangen/scangen/internal/specedit"
	"github.com/scangen/scangen/spec"
)

// documents holds the files being rewritten, by path.
type documents map[string]*specedit.Document

func (files documents) edit(path string, change func(*specedit.Document) error) error {
	if files[path] == nil {
		data, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		if files[path], err = specedit.Parse(data); err != nil {
			return err
		}
	}
	return change(files[path])
}

// save writes nothing if a file would be too large to load again.
func (files documents) save(specFile string) error {
	contents := map[string][]byte{}
	for path, d := range files {
		data, err := d.Bytes()
		if err != nil {
			return err
		}
		limit, fix := spec.MaxWantSize, "split its input into smaller files"
		if path == specFile {
			limit, fix = spec.MaxSize, "move long inputs to files of their own"
		}
		if len(data) > limit {
			return fmt.Errorf("%s would pass the limit of %d bytes, so nothing was updated; %s", path, limit, fix)
		}
		contents[path] = data
	}
	for path, data := range contents {
		if err := replaceFile(path, data); err != nil {
			return err
		}
	}
	return nil
}

// replaceFile writes a file whole or not at all. Its permissions stay, and so
// does a link to it.
func replaceFile(path string, data []byte) error {
	// This gives a new file the usual permissions, and refuses a read-only one.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(data))
}
