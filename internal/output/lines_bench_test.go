package output

import (
	"go/build"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
)

// BenchmarkPrinters formats the tokens of net/http: too many for the processor
// to learn their branches.
func BenchmarkPrinters(b *testing.B) {
	sp, err := grammars.Load("go")
	if err != nil {
		b.Fatal(err)
	}
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		b.Fatal(err)
	}
	paths, _ := filepath.Glob(filepath.Join(build.Default.GOROOT, "src", "net", "http", "*.go"))
	var src []byte
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			b.Fatal(err)
		}
		src = append(src, data...)
	}
	var tokens []scanner.Token
	for tok := range scanner.New(coderreader.New(string(src)), chain).All() {
		tokens = append(tokens, tok)
	}

	const file = "net/http/server.go"
	lines := NewLines(sp)
	for _, format := range []struct {
		name string
		Printer
	}{
		{"text", lines.Text("", Style{})}, {"jsonl", lines.JSONL(file)}, {"tsv", lines.TSV(file)},
		{"jsonl-by-strconv", plainJSONL{file, sp.Kinds}},
	} {
		b.Run(format.name, func(b *testing.B) {
			b.ReportAllocs()
			b.SetBytes(int64(len(src)))
			buffer := make([]byte, 0, 256<<10)
			for b.Loop() {
				printAll(format.Printer, buffer, tokens)
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(tokens)), "ns/token")
		})
	}
}

func printAll(p Printer, buffer []byte, tokens []scanner.Token) {
	for _, tok := range tokens {
		if buffer = p.Append(buffer, tok); len(buffer) > 128<<10 {
			buffer = buffer[:0]
		}
	}
}

// plainJSONL is the obvious way to write the format, for names that need no escapes.
type plainJSONL struct {
	file  string
	kinds []string
}

func (p plainJSONL) Append(dst []byte, tok scanner.Token) []byte {
	dst = append(append(dst, `{"file":"`...), p.file...)
	dst = append(append(dst, `","kind":"`...), p.kinds[tok.Kind]...)
	dst = JSON.Append(append(dst, `","text":"`...), tok.Text)
	dst = strconv.AppendUint(append(dst, `","offset":`...), uint64(tok.Offset), 10)
	dst = strconv.AppendUint(append(dst, `,"line":`...), uint64(tok.Line), 10)
	dst = strconv.AppendUint(append(dst, `,"col":`...), uint64(tok.Col), 10)
	return append(dst, "}\n"...)
}
