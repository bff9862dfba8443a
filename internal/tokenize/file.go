package tokenize

import (
	"errors"
	"fmt"
	"io"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/input"
	"github.com/scangen/scangen/internal/ordered"
	"github.com/scangen/scangen/internal/output"
	"github.com/scangen/scangen/scanner"
)

// A fileScan is the scan of one file.
type fileScan struct {
	*run
	name    string
	out     *ordered.Output
	file    *input.File
	reader  *coderreader.CodeReader
	section *output.Section // nil unless the format is HTML
	totals  output.Totals
}

// scan prints the tokens and errors of the file with that index. It returns an
// error if the file cannot be read to its end.
func (s *fileScan) scan(index int) (err error) {
	if s.file, err = input.Open(s.Paths[index], s.Encoding); err != nil {
		return err
	}
	defer s.file.Close()
	s.file.BeforeWait = s.out.Flush
	s.file.BytesRead = &s.Stderr.Bytes
	s.reader = coderreader.FromReader(s.file)
	sc := scanner.New(s.reader, s.Chain)
	if s.Trivia || s.page != nil {
		sc.KeepTrivia()
	}

	if s.page == nil {
		err = s.printTokens(sc, s.printer(s.name))
	} else {
		s.out.Data, s.section = s.page.AppendSection(s.out.Data, index)
		err = s.printTokens(sc, s.section)
		s.out.Data = s.section.AppendEnd(s.out.Data)
	}

	end := s.reader.Position()
	if s.totals.Lines = int64(end.Line); end.Col == 1 {
		s.totals.Lines-- // a line end does not start a line
	}
	if s.pastCap() {
		s.print(output.Diagnostic{File: s.name, Message: fmt.Sprintf("%s not shown; --max-errors 0 shows all",
			output.Count(s.totals.Errors-int64(s.MaxErrors), "more error"))})
	}
	return err
}

func (s *fileScan) printTokens(sc *scanner.Scanner, printer output.Printer) error {
	file, out := s.file, s.out
	for tok, err := range sc.All() {
		if err != nil || file.Suspect(tok.Offset) {
			if err := s.reportFaults(tok, err); err != nil {
				return err
			}
		}
		s.totals.Tokens++
		if printer == nil {
			continue
		}
		out.Data = printer.Append(out.Data, tok)
		if out.Full() {
			if err := out.Flush(); err != nil {
				return err
			}
		}
	}
	return nil
}

// reportFaults reports what is wrong with tok. It returns err if that is the
// reader's own.
func (s *fileScan) reportFaults(tok scanner.Token, err error) error {
	fault, isFault := errors.AsType[*scanner.Error](err)
	if err != nil && !isFault {
		return err
	}
	index, message := s.file.Garbled(tok.Text)
	// Where nothing matched because of the encoding, that is the one to mend.
	if isFault && (index < 0 || fault.Offset != tok.Offset+uint32(index)) {
		s.report(fault.Position, fault.Message)
	}
	if index >= 0 {
		s.report(engine.After(tok.Position, tok.Text[:index]), message)
	}
	return nil
}

func (s *fileScan) report(pos scanner.Position, message string) {
	s.totals.Errors++
	if s.section != nil {
		s.section.Fault(pos, message)
	}
	if s.pastCap() {
		return
	}
	d := output.Diagnostic{File: s.name, Line: int(pos.Line), Col: int(pos.Col), Message: message}
	if before, after, ok := s.reader.Excerpt(pos.Offset); ok {
		d.Excerpt = output.Excerpt{Before: before, After: after}
	}
	s.print(d)
}

func (s *fileScan) pastCap() bool { return s.MaxErrors > 0 && s.totals.Errors > int64(s.MaxErrors) }

// print prints nothing once standard output has failed, which Run reports.
func (s *fileScan) print(d output.Diagnostic) {
	_, _ = io.WriteString(s.out.Stderr(), d.Format(s.StderrStyle))
}
