package output

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/internal/proptest"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

func TestMain(m *testing.M) { proptest.Main(m, 150) }

var (
	testSpec = &spec.Spec{Kinds: []string{spec.KindError, "ID", strings.Repeat("LONG", 100)}}

	texts = rapid.Custom(func(t *rapid.T) string {
		piece := rapid.OneOf(rapid.String(), rapid.StringMatching(`[a-z]{0,40}`),
			rapid.SampledFrom([]string{`"`, `\`, "\t", "\r\n", "\x1b", "\x7f", "\u0085", "\u202e", "\xff", "\xe2\x80", "\uFFFD"}))
		return strings.Join(rapid.SliceOfN(piece, 0, 4).Draw(t, "pieces"), "")
	})
	numbers = rapid.OneOf(rapid.Uint32(), rapid.Uint32Range(0, 2100),
		rapid.SampledFrom([]uint32{9, 10, 99, 100, 999, 1000, 999_999, 1_000_000, math.MaxUint32}))
	tokens = rapid.Custom(func(t *rapid.T) scanner.Token {
		return scanner.Token{
			Text: texts.Draw(t, "text"), Kind: scanner.Kind(rapid.IntRange(0, 2).Draw(t, "kind")),
			Position: scanner.Position{Offset: numbers.Draw(t, "offset"), Line: numbers.Draw(t, "line"), Col: numbers.Draw(t, "col")},
		}
	})
)

// checkLines gives check each line that a Printer writes for random tokens.
func checkLines(t *testing.T, printer func(file string) Printer, check func(t *rapid.T, file string, tok scanner.Token, line string)) {
	rapid.Check(t, func(t *rapid.T) {
		file := "f" + texts.Draw(t, "file")
		p, all := printer(file), rapid.SliceOf(tokens).Draw(t, "tokens")
		var out []byte
		for _, tok := range all {
			out = p.Append(out, tok)
		}
		lines := strings.Split(string(out), "\n")
		if len(lines) != len(all)+1 {
			t.Fatalf("%d tokens gave %q", len(all), out)
		}
		for i, tok := range all {
			if !utf8.ValidString(lines[i]) || strings.ContainsFunc(lines[i], func(r rune) bool { return r != '\t' && isUnsafe(r) }) {
				t.Fatalf("raw control in %q", lines[i])
			}
			check(t, file, tok, lines[i])
		}
	})
}

func isUnsafe(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) || r == 0xFEFF
}

func TestJSONLReadsBack(t *testing.T) {
	checkLines(t, NewLines(testSpec).JSONL, func(t *rapid.T, file string, tok scanner.Token, line string) {
		type record struct {
			File, Kind, Text  string
			Offset, Line, Col uint32
		}
		var got record
		err := json.Unmarshal([]byte(line), &got)
		if want := (record{string([]rune(file)), testSpec.Kinds[tok.Kind], string([]rune(tok.Text)), tok.Offset, tok.Line, tok.Col}); err != nil || got != want {
			t.Fatalf("%s: %v, want %+v", line, err, want)
		}
	})
}

func TestTSVReadsBack(t *testing.T) {
	checkLines(t, NewLines(testSpec).TSV, func(t *rapid.T, file string, tok scanner.Token, line string) {
		got, err := strconv.Unquote(`"` + strings.NewReplacer(`"`, `\"`, "\t", "|").Replace(line) + `"`)
		if want := fmt.Sprintf("%s|%s|%s|%d|%d|%d", file, testSpec.Kinds[tok.Kind], tok.Text, tok.Offset, tok.Line, tok.Col); err != nil || got != want {
			t.Fatalf("%q: %v, want %q", line, err, want)
		}
	})
}

func TestText(t *testing.T) {
	text := func(file string) Printer { return NewLines(testSpec).Text(file, Style{}) }
	checkLines(t, text, func(t *rapid.T, file string, tok scanner.Token, line string) {
		if want := Terminal.String(fmt.Sprintf("%s: %s (Line: %d, Col: %d): %s", file, testSpec.Kinds[tok.Kind], tok.Line, tok.Col, tok.Text)); line != want {
			t.Fatalf("got %q, want %q", line, want)
		}
	})
}

func TestExactlyTheControlsAreEscaped(t *testing.T) {
	for r := range rune(0x10000) {
		if escaped := Terminal.String(string(r)) != string(r); escaped != isUnsafe(r) {
			t.Errorf("%U: escaped is %v", r, escaped)
		}
	}
}

func TestPrintersDoNotAllocate(t *testing.T) {
	lines, buffer := NewLines(testSpec), make([]byte, 0, 1<<10)
	for _, p := range []Printer{lines.Text("f", Style{true}), lines.JSONL("f"), lines.TSV("f")} {
		tok := scanner.Token{Text: "\"é\n", Kind: 1}
		if n := testing.AllocsPerRun(100, func() { tok.Offset += 777; p.Append(buffer, tok) }); n > 0 {
			t.Errorf("%T allocates %v times a token", p, n)
		}
	}
}
