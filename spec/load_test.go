package spec_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/scangen/scangen/spec"
)

func parse(t testing.TB, source string) *spec.Spec {
	t.Helper()
	sp, err := spec.Parse("s.yaml", []byte(source))
	if err != nil {
		t.Fatalf("%s\n%v", source, err)
	}
	return sp
}

// same compares a value by how it prints.
func same[T any](t *testing.T, what string, got T, want string) {
	t.Helper()
	if s := fmt.Sprint(got); s != want {
		t.Errorf("%s: got %s, want %s", what, s, want)
	}
}

func namesOf(entries []*spec.Entry) string {
	list := make([]string, len(entries))
	for i, e := range entries {
		list[i] = e.Name
	}
	return strings.Join(list, " ")
}

func whitespaceOf(m *spec.Mode) string {
	if m.Whitespace == nil {
		return "none"
	}
	return m.Whitespace.Pattern.Source
}

// inFolder writes files to a new current folder.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for path, text := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEmptySpec(t *testing.T) {
	for _, source := range []string{"", "# nothing\n", "---\n", "{}", "operators:\nother:\ncomments:\ntests:\n"} {
		sp := parse(t, source)
		same(t, source, fmt.Sprintln(sp.Name, sp.Kinds, len(sp.Modes), whitespaceOf(sp.Modes[0])), "s [ERROR WHITESPACE COMMENT] 1 \\s+\n")
	}
}

func TestEntriesAreSorted(t *testing.T) {
	sp := parse(t, `
keywords: {KW_AND: and}
operators: {SHL: '<<', AND: and, NOT_IS: '!is', FORMAT: {text: '%d', boundary: false}, LOG2: log2}
other:
  ID: '[a-z]+'
  HEX: {match: '0x\w+', kind: INT, keywords: false}
  INT: '[0-9]+'
  COMMENT: {match: '#.*', skip: true}
  BAD: {match: '[0-9]+[a-z]+', error: bad number}`)
	main := sp.Modes[0]
	same(t, "kinds", sp.Kinds, "[ERROR WHITESPACE COMMENT KW_AND SHL AND NOT_IS FORMAT LOG2 ID INT]")
	same(t, "symbols", namesOf(main.Symbols), "SHL NOT_IS FORMAT LOG2")
	same(t, "words", namesOf(main.Words), "AND KW_AND")
	var boundaries, rules []string
	for _, e := range main.Symbols {
		boundaries = append(boundaries, fmt.Sprint(e.Boundary))
	}
	for _, e := range main.Rules {
		rules = append(rules, fmt.Sprint(e.Kind, ":", e.Reclassify))
	}
	same(t, "boundaries", boundaries, "[false true false true]")
	same(t, "rules", rules, "[ID:true INT:false INT:true COMMENT:false ERROR:false]")
}

func TestListsGetReadableNames(t *testing.T) {
	sp := parse(t, `
operators: ['+=', and, '!is', '→', 'not in', "\\", {text: '/', after: [ID]}, '/', '-']
keywords: [self, Self, SELF, self_2, end-if, 'defined?', __x, größe]
other: {ID: '[\w?-]+', OP_MINUS: '~'}
modes: {m: {operators: ['+=', '/']}}`)
	same(t, "names", namesOf(sp.Entries), "OP_PLUS_EQ OP_AND OP_BANG_IS OP_U2192 OP_NOT_IN OP_BACKSLASH OP_SLASH OP_SLASH_2 OP_MINUS_2 "+
		"KW_SELF KW_SELF_2 KW_SELF_3 KW_SELF_2_2 KW_END_IF KW_DEFINED_QUESTION KW___X KW_GRÖßE ID OP_MINUS OP_PLUS_EQ OP_SLASH")
}

func TestEntriesThatCanMatchAreNotRefused(t *testing.T) {
	for source, want := range map[string]string{
		"keywords: [if]\nother: {CALL: '[a-z]+(?=\\()'}":             "KW_IF CALL",
		"keywords: [if]\nother: {FIELD: '(?<=\\.\\.)[a-z]{1,3}'}":    "KW_IF FIELD",
		"keywords: [{text: IF, ignore_case: true}]" + names:          "KW_IF ID",
		"include: [words]\nmodes: {words: {keywords: [if]}}" + names: "KW_IF ID",
		"other: {A: '\\s*a'}":                                                                "A",
		"whitespace: ' +|\\\\\\n'\nother: {ESCAPE: '\\\\.'}":                                 "ESCAPE",
		"whitespace: '(?<!^) +'\nother: {LEAD: ' +'}":                                        "LEAD",
		"other: {NL: '\\n'}\nmodes: {m: {include: [main], whitespace: none}}":                "NL",
		"whitespace: ' +'\nother: {NL: {match: '\\n', skip: true}}\nterminator: {}":          "NL",
		"other: {START: a, ERROR: {match: b, error: no b}}\nmodes: {m: {other: {START: c}}}": "START ERROR START",
	} {
		same(t, source, namesOf(parse(t, source).Entries), want)
	}
}

