package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/input"
)

// A choice is a flag whose value is one of a few words.
type choice struct {
	value *string
	words []string
}

func (c choice) String() string { return *c.value }
func (c choice) Type() string   { return strings.Join(c.words, "|") }

func (c choice) Set(word string) error {
	if !slices.Contains(c.words, word) {
		return errors.New("use one of " + strings.Join(c.words, ", "))
	}
	*c.value = word
	return nil
}

// addFormatFlag adds --format. The first of formats is the default.
func addFormatFlag(cmd *cobra.Command, value *string, formats ...string) {
	*value = formats[0]
	cmd.Flags().VarP(choice{value, formats}, "format", "f", "how to print")
	completeFlag(cmd, "format", formats)
}

func addEncodingFlag(cmd *cobra.Command, value *input.Encoding) {
	cmd.Flags().Var(value, "encoding", "the encoding of inputs without a byte order mark (default utf-8)")
	completeFlag(cmd, "encoding", input.CommonEncodings)
}

func completeFlag(cmd *cobra.Command, name string, words []string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp)))
}

// atMost is the Args of a command that takes up to n arguments.
func atMost(n int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return fmt.Errorf("unexpected argument %q", args[n])
		}
		return nil
	}
}

// explainFlagError answers a long flag with one dash, as Go's own tools take it.
func explainFlagError(cmd *cobra.Command, err error) error {
	for _, arg := range os.Args[1:] {
		name, _, _ := strings.Cut(arg, "=")
		if name, ok := strings.CutPrefix(name, "-"); ok && cmd.Flags().Lookup(name) != nil {
			return fmt.Errorf("write --%s, with two dashes", name)
		}
	}
	return err
}

// inputPaths returns the FILE arguments, or standard input if there are none.
func inputPaths(args []string) ([]string, error) {
	if len(args) == 0 {
		return []string{input.Stdin}, nil
	}
	if first := slices.Index(args, input.Stdin); first >= 0 && slices.Contains(args[first+1:], input.Stdin) {
		return nil, usageError{errors.New("standard input can be read only once")}
	}
	return args, nil
}
