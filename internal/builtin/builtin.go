// Package builtin finds the embedded grammars by name.
package builtin

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/scangen/scangen"
)

// Names lists the grammars in alphabetical order.
func Names() []string {
	names, _ := fs.Glob(scangen.Grammars, embedded("*")) // only a malformed glob fails
	for i, file := range names {
		names[i] = strings.TrimSuffix(path.Base(file), ".yaml")
	}
	slices.Sort(names)
	return names
}

func embedded(name string) string { return "grammars/" + name + ".yaml" }

// File returns the file name that positions in a grammar carry. It is no path,
// so that a user's own grammars/go.yaml can extend go.
func File(name string) string { return "<" + name + ">" }

// Source returns the YAML text of a grammar.
func Source(name string) ([]byte, error) {
	data, err := scangen.Grammars.ReadFile(embedded(name))
	if err != nil {
		return nil, fmt.Errorf("no built-in grammar is called %q; there are %s", name, strings.Join(Names(), ", "))
	}
	return data, nil
}