func TestModes(t *testing.T) {
	sp := parse(t, `
comments: {line: REM}
operators: {AND: and, OPEN: {text: '(', push: b, pop: true}}
modes:
  a: {other: {ID: '[a-z]+'}, include: [b]}
  b: {operators: {CLOSE: ')'}, include: [a, main]}
  own: {whitespace: ' ', include: [main]}
  bare: {operators: {X: x}}`)
	main, a, b := sp.Modes[0], sp.Modes[1], sp.Modes[2]
	same(t, "symbols of main", namesOf(main.Symbols), "AND OPEN")
	same(t, "symbols of a", namesOf(a.Symbols), "CLOSE OPEN")
	same(t, "words of b", namesOf(b.Words), "AND")
	for i, want := range []string{`\s+`, `\s+`, `\s+`, " ", "none"} {
		same(t, sp.Modes[i].Name, whitespaceOf(sp.Modes[i]), want)
	}
	if open := a.Symbols[1]; open != main.Symbols[1] || open.Mode != main || open.Push != b || !open.Pop {
		t.Errorf("OPEN in a is %+v", open)
	}
	if len(a.Comments) != 1 || !a.Comments[0].Boundary || len(a.Includes) != 2 {
		t.Errorf("a has the comments %v and includes %v", a.Comments, a.Includes)
	}
}

func TestConditions(t *testing.T) {
	sp := parse(t, `
ignore_case: true
operators: {L: {text: '(', kind: PAREN}, R: {text: ')', kind: PAREN}}
keywords: [return]
other:
  ID: '[a-z]+'
  BAD: {match: '\?', error: bad}
  A: {match: '1', after: [START, ')', RETURN, NEWLINE, BAD]}
  B: {match: '2', after: [PAREN, ERROR], not_after: [L]}
  C: {match: '3', not_after: ID}
terminator: {}`)
	tokens := map[string]spec.TokenRef{"START": {}, "ERROR": {Kind: "ERROR"}, "NEWLINE": {Kind: "NEWLINE"}}
	for _, e := range sp.Entries {
		tokens[e.Name] = spec.TokenRef{Entry: e, Kind: e.Kind}
	}
	for name, want := range map[string]string{
		"A":  "[START NEWLINE R KW_RETURN BAD]",
		"B":  "[ERROR R BAD]",
		"C":  "[START ERROR NEWLINE L R KW_RETURN BAD]",
		"ID": "[START ERROR NEWLINE L R KW_RETURN ID BAD]",
	} {
		var holds []string
		for prev := range strings.FieldsSeq("START ERROR NEWLINE L R KW_RETURN ID BAD") {
			if tokens[name].Entry.When.Holds(tokens[prev]) {
				holds = append(holds, prev)
			}
		}
		same(t, name, holds, want)
	}
}

func TestTerminatorAndIndent(t *testing.T) {
	sp := parse(t, `
operators: ['(', ')', ';']
terminator: {kind: OP_SEMI, brackets: [['(', OP_RPAREN]], continuation: '_[ \t]*|\\'}
indent: {dedent: END}`)
	same(t, "kinds", sp.Kinds[3:], "[OP_LPAREN OP_RPAREN OP_SEMI INDENT END]")
	same(t, "brackets", sp.Terminator.Brackets, "[{OP_LPAREN OP_RPAREN}]")
	same(t, "indent", *sp.Indent, "{s.yaml:4:1 INDENT END 8}")
	for text, want := range map[string]bool{"_ \r\n": true, "\\\n": true, "_\r": true, "_": false, "_\n\n": false} {
		if sp.Terminator.Continuation.Pattern.MatchesWhole(text) != want {
			t.Errorf("%q is a continuation: want %v", text, want)
		}
	}
}

func TestHalfABlockCommentIsOff(t *testing.T) {
	for _, block := range []string{"{start: '/*'}", "{end: '*/'}", "{start: '/*', end: ''}", "\n    start: '/*'\n    end:\n"} {
		sp := parse(t, "comments:\n  block: "+block)
		if len(sp.Modes[0].Comments) != 0 || len(sp.Warnings) != 1 || !strings.Contains(sp.Warnings[0].Message, "switched off") {
			t.Errorf("%s: comments %v, warnings %v", block, sp.Modes[0].Comments, sp.Warnings)
		}
	}
}

