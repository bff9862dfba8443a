// Package treeout does the work of the parse command: it parses files and prints
// their trees. No format recurses on the depth of a tree, or grows faster than
// the tree does.
package treeout

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
	"github.com/scangen/scangen/tree/parser"
)

// The formats.
const (
	Sexpr  = "sexpr"
	Tree   = "tree"
	JSON   = "json"
	HTML   = "html"
	Render = "render"
)

// Options say how to read and what to print.
type Options struct {
	Format   string
	Encoding input.Encoding
	// Labels starts each line of Sexpr and Tree with the name of its file.
	Labels bool
	// Terminal reports that the output goes to one.
	Terminal bool
	// Report takes the faults of the files.
	Report func(output.Diagnostic)
}

// A Printer prints the trees of files, one after the other.
type Printer struct {
	Options
	out       *bufio.Writer
	language  string
	parser    *parser.Parser
	templates *tree.Templates
	page      []parsed
}

// NewPrinter returns a Printer for the syntax of sp, over the tokens of its chain.
func NewPrinter(out io.Writer, sp *spec.Spec, chain *scanner.Chain, opts Options) (*Printer, error) {
	p, err := parser.New(sp, chain)
	if err != nil {
		return nil, err
	}
	return &Printer{Options: opts, out: bufio.NewWriterSize(out, 64<<10), language: sp.Name, parser: p, templates: tree.LoadTemplates(sp)}, nil
}

// Print prints the tree of a file, or reports its first fault and returns false.
// The error is that of reading the file; Close has that of the output.
func (p *Printer) Print(path string) (sound bool, err error) {
	file, err := p.parse(path)
	if err != nil {
		return false, fmt.Errorf("%s: %w", input.Name(path), err)
	}
	var label string
	if p.Labels {
		label = output.Terminal.String(file.Name) + ": "
	}
	switch {
	case p.Format == HTML:
		p.page = append(p.page, file)
	case file.Fault != nil:
	case p.Format == Sexpr:
		writeSexpr(p.out, label, file.Root)
	case p.Format == Tree:
		writeOutline(p.out, label, file.Root)
	case p.Format == JSON:
		writeJSON(p.out, file)
	default:
		var text string
		if text, err = p.templates.Render(file.Root); err == nil {
			writeRendered(p.out, text, p.Terminal)
		}
		file.Fault, _ = errors.AsType[*scanner.Error](err)
	}
	_ = p.out.Flush() // the error stays for Close
	if file.Fault != nil {
		p.report(file, file.Fault, false)
	}
	return file.Fault == nil, nil
}

// Close ends the output, and returns the first error in writing it.
func (p *Printer) Close() error {
	if len(p.page) > 0 {
		if err := writePage(p.out, p.language, p.page); err != nil {
			return err
		}
	}
	return p.out.Flush()
}

func (p *Printer) parse(path string) (parsed, error) {
	file := parsed{Name: input.Name(path)}
	in, err := input.Open(path, p.Encoding)
	if err != nil {
		return file, err
	}
	defer in.Close()
	// One byte too many is enough for the scanner to refuse an input that never ends.
	var source strings.Builder
	if _, err := io.Copy(&source, io.LimitReader(in, math.MaxUint32)); err != nil {
		return file, err
	}
	file.Source = source.String()
	file.Root, err = p.parser.Parse(coderreader.New(file.Source))
	if file.Fault, _ = errors.AsType[*scanner.Error](err); err != nil && file.Fault == nil {
		return file, err
	}
	p.checkEncoding(&file, in)
	return file, nil
}

// checkEncoding tells of the first character that is not in the file's encoding.
// Where the grammar takes it, as JSON does within a string, that is a warning.
func (p *Printer) checkEncoding(file *parsed, in *input.File) {
	index, message := in.Garbled(file.Source)
	if index < 0 || file.Fault != nil && int(file.Fault.Offset) < index {
		return
	}
	garbled := &scanner.Error{Position: engine.After(scanner.Position{Line: 1, Col: 1}, file.Source[:index]), Message: message}
	if file.Fault != nil && int(file.Fault.Offset) == index {
		file.Fault = garbled
		return
	}
	p.report(*file, garbled, true)
}

func (p *Printer) report(file parsed, fault *scanner.Error, warning bool) {
	line, col := int(fault.Line), int(fault.Col)
	p.Report(output.Diagnostic{
		File: file.Name, Line: line, Col: col, Message: fault.Message, Warning: warning,
		Excerpt: output.ExcerptAt(file.Source, line, col),
	})
}
