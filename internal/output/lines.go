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
	return &textPrinter{
		prefixes: l.prefixes(func(dst []byte, kind scanner.Kind) []byte {
			return append(append(dst, file...), style.Paint(Terminal.String(l.kinds[kind]), l.tints[kind].terminal)...)
		}),
		line: newField(" (Line: "), col: newField(", Col: "),
	}
}

// JSONL returns a Printer of one JSON object a line.
func (l *Lines) JSONL(file string) Printer {
	file = `{"file":"` + JSON.String(file) + `","kind":"`
	return &recordPrinter{
		prefixes: l.prefixes(func(dst []byte, kind scanner.Kind) []byte {
			return append(JSON.Append(append(dst, file...), l.kinds[kind]), `","text":"`...)
		}),
		escaper: JSON, offset: newField(`","offset":`), line: newField(`,"line":`), col: newField(`,"col":`),
		end: [2]byte{'}', '\n'}, endSize: 2,
	}
}

// TSV returns a Printer of JSONL's fields, in the same order, between tabs.
func (l *Lines) TSV(file string) Printer {
	file = lossless.String(file) + "\t"
	return &recordPrinter{
		prefixes: l.prefixes(func(dst []byte, kind scanner.Kind) []byte {
			return append(lossless.Append(append(dst, file...), l.kinds[kind]), '\t')
		}),
		escaper: lossless, offset: newField("\t"), line: newField("\t"), col: newField("\t"),
		end: [2]byte{'\n'}, endSize: 1,
	}
}

type textPrinter struct {
	prefixes  prefixes
	line, col field
}

func (p *textPrinter) Append(dst []byte, tok scanner.Token) []byte {
	p.line.reach(tok.Line)
	p.col.reach(tok.Col)
	dst, w := windowAfter(append(dst, p.prefixes.of(tok.Kind)...))
	line, col := p.line.numeral(tok.Line), p.col.numeral(tok.Col)
	at := p.col.put(w, p.line.put(w, 0, line), col)
	return append(Terminal.Append(append(dst[:len(dst)+int(at)], "): "...), tok.Text), '\n')
}

// A recordPrinter writes file, kind, text, offset, line and column.
type recordPrinter struct {
	prefixes          prefixes
	escaper           *Escaper
	offset, line, col field
	end               [2]byte
	endSize           int
}

func (p *recordPrinter) Append(dst []byte, tok scanner.Token) []byte {
	p.offset.reach(tok.Offset)
	p.line.reach(tok.Line)
	p.col.reach(tok.Col)
	dst, w := windowAfter(append(dst, p.prefixes.of(tok.Kind)...))
	at := uint8(len(tok.Text))
	if !p.escaper.putPlain(w, tok.Text) {
		dst, w = windowAfter(p.escaper.Append(dst, tok.Text))
		at = 0
	}
	offset, line, col := p.offset.numeral(tok.Offset), p.line.numeral(tok.Line), p.col.numeral(tok.Col)
	at = p.col.put(w, p.line.put(w, p.offset.put(w, at, offset), line), col)
	*(*[2]byte)(w[at:]) = p.end
	return dst[:len(dst)+int(at)+p.endSize]
}

// prefixes holds the start of the line for each kind. They are made on first
// use, since a small file has few of a large grammar's kinds.
type prefixes struct {
	byKind       [][]byte
	arena        []byte
	appendPrefix func([]byte, scanner.Kind) []byte
}

func (l *Lines) prefixes(appendPrefix func([]byte, scanner.Kind) []byte) prefixes {
	return prefixes{make([][]byte, len(l.kinds)), make([]byte, 0, 4<<10), appendPrefix}
}

func (p *prefixes) of(kind scanner.Kind) []byte {
	if p.byKind[kind] == nil {
		p.add(kind)
	}
	return p.byKind[kind]
}

func (p *prefixes) add(kind scanner.Kind) {
	start := len(p.arena)
	p.arena = p.appendPrefix(p.arena, kind)
	p.byKind[kind] = p.arena[start:]
}
