package tree_test

import (
	"strings"
	"testing"

	"github.com/scangen/scangen/tree"
)

func rendered(templates *tree.Templates, root *tree.Node) string {
	text, err := templates.Render(root)
	if err != nil {
		return err.Error()
	}
	return text
}

func TestVerbs(t *testing.T) {
	root := must(build("+ a b c", "< ^ . . . >"))
	for format, want := range map[string]string{
		"%t %0%[1]%[-1] 100%% {}":          "+ abc 100% {}",
		"%[:]":                             "abc",
		"%[1:]{, }|%[:-1]{%t}|%[-9:9]{%}}": "b, c|a+b|a}b}c",
		"[%[5:]{,}%[2:1]]":                 "[]",
		"%?2{yes %2}%?3{no %3}%?[-4]{no}":  "yes c",
		"{%+%n%|%[:]{%+%n%|}%-%-%-%n%|}":   "{\n  a\n    b\n      c\n}",
		"%3":                               "1:1: the template for OP_PLUS names child 3, and this node has 3; guard it with %?[3]{...}",
		"%-":                               "1:1: the template for OP_PLUS outdents with %- where nothing is indented",
	} {
		var templates tree.Templates
		if err := templates.Set("OP_PLUS", tree.Template{Format: format}); err != nil {
			t.Fatal(err)
		}
		if got := rendered(&templates, root); got != want {
			t.Errorf("%s: got %q, want %q", format, got, want)
		}
	}
	for _, format := range []string{"%", "%c", "%[x]", "%[:]{", "%?0", "%?[:]{a}", "%[:]{%0}", "%!t", strings.Repeat("%?0{", 99)} {
		if new(tree.Templates).Set("x", tree.Template{Format: format}) == nil {
			t.Errorf("%s was accepted", format)
		}
	}
}

func TestPrecedence(t *testing.T) {
	const sections = `
syntax:
  _e: 'ID | "*" | at | list | "("! ("+" | "-" | "*" | "**" | "<")^ _e _e ")"!'
  at: '":"! _e _e'
  list: '";"! _e _e'
templates:
  '<': {format: '%0 < %1', precedence: 1, assoc: none}
  '"+"': {format: '%0 + %1', precedence: 2}
  OP_STAR: {format: '%0 * %1', precedence: 3}
  '**': {format: '%0 ** %1', precedence: 4, assoc: right}
  at: {format: '%0[%!1]', precedence: 5}
`
	for src, want := range map[string]string{
		"(+ (+ a b) (+ c d))":    "a + b + (c + d)",
		"(** (** a b) (** c d))": "(a ** b) ** c ** d",
		"(< (< a b) (< c d))":    "(a < b) < (c < d)",
		"(+ (* a b) (< c d))":    "a * b + (c < d)",
		": (+ a b) (+ c d)":      "(a + b)[c + d]",
		"; * (- a b)":            "* - a b",
	} {
		root, templates := parse(sections, src)
		if got := rendered(templates, root); got != want {
			t.Errorf("%s: got %s, want %s", src, got, want)
		}
	}
}

func TestOutputGrowsNoFasterThanTheTree(t *testing.T) {
	const depth = 2000
	src := strings.Repeat("(", depth) + "x"
	root, templates := parse("syntax: {p: '\"(\"! (p | ID)'}\ntemplates: {p: '%|.%n%+%0%-'}", src)
	if got := rendered(templates, root); strings.Count(got, "\n") != depth || len(got) > 202*depth {
		t.Errorf("%d bytes: %.100s", len(got), got)
	}
	root, templates = parse("syntax: {p: '\"(\"! (p | ID)'}\ntemplates: {p: '%0%0'}", src)
	if got := rendered(templates, root); !strings.Contains(got, "rendering passed the limit of 1020010 nodes") {
		t.Errorf("got %.100s", got)
	}
}
