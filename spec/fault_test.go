package spec_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/scangen/scangen/spec"
)

// wantFaults loads a spec in which ▸ marks the position of each fault, and
// checks that the messages, in order, hold the given texts.
func wantFaults(t *testing.T, marked string, messages ...string) {
	t.Helper()
	var places []spec.Position
	for i, line := range strings.Split(marked, "\n") {
		parts, col := strings.Split(line, "▸"), 1
		for _, part := range parts[:len(parts)-1] {
			col += utf8.RuneCountInString(part)
			places = append(places, spec.Position{File: "s.yaml", Line: i + 1, Col: col})
		}
	}
	source := strings.ReplaceAll(marked, "▸", "")
	_, err := spec.Parse("s.yaml", []byte(source))
	faults := faultsOf(t, err)
	if len(faults) != len(messages) || len(places) != len(messages) {
		t.Errorf("%s\nwant %q, got:\n%v", marked, messages, err)
		return
	}
	for i, f := range faults {
		if f.Pos != places[i] || !strings.Contains(f.Message, messages[i]) {
			t.Errorf("%s\nwant %v: ...%s...\n got %v", marked, places[i], messages[i], f)
		} else if line := strings.Split(source, "\n")[f.Pos.Line-1]; f.Source != line {
			t.Errorf("%v: source line %q, want %q", f, f.Source, line)
		}
	}
}

func faultsOf(t *testing.T, err error) []spec.Fault {
	t.Helper()
	if err == nil {
		return nil
	}
	list, ok := errors.AsType[*spec.Error](err)
	if !ok {
		t.Fatalf("not a *spec.Error: %v", err)
	}
	return list.Faults
}

const names = "\nother: {ID: '[a-z]+'}"

