// Package managers has the built-in managers, which do what a spec says.
//
// Their zero values are ready for use, in any order, in scanner.NewChain. A
// type that embeds one may override Invoke, and call the embedded Invoke for
// the usual behaviour.
package managers

import (
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// LoadDefault compiles sp for the default chain: White, SymbolOperator,
// OtherRule and, if sp has their sections, Terminator and Indentation.
func LoadDefault(sp *spec.Spec) (*scanner.Chain, error) {
	return scanner.NewChain(sp, defaults(sp)...)
}

// LoadLazy is LoadDefault for a program that scans a few kilobytes and exits.
// It builds no tables, which saves milliseconds, and scans about twenty times slower.
func LoadLazy(sp *spec.Spec) (*scanner.Chain, error) {
	return scanner.NewChain(sp, append(defaults(sp), lazy{})...)
}

func defaults(sp *spec.Spec) []scanner.Manager {
	chain := []scanner.Manager{White{}, SymbolOperator{}, OtherRule{}}
	if sp.Terminator != nil {
		chain = append(chain, Terminator{})
	}
	if sp.Indent != nil {
		chain = append(chain, Indentation{})
	}
	return chain
}

// lazy claims nothing, and marks its chain as one without tables.
type lazy struct{}

func (m lazy) Initialize(setup *scanner.Setup) error {
	setup.BuiltIn(m, engine.StageLazy)
	return nil
}

func (lazy) Invoke(*coderreader.CodeReader, *scanner.Scan) bool { return false }

// White skips white space, comments and line continuations. The longest
// comment opener wins. White steps aside for a longer operator that begins with
// the opener, and for a rule all of whose matches begin with one.
type White struct{}

// Initialize implements scanner.Manager.
func (m White) Initialize(setup *scanner.Setup) error {
	setup.BuiltIn(m, engine.StageWhite)
	return nil
}

// Invoke implements scanner.Manager.
func (White) Invoke(_ *coderreader.CodeReader, scan *scanner.Scan) bool {
	return scan.BuiltIn(engine.StageWhite)
}

// SymbolOperator takes the longest symbol operator. It steps aside when a rule
// matches more text, and takes the operator after all if no later manager claims.
type SymbolOperator struct{}

// Initialize implements scanner.Manager.
func (m SymbolOperator) Initialize(setup *scanner.Setup) error {
	setup.BuiltIn(m, engine.StageOperators)
	return nil
}

// Invoke implements scanner.Manager.
func (SymbolOperator) Invoke(_ *coderreader.CodeReader, scan *scanner.Scan) bool {
	return scan.BuiltIn(engine.StageOperators)
}

// OtherRule takes the longest match among the rules, the earlier rule on a tie.
// Only then is the whole text looked up, as a word operator and as a keyword.
type OtherRule struct{}

// Initialize implements scanner.Manager.
func (m OtherRule) Initialize(setup *scanner.Setup) error {
	setup.BuiltIn(m, engine.StageRules)
	return nil
}

// Invoke implements scanner.Manager.
func (OtherRule) Invoke(_ *coderreader.CodeReader, scan *scanner.Scan) bool {
	return scan.BuiltIn(engine.StageRules)
}

// Terminator inserts the token of the spec's terminator section at line ends.
// It watches the tokens of the whole chain, so its place does not matter.
type Terminator struct{}

// Initialize implements scanner.Manager.
func (m Terminator) Initialize(setup *scanner.Setup) error {
	setup.BuiltIn(m, engine.StageTerminator)
	return nil
}

// Invoke implements scanner.Manager. It claims no text.
func (Terminator) Invoke(*coderreader.CodeReader, *scanner.Scan) bool { return false }

// Indentation inserts the tokens of the spec's indent section. It watches the
// tokens of the whole chain, so its place does not matter.
type Indentation struct{}

// Initialize implements scanner.Manager.
func (m Indentation) Initialize(setup *scanner.Setup) error {
	setup.BuiltIn(m, engine.StageIndentation)
	return nil
}

// Invoke implements scanner.Manager. It claims no text.
func (Indentation) Invoke(*coderreader.CodeReader, *scanner.Scan) bool { return false }
