package spec

import (
	"fmt"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// A Test is an input with what it should give. Loading checks only its shape.
type Test struct {
	// Name is optional.
	Name string
	Pos  Position
	// Input is the text to scan, unless File is set.
	Input string
	// File is the path of the input, with the spec's folder joined to it. The
	// expected tokens are then in the file File + ".tokens": see [LoadWant].
	File string
	Want []Want
	// WantPos is where the key want stands. It is zero if the test has none.
	WantPos Position
	// Tree is the expected syntax tree, as an S-expression.
	Tree string
	// TreePos is where the key tree stands. It is zero if the test has none.
	TreePos Position
}

// A Want is an expected token.
type Want struct {
	Pos  Position
	Kind string
	// Line and Col are 0 if the position is not to be checked.
	Line, Col int
	Text      string
	HasText   bool
}

// String returns the form that a spec uses: KIND, KIND@line:col, and either with a space and the text.
func (w Want) String() string {
	s := w.Kind
	if w.Line > 0 {
		s += fmt.Sprintf("@%d:%d", w.Line, w.Col)
	}
	if w.HasText {
		s += " " + w.Text
	}
	return s
}

// LoadWant reads a file of expected tokens: a YAML list like a test's want.
// Its errors are as those of [Load].
func LoadWant(path string) ([]Want, error) {
	data, err := readFile(path, MaxWantSize)
	if err != nil {
		return nil, err
	}
	var want []Want
	r := newReport()
	if d := parseDocument(r, path, data, MaxWantSize); d != nil {
		want = d.want(d.root)
	}
	if err := r.err(); err != nil {
		return nil, err
	}
	return want, nil
}

func (d *document) tests(n *yaml.Node) []Test {
	if isBlank(n) {
		return nil
	}
	var tests []Test
	for _, item := range d.items(n) {
		tests = append(tests, d.test(item))
	}
	return tests
}

func (d *document) test(n *yaml.Node) Test {
	t := Test{Pos: d.pos(n)}
	fields := d.fields(n, "a test", testKeys)
	for _, f := range fields {
		switch f.name {
		case "name":
			t.Name = orNothing(d.word(f.value, "a name")).text
		case "input":
			t.Input = orNothing(d.prose(f.value, "the text to scan")).text
		case "file":
			if path, ok := d.word(f.value, "a path"); ok {
				t.File = beside(path)
			}
		case "want":
			t.Want, t.WantPos = d.want(f.value), f.pos
		case "tree":
			t.TreePos = f.pos
			if !isBlank(f.value) { // a blank one waits for test --update
				t.Tree = strings.TrimSpace(orNothing(d.verbatim(f.value, "a tree")).text)
			}
		}
	}
	switch {
	case has(fields, "input") == has(fields, "file"):
		d.faultf(t.Pos, "a test needs exactly one of input: 'text' and file: PATH")
	case has(fields, "file") && has(fields, "want"):
		d.faultf(t.WantPos, "the expected tokens of a file stand beside it, in %s; remove want", show(t.File+".tokens"))
	}
	return t
}

func (d *document) want(n *yaml.Node) []Want {
	if isBlank(n) {
		return nil
	}
	var list []Want
	for _, item := range d.items(n) {
		text, ok := d.verbatim(item, "a token")
		if !ok {
			continue
		}
		w, ok := parseWant(text)
		if !ok {
			d.faultf(text.pos, "%s is no expected token; write KIND or KIND@line:col, then a space and the text if it is to be checked, all in single quotes", show(text.text))
		}
		list = append(list, w)
	}
	return list
}

func parseWant(item located) (Want, bool) {
	w := Want{Pos: item.pos}
	var head string
	head, w.Text, w.HasText = strings.Cut(item.text, " ")
	kind, place, placed := strings.Cut(head, "@")
	w.Kind = kind
	if placed {
		line, col, _ := strings.Cut(place, ":")
		var lineErr, colErr error
		w.Line, lineErr = strconv.Atoi(line)
		w.Col, colErr = strconv.Atoi(col)
		if lineErr != nil || colErr != nil || w.Line < 1 || w.Col < 1 {
			return w, false
		}
	}
	return w, isName(kind)
}
