package lint

import (
	"encoding/json"
	"io"
)

// Unloadable is the code for the faults of a spec that does not load.
const Unloadable Code = "load"

type record struct {
	File     string   `json:"file"`
	Line     int      `json:"line"`
	Col      int      `json:"col"`
	Severity string   `json:"severity"`
	Code     Code     `json:"code"`
	Subject  string   `json:"subject,omitempty"`
	Message  string   `json:"message"`
	Fix      string   `json:"fix,omitempty"`
	Rival    string   `json:"rival,omitempty"`
	Rewrite  string   `json:"rewrite,omitempty"`
	Example  *Example `json:"example,omitempty"`
}

// WriteJSON writes findings as one array.
func WriteJSON(w io.Writer, findings []Finding) error {
	records := make([]record, len(findings))
	for i, f := range findings {
		severity := "warning"
		if f.Code.IsNote() {
			severity = "note"
		} else if f.Code == Unloadable {
			severity = "error"
		}
		records[i] = record{f.Pos.File, f.Pos.Line, f.Pos.Col, severity, f.Code, f.Subject, f.Message, f.Fix, f.Rival, f.Rewrite, f.Example}
	}
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(records)
}
