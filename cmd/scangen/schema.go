package main

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/spec"
)

func newSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of specs, for editors",
		Long: `Print the JSON Schema of specs. With it, an editor that uses yaml-language-server
completes and explains keys. Save it, and start the spec with the line

  # yaml-language-server: $schema=scangen.schema.json`,
		Example:           "  scangen schema > scangen.schema.json",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			_, err := os.Stdout.Write(spec.Schema())
			return err
		},
	}
}
