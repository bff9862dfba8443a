package spec

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/builtin"
)

// Load reads the spec in a file. A spec with faults gives an [*Error]; any
// other error is that of reading the file.
func Load(path string) (*Spec, error) {
	data, err := readFile(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, data)
}

// Parse is [Load] for a spec in memory. The name stands in positions, and the
// paths in the spec are relative to its folder. A spec can name any file in
// extends, and a fault then quotes a line of that file.
func Parse(name string, data []byte) (*Spec, error) {
	l := &loader{report: newReport(), draft: newDraft(name)}
	l.load(name, data)
	sp := link(l.draft, l.report)
	if err := l.err(); err != nil {
		return nil, err
	}
	return sp, nil
}

// readFile stops one byte past maxSize, which is enough to refuse the file.
func readFile(path string, maxSize int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, maxSize+1))
}

// A loader reads a spec over those that it extends, all into one draft.
type loader struct {
	*report
	draft *draft
	// chain lists the files that are being read, the spec itself first.
	chain []string
}

func (l *loader) load(name string, data []byte) {
	doc := parseDocument(l.report, name, data, MaxSize)
	if doc == nil {
		l.partial = true
		return
	}
	r := &reader{document: doc, draft: l.draft, inherited: len(l.chain) > 0}
	l.chain = append(l.chain, name)
	sections := r.fields(doc.root, "a spec", specKeys)
	for _, f := range sections {
		if f.name == "extends" {
			base, ok := r.word(f.value, "a path or the name of a built-in grammar")
			if !ok || !l.extend(base) {
				l.partial = true
			}
		}
	}
	r.readSpec(sections)
}

// extend reports whether it found the base.
func (l *loader) extend(base located) bool {
	file := builtin.File(base.text)
	data, err := builtin.Source(base.text)
	if err != nil {
		file = beside(base)
		data, err = readBase(file)
	}
	switch {
	case err != nil:
		fix := "a path is relative to this spec, and the built-in grammars are " + strings.Join(builtin.Names(), ", ")
		if filepath.Ext(base.text) == "" {
			fix = l.suggest(base.text, slices.Values(builtin.Names()), fix)
		}
		l.faultf(base.pos, "cannot extend %s: %v; %s", show(base.text), err, fix)
	case slices.ContainsFunc(l.chain, func(open string) bool { return filepath.Clean(open) == filepath.Clean(file) }):
		l.faultf(base.pos, "extends forms a cycle (%s -> %s); remove one of its links", strings.Join(l.chain, " -> "), file)
	case len(l.chain) == maxExtends:
		l.faultf(base.pos, "extends makes a chain of more than %d specs; look for a cycle, or merge some", maxExtends)
	default:
		l.load(file, data)
		return true
	}
	return false
}

// readBase refuses a pipe or a device, on which loading would wait.
func readBase(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", path)
	}
	return readFile(path, MaxSize)
}

// beside resolves a path against the folder of the spec that it is written in.
func beside(path located) string {
	if filepath.IsAbs(path.text) {
		return path.text
	}
	return filepath.Join(filepath.Dir(path.pos.File), path.text)
}
