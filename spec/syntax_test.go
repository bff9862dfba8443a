package spec

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

const treeLexicon = "operators: ['+', '(']\nkeywords: [if]\nother: {ID: '[a-z]+', BANG: {match: '!', kind: MARK}}\n"

func TestSyntaxAndTemplateFaults(t *testing.T) {
	for sections, want := range map[string][]string{
		`syntax: {s: 'ID IDD "-" if BANG COMMENT'}`: {
			`4:17: undefined name "IDD"`, `4:21: no operator or keyword has the text "-"`, "4:25: undefined name \"if\"; for the operator or keyword",
			`4:28: undefined name "BANG"; that entry's tokens have the kind MARK`, "4:33: COMMENT is skipped",
		},
		"syntax:\n  s: |\n    ID\n    | 'if' ID nope":                {`7:15: undefined name "nope"`},
		"syntax:\n  s: \"\\\"+\\\" nope\"":                           {`5:13: undefined name "nope"`},
		"syntax:\n  s: '''+'' nope'":                                 {`5:13: undefined name "nope"`},
		`syntax: {s: '(ID', t: 'ID)', u: '"+', v: 'ID + + ID'}`:      {"4:14: this ( is never closed", "4:26: this ) closes nothing", "4:34: this quoted text is never closed", "4:48: a term takes at most"},
		`syntax: {s: 'ID, ID', t: 's^', u: '(ID | s)!'}`:             {`4:16: expected a name, a quoted text or (; to match this character, write ","`, "4:27: ^ applies to tokens, and s is a rule", "4:36: ! applies to tokens"},
		`syntax: {s: 't | ID', t: 'e s e', e: 'ID?'}`:                {"4:10: the cycle s -> t -> s takes no token"},
		`syntax: {s: 'ID (e | ID)*', e: ''}`:                         {"4:17: this repeats something that can be empty"},
		`syntax: {s: 'ID t', t: '"(" t'}`:                            {"4:21: the cycle t -> t never ends"},
		`syntax: {s: 'ID | s', t: '(ID t)+', u: 'nope'}`:             {"4:10: the cycle s -> s takes no token", "4:23: the cycle t -> t never ends", "4:41: undefined"},
		`syntax: {ID: 'MARK', a-b: 'MARK'}`:                          {`4:10: "ID" is both a token kind and a syntax rule`, `4:22: "a-b" cannot be a name`},
		`syntax: {s: 't*', t: [ID], u: 'nope'}`:                      {"4:22: expected a rule", "4:32: undefined"},
		"syntax: {s: '" + strings.Repeat("(", 200) + "'}":            {"4:114: parentheses are nested more than 100 deep"},
		"syntax: {s: '" + strings.Repeat("ID ", 60_000) + "'}":       {"4:10: the syntax passes the limit of 50000 terms"},
		"syntax: {s: ID, _t: ID}\ntemplates: {s: '%t', _t: a, z: a}": {"5:16: a node named after the rule s has no token", "5:22: the rule _t makes no node", `5:29: undefined name "z"`},
		`templates: {ID: 'ab %x', '-': a, '+': a, OP_PLUS: b}`:       {`4:21: "%x" is no verb`, "4:26: no operator or keyword", `4:42: "+" and "OP_PLUS" name the same tokens`},
		`templates: {a: {precedence: 0}, b: {format: x, assoc: up}}`: {"4:13: the template has no format", "4:29: precedence must be", "4:55: assoc must be"},
	} {
		_, err := Parse("s.yaml", []byte(treeLexicon+sections))
		got := strings.Split(fmt.Sprint(err), "\n")
		right := len(got) == len(want)
		for i := 0; right && i < len(want); i++ {
			right = strings.HasPrefix(got[i], "s.yaml:"+want[i])
		}
		if !right {
			t.Errorf("%.100s\ngot\n%v\nwant\n%s", sections, err, strings.Join(want, "\n"))
		}
	}
}

func TestUnusedRules(t *testing.T) {
	sp, err := Parse("s.yaml", []byte(treeLexicon+`syntax: {s: '(a | ID)*', lost: 'ID also?', a: MARK, also: 'lost "+"'}`))
	if err != nil {
		t.Fatal(err)
	}
	if got := slices.DeleteFunc(sp.Syntax, func(d Definition) bool { return d.Used }); len(got) != 2 || got[0].Name != "lost" || got[1].Name != "also" {
		t.Errorf("got %v", got)
	}
}
