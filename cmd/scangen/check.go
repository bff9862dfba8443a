package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/lint"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/spec"
)

func newCheckCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:        "check SPEC...",
		SuggestFor: []string{"lint", "vet", "validate"},
		Short:      "Find rules that can never match, and other slips",
		Long: `Find what is wrong with each SPEC although it loads: entries that can never win,
dead alternatives, rules that mishandle CRLF, loops that can run away, and
fragments and modes that are of no use. Each finding has an input that shows it,
where there is one, and the fix. Any finding exits with 1.

Notes, such as which rules leave the fast path and why, do not fail the check.`,
		Example: `  scangen check mini.yaml
  scangen check --format json *.yaml`,
		Args:              needSpec,
		ValidArgsFunction: completeSpecs,
		RunE: func(_ *cobra.Command, args []string) error {
			if format == "json" {
				return checkAsJSON(args)
			}
			return forEach(args, checkAsText)
		},
	}
	addFormatFlag(cmd, &format, "text", "json")
	return cmd
}

// check leaves the spec's warnings to lint, which counts them as findings.
func check(arg string) (*spec.Spec, []lint.Finding, error) {
	sp, err := readSpec(arg)
	if err != nil {
		return nil, nil, err
	}
	findings, err := lint.Check(sp)
	return sp, findings, err
}

func countSlips(findings []lint.Finding) (slips int) {
	for _, f := range findings {
		if !f.Code.IsNote() {
			slips++
		}
	}
	return slips
}

func checkAsText(arg string) error {
	sp, findings, err := check(arg)
	if err != nil {
		return err
	}
	for _, f := range findings {
		d := output.SpecDiagnostic(sp.Fault(f.Pos, f.Text()))
		if d.Note = f.Code.IsNote(); d.Note {
			d.Excerpt = output.Excerpt{}
		}
		printDiagnostic(d)
	}
	name, slips := output.Terminal.String(arg), countSlips(findings)
	if slips == 0 {
		_, err = fmt.Printf("ok    %s: no findings\n", name)
		return err
	}
	if _, err = fmt.Printf("FAIL  %s: %s\n", name, output.Count(slips, "finding")); err != nil {
		return err
	}
	return errFaults
}

func checkAsJSON(args []string) error {
	var all []lint.Finding
	result := forEach(args, func(arg string) error {
		_, findings, err := check(arg)
		if bad, ok := errors.AsType[*spec.Error](err); ok {
			findings = lint.OfFaults(lint.Unloadable, bad.Faults)
		}
		if all = append(all, findings...); err == nil && countSlips(findings) > 0 {
			return errFaults
		}
		return err
	})
	if err := lint.WriteJSON(os.Stdout, all); err != nil {
		return err
	}
	return result
}
