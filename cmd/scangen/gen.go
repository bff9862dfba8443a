package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/generate"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/spec"
)

type genOptions struct {
	pkg, out string
	check    bool
}

func newGenCommand() *cobra.Command {
	var opts genOptions
	cmd := &cobra.Command{
		Use:        "gen SPEC --out DIR",
		SuggestFor: []string{"generate", "build", "compile"},
		Short:      "Write a stand-alone Go scanner",
		Long: `Write a Go package that scans by SPEC. It imports only the standard library, and
regexp2 if a rule needs it. Its files are called scangen_*; others in DIR are left alone.

Under go generate, DIR and the package default to those of the file with the directive.`,
		Example: `  scangen gen mini.yaml --package lexer --out internal/lexer
  scangen gen mini.yaml --package lexer --out internal/lexer --check
  //go:generate scangen gen mini.yaml`,
		Args:              cobra.MatchAll(needSpec, atMost(1)),
		ValidArgsFunction: completeSpecs,
		RunE: func(_ *cobra.Command, args []string) error {
			if err := opts.fillDefaults(); err != nil {
				return err
			}
			return runGen(args[0], opts)
		},
	}
	cmd.Flags().StringVar(&opts.pkg, "package", "", "the `NAME` of the package (default: the name of DIR)")
	cmd.Flags().StringVar(&opts.out, "out", "", "the `DIR` to write to")
	cmd.Flags().BoolVar(&opts.check, "check", false, "write nothing, and exit 1 if the package is out of date")
	_ = cmd.MarkFlagDirname("out") // fails only for an unknown flag
	return cmd
}

func (opts *genOptions) fillDefaults() error {
	caller := os.Getenv("GOPACKAGE") // set by go generate
	if opts.out == "" && caller == "" {
		return usageError{errors.New("missing --out DIR: the directory of the generated package")}
	}
	opts.out = filepath.Clean(opts.out)
	if opts.pkg != "" {
		return nil
	}
	if opts.out == "." && caller != "" {
		opts.pkg = caller
		return nil
	}
	dir, err := filepath.Abs(opts.out)
	opts.pkg = filepath.Base(dir)
	return err
}

func runGen(arg string, opts genOptions) error {
	sp, err := loadSpec(arg)
	if err != nil {
		return err
	}
	pkg, err := generate.Spec(sp, opts.pkg)
	if err != nil {
		return err
	}
	changes, err := pkg.Changes(opts.out)
	if err != nil {
		return err
	}
	if opts.check {
		return reportChanges(changes, opts.out)
	}
	for _, change := range changes {
		if err := change.Apply(); err != nil {
			return err
		}
	}
	printGenNotes(sp, pkg)
	return nil
}

func reportChanges(changes []generate.Change, dir string) error {
	if len(changes) == 0 {
		return nil
	}
	for _, change := range changes {
		printNote("%s: %s", change.Path, change.Reason)
	}
	printNote("scangen: the package in %s is out of date; run the command again without --check", dir)
	return errFaults
}

// printGenNotes tells what a user of the package would not expect.
func printGenNotes(sp *spec.Spec, pkg *generate.Package) {
	for _, rule := range pkg.Irregular {
		printNote("%s: rule %s needs regexp2: %s", rule.Pos, rule.Name, rule.Pattern.Irregular)
	}
	if len(pkg.Irregular) > 0 {
		printNote("scangen: the package imports regexp2; add it with: go get github.com/dlclark/regexp2/v2")
	}
	for kind, constant := range pkg.Constants {
		if constant != sp.Kinds[kind] {
			printNote("scangen: the constant of kind %s is %s", sp.Kinds[kind], constant)
		}
	}
}

func printNote(format string, args ...any) {
	fmt.Fprintln(os.Stderr, output.Terminal.String(fmt.Sprintf(format, args...)))
}
