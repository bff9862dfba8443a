package testrun

import (
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/tree/parser"
)

// lineBreak is how a wanted tree may be laid out over lines. It stands for one space.
var lineBreak = regexp.MustCompile(`[ \t]*\n\s*`)

func oneLine(sexpr string) string { return lineBreak.ReplaceAllString(sexpr, " ") }

// tree returns the S-expression that r's input gives, and whether it is as
// wanted. It is, if the test wants none.
func (s *Suite) tree(r run) (sexpr string, passes bool, err error) {
	if !r.hasTree() {
		return "", true, nil
	}
	if s.parser == nil {
		if s.parser, err = parser.New(s.spec, s.chain); err != nil {
			return "", false, err
		}
	}
	root, err := s.parser.Parse(coderreader.New(r.Input))
	if err != nil {
		return "", false, fmt.Errorf("the input has no tree: %w", err)
	}
	sexpr = oneLine(root.String())
	return sexpr, sexpr == oneLine(r.Tree), nil
}

// treeFailure describes the first difference, or returns nil if there is none.
func (s *Suite) treeFailure(r run) *Failure {
	sexpr, passes, err := s.tree(r)
	if err != nil {
		return s.failure(r.Test, r.TreePos, err.Error())
	} else if passes {
		return nil
	}
	want, at := oneLine(r.Tree), 0
	for at < min(len(want), len(sexpr)) && want[at] == sexpr[at] {
		at++
	}
	return s.failure(r.Test, r.TreePos, "the tree differs", "- "+near(want, at), "+ "+near(sexpr, at))
}

// near returns the part of text around an offset.
func near(text string, offset int) string {
	const before, length = 40, 100
	start := max(0, offset-before)
	for start > 0 && !utf8.RuneStart(text[start]) {
		start--
	}
	part := fmt.Sprintf("%.*s", length, text[start:])
	if start+len(part) < len(text) {
		part += "..."
	}
	if start > 0 {
		part = "..." + part
	}
	return part
}
