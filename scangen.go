// Package scangen turns a short YAML description of a language's tokens into a
// fast scanner. The work is done by the packages below this one:
//
//   - [github.com/scangen/scangen/spec] loads and checks a description;
//   - [github.com/scangen/scangen/grammars] has ready-made ones;
//   - [github.com/scangen/scangen/managers] compiles one into a chain of managers;
//   - [github.com/scangen/scangen/coderreader] holds the input and the position;
//   - [github.com/scangen/scangen/scanner] runs a chain over an input;
//   - [github.com/scangen/scangen/tree] builds syntax trees from the tokens.
//
// The everyday path, with error handling left out:
//
//	sp, err := spec.Load("mini.yaml")
//	chain, err := managers.LoadDefault(sp)
//	for tok, err := range scanner.New(coderreader.New(src), chain).All() {
//		fmt.Println(chain.KindName(tok.Kind), tok.Line, tok.Col, tok.Text)
//	}
package scangen

import "embed"

// Grammars holds the built-in specs as grammars/NAME.yaml. They are embedded
// here because spec needs them for extends, and package grammars imports spec.
//
//go:embed grammars/*.yaml
var Grammars embed.FS
