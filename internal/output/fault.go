package output

import "github.com/scangen/scangen/spec"

// SpecDiagnostic returns the Diagnostic of a fault in a spec.
func SpecDiagnostic(f spec.Fault) Diagnostic {
	return Diagnostic{
		File: f.Pos.File, Line: f.Pos.Line, Col: f.Pos.Col, Message: f.Message,
		Excerpt: ExcerptAt(f.Source, 1, f.Pos.Col),
	}
}
