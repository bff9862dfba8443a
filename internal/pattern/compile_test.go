package pattern

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestWhatNeedsRegexp2(t *testing.T) {
	for irregular, sources := range map[string][]string{
		"": {
			`a*b`, `\w+\b`, `(?m)^a$`, `\Aa\Z`, `\Ga|\Gb`, `(a)(?<n>b)`, `a(?!\w)`, `(?<![.\d])a`, `a(?=\s|$)`, `a(?!\s|$)`,
			`(?<=^|\s)a`, `a(?=b+c*)`, `a(?=(?!b)\w)`, `a(?=\b)`, `(?i)[a-z-[aeiou]]`, `[(?>*+]`, `\(?>`, `\++`, `\x{61}+`,
			`\p{L}+`, `(?x)a#(?>`, `(?#a*+)b`, `\Q*+\E`, `a{x}+`, `(?:a*|b)*`, `(?:|a)+?b`,
		},
		"a backreference":                         {`(a)\1`, `(?<q>a)\k<q>`},
		"a conditional":                           {`(a)?(?(1)b)`, `(?(?=a)ab|c)`},
		"a balancing group":                       {`(?<o>a)(?<-o>b)`},
		"an atomic group":                         {`(?>a*)a`},
		"a possessive quantifier":                 {`a*+a`, `a{1,2}+a`, `(?x)a* +a`, `a?(?#)+a`},
		"a lookahead of more than one character":  {`a(?=bc)`, `a(?!b*c)`, `a(?=b\b)`, `a(?!$)`},
		"a lookbehind of more than one character": {`(?<=ab)c`, `(?<!\ba)c`},
		`\G after the start`:                      {`a?\Gb`, `(?:\Ga)+`},
		`\R`:                                      {`\R`},
		`\X`:                                      {`\X`},
	} {
		for _, source := range sources {
			p := mustCompile(t, source, Options{})
			if p.Irregular != irregular || p.ReadsBack != strings.Contains(irregular, "lookbehind") {
				t.Errorf("%#q: Irregular %q and ReadsBack %v, want %q", source, p.Irregular, p.ReadsBack, irregular)
			}
		}
	}
}

func TestFilterIsSelective(t *testing.T) {
	for _, c := range []struct {
		source, input string
		fires         int
	}{
		{`\[(=*)\[.*?\]\1\]`, "[==[x]==]", 6},
		{`\[(=*)\[.*?\]\1\]`, "[1]", -1},
		{`(?=//)\S+`, "word", -1},
		{`(?<=ab)c`, "c", -1},
		{`(?>a+)b`, "aac", -1},
		{`(a)?(?(1)b|c)`, "d", -1},
	} {
		if got := filterFires(mustCompile(t, c.source, Options{}).Root, []rune(c.input), 0); got != c.fires {
			t.Errorf("%#q on %q: fires at %d, want %d", c.source, c.input, got, c.fires)
		}
	}
}

var testFragments = map[string]string{
	"DIGIT":   `[0-9]`,
	"AB":      `a|b`,
	"NUMBER":  `{{DIGIT}}+`,
	"GROUP":   `(x)`,
	"LOOPS":   `(a{2,4})+`,
	"TWICE":   `(.)\1`,
	"NAMED":   `(?<q>.)\k<q>`,
	"NESTED":  `(-){{TWICE}}\1`,
	"PAIRS":   `(?<o>\()+(?<-o>\))+(?(o)(?!))`,
	"FOLDED":  `(?i)k`,
	"SPACED":  `(?x) a b # {{MISSING}} (`,
	"BLANK":   `a #`,
	"QUOTED":  `\Q(`,
	"OCTAL":   `\12`,
	"WORD":    `(?(q)q|r)`,
	"LOOKS":   `(?(?=a)a|b)`,
	"lex.odd": `o`,
	"OPEN":    `a)|(b`,
	"BAD":     `[z-a]`,
	"OUTSIDE": `\1`,
	"LOST":    `{{MISSING}}`,
	"VIA":     `{{LOST}}`,
	"PING":    `a{{PONG}}`,
	"PONG":    `b{{PING}}`,
}

