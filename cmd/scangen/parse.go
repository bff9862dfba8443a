package main

import (
	"cmp"
	"os"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/treeout"
)

func newParseCommand() *cobra.Command {
	var opts treeout.Options
	cmd := &cobra.Command{
		Use:   "parse SPEC [FILE...]",
		Short: "Print the syntax trees of files",
		Long: `Parse each FILE by the syntax section of SPEC, and print its tree. No FILE, or -,
is standard input. The first fault in a file goes to standard error and ends that file.

  sexpr   (name child ...), one tree a line
  tree    one node a line, indented, with positions
  json    one object a file
  html    one page, with a tree that folds beside the source
  render  the text that the templates section gives`,
		Example: `  echo '(* (+ 1 2) 3)' | scangen parse calc --format render
  scangen parse json package.json --format html > tree.html`,
		Args:              needSpec,
		ValidArgsFunction: completeSpecThenFiles,
		RunE:              func(_ *cobra.Command, args []string) error { return runParse(args[0], args[1:], opts) },
	}
	addFormatFlag(cmd, &opts.Format, treeout.Sexpr, treeout.Tree, treeout.JSON, treeout.HTML, treeout.Render)
	addEncodingFlag(cmd, &opts.Encoding)
	return cmd
}

func runParse(specArg string, files []string, opts treeout.Options) error {
	paths, err := inputPaths(files)
	if err != nil {
		return err
	}
	sp, err := loadSpec(specArg)
	if err != nil {
		return err
	}
	chain, err := loadChain(sp, paths)
	if err != nil {
		return err
	}
	opts.Labels, opts.Terminal, opts.Report = len(paths) > 1, output.IsTerminal(os.Stdout), printDiagnostic
	printer, err := treeout.NewPrinter(os.Stdout, sp, chain, opts)
	if err != nil {
		return err
	}
	err = forEach(paths, func(path string) error {
		sound, err := printer.Print(path)
		if err == nil && !sound {
			return errFaults
		}
		return err
	})
	return cmp.Or(printer.Close(), err)
}
