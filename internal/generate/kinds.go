package generate

import (
	"fmt"
	"go/token"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/scangen/scangen/spec"
)

// constantName keeps a kind's name if Go exports it and the API does not use
// it. Otherwise ident becomes KindIdent, and Token KindToken.
func constantName(kind string) string {
	if token.IsExported(kind) && !slices.Contains(apiNames, kind) {
		return kind
	}
	first, size := utf8.DecodeRuneInString(kind)
	return "Kind" + string(unicode.ToUpper(first)) + kind[size:]
}

// nameConstants returns the constant of each kind, or a *spec.Error.
func nameConstants(sp *spec.Spec) ([]string, error) {
	var constants []string
	var faults []spec.Fault
	owners := map[string]string{}
	for _, kind := range sp.Kinds {
		name := constantName(kind)
		if rival, taken := owners[name]; taken {
			message := fmt.Sprintf("the kinds %s and %s would both be the Go constant %s; rename one", rival, kind, name)
			faults = append(faults, sp.Fault(declaration(sp, kind), message))
		}
		constants, owners[name] = append(constants, name), kind
	}
	if faults != nil {
		return nil, &spec.Error{Faults: faults}
	}
	return constants, nil
}

// declaration returns where a spec first names a kind.
func declaration(sp *spec.Spec, kind string) spec.Position {
	for _, entry := range sp.Entries {
		if entry.Kind == kind {
			return entry.Pos
		}
	}
	switch {
	case sp.Terminator != nil && sp.Terminator.Kind == kind:
		return sp.Terminator.Pos
	case sp.Indent != nil:
		return sp.Indent.Pos
	}
	return sp.Modes[0].Pos
}

// notice goes with every generated package, since that holds a copy of the run time.
const notice = `// The scangen_* files hold scangen's run time, under the MIT License:
// Copyright (c) 2027 The scangen authors. It may be used, copied, changed and
// distributed freely as long as this notice stays, and comes with no warranty.
// The terms in full: https://opensource.org/license/mit

`

// kindsFile holds the licence notice, the package comment and the constants.
func kindsFile(pkg string, sp *spec.Spec, constants []string) ([]byte, error) {
	return goFile(nil, notice+fmt.Sprintf(`// Package %[1]s has a scanner for the spec %[2]q.
// Make one with [New] or [FromReader], and call [Scanner.GetToken] or range over [Scanner.All].
package %[1]s

// The kinds of token.
const (
	%[3]s Kind = iota
	%[4]s
)
`, pkg, sp.Name, constants[0], strings.Join(constants[1:], "\n")))
}