func TestFaults(t *testing.T) {
	for _, c := range [][2]string{
		// Keys and shapes.
		{"▸keyword: [if]" + names, `unknown key "keyword"; did you mean "keywords"?`},
		{"keywords: [if]\n▸rules: {ID: '[a-z]+'}", `did you mean "other"?`},
		{"▸tsets: []", `did you mean "tests"?`},
		{"▸colour: red", "a spec takes name, extends"},
		{"other: {A: {▸pattern: a}}", `did you mean "match"?`},
		{"operators: {A: {text: a, ▸skip: true}}", `unknown key "skip"`},
		{"modes: {m: {▸fragments: {}}}", "a mode takes"},
		{"comments: {block: {▸begin: '(*', end: '*)'}}", `unknown key "begin"`},
		{"▸- a", "a spec must be a map"},
		{"other: ▸[a]", "other must be a map"},
		{"keywords: [if]\nother:\n  ▸- ID: a", "without dashes"},
		{"other:\n▸ID: a", `indent it under "other:"`},
		{"modes: {m: {▸TEXT: a}}", `indent it under "other:"`},
		{"comments: ▸'#'", "write {line: '//'"},
		{"other: {A: {match: a, ▸ignore: true}}", `did you mean "skip"?`},
		{"other: {A: {match: a, ▸type: B}}", `did you mean "kind"?`},
		{"▸case_insensitive: true", `did you mean "ignore_case"?`},
		{"other: {▸WS: {match: ' +', skip: true}}", "remove the rule"},
		{"other: {INT: '[0-9]+', REAL: ▸'{{INT}}[.]'}", "a pattern cannot use a rule"},
		{"syntax: {s: 'ID ▸EOF'}" + names, "has to match the whole input"},
		{"keywords: ▸if else", "must be a list"},
		{"operators:\n  - ▸PLUS: '+'", "without dashes"},
		{"other: {A: ▸{skip: true}}", "add match:"},
		{"operators: [▸{pop: true}]", "add text:"},
		{"ignore_case: ▸yes", "true or false"},
		{"whitespace: ▸false", "write none"},
		{`name: ▸"a\eb"`, `"a\x1bb"`},

		// Names.
		{"other:\n  A: a\n  ▸A: b", `duplicate key "A", first on line 2`},
		{"operators: {A: '+'}\nother: {▸A: b}", `duplicate name "A", first on line 1`},
		{"keywords: [if, ▸if]" + names, `duplicate keyword "if"`},
		{"operators: {▸'+': PLUS}", "cannot be a name"},
		{"other: {A: {match: a, kind: ▸a b}}", "cannot be a name"},
		{"fragments: {▸1A: a}", "cannot be a name"},
		{"other: {▸ERROR: a}", "reserved for errors"},
		{"other: {▸COMMENT: a}", "skip: true"},
		{"operators: {A: {text: '+', kind: ▸WHITESPACE}}", "reserved for skipped text"},
		{"other: {START: a, B: {match: b, after: [▸START]}}", "reserved for the start"},
		{"modes: {▸main: {}}", "top level"},

		// Patterns.
		{"other: {A: ▸'a)|(b'}", "bad pattern"},
		{"other: {A: ▸''}", "empty"},
		{"whitespace: ▸'[ '", "bad pattern"},
		{`other: {A: ▸"[^\\]"}`, "prefer single quotes"},
		{"fragments: {DIGIT: '[0-9]'}\nother: {A: ▸'{{DIGT}}'}", `unknown fragment "DIGT"; did you mean "DIGIT"?`},
		{"fragments: {F: ▸'('}\nother: {A: '{{F}}', B: 'b{{F}}'}", "bad pattern"},
		{"fragments: {UNUSED: ▸'('}", "bad pattern"},
		{"fragments: {F: ▸'a{{F}}'}\nother: {A: '{{F}}'}", "bad pattern"},
		{"fragments: {F: '[0-9]'}\nother: {A: ▸'[{{F}}x]'}", "bad pattern"},
		{"keywords: [if]\nother: {ID: ▸'[a-z'}", "bad pattern"},
		{"keywords: [if]\nfragments: {L: ▸[a-z]}\nother: {ID: '{{L}}+'}", "single quotes"},

		// What can never match.
		{"operators: [▸'']", "empty"},
		{"keywords: [▸if]", "add a rule for names"},
		{"keywords: {K: ▸int8}" + names, `no rule can match the keyword "int8"`},
		{"keywords: [▸if]\nother: {ID: {match: '[a-z]+', keywords: false}}", "no rule can match"},
		{"keywords: [▸if]\nother: {ID: {match: '[a-z]+', skip: true}}", "no rule can match"},
		{"keywords: [▸if]\nother: {ID: 'i|if'}", "no rule can match"},
		{"keywords: [▸IF]\nother: {ID: '[a-z]+(?!:)'}", "no rule can match"},
		{"modes: {m: {keywords: [▸if]}}" + names, "no rule can match"},
		{`other: {▸NL: '\r?\n'}`, "set whitespace"},
		{`operators: {▸NL: "\n"}`, "set whitespace"},
		{"whitespace: ' +'\nother: {▸LEAD: '(?m)^ +x'}", "set whitespace"},

		// Options.
		{"other: {A: {match: a, push: ▸strng}}\nmodes: {string: {}}", `unknown mode "strng"; did you mean "string"?`},
		{"modes: {m: {include: [▸nowhere]}}", "define it under modes"},
		{"other: {IDENT: a, B: {match: b, after: [▸IDNET]}}", `unknown kind "IDNET"; did you mean "IDENT"?`},
		{"other: {B: {match: b, not_after: [▸')']}}", "the text of an operator"},
		{"keywords: [if]\nother: {B: {match: '[a-z]+', after: [▸IF]}}", `did you mean "if"?`},
		{"other: {B: {match: b, after: [▸COMMENT]}}", "is skipped"},
		{"other: {B: {match: b, after: ▸[]}}", "never hold"},
		{"other: {B: {match: b, after: [B], not_after: [▸B]}}", "in both"},
		{"other: {A: {match: a, ▸skip: true, error: no way}}", "remove skip or error"},
		{"other: {A: {match: a, ▸kind: K, error: no way}}", "remove kind or error"},
		{"other: {A: {match: a, skip: true, ▸keywords: true}}", "remove keywords"},
		{"other: {A: {match: a, error: ▸true}}", "takes the message"},
		{"other: {A: a, B: {match: b, skip: true, kind: ▸A}}", "would be skipped and others not"},

		// Comments.
		{"comments: {line: ▸''}", "empty"},
		{"comments: {line: ['#', ▸'#']}", "already opens"},
		{"comments: {block: ▸'/* */'}", "{start: '/*', end: '*/'}"},
		{"comments: {block: ▸{start: '%', end: '%', nested: true}}", "cannot nest"},

		// Terminator and indentation.
		{"whitespace: '[ \\t]+'\n▸terminator: {}", "neither skips nor matches"},
		{"whitespace: none\n▸indent: {}", "no mode skips them"},
		{"whitespace: '[ \\t]+'\nother: {NL: '\\r?\\n'}\n▸indent: {}", "add terminator: {}"},
		{"indent: ▸true", "write {} for the defaults"},
		{"indent: {tab_size: ▸0}", "from 1 to 64"},
		{"indent: {indent: X, dedent: ▸X}", "a kind each"},
		{"terminator: {kind: ▸COMMENT}", "reserved"},
		{"terminator: {continuation: ▸'\\'}", "bad pattern"},
		{"terminator: {brackets: [▸'(', ')']}", "list of pairs"},
		{"operators: ['|']\nterminator: {brackets: [['|', ▸'|']]}", "both opens and closes"},
		{"operators: {L: {text: '(', kind: OP}, P: {text: '+', kind: OP}, R: ')'}\nterminator: {brackets: [[▸'(', ')']]}", "counted by kind"},

		// Tests.
		{"tests: [▸{want: []}]", "exactly one of"},
		{"tests: [{file: a.c, ▸want: []}]", "a.c.tokens"},
		{"tests: [{input: a, want: [▸ID@1 a]}]", "KIND@line:col"},
		{"tests: [{input: a, want: [▸' a']}]", "KIND@line:col"},
		{"tests:\n  - input: ▸x # y", "single quotes: 'x # y'"},

		{"extends: ▸cminsu\nother: {A: {match: a, after: [ID]}}", `did you mean "cminus"?`},
		{"extends: ▸missing.yaml", "relative to this spec"},
		{"extends: ▸.", "not a regular file"},
	} {
		wantFaults(t, c[0], c[1])
	}
}

