package explain

import (
	"fmt"
	"strings"

	"github.com/fatih/color"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/output"
)

// writeLayout tells of the two managers that insert tokens.
func (r *report) writeLayout() {
	number := len(managers)
	write := func(verdict string) {
		if number++; r.rest() != "" {
			verdict = fmt.Sprintf("%d. %s", number, verdict)
		}
		r.line(verdict+".", color.Bold)
	}
	if r.Spec.Terminator != nil {
		write("Terminator " + r.terminatorVerdict())
	}
	if r.Spec.Indent != nil {
		write("Indentation " + r.indentationVerdict())
	}
}

func (r *report) insertedOf(kind engine.Kind) (tokens []outcome) {
	for _, o := range r.inserted {
		if o.Kind == kind {
			tokens = append(tokens, o)
		}
	}
	return tokens
}

func (r *report) terminatorVerdict() string {
	const nothing = "inserts nothing: "
	entry, kind := &r.Program.Entries[r.winner.Entry], r.Program.Layout.Terminator
	inserted := r.insertedOf(kind)
	switch {
	case len(inserted) > 0 && r.rest() == "":
		return "inserts " + r.kind(kind) + ": the input ends after a token that calls for one"
	case len(inserted) > 0:
		return "inserts " + r.kind(kind) + " at " + place(inserted[0].Position) + ": that is the first line end after a token that calls for one"
	case r.rest() != "" && (!entry.Skip || !strings.ContainsAny(r.taken(), "\r\n")):
		return nothing + "no line end is skipped here"
	case entry.Joins:
		return nothing + "the line is continued"
	case r.pending && r.brackets > 0:
		return nothing + "the line end is inside " + output.Count(r.brackets, "open bracket")
	case r.pending:
		return nothing + "a CRLF ends its line at the LF"
	case r.previous.Text == "":
		return nothing + "the line has no token yet"
	}
	return nothing + "it " + inspect.Condition(r.Spec.Terminator.When)
}

func (r *report) indentationVerdict() string {
	layout := &r.Program.Layout
	dedents := len(r.insertedOf(layout.Dedent))
	switch {
	case len(r.insertedOf(layout.Indent)) > 0:
		return "inserts " + r.kind(layout.Indent) + ": this line is indented more than its block"
	case dedents == 0:
		return "inserts nothing: no line starts here at another depth than its block"
	case r.rest() == "":
		return fmt.Sprintf("inserts %d %s: the input ends inside %s", dedents, r.kind(layout.Dedent), output.Count(dedents, "block"))
	}
	return fmt.Sprintf("inserts %d %s: this line is indented less than %s", dedents, r.kind(layout.Dedent), output.Count(dedents, "open block"))
}
