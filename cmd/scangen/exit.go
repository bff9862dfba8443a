package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/spec"
)

// A status is the error of a command that has already said what went wrong.
type status int

const (
	// errFaults is for faults in the input, failed tests and lint findings.
	errFaults status = 1
	// errTrouble is for wrong usage, an unreadable file and a spec that does not load.
	errTrouble status = 2
)

func (s status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// A usageError is a wrong command line.
type usageError struct{ error }

// exitStatus reports the error that cmd ended with.
func exitStatus(cmd *cobra.Command, err error) int {
	if err == nil || isClosedPipe(err) {
		return 0
	}
	s := report(err)
	if _, ok := errors.AsType[usageError](err); ok {
		fmt.Fprintf(os.Stderr, "Usage: %s\nRun '%s --help' for more.\n", usageLine(cmd), cmd.CommandPath())
	}
	return int(s)
}

func usageLine(cmd *cobra.Command) string {
	if cmd.HasSubCommands() {
		return cmd.CommandPath() + " COMMAND"
	}
	return cmd.UseLine()
}

// report prints err, unless it is a status, and returns the status for it.
func report(err error) status {
	if s, ok := errors.AsType[status](err); ok {
		return s
	}
	if bad, ok := errors.AsType[*spec.Error](err); ok {
		printFaults(bad.Faults, false)
		return errTrouble
	}
	prefix := "scangen: "
	for line := range strings.Lines(strings.TrimSpace(err.Error())) {
		line = strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "  ")
		fmt.Fprintln(os.Stderr, prefix+output.Terminal.String(line))
		prefix = ""
	}
	return errTrouble
}

// maxSpecFaults is reached only by a file that is no spec at all.
const maxSpecFaults = 100

func printFaults(faults []spec.Fault, areWarnings bool) {
	shown := faults[:min(len(faults), maxSpecFaults)]
	for _, fault := range shown {
		d := output.SpecDiagnostic(fault)
		d.Warning = areWarnings
		printDiagnostic(d)
	}
	if rest := faults[len(shown):]; len(rest) > 0 {
		printDiagnostic(output.Diagnostic{File: rest[0].Pos.File, Message: output.Count(len(rest), "more fault") + " not shown", Warning: areWarnings})
	}
}

func printDiagnostic(d output.Diagnostic) { fmt.Fprint(os.Stderr, d.Format(output.StyleOf(os.Stderr))) }

// forEach goes on after an error, and returns the worst status.
func forEach(args []string, do func(arg string) error) error {
	var worst status
	for _, arg := range args {
		if err := do(arg); isClosedPipe(err) {
			return err
		} else if err != nil {
			worst = max(worst, report(err))
		}
	}
	if worst == 0 {
		return nil
	}
	return worst
}

// isClosedPipe reports that the reader of the output has seen enough. On Unix
// that ends the process by itself, unless SIGPIPE is ignored.
func isClosedPipe(err error) bool {
	const windowsBrokenPipe, windowsNoData = syscall.Errno(109), syscall.Errno(232)
	if runtime.GOOS == "windows" {
		return errors.Is(err, windowsBrokenPipe) || errors.Is(err, windowsNoData)
	}
	return errors.Is(err, syscall.EPIPE)
}
