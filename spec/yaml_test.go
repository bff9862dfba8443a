package spec_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/scangen/scangen/spec"
)

func TestMisreadValuesAreRefusedWhereTheyStand(t *testing.T) {
	for _, value := range []string{
		"!=", "!", "!a b", "!!str a", "&", "&&", "&a", "&a b", "*", "*a", "|", "||", "|=", ">", ">=", ">-", "%", "@", "`",
		"-", "?", ":", ",", "[", "]", "{", "}", `"`, "'", "a #b", "a #", "a: b", "‘a’",
		`"\b"`, `"\P{L}"`, `"\d"`, `"\_"`, `"[^"]*"`, "'[^']'", "'''",
		"[a-z]", "[a-z]+", "[0-9]+ # digits", `[^"]+`, "{a}", "{{D}}", "{{D}}+", "{1,2}x",
		"|\n    a\n    b", ">\n    a\n    b", "a\n    b", "'a\n    b'",
	} {
		for _, section := range []string{"other", "operators", "fragments"} {
			wantFaults(t, "name: x\n"+section+":\n  A: 'a'\n  B: ▸"+value+"\n  C: 'c'\n", "single quotes")
			wantFaults(t, section+":\n  B: ▸"+value, "single quotes")
		}
	}
}

func TestYAMLFaults(t *testing.T) {
	for _, c := range [][2]string{
		{"other:\n  A:▸ #.*\n  B: b", "single quotes: '#.*'"},
		{"comments:\n  line:▸ #", "single quotes: '#'"},
		{"comments:\n  block:\n    start: '{#'\n    end:▸ #}", "single quotes: '#}'"},
		{"comments:\n  block: {start: /*, end: ▸*/}", "single quotes: '*/'"},
		{`other: {A: ▸"\x2E"}`, `single quotes: '\x2E'`},
		{`keywords: [▸"\nabla"]`, `single quotes: '\nabla'`},
		{"other:\n  A: ▸>\n    (?x) a # one\n    b", "use a | block"},
		{"operators: [+, ▸*, -]", "'*'"},
		{"operators: [+, ▸!=, ==]", "'!='"},
		{"operators: [▸!=]", "'!='"},
		{"operators: [+, ▸::]", "'::'"},
		{"operators: [+, ▸?]", "single quotes"},
		{"operators: [▸[, ]]", "'['"},
		{"operators: [(, ), ▸,]", "','"},
		{"operators: [+, ▸#, -]", "'#'"},
		{"operators: [+, ▸#, -,\n  /]", "drops the rest of the line"},
		{"operators: [+,\n  -,\n  ▸%,\n  /]", "'%'"},
		{"operators: [▸+ -]", "put a comma"},
		{"operators: [▸'+' '-']", "put a comma"},
		{"operators: ▸['+', '-'\nother: {}", "close the bracket"},
		{"operators: {A: {text: ▸{, push: main}}", "'{'"},
		{"operators: {A: ▸, B: +}", "single quotes"},
		{"other: {A: {match: a,▸b}}", "a comma ends a text"},
		{"operators:\n  - ▸-\n  - +", "single quotes"},
		{"operators:\n  A: ▸'''\n  B: '''", "''''"},
		{"operators:\n  A: ▸\"\n" + strings.Repeat("  # a long way to the end of the file\n", 3000), `'"'`},
		{"operators:\n▸\tA: +", "tab in indentation"},
		{"operators:\n  A: '+'\n ▸B: '-'", "line it up"},
		{"operators:\n  A▸:'+'\n  B: '-'", "space after this colon"},
		{"operators:\n▸\u00a0\u00a0A: '+'", "U+00A0"},
		{"name▸:\u00a0x\n\n# note\nother: {}", `not "\u00a0"`},
		{"▸```yaml\nname: x\n```", "code fence"},
		{"operators: [\n" + strings.Repeat("  '+',\n", 3000) + "  ▸*,\n]", "'*'"},
		{"name: x\n▸---\nname: y", "second YAML document"},
		{"operators: &a [▸*a]", "alias"},
		{"other: {A: &a {match: a}, B: {▸<<: *a, match: b}}", "merge keys"},
		{"name: caf▸\xe9\n", "byte 0xE9 is not valid UTF-8"},
		{"n▸\x00a\x00m\x00e\x00", "UTF-16 without a byte order mark"},
		{"operators: ['▸\x1b']", "U+001B"},
		{"other: {A: '[▸\u2028]'}", `\u2028`},
	} {
		wantFaults(t, c[0], c[1])
	}
}

func TestValuesKeepTheMeantText(t *testing.T) {
	for typed, want := range map[string]string{
		"null": "null", "true": "true", "~": "~", "010": "010", "1e3": "1e3", "<<": "<<", "a#b": "a#b",
		"a  # a comment": "a", "'a #b' #c": "a #b", "'it''s'": "it's", `\w+`: `\w+`,
		`"\\d\"\t\u00e9"`: "\\d\"\té", "\"a\\\n    b\"": "ab",
		"|\n    [a-z]+\n": "[a-z]+", ">+\n    [a-z]+\n\n": "[a-z]+", "|\n    (?x) a # one\n    b": "(?x) a # one\nb",
	} {
		if got := parse(t, "other:\n  A: "+typed).Entries[0].Pattern.Source; got != want {
			t.Errorf("%s is read as %q, want %q", typed, got, want)
		}
	}
}

func TestAliasesShareValues(t *testing.T) {
	sp := parse(t, `
other:
  A: &digits '[0-9]+'
  B: {match: *digits, after: &operands [A, B]}
  C: {match: c, not_after: *operands}`)
	if b, c := sp.Entries[1], sp.Entries[2]; b.Pattern.Source != "[0-9]+" || len(c.When.NotAfter) != 2 {
		t.Errorf("B matches %q, C is not after %v", b.Pattern.Source, c.When.NotAfter)
	}
}

func TestFilesAsEditorsSaveThem(t *testing.T) {
	const clean = "---\nother:\n  É: 'é🙂'\ntests:\n  - input: |\n      a\n      b\n...\n"
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	crlf := strings.ReplaceAll(clean, "\n", "\r\n")
	for name, data := range map[string]string{
		"BOM": "\uFEFF" + clean, "CRLF": crlf, "CR": strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16LE": utf16(unicode.LittleEndian, crlf), "UTF-16BE": utf16(unicode.BigEndian, clean),
	} {
		sp := parse(t, data)
		e := sp.Entries[0]
		if e.Pattern.Source != "é🙂" || e.TextPos != (spec.Position{File: "s.yaml", Line: 3, Col: 6}) || sp.Tests[0].Input != "a\nb\n" {
			t.Errorf("%s: pattern %q at %v, input %q", name, e.Pattern.Source, e.TextPos, sp.Tests[0].Input)
		}
	}
}