func TestFragmentUse(t *testing.T) {
	sp := parse(t, "fragments: {A: a, B: '{{A}}', C: c, D: '{{C}}'}\nother: {X: '{{B}}'}")
	var used []bool
	for _, f := range sp.Fragments {
		used = append(used, f.Used)
	}
	same(t, "used", used, "[true true false false]")
}

func TestExtends(t *testing.T) {
	inFolder(t, map[string]string{
		"lang/base/base.yaml": `
name: base
fragments: {LETTER: '[a-z]'}
comments: {line: '#', block: {start: '(*', end: '*)'}}
keywords: [self, if]
other: {ID: '{{LETTER}}+', INT: '[0-9]+', DOT: '\.'}
modes: {m: {other: {A: a, B: b}}}
terminator: {}
indent: {}
tests: [{input: a}]`,
		"lang/own.yaml": `
extends: base/base.yaml
fragments: {LETTER: '[a-zA-Z]'}
comments: {line: '//'}
operators: {DOT: '.'}
keywords: [Self, {text: if, push: m}]
other: {NEW: '@', INT: '\d+'}
modes: {m: {other: {A: aa}}}
indent: none`,
	})
	sp, err := spec.Load("lang/own.yaml")
	if err != nil {
		t.Fatal(err)
	}
	main := sp.Modes[0]
	var inherited []*spec.Entry
	for _, e := range sp.Entries {
		if e.Inherited {
			inherited = append(inherited, e)
		}
	}
	same(t, "entries", namesOf(sp.Entries), "KW_SELF KW_IF ID INT DOT A B KW_SELF_2 NEW")
	same(t, "inherited", namesOf(inherited), "KW_SELF ID B")
	same(t, "rules", namesOf(main.Rules), "ID INT NEW")
	same(t, "ID sees the new fragment", main.Rules[0].Pattern.MatchesWhole("Ab"), "true")
	same(t, "comments", []string{main.Comments[0].Start, main.Comments[1].Start}, "[// (*]")
	same(t, "the rest", fmt.Sprintln(sp.Name, sp.Terminator != nil, sp.Indent != nil, len(sp.Tests)), "own true false 0\n")
}

func TestExtendsABuiltInGrammarOfTheSameName(t *testing.T) {
	sp, err := spec.Parse("grammars/cminus.yaml", []byte("extends: cminus\nkeywords: [do]"))
	if err != nil {
		t.Fatal(err)
	}
	same(t, "keywords", namesOf(sp.Modes[0].Words[7:]), "KW_VOID KW_WHILE KW_DO")
}

func TestFaultsAcrossFiles(t *testing.T) {
	files := map[string]string{
		"a.yaml": "extends: b.yaml", "b.yaml": "\nextends: ./a.yaml",
		"good.yaml": "extends: bad.yaml", "bad.yaml": "other: {A: '('}",
	}
	for i := range 33 {
		files[fmt.Sprintf("%d.yaml", i)] = fmt.Sprintf("extends: %d.yaml", i+1)
	}
	inFolder(t, files)
	for path, want := range map[string]string{
		"a.yaml":    "b.yaml:2:10: extends forms a cycle (a.yaml -> b.yaml -> a.yaml)",
		"good.yaml": "bad.yaml:1:12: bad pattern",
		"0.yaml":    "31.yaml:1:10: extends makes a chain of more than 32",
	} {
		if _, err := spec.Load(path); len(faultsOf(t, err)) != 1 || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", path, err, want)
		}
	}
	if _, err := spec.Load("absent.yaml"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("absent.yaml: %v", err)
	}
}

func TestTests(t *testing.T) {
	inFolder(t, map[string]string{"lang/in/a.c.tokens": "- ID@2:3 x\n- \"NL \\n\"\n"})
	sp, err := spec.Parse("lang/s.yaml", []byte(`
tests:
  - input: ''
    want: [A, B b, C@1:10, 'D@2:1  d ', 'E ']
  - {file: in/a.c, tree: '(a b)'}`))
	if err != nil {
		t.Fatal(err)
	}
	inline, file := sp.Tests[0], sp.Tests[1]
	same(t, "want", inline.Want, "[A B b C@1:10 D@2:1  d  E ]")
	same(t, "text", inline.Want[3].Text, " d ")
	same(t, "positions", []spec.Position{inline.WantPos, inline.Want[1].Pos, file.WantPos}, "[lang/s.yaml:4:5 lang/s.yaml:4:15 :0:0]")
	same(t, "tree", file.Tree, "(a b)")
	want, err := spec.LoadWant(file.File + ".tokens")
	if err != nil {
		t.Fatal(err)
	}
	same(t, "tokens file", want, "[ID@2:3 x NL \n]")
}
