package lint

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/spec"
)

func checkText(t *testing.T, text string) []Finding {
	t.Helper()
	sp, err := spec.Parse("s.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	findings, err := Check(sp)
	if err != nil {
		t.Fatal(err)
	}
	return findings
}

// brief returns "CODE SUBJECT", and then the rival, the example and the rewrite if there are any.
func brief(findings []Finding) (lines []string) {
	for _, f := range findings {
		line := string(f.Code) + " " + f.Subject
		if f.Rival != "" {
			line += " by " + f.Rival
		}
		if f.Example != nil && f.Code != Runaway {
			line += " on " + strconv.Quote(f.Example.Input)
		}
		if f.Rewrite != "" {
			line += " write " + f.Rewrite
		}
		if f.Code != SlowPath {
			lines = append(lines, line)
		}
	}
	return lines
}

func TestFindings(t *testing.T) {
	manyIrregular := ""
	for i := range 25 {
		manyIrregular += fmt.Sprintf(`R%d: '([a-z])\1x%[1]d', `, i)
	}
	tests := []struct{ name, spec, want string }{
		{"an earlier rule", `other: {ID: '[a-z]+', IF: if}`, `never-wins IF by ID on "if"`},
		{"two earlier rules together", `other: {A: '[a-m]', B: '[n-z]', C: '[a-z]'}`, `never-wins C by A on "a"`},
		{"a longer match", `other: {A: 'a(?=b)', B: ab}`, `never-wins A by B on "ab"`},
		{"an operator", `{operators: ['+'], other: {PLUS: '\+'}}`, `never-wins PLUS by OP_PLUS on "+"`},
		{"an operator twice", `operators: {A: '+', B: '+'}`, `never-wins B by A on "+"`},
		{"an operator and a comment", `{operators: {DIV: '//'}, comments: {line: '//'}}`, `never-wins DIV by // on "//"`},
		{"a comment", `{comments: {line: '#'}, other: {C: '#[^\r\n]*'}}`, `never-wins # by C on "#"`},
		{"a keyword twice", `{keywords: {A: if, B: {text: IF, ignore_case: false}}, ignore_case: true, other: {ID: '\w+'}}`, `never-wins B by A on "IF"`},
		{"a keyword that is not looked up", `{keywords: [if], other: {RAW: {match: 'i.', keywords: false, not_after: [RAW]}, R: {match: if, skip: true}, ID: '\w+'}}`,
			`never-wins KW_IF by RAW on "if"` + "\n" + `takes-cr RAW on "i\r\n" write i[^\r\n]`},
		{"a long lookahead", `other: {ID: '[a-z]+', CALL: '[a-z]+(?=\s*\()'}`, `never-wins CALL by ID on "a("`},
		{"a backreference under a comment", `{comments: {line: '#'}, other: {R: '(?:(#)\1| ;)', X: x}}`, `never-wins R by # on "##"`},
		{"a lookbehind", `other: {P: '\)', ID: '[a-z]+', UNIT: '(?<=\))[a-z]'}`, `never-wins UNIT by ID on ")a"`},
		{"a previous token", `other: {N: '1', ID: '[a-z]+', UNIT: {match: m, after: [N]}}`, `never-wins UNIT by ID on "1m"`},
		{"after an error", `other: {A: a, B: {match: a, after: [ERROR]}}`, `never-wins B by A on "ba"`},
		{"a keyword whose rule is off", `{keywords: [if], other: {ID: {match: '\w+', after: [ID]}}}`, "never-wins KW_IF\nnever-wins ID"},
		{"a condition that never holds", `{other: {Q: {match: '"', push: s}}, modes: {s: {other: {X: {match: x, after: [START]}, E: {match: '"', pop: true}}}}}`, `never-wins X`},
		{"in a mode", `{other: {Q: {match: '<', push: s}}, modes: {s: {other: {E: {match: '>', pop: true}, T: '[^>]+', X: x}}}}`, `never-wins X by T on "<x"`},
		{"beyond ASCII", `other: {L: '\p{L}', GREEK: '\p{IsGreek}(?<=\p{Ll})'}`, `never-wins GREEK by L on "ͱ"`},
		{"among many rules for regexp2", `other: {ID: '[a-z]+', ` + manyIrregular + `IF: if}`, `never-wins IF by ID on "if"`},
		{"beside states that explode", `other: {BIG: '[01]*1[01]{24}', ID: '[a-z]+', IF: if}`, "undecided BIG\n" + `never-wins IF by ID on "if"`},

		{"a lazy end", `other: {A: 'a*?'}`, `never-matches A`},
		{"only lookahead", `other: {A: '(?=abc)'}`, `never-matches A`},
		{"an empty alternative first", `other: {A: '|a'}`, `never-matches A`},
		{"a contradiction", `other: {A: 'a\bb'}`, `never-matches A`},

		{"a prefix first", `other: {CMP: '<|<='}`, `dead-alternative CMP by < on "<="`},
		{"a class first", `other: {A: 'x(?:[a-z]|q)y'}`, `dead-alternative A by [a-z] on "xqy"`},
		{"a named group", `other: {A: '(?<n>a|ab)'}`, `dead-alternative A by a on "ab"`},
		{"options that cross a bar", `other: {A: 'x(?i)y|a|A'}`, `dead-alternative A by a on "a"`},
		{"spaced", "other: {A: \"(?x) a # b | c\\n | ab\"}", "dead-alternative A by (?x) a # b | c on \"ab\""},
		{"in a fragment", `{fragments: {N: '\d+|\d+\.\d+'}, other: {A: '{{N}}'}}`, `dead-alternative N by \d+ on "0.0"`},
		{"beside a backreference", `other: {A: '<|<=|(x)\1'}`, `dead-alternative A by < on "<="`},
		{"under white space", `other: {END: ';|\n'}`, `dead-alternative END by WHITESPACE on "\n"`},
		{"under a comment", `{comments: {line: '#'}, other: {A: '(?:#|@)\d'}}`, `dead-alternative A by # on "#0"`},
		{"under a rule", `other: {ID: '[a-z]+', A: 'yes|1'}`, `dead-alternative A by ID on "yes"`},
		{"after one that may be empty", `other: {A: '\d*|x'}`, `dead-alternative A on "x"`},
		{"only empty", `other: {A: ';|\z'}`, `dead-alternative A`},
		{"under an unclosed comment", `{comments: {block: {start: '(*', end: '*)', nested: true}}, other: {A: '\(\*|x'}}`, `dead-alternative A by (* on "(*"`},
		{"only the outer of two", `other: {A: 'a|a(?:b|c)'}`, `dead-alternative A by a on "ab"`},

		{"a dot", `other: {C: '#.*'}`, `takes-cr C on "#\r\n" write #[^\r\n]*`},
		{"a class", `other: {C: {match: '#[^;\n]*', skip: true}}`, `takes-cr C on "#\r\n" write #[^;\r\n]*`},
		{"a dot and a dollar", `other: {C: '(?m)#.*$'}`, `takes-cr C on "#\r\n" write (?m)#[^\r\n]*(?![^\r\n])`},
		{"a dot in a fragment", `{fragments: {REST: '.*'}, other: {C: '#{{REST}}'}}`, `takes-cr C on "#\r\n" write [^\r\n]*`},
		{"a dot through regexp2", `other: {C: '(?<!ab)#.*'}`, `takes-cr C on "#\r\n" write (?<!ab)#[^\r\n]*`},
		{"a dot past a comment", `{comments: {line: '!'}, other: {C: '[!%].*'}}`, `takes-cr C on "%\r\n" write [!%][^\r\n]*`},
		{"a dollar", `other: {X: '(?m)x$'}`, `fails-before-cr X on "x\r\n" write (?m)x(?![^\r\n])`},
		{"a last dollar", `other: {X: 'x$'}`, `fails-before-cr X on "x\r\n" write x(?![^\r\n])`},
		{"a lookahead", `other: {X: 'x(?=\n)'}`, `fails-before-cr X on "x\r\n" write x(?=[\r\n])`},
		{"line ends", `other: {X: 'x\n+'}`, `fails-before-cr X on "x\r\n" write x(?:\r?\n)+`},
		{"no CR at all", `{whitespace: ' +', other: {NL: '\n'}}`, `unmatched-cr NL on "\r\n" write \r?\n`},

		{"a loop in a loop", `other: {N: '(?:[0-9]+_?)+(L)\1'}`, `runaway N`},
		{"alternatives that overlap", `other: {N: '(<)(?:[a-m]|[h-z]x?)*\1'}`, `runaway N`},
		{"a loop in a lookahead", `other: {N: '(?=(a+)+b)a'}`, `runaway N`},

		{"a fragment", `{fragments: {A: a, B: '{{A}}'}, other: {X: x}}`, "unused-fragment A\nunused-fragment B"},
		{"a syntax rule", `{other: {X: x}, syntax: {a: X, b: X}}`, `unused-syntax-rule b`},
		{"a mode", `{other: {X: x}, modes: {m: {other: {A: a, B: a}}}}`, `unreachable-mode m`},
		{"a mode behind a dead entry", `{other: {X: x, Y: {match: x, push: m}}, modes: {m: {other: {A: {match: a, pop: true}}}}}`, `never-wins Y by X on "x"` + "\nunreachable-mode m"},
		{"a mode with no pop", `{other: {X: {match: x, push: m}}, modes: {m: {other: {A: a}}}}`, `endless-mode m`},
		{"modes that replace each other", `{other: {X: {match: x, push: m}}, modes: {m: {other: {A: {match: a, pop: true, push: n}}}, n: {other: {B: {match: b, pop: true, push: m}}}}}`, "endless-mode m\nendless-mode n"},
		{"a hint", `other: {A: '[[:alpha:]]'}`, `doubtful A`},
		{"a fragment as flex writes it", `{fragments: {D: '\d'}, other: {N: '{{D}}+', X: 'x{D}'}}`, `doubtful X`},
		{"the same in a fragment", `{fragments: {D: '\d', E: 'e{D}'}, other: {N: '{{D}}{{E}}'}}`, `doubtful E`},
		{"an anchor", `other: {ID: '^[a-z]+'}`, `as-written ID`},
		{"an escape in an operator", `operators: {NL: '\n', PLUS: '\+'}`, "as-written NL\nas-written PLUS"},
		{"a pattern as a comment mark", `comments: {line: '#.*'}`, `as-written #.*`},
		{"a text before its name", `{keywords: {if: IF}, other: {ID: '\w+'}}`, `as-written if`},
		{"a warning", `{comments: {block: {start: '/*'}}, other: {X: x}}`, `doubtful `},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			t.Parallel()
			if got := strings.Join(brief(checkText(t, test.spec)), "\n"); got != test.want {
				t.Errorf("got\n%s\nwant\n%s", got, test.want)
			}
		})
	}
}

