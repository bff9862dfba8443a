package lint

import (
	"strings"

	"github.com/scangen/scangen/spec"
)

// OfFaults restates what the loader has said as findings.
func OfFaults(code Code, faults []spec.Fault) (findings []Finding) {
	for _, fault := range faults {
		message, fix, _ := strings.Cut(fault.Message, "; ")
		findings = append(findings, Finding{Code: code, Pos: fault.Pos, Message: message, Fix: fix})
	}
	return findings
}

// checkDefinitions reports what loading has already found out.
func (l *linter) checkDefinitions() {
	// What a spec inherits and leaves unused is not its own to remove.
	for _, f := range l.Spec.Fragments {
		if !f.Used && !f.Inherited {
			l.report(Finding{Code: UnusedFragment, Pos: f.Pos, Subject: f.Name,
				Message: "the fragment " + f.Name + " is unused", Fix: "write {{" + f.Name + "}} where it belongs, or remove it"})
		}
	}
	for _, d := range l.Spec.Syntax {
		if !d.Used && !d.Inherited {
			l.report(Finding{Code: UnusedSyntax, Pos: d.Pos, Subject: d.Name,
				Message: "the syntax rule " + d.Name + " is unused: the first rule, " + l.Spec.Syntax[0].Name + ", never leads to it",
				Fix:     "use it in another rule, or remove it"})
		}
	}
	l.findings = append(l.findings, OfFaults(Doubtful, l.Spec.Warnings)...)
	for _, r := range l.rules {
		for _, hint := range r.Pattern.Hints {
			message, fix, _ := strings.Cut(hint, "; ")
			l.report(Finding{Code: Doubtful, Pos: r.TextPos, Subject: r.Name, Message: "in " + r.Name + ", " + message, Fix: fix})
		}
	}
}
