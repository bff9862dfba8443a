package main

import (
	"cmp"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/output"
)

//go:embed starter.yaml
var starterSpec []byte

func newInitCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "init [FILE]",
		Short: "Write a starter spec",
		Long: `Write a small, commented spec to FILE, by default scangen.yaml, or with - to
standard output. An existing file is never overwritten.`,
		Example: "  scangen init mini.yaml",
		Args:    atMost(1),
		RunE: func(_ *cobra.Command, args []string) error {
			return runInit(append(args, "scangen.yaml")[0])
		},
	}
}

func runInit(path string) error {
	if path == "-" {
		_, err := os.Stdout.Write(starterSpec)
		return err
	}
	if isBuiltin(path) {
		return fmt.Errorf("%s is the name of a built-in grammar; use %[1]s.yaml, or start from that grammar with: scangen grammars %[1]s", path)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; give another name", path)
	} else if err != nil {
		return err
	}
	_, err = file.Write(starterSpec)
	if err := cmp.Or(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	_, err = fmt.Printf(`Wrote %s. Try:

  echo 'let x = 1.5' | scangen tokens %[1]s
  scangen test %[1]s
`, output.Terminal.String(path))
	return err
}
