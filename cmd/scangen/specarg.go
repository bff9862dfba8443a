package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
	"github.com/spf13/cobra"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// isBuiltin reports whether a SPEC argument names a built-in grammar. The name
// wins over a file, so that ~/go or a program called json changes nothing.
func isBuiltin(arg string) bool { return slices.Contains(grammars.Names(), arg) }

// loadSpec loads a SPEC argument and prints its warnings.
func loadSpec(arg string) (*spec.Spec, error) {
	sp, err := readSpec(arg)
	if bad, ok := errors.AsType[*spec.Error](err); ok && !slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(arg))) {
		printFaults(bad.Faults, false)
		return nil, fmt.Errorf("%s was read as a spec; if it is an input, name a spec or a built-in grammar before it", arg)
	}
	if err == nil {
		printFaults(sp.Warnings, true)
	}
	return sp, err
}

func readSpec(arg string) (*spec.Spec, error) {
	load := spec.Load
	if isBuiltin(arg) {
		load = grammars.Load
	}
	sp, err := load(arg)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is neither a file nor a built-in grammar; %s", arg, suggestSpec(arg))
	}
	return sp, err
}

// lazyInput is the size of input up to which building tables takes longer than it saves.
const lazyInput = 48 << 10

// loadChain compiles sp in the way that is quickest for these inputs.
func loadChain(sp *spec.Spec, paths []string) (*scanner.Chain, error) {
	if input.AtMost(lazyInput, paths) {
		return managers.LoadLazy(sp)
	}
	return managers.LoadDefault(sp)
}

// suggestSpec names what a SPEC argument that is not there may stand for.
func suggestSpec(arg string) string {
	// Notepad adds the last, and Explorer hides it.
	for _, extension := range []string{".yaml", ".yml", ".txt"} {
		if _, err := os.Stat(arg + extension); err == nil {
			return "did you mean " + arg + extension + "?"
		}
	}
	return suggestGrammar(arg)
}

// suggestGrammar names the built-in grammar that arg is near to, or else all.
func suggestGrammar(arg string) string {
	word := strings.ToLower(strings.TrimSuffix(filepath.Base(arg), ".yaml"))
	if word == "js" { // nearer to json
		word = "javascript"
	}
	distance := func(name string) int {
		if min(len(word), len(name)) >= 2 && (strings.HasPrefix(name, word) || strings.HasPrefix(word, name) || strings.HasSuffix(word, name)) {
			return 1
		}
		return levenshtein.ComputeDistance(word, name)
	}
	names := grammars.Names()
	nearest := slices.MinFunc(names, func(a, b string) int { return distance(a) - distance(b) })
	if distance(nearest) <= len(word)/2 && distance(nearest) <= 2 {
		return "did you mean " + nearest + "?"
	}
	return "the built-in grammars are " + strings.Join(names, ", ")
}

// needSpec is the Args of a command that takes a SPEC and then anything.
func needSpec(_ *cobra.Command, args []string) error {
	if len(args) == 0 {
		return errors.New("missing SPEC: the path of a spec, or one of " + strings.Join(grammars.Names(), ", "))
	}
	return nil
}

// completeSpecs completes every argument as a SPEC. Shells offer files only
// where no grammar's name fits.
func completeSpecs(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	names := slices.DeleteFunc(grammars.Names(), func(name string) bool { return !strings.HasPrefix(name, typed) })
	if len(names) == 0 {
		return []cobra.Completion{"yaml", "yml"}, cobra.ShellCompDirectiveFilterFileExt
	}
	files, _ := filepath.Glob(typed + "*.y*ml") // a grammar's name holds no wildcard
	return append(names, files...), cobra.ShellCompDirectiveNoFileComp
}

// completeSpecThenFiles completes the arguments SPEC FILE...
func completeSpecThenFiles(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return completeSpecs(cmd, args, typed)
}
