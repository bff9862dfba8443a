// Scangen scans text by a YAML description of a language's tokens, and helps to
// write, test and ship such descriptions. Run "scangen help" for its commands.
package main

import (
	"cmp"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// version is set for a release by -ldflags "-X main.version=v1.2.3".
var version string

func main() { os.Exit(run()) }

func run() int {
	root := newRootCommand()
	// Cobra refuses a wrong command line before it calls this.
	understood := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmp.Or(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
		understood = err == nil
		return err
	}
	cmd, err := root.ExecuteC()
	if err != nil && !understood {
		err = usageError{err}
	}
	return exitStatus(cmd, err)
}

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "scangen",
		Short: "A scanner generator driven by a YAML spec",
		Long: `Scangen turns a short YAML description of a language's tokens into a fast scanner.

SPEC is the path of such a description, or the name of a built-in grammar.
The exit status is 0 if all is well; 1 for faults in the input, failed tests or
lint findings; 2 for wrong usage, an unreadable file or a spec that does not load.`,
		Example: `  scangen tokens json package.json
  scangen init mini.yaml && scangen test mini.yaml`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(
		newTokensCommand(),
		newGenCommand(),
		newCheckCommand(),
		newTestCommand(),
		newExplainCommand(),
		newGraphCommand(),
		newParseCommand(),
		newGrammarsCommand(),
		newInitCommand(),
		newSchemaCommand(),
	)
	// Left alone, cobra answers "help nonsense" and "completion nonsense" with status 0.
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Args = func(_ *cobra.Command, topic []string) error {
				_, _, err := root.Find(topic)
				return err
			}
		case "completion":
			cmd.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
		}
	}
	return root
}

func buildVersion() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
