package main

import (
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/progress"
	"github.com/scangen/scangen/internal/tokenize"
)

func newTokensCommand() *cobra.Command {
	var opts tokenize.Options
	cmd := &cobra.Command{
		Use:        "tokens SPEC [FILE...]",
		SuggestFor: []string{"scan", "lex", "tokenize", "run"},
		Short:      "Print the tokens of files",
		Long: `Print the tokens of each FILE, in the order given. No FILE, or -, is standard input.
Errors in the input go to standard error, and the scan goes on.`,
		Example: `  scangen tokens go main.go
  scangen tokens mini.yaml --format jsonl src/*.mini
  scangen tokens python app.py --format html > app.html
  echo '[1, 2]' | scangen tokens json --summary`,
		Args:              needSpec,
		ValidArgsFunction: completeSpecThenFiles,
		RunE:              func(_ *cobra.Command, args []string) error { return runTokens(args[0], args[1:], opts) },
	}
	addFormatFlag(cmd, &opts.Format, tokenize.Text, tokenize.JSONL, tokenize.TSV, tokenize.HTML)
	addEncodingFlag(cmd, &opts.Encoding)
	flags := cmd.Flags()
	flags.BoolVar(&opts.Trivia, "trivia", false, "include white space, comments and other skipped text")
	flags.BoolVar(&opts.Count, "count", false, "print only the number of tokens in all the files")
	flags.BoolVar(&opts.Summary, "summary", false, "print only the numbers of tokens, lines and errors in each file")
	flags.UintVar(&opts.MaxErrors, "max-errors", 20, "show at most `N` errors for each file; 0 shows all")
	return cmd
}

func runTokens(specArg string, files []string, opts tokenize.Options) (err error) {
	if (opts.Count || opts.Summary) && opts.Format == tokenize.HTML {
		return usageError{errors.New("--format html has its own counts; leave out --count and --summary")}
	}
	if opts.Count && opts.Summary {
		return usageError{errors.New("--summary includes the count; leave out --count")}
	}
	if opts.Paths, err = inputPaths(files); err != nil {
		return err
	}
	if opts.Spec, err = loadSpec(specArg); err != nil {
		return err
	}
	if opts.Chain, err = loadChain(opts.Spec, opts.Paths); err != nil {
		return err
	}
	opts.Stdout, opts.StdoutStyle = os.Stdout, output.StyleOf(os.Stdout)
	opts.Stderr, opts.StderrStyle = progress.New(os.Stderr), output.StyleOf(os.Stderr)
	typing := slices.Contains(opts.Paths, input.Stdin) && output.IsTerminal(os.Stdin)
	if output.IsTerminal(os.Stderr) && !output.IsTerminal(os.Stdout) && !typing {
		opts.Stderr.Start(len(opts.Paths))
		defer opts.Stderr.Stop()
	}

	result, err := tokenize.Run(opts)
	switch {
	case err != nil:
		return err
	case result.Unreadable > 0:
		return errTrouble
	case result.Errors > 0:
		return errFaults
	}
	return nil
}
