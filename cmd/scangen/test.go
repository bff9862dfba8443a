package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/testrun"
	"github.com/scangen/scangen/spec"
)

type testOptions struct{ update, coverage bool }

func newTestCommand() *cobra.Command {
	var opts testOptions
	cmd := &cobra.Command{
		Use:   "test SPEC...",
		Short: "Run the tests written in specs",
		Long: `Run the tests section of each SPEC. A test has an input and the tokens that it
wants, or names a file whose tokens stand beside it in FILE.tokens.
A spec with no tests fails.`,
		Example: `  scangen test mini.yaml
  scangen test mini.yaml --update && git diff`,
		Args:              needSpec,
		ValidArgsFunction: completeSpecs,
		RunE: func(_ *cobra.Command, args []string) error {
			return forEach(args, func(arg string) error { return runTest(arg, opts) })
		},
	}
	cmd.Flags().BoolVar(&opts.update, "update", false, "rewrite the expectations to what the spec gives now")
	cmd.Flags().BoolVar(&opts.coverage, "coverage", false, "list the entries and comments that no test exercises")
	return cmd
}

func runTest(arg string, opts testOptions) error {
	if opts.update && isBuiltin(arg) {
		return fmt.Errorf("cannot update a built-in grammar; make a copy with: scangen grammars %s > %[1]s.yaml", arg)
	}
	sp, err := loadSpec(arg)
	if err != nil {
		return err
	}
	name := output.Terminal.String(arg)
	if len(sp.Tests) == 0 {
		printDiagnostic(output.Diagnostic{File: arg, Message: testrun.NoTests})
		return errFaults
	}
	if opts.update {
		if sp, err = updateTests(name, sp); err != nil {
			return err
		}
	}
	suite, err := testrun.New(sp)
	if err != nil {
		return err
	}

	failed, result := 0, errFaults
	for _, test := range sp.Tests {
		failure, err := suite.Check(test)
		if err != nil {
			failed++
			result = report(err)
		} else if failure != nil {
			failed++
			fmt.Fprint(os.Stderr, failure.Format(output.StyleOf(os.Stderr)))
		}
	}
	if opts.coverage {
		if err := printCoverage(name, suite); err != nil {
			return err
		}
	}
	if failed == 0 {
		_, err = fmt.Printf("ok    %s: %s\n", name, output.Count(len(sp.Tests), "test"))
		return err
	}
	if _, err = fmt.Printf("FAIL  %s: %d of %s failed\n", name, failed, output.Count(len(sp.Tests), "test")); err != nil {
		return err
	}
	return result
}

// updateTests returns the spec as it is after the update.
func updateTests(name string, sp *spec.Spec) (*spec.Spec, error) {
	updated, err := testrun.Update(sp)
	if err != nil || updated == 0 {
		return sp, err
	}
	if _, err := fmt.Printf("%s: updated %s\n", name, output.Count(updated, "test")); err != nil {
		return nil, err
	}
	return spec.Load(sp.File)
}

func printCoverage(name string, suite *testrun.Suite) error {
	missed, total, err := suite.Coverage()
	if err != nil {
		return err
	}
	var text []byte
	for _, fault := range missed {
		text = append(output.Terminal.Append(text, fault.String()), '\n')
	}
	_, err = fmt.Printf("%s%s: the tests exercise %d of %d entries and comments\n", text, name, total-len(missed), total)
	return err
}
