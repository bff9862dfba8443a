// Package managers has the built-in managers, which do what a spec says.
//
// Their zero values are ready for use, in any order, in scanner.NewChain. A
// type that embeds one may override Invoke, and call the embedded Invoke for
// the usual behaviour.
package managers

import (
	"reflect"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/chain"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// LoadDefault compiles sp for the default chain: White, SymbolOperator,
// OtherRule and, if sp has their sections, Terminator and Indentation.
func LoadDefault(sp *spec.Spec) (*scanner.Chain, error) {
	managers := []scanner.Manager{White{}, SymbolOperator{}, OtherRule{}}
	if sp.Terminator != nil {
		managers = append(managers, Terminator{})
	}
	if sp.Indent != nil {
		managers = append(managers, Indentation{})
	}
	return scanner.NewChain(sp, managers...)
}

// LoadLazy is LoadDefault for a program that scans a few kilobytes and exits.
// It builds no tables, which saves milliseconds, and scans about twenty times slower.
func LoadLazy(sp *spec.Spec) (*scanner.Chain, error) {
	c, err := chain.Lazy(sp)
	return (*scanner.Chain)(c), err
}

// declare tells the chain that M's part is a stage of the spec.
func declare[M scanner.Manager](setup *scanner.Setup, stage engine.Stage) error {
	(*chain.Setup)(setup).BuiltIn(reflect.TypeFor[M](), stage)
	return nil
}

// White skips white space, comments and line continuations. The longest
// comment opener wins. White steps aside for a longer operator that begins with
// the opener, and for a rule all of whose matches begin with one.
type White struct{}

// Initialize implements scanner.Manager.
func (White) Initialize(setup *scanner.Setup) error {
	return declare[White](setup, engine.StageWhite)
}

// Invoke implements scanner.Manager.
func (White) Invoke(_ *coderreader.CodeReader, scan *scanner.Scan) bool {
	return (*chain.Scan)(scan).BuiltIn(engine.StageWhite)
}

// SymbolOperator takes the longest symbol operator. It steps aside when a rule
// matches more text, and takes the operator after all if no later manager claims.
type SymbolOperator struct{}

// Initialize implements scanner.Manager.
func (SymbolOperator) Initialize(setup *scanner.Setup) error {
	return declare[SymbolOperator](setup, engine.StageOperators)
}

// Invoke implements scanner.Manager.
func (SymbolOperator) Invoke(_ *coderreader.CodeReader, scan *scanner.Scan) bool {
	return (*chain.Scan)(scan).BuiltIn(engine.StageOperators)
}

// OtherRule takes the longest match among the rules, the earlier rule on a tie.
// Only then is the whole text looked up, as a word operator and as a keyword.
type OtherRule struct{}

// Initialize implements scanner.Manager.
func (OtherRule) Initialize(setup *scanner.Setup) error {
	return declare[OtherRule](setup, engine.StageRules)
}

// Invoke implements scanner.Manager.
func (OtherRule) Invoke(_ *coderreader.CodeReader, scan *scanner.Scan) bool {
	return (*chain.Scan)(scan).BuiltIn(engine.StageRules)
}

// Terminator inserts the token of the spec's terminator section at line ends.
// It watches the tokens of the whole chain, so its place does not matter.
type Terminator struct{}

// Initialize implements scanner.Manager.
func (Terminator) Initialize(setup *scanner.Setup) error {
	return declare[Terminator](setup, engine.StageTerminator)
}

// Invoke implements scanner.Manager. It claims no text.
func (Terminator) Invoke(*coderreader.CodeReader, *scanner.Scan) bool { return false }

// Indentation inserts the tokens of the spec's indent section. It watches the
// tokens of the whole chain, so its place does not matter.
type Indentation struct{}

// Initialize implements scanner.Manager.
func (Indentation) Initialize(setup *scanner.Setup) error {
	return declare[Indentation](setup, engine.StageIndentation)
}

// Invoke implements scanner.Manager. It claims no text.
func (Indentation) Invoke(*coderreader.CodeReader, *scanner.Scan) bool { return false }
