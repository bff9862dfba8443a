package specedit

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// A source is YAML text and its nodes. The parser tells where a node starts;
// the methods here find where it ends.
type source struct {
	text       string
	root       *yaml.Node
	lineStarts []int
	newline    string // as the file has it
}

// lineBreak matches what the YAML parser counts as the end of a line.
var lineBreak = regexp.MustCompile(`\r\n|[\r\n\x{85}\x{2028}\x{2029}]`)

func parse(text string) (source, error) {
	s := source{text: text, root: new(yaml.Node), lineStarts: []int{0}, newline: "\n"}
	for _, match := range lineBreak.FindAllStringIndex(text, -1) {
		s.lineStarts = append(s.lineStarts, match[1])
	}
	if first := s.lineEnd(0); first < len(text) {
		s.newline = lineBreak.FindString(text[first:])
	}
	return s, yaml.Unmarshal([]byte(text), s.root)
}

// A field is a key of a test. Its key and value are nil if the test lacks it.
type field struct {
	name             string
	test, key, value *yaml.Node
}

func (s source) field(test int, name string) (field, bool) {
	if len(s.root.Content) == 0 {
		return field{}, false
	}
	_, tests := lookup(s.root.Content[0], "tests")
	if tests == nil || test >= len(tests.Content) || len(tests.Content[test].Content) == 0 {
		return field{}, false
	}
	f := field{name: name, test: tests.Content[test]}
	f.key, f.value = lookup(f.test, name)
	return f, true
}

func lookup(mapping *yaml.Node, name string) (key, value *yaml.Node) {
	for i := 0; i+1 < len(mapping.Content); i += 2 {
		if mapping.Content[i].Value == name {
			return mapping.Content[i], mapping.Content[i+1]
		}
	}
	return nil, nil
}

// start returns where n starts, anchor and tag included.
func (s source) start(n *yaml.Node) int {
	at := s.lineStarts[min(n.Line, len(s.lineStarts))-1]
	for range n.Column - 1 {
		_, size := utf8.DecodeRuneInString(s.text[at:])
		at += size
	}
	return at
}

// afterProperties returns where n's anchor and tag end, or its start without them.
func (s source) afterProperties(n *yaml.Node) int {
	at := s.start(n)
	for _, has := range []bool{n.Anchor != "", n.Style&yaml.TaggedStyle != 0} {
		if has {
			at = s.until(s.skipBlank(at), " \t\r\n")
		}
	}
	return at
}

// body returns where n starts, after its anchor and tag.
func (s source) body(n *yaml.Node) int { return s.skipBlank(s.afterProperties(n)) }

// end returns where the last character of n ends.
func (s source) end(n *yaml.Node) int {
	switch {
	case n.Kind == yaml.AliasNode:
		return s.start(n) + len("*") + len(n.Value)
	case n.Kind == yaml.ScalarNode:
		return s.scalarEnd(n)
	case !isFlow(n):
		return s.end(n.Content[len(n.Content)-1])
	case len(n.Content) == 0:
		return s.skipBlank(s.body(n)+1) + 1
	}
	at := s.end(n.Content[len(n.Content)-1])
	if comma, ok := s.commaAfter(at); ok {
		at = comma + 1
	}
	return s.skipBlank(at) + 1
}

func (s source) scalarEnd(n *yaml.Node) int {
	if isEmpty(n) {
		return s.afterProperties(n)
	}
	at := s.body(n)
	switch {
	case n.Style&yaml.DoubleQuotedStyle != 0:
		for at++; s.text[at] != '"'; at++ {
			if s.text[at] == '\\' {
				at++
			}
		}
		return at + 1
	case n.Style&yaml.SingleQuotedStyle != 0:
		for strings.HasPrefix(s.text[at:], "'") {
			at = s.until(at+1, "'") + 1
		}
		return at
	case n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		at = s.lineEnd(at)
	}
	// Without escapes, the words of the value are those of the text.
	for word := range strings.FieldsSeq(n.Value) {
		at += strings.Index(s.text[at:], word) + len(word)
	}
	return at
}

func isFlow(n *yaml.Node) bool { return n.Style&yaml.FlowStyle != 0 }

// isEmpty reports whether n is the value of a key with nothing after it.
func isEmpty(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style&^yaml.TaggedStyle == 0
}

// commaAfter finds a comma after nothing but white space and comments.
func (s source) commaAfter(at int) (int, bool) {
	at = s.skipBlank(at)
	return at, strings.HasPrefix(s.text[at:], ",")
}

// skipBlank passes white space and comments.
func (s source) skipBlank(at int) int {
	for {
		at = len(s.text) - len(strings.TrimLeft(s.text[at:], " \t\r\n"))
		if !strings.HasPrefix(s.text[at:], "#") {
			return at
		}
		at = s.lineEnd(at)
	}
}

// skipSpaces passes spaces and tabs.
func (s source) skipSpaces(at int) int {
	return len(s.text) - len(strings.TrimLeft(s.text[at:], " \t"))
}

// until returns where the first of chars is from at on, or the end of the text.
func (s source) until(at int, chars string) int {
	if i := strings.IndexAny(s.text[at:], chars); i >= 0 {
		return at + i
	}
	return len(s.text)
}

func (s source) lineStart(at int) int { return strings.LastIndexAny(s.text[:at], "\r\n") + 1 }
func (s source) lineEnd(at int) int   { return s.until(at, "\r\n") }

// startsLine reports whether only indentation stands before at.
func (s source) startsLine(at int) bool { return s.skipSpaces(s.lineStart(at)) == at }

// endsLine reports whether at most a comment stands after at.
func (s source) endsLine(at int) bool { return s.skipBlank(at) >= s.lineEnd(at) }

// breakTo returns a line end, and the indentation that reaches the column of at.
func (s source) breakTo(at int) string {
	return s.newline + strings.Repeat(" ", utf8.RuneCountInString(s.text[s.lineStart(at):at]))
}