func TestAllFaultsComeAtOnce(t *testing.T) {
	wantFaults(t, `
▸ignorecase: true
operators:
  STAR: ▸*
  NE: ▸!=
  OPEN: {text: '"', push: ▸str}
keywords: [if, ▸go2]
other:
  ID: '[a-z]+'
  NUM: ▸[0-9]+
  BAD: ▸'(é'
  ▸NL: '\n'
  ▸STAR: x
  É: {match: 'é', after: [▸NOPE]}
`, "unknown key", "'*'", "'!='", "unknown mode", "no rule can match", "'[0-9]+'", "bad pattern", "white space", "duplicate name", "unknown kind")
}

func TestLimits(t *testing.T) {
	if testing.Short() {
		t.Skip("loads a spec at each limit")
	}
	repeat := func(n int, format string) string {
		var b strings.Builder
		for i := range n {
			fmt.Fprintf(&b, format, i)
		}
		return b.String()
	}
	bomb := "a0: &a0 [x, x, x, x]\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d, *a%[2]d]\n", i, i-1)
	}
	for limit, source := range map[string]string{
		"larger than the limit of 2097152 bytes":     strings.Repeat("#", 2<<20+1),
		"expand the spec past the limit of 4194304":  bomb,
		"more kinds than the limit of 60000":         "operators: [" + repeat(60_000, "+%d,") + "]",
		"rules and fragments than the limit of 5000": "other:\n" + repeat(5001, "  R%d: a\n"),
		"longer than the limit of 1000 bytes":        "operators: [" + strings.Repeat("+", 1001) + "]",
		"limit of 2000000 tries":                     "operators: [" + repeat(2001, "a%d,") + "]\nother:\n" + repeat(1000, "  R%d: b\n"),
		"more modes than the limit of 1000":          "modes:\n" + repeat(1000, "  m%d: {}\n"),
		"limit of 1000000 entries":                   "operators: [" + repeat(2000, "+%d,") + "]\nmodes:\n" + repeat(600, "  m%d: {include: main}\n"),
		"more entries than the limit of 1000000":     "operators:\n" + repeat(1001, "  O%d: {text: '+', after: '+'}\n"),
		"ignore case pass the limit of 20000000":     "ignore_case: true\nfragments: {F: '[\\u0900-\\u4000]'}\nother:\n" + repeat(20, "  R%d: '"+strings.Repeat("{{F}}", 100)+"'\n"),
		"patterns pass the limit of 2097152":         "fragments: {F: '(?#" + strings.Repeat("x", 90_000) + ")a'}\nother:\n" + repeat(30, "  R%d: '{{F}}'\n"),
	} {
		_, err := spec.Parse("s.yaml", []byte(source))
		if faults := faultsOf(t, err); len(faults) != 1 || !strings.Contains(faults[0].Message, limit) {
			t.Errorf("want one fault with %q, got %.300v", limit, err)
		}
	}
}
