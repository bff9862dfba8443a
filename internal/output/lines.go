package output

import (
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// A Printer appends the tokens of one file, in order, in some format.
type Printer interface {
	Append(dst []byte, tok scanner.Token) []byte
}

// Lines makes Printers of the formats that have one token a line.
type Lines struct {
	kinds []string
	tints []tint
}

// NewLines returns the line formats for the tokens of sp.
func NewLines(sp *spec.Spec) *Lines { return &Lines{sp.Kinds, tints(sp)} }

// Text returns a Printer for people. Lines start with file, unless it is empty.
func (l *Lines) Text(file string, style Style) Printer {
	if file != "" {
		file = Terminal.String(file) + ": "
	}
	return &textPrinter{l.parts(", Col: ", func(dst []byte, kind scanner.Kind) []byte {
		name := style.Paint(Terminal.String(l.kinds[kind]), l.tints[kind].terminal)
		return append(append(append(dst, file...), name...), " (Line: "...)
	})}
}

// JSONL returns a Printer of one JSON object a line.
func (l *Lines) JSONL(file string) Printer {
	file = `{"file":"` + JSON.String(file) + `","kind":"`
	p := &jsonlPrinter{l.parts(`,"col":`, func(dst []byte, kind scanner.Kind) []byte {
		return append(JSON.Append(append(dst, file...), l.kinds[kind]), `","text":"`...)
	})}
	p.beforeLine = `,"line":`
	return p
}

// TSV returns a Printer of JSONL's fields, in the same order, between tabs.
func (l *Lines) TSV(file string) Printer {
	file = Lossless.String(file) + "\t"
	p := &tsvPrinter{l.parts("\t", func(dst []byte, kind scanner.Kind) []byte {
		return append(Lossless.Append(append(dst, file...), l.kinds[kind]), '\t')
	})}
	p.beforeLine = "\t"
	return p
}

type textPrinter struct{ lineParts }

func (p *textPrinter) Append(dst []byte, tok scanner.Token) []byte {
	dst = append(dst, p.prefix(tok.Kind)...)
	dst = p.appendLine(dst, tok.Line)
	dst = append(appendDecimal(dst, tok.Col), "): "...)
	return append(Terminal.Append(dst, tok.Text), '\n')
}

type jsonlPrinter struct{ lineParts }

func (p *jsonlPrinter) Append(dst []byte, tok scanner.Token) []byte {
	dst = append(dst, p.prefix(tok.Kind)...)
	dst = append(JSON.Append(dst, tok.Text), `","offset":`...)
	dst = p.appendLine(appendDecimal(dst, tok.Offset), tok.Line)
	return append(appendDecimal(dst, tok.Col), "}\n"...)
}

type tsvPrinter struct{ lineParts }

func (p *tsvPrinter) Append(dst []byte, tok scanner.Token) []byte {
	dst = append(dst, p.prefix(tok.Kind)...)
	dst = append(Lossless.Append(dst, tok.Text), '\t')
	dst = p.appendLine(appendDecimal(dst, tok.Offset), tok.Line)
	return append(appendDecimal(dst, tok.Col), '\n')
}

// lineParts keeps the parts of a line of output that many tokens share.
type lineParts struct {
	// prefixes holds the start of the line for each kind. They are made on
	// first use, since a small file has few of a large grammar's kinds.
	prefixes     [][]byte
	appendPrefix func([]byte, scanner.Kind) []byte
	arena        []byte

	beforeLine, afterLine string
	line                  uint32
	lineText              []byte
}

func (l *Lines) parts(afterLine string, appendPrefix func([]byte, scanner.Kind) []byte) lineParts {
	return lineParts{prefixes: make([][]byte, len(l.kinds)), appendPrefix: appendPrefix, afterLine: afterLine}
}

func (p *lineParts) prefix(kind scanner.Kind) []byte {
	if p.prefixes[kind] == nil {
		p.makePrefix(kind)
	}
	return p.prefixes[kind]
}

func (p *lineParts) makePrefix(kind scanner.Kind) {
	start := len(p.arena)
	p.arena = p.appendPrefix(p.arena, kind)
	p.prefixes[kind] = p.arena[start:]
}

// appendLine appends the line number and what stands on either side of it.
func (p *lineParts) appendLine(dst []byte, line uint32) []byte {
	if line != p.line {
		p.line = line
		p.lineText = append(appendDecimal(append(p.lineText[:0], p.beforeLine...), line), p.afterLine...)
	}
	return append(dst, p.lineText...)
}
