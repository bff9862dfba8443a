// Package corpus picks the real files that the benchmark scans.
package corpus

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"
)

// A Part is one half of every corpus. It is a flag.Value.
type Part uint64

// A file belongs to the part that the lowest bit of its name's hash gives.
const (
	Tuning Part = iota
	HeldOut
)

var partNames = []string{Tuning: "tuning", HeldOut: "held-out"}

// String returns the part's name.
func (p Part) String() string { return partNames[p] }

// Set chooses the part of that name.
func (p *Part) Set(name string) error {
	i := slices.Index(partNames, name)
	if i < 0 {
		return fmt.Errorf("want %s", strings.Join(partNames, " or "))
	}
	*p = Part(i)
	return nil
}

// A Corpus is a sample of files.
type Corpus struct {
	Paths []string
	Texts []Text
	// Rejected counts the files that were met and left out as unfit.
	Rejected int
}

// Load reads files of one part, in the order of their names' hashes, until it
// has size bytes. It leaves out copies, files of more than a tenth of that,
// files that cannot be joined to others (not UTF-8, or with a NUL) and those
// that fit rejects. It drops a byte order mark.
func Load(paths []string, part Part, size int, fit func(src string) bool) (*Corpus, error) {
	hashes := map[string]uint64{}
	for _, path := range paths {
		hashes[path] = hashName(path)
	}
	byHash := func(a, b string) int { return cmp.Compare(hashes[a], hashes[b]) }
	corpus, seen, largest := new(Corpus), map[string]bool{}, size/10
	for _, path := range slices.SortedStableFunc(slices.Values(paths), byHash) {
		if size <= 0 {
			break
		}
		if Part(hashes[path]&1) != part {
			continue
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		text := NewText(strings.TrimPrefix(string(data), "\uFEFF"))
		if len(data) > largest || seen[text.String()] || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 || !fit(text.String()) {
			corpus.Rejected++
			continue
		}
		seen[text.String()] = true
		corpus.Paths, corpus.Texts = append(corpus.Paths, path), append(corpus.Texts, text)
		size -= len(data)
	}
	return corpus, nil
}

// hashName takes the file's name with its folder's, which do not depend on where a corpus is installed.
func hashName(path string) uint64 {
	sum := sha256.Sum256([]byte(filepath.Base(filepath.Dir(path)) + "/" + filepath.Base(path)))
	return binary.BigEndian.Uint64(sum[:])
}

// String gives the size of the corpus.
func (c *Corpus) String() string {
	sizes := make([]int, len(c.Texts))
	for i, text := range c.Texts {
		sizes[i] = len(text.String())
	}
	slices.Sort(sizes)
	return fmt.Sprintf("%.2f MB in %d files (median %.1f KB; %d more left out)",
		float64(Size(c.Texts))/1e6, len(sizes), float64(sizes[len(sizes)/2])/1e3, c.Rejected)
}

// ReadList returns the paths in a file that has one a line.
func ReadList(list string) ([]string, error) {
	data, err := os.ReadFile(list)
	return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' || r == '\r' }), err
}

// Find returns the files under root that have the extension.
func Find(root, extension string) (paths []string, err error) {
	err = fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && filepath.Ext(path) == extension {
			paths = append(paths, filepath.Join(root, path))
		}
		return err
	})
	return paths, err
}
