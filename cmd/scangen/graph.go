package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/graph"
	"github.com/scangen/scangen/internal/output"
)

func newGraphCommand() *cobra.Command {
	var opts graph.Options
	cmd := &cobra.Command{
		Use:   "graph SPEC",
		Short: "Print the automaton as Graphviz DOT",
		Long: `Print the minimal automaton of SPEC in DOT: all of it, that of one mode, or that
of one rule without its rivals. A scan follows the edges as far as it can, and
takes the last named state that it has passed.`,
		Example: `  scangen graph json | dot -Tsvg > json.svg
  scangen graph go --rule FLOAT | dot -Tpng > float.png
  scangen graph vb --mode interpolation`,
		Args:              cobra.MatchAll(needSpec, atMost(1)),
		ValidArgsFunction: completeSpecs,
		RunE:              func(_ *cobra.Command, args []string) error { return runGraph(args[0], opts) },
	}
	cmd.Flags().StringVar(&opts.Rule, "rule", "", "draw only the rule, operator or keyword `NAME`")
	cmd.Flags().StringVar(&opts.Mode, "mode", "", "draw only the mode `NAME`, or look there for --rule")
	return cmd
}

func runGraph(arg string, opts graph.Options) error {
	sp, err := loadSpec(arg)
	if err != nil {
		return err
	}
	dot, whole, err := graph.DOT(sp, opts)
	if err != nil {
		return err
	}
	if !whole {
		printDiagnostic(output.Diagnostic{File: arg, Warning: true, Message: fmt.Sprintf("only the first %d states are drawn", graph.MaxStates)})
	}
	_, err = fmt.Print(dot)
	return err
}