func TestMatch(t *testing.T) {
	for _, c := range []struct{ source, input, want string }{
		{`{{AB}}+c`, "abc", "abc"},
		{`{{NUMBER}}\.{{NUMBER}}`, "12.5.", "12.5"},
		{`{{GROUP}}(y)\1`, "xyy", "xyy"},
		{`{{NAMED}}(?<n>y)\1`, "xxyy", "xxyy"},
		{`(y){{TWICE}}{{TWICE}}\1`, "yaabby", "yaabby"},
		{`(?<q>y){{NAMED}}\k<q>`, "yxxy", "yxxy"},
		{`{{LOOPS}}`, "aaaaa", "aaaa"},
		{`{{NESTED}}`, "-aa-", "-aa-"},
		{`(?n){{TWICE}}`, "aa", "aa"},
		{`{{PAIRS}}{{PAIRS}}`, "(())()", "(())()"},
		{`{{FOLDED}}k`, "KK", ""},
		{`(?i){{AB}}`, "A", "A"},
		{`{{SPACED}} c`, "ab c", "ab c"},
		{`(?x) {{BLANK}} b # {{MISSING}}`, "a #b", "a #b"},
		{`{{QUOTED}}+`, "((", "(("},
		{strings.Repeat("()", 12) + `{{OCTAL}}`, "\n", "\n"},
		{`(?<q>){{WORD}}`, "r", "r"},
		{`{{LOOKS}}(c)\1`, "acc", "acc"},
		{`(x)?(?i)(?(1){{AB}}|c)`, "xa", "xa"},
		{`{{lex.odd}}`, "o", "o"},
		{`{{{DIGIT}}}`, "{1}", "{1}"},
		{`{{2}}`, "{{}", "{{}"},
		{`{{.*?}}`, "{{ x }}", "{{ x }}"},
		{`\{{AB}}[{{}}]`, "{{AB}}}", "{{AB}}}"},
		{`\Q{{AB}}\E`, "{{AB}}", "{{AB}}"},

		{`[^\P{IsGreek}]+`, "αβa", "αβ"},
		{`[\p{IsGreek}-a]+`, "α-ab", "α-a"},
		{`\\p{IsGreek}`, `\p{IsGreek}`, `\p{IsGreek}`},
		{`(?i)[a-z-[d-w-[m-o]]]+`, "aMzE", "aMz"},
		{`(?i)[^a-c-[x]]+`, "dX", "d"},
		{`(?i).(?<=[a-z-[e]])`, "E", ""},
		{`(?i)[a-[a]]`, "A", ""},
		{`[+-\-a]+`, "+,-ab", "+,-a"},
		{`\uD83D[\uDE00-\uDE4F]`, "😁", "😁"},
		{`(?:\ud83d\ude00)+`, "😀😀😁", "😀😀"},
		{`[^\uD800-\uDBFF\uDC00-\uDFFF]`, "a", "a"},
	} {
		text := []rune(c.input)
		length := checkedMatch(t, mustCompile(t, c.source, Options{Fragments: testFragments}), text, 0)
		if got := string(text[:max(length, 0)]); got != c.want {
			t.Errorf("%#q on %q: got %q, want %q", c.source, c.input, got, c.want)
		}
	}
}

func TestIgnoreCaseHoldsInFragments(t *testing.T) {
	p := mustCompile(t, `x{{AB}}[a-z-[e]](?-i)y{{AB}}`, Options{IgnoreCase: true, Fragments: testFragments})
	for text, want := range map[string]bool{"XAFyb": true, "XAFyB": false, "XAEyb": false, "XAFYb": false} {
		if p.MatchesWhole(text) != want {
			t.Errorf("%q: want %v", text, want)
		}
	}
}

