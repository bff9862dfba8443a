package grammars_test

import (
	"go/scanner"
	"go/token"
	"path/filepath"
	"strings"
	"testing"
)

var goOracle = oracle{grammar: "go", marks: goMarks}

func TestOracleGo(t *testing.T) {
	t.Parallel()
	compare(t, goOracle, filesUnder(t, filepath.Join(output(t, "go", "env", "GOROOT"), "src"), ".go"))
}

func goMarks(src string) ([]mark, bool) {
	const bytesPerToken = 5
	marks := make([]mark, 0, len(src)/bytesPerToken)
	file := token.NewFileSet().AddFile("", -1, len(src))
	var s scanner.Scanner
	s.Init(file, []byte(src), nil, 0)
	for {
		pos, tok, literal := s.Scan()
		if tok == token.EOF || s.ErrorCount > 0 {
			return marks, s.ErrorCount == 0
		}
		m := mark{Start: file.Offset(pos)}
		switch {
		case tok == token.SEMICOLON && literal == "\n":
			m.Kind, m.End = "OP_SEMICOLON", m.Start
		case tok.IsOperator():
			m.End = m.Start + len(tok.String())
		case literal[0] == '`':
			// The literal has lost its CRs, so its length is not that of the source.
			m.End = m.Start + len("``") + strings.IndexByte(src[m.Start+1:], '`')
		default:
			m.End = m.Start + len(literal)
		}
		marks = append(marks, m)
	}
}
