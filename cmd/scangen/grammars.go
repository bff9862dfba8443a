package main

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/grammars"
)

func newGrammarsCommand() *cobra.Command {
	return &cobra.Command{
		Use:        "grammars [NAME]",
		SuggestFor: []string{"list"},
		Short:      "List the built-in grammars, or print one",
		Example: `  scangen grammars
  scangen grammars lua > my-lua.yaml`,
		Args:      atMost(1),
		ValidArgs: grammars.Names(),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return listGrammars()
			}
			source, err := grammars.Source(args[0])
			if err != nil {
				return fmt.Errorf("%s is no built-in grammar; %s", args[0], suggestGrammar(args[0]))
			}
			_, err = os.Stdout.Write(source)
			return err
		},
	}
}

func listGrammars() error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	for _, name := range grammars.Names() {
		source, err := grammars.Source(name)
		if err != nil {
			return err
		}
		fmt.Fprintf(table, "%s\t%s\n", name, headline(string(source)))
	}
	return table.Flush()
}

// headline returns the first clause of the comment that opens a grammar.
func headline(source string) string {
	line, _, _ := strings.Cut(strings.TrimPrefix(source, "# "), "\n")
	for _, stop := range []string{". ", ", token for token"} {
		line, _, _ = strings.Cut(line, stop)
	}
	return strings.TrimRight(line, ".\r")
}
