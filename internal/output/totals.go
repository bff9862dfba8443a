package output

import "fmt"

// Totals are the size of a scan.
type Totals struct{ Tokens, Lines, Errors int64 }

// Add adds other to t.
func (t *Totals) Add(other Totals) {
	t.Tokens += other.Tokens
	t.Lines += other.Lines
	t.Errors += other.Errors
}

// AppendText appends t as a sentence, after label unless that is empty.
func (t Totals) AppendText(dst []byte, label string) []byte {
	if label != "" {
		dst = append(Terminal.Append(dst, label), ": "...)
	}
	return fmt.Appendf(dst, "%s, %s, %s\n", Count(t.Tokens, "token"), Count(t.Lines, "line"), Count(t.Errors, "error"))
}

// AppendJSONL appends t as an object on one line.
func (t Totals) AppendJSONL(dst []byte, file string) []byte {
	return fmt.Appendf(dst, `{"file":"%s","tokens":%d,"lines":%d,"errors":%d}`+"\n", JSON.String(file), t.Tokens, t.Lines, t.Errors)
}

// AppendTSV appends the fields of AppendJSONL between tabs.
func (t Totals) AppendTSV(dst []byte, file string) []byte {
	return fmt.Appendf(dst, "%s\t%d\t%d\t%d\n", lossless.String(file), t.Tokens, t.Lines, t.Errors)
}

// Count returns n and a noun that takes an s in the plural.
func Count[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
