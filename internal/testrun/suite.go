// Package testrun runs the tests that are written in a spec, rewrites their
// expectations, and tells what they leave out.
package testrun

import (
	"errors"
	"io/fs"
	"slices"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree/parser"
)

// NoTests is why a spec without tests does not pass.
const NoTests = "the spec has no tests; add a section such as tests: [{input: 'some text'}], and run scangen test --update"

// A Suite is the tests of one spec.
type Suite struct {
	spec   *spec.Spec
	chain  *scanner.Chain
	parser *parser.Parser // made for the first test of a tree
}

// New compiles sp for its tests.
func New(sp *spec.Spec) (*Suite, error) {
	chain, err := managers.LoadDefault(sp)
	return &Suite{spec: sp, chain: chain}, err
}

// Check runs a test, and returns nil and nil if it passes. The error is for a
// file of the test that does not load.
func (s *Suite) Check(test spec.Test) (*Failure, error) {
	r, err := s.run(test)
	if err != nil {
		return nil, err
	}
	if !r.tokensPass() {
		return s.tokenFailure(r), nil
	}
	return s.treeFailure(r), nil
}

// A token is a scanned token, in the terms of an expectation.
type token struct {
	spec.Want
	// fault is the message of the error that came with it, if any.
	fault string
}

func (t token) meets(w spec.Want) bool {
	return t.Kind == w.Kind && (w.Line == 0 || w.Line == t.Line && w.Col == t.Col) && (!w.HasText || w.Text == t.Text)
}

// A run is a test with what it wants and what it gives.
type run struct {
	spec.Test
	hasWant bool
	got     []token
}

func wantFile(test spec.Test) string { return test.File + ".tokens" }

func (s *Suite) run(test spec.Test) (r run, err error) {
	r = run{Test: test, hasWant: test.WantPos.Line > 0}
	if r.Input, err = s.input(test); err != nil {
		return r, err
	}
	if test.File != "" {
		r.Want, err = spec.LoadWant(wantFile(test))
		if r.hasWant = err == nil; !r.hasWant && !errors.Is(err, fs.ErrNotExist) {
			return r, err
		}
	}
	for tok, err := range scanner.New(coderreader.New(r.Input), s.chain).All() {
		t := token{Want: spec.Want{
			Kind: s.chain.KindName(tok.Kind), Line: int(tok.Line), Col: int(tok.Col), Text: tok.Text, HasText: tok.Text != "",
		}}
		if fault, ok := errors.AsType[*scanner.Error](err); ok {
			t.fault = fault.Message
		} else if err != nil {
			return r, s.errorAt(test.Pos, err)
		}
		r.got = append(r.got, t)
	}
	return r, nil
}

func (s *Suite) input(test spec.Test) (string, error) {
	if test.File == "" {
		return test.Input, nil
	}
	text, err := input.ReadAll(test.File, input.Encoding{})
	return text, s.errorAt(test.Pos, err)
}

// errorAt gives err, unless it is nil, a place in the spec.
func (s *Suite) errorAt(pos spec.Position, err error) error {
	if err == nil {
		return nil
	}
	return &spec.Error{Faults: []spec.Fault{s.spec.Fault(pos, err.Error())}}
}

func (r run) hasTree() bool { return r.TreePos.Line > 0 }

// tokensPass reports whether the tokens are as wanted. Only a test of a tree may
// leave them unsaid.
func (r run) tokensPass() bool {
	if !r.hasWant {
		return r.hasTree()
	}
	return slices.EqualFunc(r.got, r.Want, token.meets)
}
