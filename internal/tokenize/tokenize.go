// Package tokenize does the work of the tokens command: it streams files through
// a scanner, and prints their tokens and errors.
package tokenize

import (
	"fmt"
	"io"
	"sync"

	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/internal/ordered"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/internal/progress"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// The formats.
const (
	Text  = "text"
	JSONL = "jsonl"
	TSV   = "tsv"
	HTML  = "html"
)

// Options say what to scan and what to print.
type Options struct {
	Spec     *spec.Spec
	Chain    *scanner.Chain
	Paths    []string
	Encoding input.Encoding
	Format   string
	Trivia   bool
	// Count and Summary print numbers in place of the tokens.
	Count, Summary bool
	// MaxErrors is how many of a file's errors are shown; 0 shows all.
	MaxErrors uint

	Stdout      io.Writer
	StdoutStyle output.Style
	// Stderr takes the diagnostics, and counts the work done.
	Stderr      *progress.Meter
	StderrStyle output.Style
}

// A Result sums up all the files.
type Result struct {
	output.Totals
	Unreadable int
}

type run struct {
	Options
	lines *output.Lines
	page  *output.TokenPage // nil unless the format is HTML

	mu     sync.Mutex
	result Result
}

// Run scans the files on all cores and prints them in order. Faults of the
// files go to Stderr and into the result; the error is that of Stdout.
func Run(opts Options) (Result, error) {
	r := &run{Options: opts, lines: output.NewLines(opts.Spec)}
	if r.Format == HTML {
		names := make([]string, len(r.Paths))
		for i, path := range r.Paths {
			names[i] = input.Name(path)
		}
		r.page = output.NewTokenPage(r.Spec, names, r.Trivia)
		if _, err := r.Stdout.Write(r.page.AppendStart(nil)); err != nil {
			return Result{}, err
		}
	}
	err := ordered.Run(len(r.Paths), r.Stdout, r.Stderr, r.scanFile)
	if end := r.end(); err == nil && len(end) > 0 {
		_, err = r.Stdout.Write(end)
	}
	return r.result, err
}

func (r *run) scanFile(index int, out *ordered.Output) {
	s := fileScan{run: r, name: input.Name(r.Paths[index]), out: out}
	err := s.scan(index)
	switch {
	case err != nil:
		s.print(output.Diagnostic{File: s.name, Message: err.Error()})
	case r.Summary && r.Format == JSONL:
		out.Data = s.totals.AppendJSONL(out.Data, s.name)
	case r.Summary && r.Format == TSV:
		out.Data = s.totals.AppendTSV(out.Data, s.name)
	case r.Summary:
		out.Data = s.totals.AppendText(out.Data, r.label(s.name))
	}
	r.Stderr.Files.Add(1)

	r.mu.Lock()
	defer r.mu.Unlock()
	r.result.Add(s.totals)
	if err != nil {
		r.result.Unreadable++
	}
}

// label is what tells a file's lines of text from those of the others.
func (r *run) label(name string) string {
	if len(r.Paths) == 1 {
		return ""
	}
	return name
}

// printer returns the Printer for a line format, or nil if only numbers are wanted.
func (r *run) printer(name string) output.Printer {
	switch {
	case r.Count || r.Summary:
		return nil
	case r.Format == JSONL:
		return r.lines.JSONL(name)
	case r.Format == TSV:
		return r.lines.TSV(name)
	}
	return r.lines.Text(r.label(name), r.StdoutStyle)
}

// end returns what follows the last file.
func (r *run) end() []byte {
	switch {
	case r.page != nil:
		return r.page.AppendEnd(nil)
	case r.Count && r.result.Unreadable < len(r.Paths):
		return fmt.Appendln(nil, r.result.Tokens)
	case r.Summary && r.Format == Text && len(r.Paths) > 1:
		return r.result.AppendText(nil, "total")
	}
	return nil
}
