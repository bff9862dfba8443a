package spec

import (
	"path/filepath"
	"strings"
)

const mainMode = "main"

// A draft is a spec as written, with its names not yet resolved. Each file of
// an extends chain is read into the same draft, the base first.
type draft struct {
	name, file string
	ignoreCase bool
	// modes starts with main.
	modes             []*modeDraft
	entries           []*entryDraft
	fragments, syntax []Definition
	templates         []templateDraft
	terminator        *terminatorDraft
	indent            *indentDraft
	tests             []Test
}

func newDraft(file string) *draft {
	return &draft{
		name:  strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)),
		file:  file,
		modes: []*modeDraft{{Mode: &Mode{Name: mainMode, Pos: Position{file, 1, 1}}}},
	}
}

type modeDraft struct {
	*Mode
	// whitespace is nil if the mode does not set it, and has the zero source for none.
	whitespace                  *entryDraft
	lineComments, blockComments []commentDraft
	include                     []located
}

// An entryDraft has no text if a fault was found in it.
type entryDraft struct {
	*Entry
	// source is the text or the pattern.
	source, kind, push located
	ignoreCase         *bool
	when               conditionDraft
	// listed reports that the entry stood in a list, and has a generated name.
	listed bool
}

type commentDraft struct {
	*Comment
	ignoreCase *bool
}

type conditionDraft struct{ after, notAfter []located }

func (c conditionDraft) always() bool { return len(c.after)+len(c.notAfter) == 0 }

type terminatorDraft struct {
	pos                Position
	inherited          bool
	kind, continuation located
	when               conditionDraft
	brackets           [][2]located
}

type indentDraft struct {
	pos            Position
	indent, dedent located
	tabSize        int
}

// override returns base and then own, where an item of own takes the place of
// the one in base that has its key.
func override[T any, K comparable](base, own []T, key func(T) K) []T {
	if len(base) == 0 {
		return own
	}
	places := make(map[K]int, len(base))
	for i, item := range base {
		places[key(item)] = i
	}
	for _, item := range own {
		if i, ok := places[key(item)]; ok {
			base[i] = item
		} else {
			base = append(base, item)
		}
	}
	return base
}
