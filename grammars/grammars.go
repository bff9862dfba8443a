// Package grammars provides the specs that are built into scangen.
package grammars

import (
	"github.com/scangen/scangen/internal/builtin"
	"github.com/scangen/scangen/spec"
)

// Names lists the built-in grammars in alphabetical order.
func Names() []string { return builtin.Names() }

// Source returns the YAML text of a built-in grammar.
// For an unknown name the error lists the known ones.
func Source(name string) ([]byte, error) { return builtin.Source(name) }

// Load returns a built-in grammar. Its positions have the file name <NAME>.
func Load(name string) (*spec.Spec, error) {
	data, err := Source(name)
	if err != nil {
		return nil, err
	}
	return spec.Parse(builtin.File(name), data)
}
