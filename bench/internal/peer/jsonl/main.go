// Command jsonl is the peer of `scangen tokens --format jsonl`: it writes the
// same bytes for one file of Go, with re2go, append and strconv.
package main

import (
	"io"
	"log"
	"os"
	"strconv"
	"unicode"
	"unicode/utf8"
	"unsafe"

	"github.com/scangen/scangen/bench/internal/peer"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: jsonl FILE")
	}
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	data = append(data, 0) // ReadFile leaves room for one more byte.
	if err := write(os.Stdout, os.Args[1], unsafe.String(&data[0], len(data))); err != nil {
		log.Fatal(err)
	}
}

func write(w io.Writer, file, terminated string) error {
	const flushAt = 64 << 10
	heads := make([]string, len(peer.GoKinds))
	for kind, name := range peer.GoKinds {
		heads[kind] = `{"file":"` + string(appendEscaped(nil, file)) + `","kind":"` + name + `","text":"`
	}
	out := make([]byte, 0, 2*flushAt)
	l := peer.New(terminated)
	for tok := l.Go(); tok.Kind != peer.EOF; tok = l.Go() {
		out = appendEscaped(append(out, heads[tok.Kind]...), tok.Text)
		out = strconv.AppendUint(append(out, `","offset":`...), uint64(tok.Offset), 10)
		out = strconv.AppendUint(append(out, `,"line":`...), uint64(tok.Line), 10)
		out = strconv.AppendUint(append(out, `,"col":`...), uint64(tok.Col), 10)
		if out = append(out, "}\n"...); len(out) >= flushAt {
			if _, err := w.Write(out); err != nil {
				return err
			}
			out = out[:0]
		}
	}
	_, err := w.Write(out)
	return err
}

var shortEscapes = [...]string{'"': `\"`, '\\': `\\`, '\t': `\t`, '\n': `\n`, '\r': `\r`}

func appendEscaped(out []byte, text string) []byte {
	const hex = "0123456789abcdef"
	copied := 0
	for i := 0; i < len(text); {
		if c := text[i]; ' ' <= c && c <= '~' && c != '"' && c != '\\' {
			i++
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		out = append(out, text[copied:i]...)
		switch {
		case int(r) < len(shortEscapes) && shortEscapes[r] != "":
			out = append(out, shortEscapes[r]...)
		case unicode.IsControl(r) || r == '\u2028' || r == '\u2029' || r == '\uFEFF' || unicode.Is(unicode.Bidi_Control, r):
			out = append(out, '\\', 'u', hex[r>>12], hex[r>>8&15], hex[r>>4&15], hex[r&15])
		default:
			out = append(out, text[i:i+size]...)
		}
		i += size
		copied = i
	}
	return append(out, text[copied:]...)
}