func TestNoFalseAlarms(t *testing.T) {
	for _, text := range []string{
		`{}`,
		`{fragments: {L: '\p{L}'}, other: {A: '{{L}}\p{L}', B: '\{L}', C: '1[{L}]', D: '2{M}'}}`,
		`{operators: ['\', '\\', '.*', '\in'], keywords: {IF: if, nil: Nil}, other: {ID: '\w+', A: '\A#!', B: '(?m)^@'}}`,
		`{operators: {AND: and}, keywords: [and], other: {ID: '\w+'}}`,
		`{ignore_case: true, operators: {MOD: Mod}, keywords: [MOD], other: {ID: '\w+'}}`,
		`{keywords: [a, b], other: {WORD: 'a|b'}}`,
		`{operators: ['#['], comments: {line: '#'}, other: {DOC: '##[^\r\n]*'}}`,
		`other: {A: {match: x, after: [B]}, B: x, D: {match: y, after: [ERROR]}}`,
		`{terminator: {after: [X]}, indent: {}, other: {X: x, A: {match: a, after: [NEWLINE]}, B: {match: b, after: [DEDENT]}}}`,
		`{other: {Q: {match: '"', push: s}, X: x, Y: {match: y, after: [E]}}, modes: {s: {include: [main], other: {E: {match: x, pop: true}}}}}`,
		`{other: {Q: {match: '"', push: s}}, modes: {s: {include: [shared]}, shared: {other: {E: {match: '"', pop: true}}}}}`,
		`{other: {X: {match: x, push: m}}, modes: {m: {other: {A: {match: a, pop: true, push: n}}}, n: {other: {B: {match: b, pop: true}}}}}`,
		`other: {ID: '[a-z]+', TWICE: '([a-z])\1'}`,
		`other: {CALL: '[a-z]+(?=\s*\()', ID: '[a-z]+'}`,
		`other: {A: 'a(?!bc)', B: a}`,
		`other: {A: 'a*', B: '(?:b|)c'}`,
		`other: {CMP: '<=|<', A: 'x|[a-z]', B: '(?:1|12)3'}`,
		`other: {A: '(?:a|ab)(?!bc)', B: '(?>x|xy)z', C: '1(?!2|23)', D: '(5)?(?(1)6|67)'}`,
		`{fragments: {F: 'a|ab'}, other: {A: '{{F}}', B: '{{F}}c'}}`,
		`{fragments: {F: 'a|ab'}, other: {A: '{{F}}', B: '(x){{F}}\1'}}`,
		`other: {A: '[|]\||\Q|\E(?#|)'}`,
		`other: {S: '"[^"\n]*"', C: '''[^'']''', B: '(?s)/\*.*?\*/', L: '#.*\n', M: '(?m)x\r?$', N: 'y(?:\r\n|\n)'}`,
		`other: {S: '"[^"\n]*"', U: {match: '"[^"\n]*', error: unclosed}, ANY: '.'}`,
		`{whitespace: '[^\S\n]+', other: {NL: '\n+'}}`,
		`{whitespace: '[ \t\r]+', other: {END: '[;\n]+'}}`,
		`other: {A: {match: 'x\n', kind: X}, B: {match: 'x\r\n', kind: X}}`,
		`other: {N: '(?:[0-9]+_?)+L', A: '(a)(?>b+c?)+\1', B: '(x)(?:y++z?)+\1', S: '(["''])(?:\\[\s\S]|[^\\])*?\1'}`,
	} {
		if got := brief(checkText(t, text)); len(got) > 0 {
			t.Errorf("%s\n%q", text, got)
		}
	}
}