func TestListsFragments(t *testing.T) {
	p := mustCompile(t, `{{NUMBER}}{{AB}}{{NUMBER}}(?#{{GROUP}})`, Options{Fragments: testFragments})
	if want := []string{"AB", "DIGIT", "NUMBER"}; !slices.Equal(p.Fragments, want) {
		t.Errorf("got %v, want %v", p.Fragments, want)
	}
}

func TestHints(t *testing.T) {
	for source, want := range map[string]string{
		`[[:alpha:]]+`:  `[:alpha:] matches only "["`,
		`(?i){{DIGIT}}`: "",
		`(?x) {{AB}}`:   "",
	} {
		got := strings.Join(mustCompile(t, source, Options{Fragments: testFragments}).Hints, "\n")
		if !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%#q: got %q, want %q", source, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for source, want := range map[string]string{
		`a)|(b`:               `unexpected ); write \) for the character`,
		`(a`:                  `missing closing ); close the group`,
		`a\`:                  `write \\ for the character`,
		`[a`:                  `close the class`,
		`+`:                   `write \*, \+, \? or \{`,
		`(?P<n>a)`:            `unrecognized grouping construct: (?P; groups are`,
		`[z-\n]`:              `[z-\n] range in reverse order; swap its ends`,
		`[a-\-]`:              `range in reverse order`,
		`\p{IsKlingon}`:       `'IsKlingon'; use a category`,
		`\p{Sb}T`:             `the property Sb needs a value`,
		`[a\P{Word_Break}]*b`: `needs a value`,
		`[a-\p{IsGreek}]`:     `write \- for a hyphen`,
		`\uD83D`:              `write one as \x{1F600}`,
		`[\uD800-\uDFFF]`:     `[\x{10000}-\x{10FFFF}]`,
		`\uD83D\uDE00+`:       `write (?:\uD83D\uDE00)+`,
		`[a\uD83D\uDE01]`:     `write \x{1F601}`,
		`[{{DIGIT}}_]`:        `{{DIGIT}} is a group and cannot stand inside [...]; write (?:{{DIGIT}}|[_])`,
		`[{{DIGIT}}{{AB}}]`:   `write (?:{{DIGIT}}|{{AB}})`,
		`[^{{DIGIT}}_]`:       `write (?:(?!{{DIGIT}})[^_])`,
		`[^{{DIGIT}}]`:        `write (?:(?!{{DIGIT}})[\s\S])`,
		`[{{DIGIT}}^]`:        `write (?:{{DIGIT}}|[\^])`,
		`{{GROUP}}\1`:         `undefined group number 1`,
		`{{NAMED}}\k<q>`:      `undefined group name q`,
		`(a){{OUTSIDE}}`:      `in fragment {{OUTSIDE}}: reference to undefined group number 1`,
		`{{OPEN}}`:            `in fragment {{OPEN}}: unexpected )`,
		`{{AB}}{{BAD}}`:       `in fragment {{BAD}}: [z-a] range in reverse order`,
		`{{PING}}`:            `uses itself (PING -> PONG -> PING)`,
		`(?:a{1000}){1000}`:   `longer than 100000 characters`,
		`(?:a{1,999}b){999}`:  `longer than 100000 characters`,
		`(?=\w{2147483647})`:  `longer than 100000 characters`,

		strings.Repeat("a", maxLength+1):                      "longer than 100000 bytes",
		strings.Repeat("(", maxNesting+1):                     "more than 200 deep",
		strings.Repeat("[a-", maxNesting+2):                   "more than 200 deep",
		strings.Repeat("(", 99) + strings.Repeat("b){9}", 99): "longer than 100000 characters",
	} {
		_, err := Compile(source, Options{Fragments: testFragments})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%#.40q: got %v, want %s", source, err, want)
		}
	}
}

func TestLimitsAdmitTheirNumber(t *testing.T) {
	mustCompile(t, fmt.Sprintf("a{%d}", maxUnrolled), Options{})
	mustCompile(t, strings.Repeat("a", maxLength), Options{})
	mustCompile(t, strings.Repeat("(", maxNesting)+strings.Repeat(")", maxNesting), Options{})
}

func TestFragmentBombs(t *testing.T) {
	for uses, want := range map[int]error{1: errNesting, 2: errLength} {
		fragments := map[string]string{"F0": ""}
		levels := 300 / (uses * uses)
		for i := range levels {
			fragments[fmt.Sprint("F", i+1)] = strings.Repeat(fmt.Sprintf("{{F%d}}", i), uses)
		}
		if _, err := Compile(fmt.Sprintf("{{F%d}}", levels), Options{Fragments: fragments}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}

func TestFaultsNameTheirFragment(t *testing.T) {
	for name, want := range map[string]struct {
		fails       bool
		in, unknown string
	}{
		"NESTED": {},
		"BAD":    {fails: true, in: "BAD"},
		"OPEN":   {fails: true, in: "OPEN"},
		"PING":   {fails: true, in: "PING"},
		"LOST":   {fails: true, in: "LOST", unknown: "MISSING"},
		"VIA":    {fails: true, in: "LOST", unknown: "MISSING"},
	} {
		_, err := Compile("{{"+name+"}}", Options{Fragments: testFragments})
		var in, unknown string
		if fault, ok := errors.AsType[*FragmentError](err); ok {
			in = fault.Name
		}
		if fault, ok := errors.AsType[*UnknownFragmentError](err); ok {
			unknown = fault.Name
		}
		if (err != nil) != want.fails || in != want.in || unknown != want.unknown {
			t.Errorf("%s: got %v, want %+v", name, err, want)
		}
	}
}

// Without its \G, a failed attempt would try every later position too.
func TestHopelessPatternStaysAnchored(t *testing.T) {
	tree, err := parse(mustCompile(t, `a(?!)`, Options{}).Anchored)
	if err != nil || !strings.Contains(tree.Dump(), "Start") {
		t.Errorf("got %v, %v", tree, err)
	}
}

func TestMatchesWholeNeverRunsAway(t *testing.T) {
	digits := strings.Repeat("1", 60)
	p := mustCompile(t, `(?:[0-9]+_?)+L|[0-9]+`, Options{})
	if !p.MatchesWhole(digits) || p.MatchesWhole(digits+"_") {
		t.Error("want the digits alone to match whole")
	}
}

// goPatterns has the patterns of a scanner for Go.
var goPatterns = []string{
	`[\p{L}_][\p{L}\p{Nd}_]*`, `{{DECIMALS}}|0[xX]_?{{HEX}}|0[bB](?:_?[01])+|0[oO]?(?:_?[0-7])+`, `{{FLOAT}}`,
	`(?:{{FLOAT}}|{{DECIMALS}})i`, `'(?:[^'\\\n]|{{ESCAPE}})'`, `"(?:[^"\\\n]|{{ESCAPE}})*"`, "`[^`]*`", `[ \t\r\n]+`, `\w+\b`,
}

func BenchmarkCompileGo(b *testing.B) {
	opts := Options{Fragments: map[string]string{
		"DECIMALS": `[0-9](?:_?[0-9])*`,
		"HEX":      `[0-9a-fA-F](?:_?[0-9a-fA-F])*`,
		"EXPONENT": `[eE][+-]?{{DECIMALS}}`,
		"FLOAT":    `{{DECIMALS}}\.{{DECIMALS}}?{{EXPONENT}}?|{{DECIMALS}}{{EXPONENT}}|\.{{DECIMALS}}{{EXPONENT}}?|0[xX]_?{{HEX}}(?:\.{{HEX}}?)?[pP][+-]?{{DECIMALS}}`,
		"ESCAPE":   `\\(?:[abfnrtv\\'"]|[0-7]{3}|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})`,
	}}
	for b.Loop() {
		categoryCache.Clear()
		for _, source := range goPatterns {
			mustCompile(b, source, opts)
		}
	}
}

func BenchmarkMatchesWhole(b *testing.B) {
	p := mustCompile(b, goPatterns[0], Options{})
	for b.Loop() {
		p.MatchesWhole("interface")
	}
}
