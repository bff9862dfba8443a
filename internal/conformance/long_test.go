package conformance

import (
	"strings"
	"testing"
)

func TestLongTokensAndLines(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	s := defaultSubject(t, parse(t, `
operators: {MINUS: '-'}
comments: {line: '#', block: {start: '(*', end: '*)', nested: true}}
other:
  ID: '\p{L}+'
  STRING: '"[^"]*"'
  RAW: '(?s)\[(=*)\[.*?\]\1\]'
terminator: {after: [ID]}
indent: {}
`))
	long := func(text string) string { return strings.Repeat(text, longLine/len([]rune(text))) }
	margin := strings.Repeat("a - b\n", 500)
	for name, middle := range map[string]string{
		"name":             long("z"),
		"string of lines":  `"` + long("é\r\n") + `"`,
		"unclosed string":  `"` + long("a b\n"),
		"regexp2 rule":     "[=[" + long("]]\n") + "]=]",
		"line comment":     "#" + long("é") + "\n",
		"nested comment":   "a " + long("(*") + "\n" + long("*)"),
		"unclosed comment": "(*" + long("a\n"),
		"indentation":      long(" "),
		"blank lines":      long("\n"),
		"lone CRs":         long("\r"),
		"unmatched run":    long("?\xff"),
		"line of tokens":   long("-"),
		"line of words":    long("é 日本 "),
	} {
		t.Run(name, func(t *testing.T) { s.check(t, margin+middle+margin) })
	}
}