func TestBuiltInGrammarsAreClean(t *testing.T) {
	for _, name := range grammars.Names() {
		for _, f := range checkText(t, "extends: "+name) {
			if f.Code != SlowPath {
				t.Errorf("%s: %s", f.Pos, f.Text())
			}
		}
		sp, _ := grammars.Load(name)
		if slices.ContainsFunc(slices.Concat(sp.Fragments, sp.Syntax), func(d spec.Definition) bool { return !d.Used }) {
			t.Errorf("%s has an unused fragment or syntax rule", name)
		}
	}
}

func TestInheritedFragmentsMayGoUnused(t *testing.T) {
	base := filepath.Join(t.TempDir(), "base.yaml")
	if err := os.WriteFile(base, []byte(`{fragments: {D: '\d'}, other: {N: '{{D}}'}}`), 0o666); err != nil {
		t.Fatal(err)
	}
	if got := brief(checkText(t, "{extends: '"+base+"', other: {N: x}}")); len(got) > 0 {
		t.Errorf("got %q", got)
	}
}

func TestSlowPathNotes(t *testing.T) {
	var got []string
	for _, f := range checkText(t, `
comments: {block: {start: '(*', end: '*)', nested: true}}
other: {FAST: '\bx(?!y)', BIG: '[01]*1[01]{24}', TWICE: '(a)\1'}`) {
		if !f.Code.IsNote() {
			t.Errorf("%s is no note", f.Text())
		} else if f.Code == SlowPath {
			_, why, _ := strings.Cut(f.Message, ": ")
			why, _, _ = strings.Cut(why, ",")
			got = append(got, f.Subject+": "+why)
		}
	}
	if want := []string{"(*: it nests", "BIG: it alone has more than 5000 states", "TWICE: it has a backreference"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestColumnOfAnAlternative(t *testing.T) {
	for value, col := range map[string]int{`é|éa`: 8, `'''|''a'`: 10, `"\\d|\\da"`: 11, `"\x61|ab"`: 6, ">-\n    a|ab": 6} {
		findings := checkText(t, "other:\n  A: "+value)
		if len(findings) != 1 || findings[0].Pos != (spec.Position{File: "s.yaml", Line: 2, Col: col}) {
			t.Errorf("%s: got %v, want column %d", value, findings, col)
		}
	}
}

func TestALongListOfWords(t *testing.T) {
	words := make([]string, 300)
	for i := range words {
		words[i] = fmt.Sprintf("w%03d", i)
	}
	got := brief(checkText(t, "other: {W: '"+strings.Join(words, "|")+"|w123x'}"))
	if want := []string{`dead-alternative W by w123 on "w123x"`}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, name := range grammars.Names() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				sp, err := grammars.Load(name)
				if err == nil {
					_, err = Check(sp)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
