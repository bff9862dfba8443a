package spec

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// YAML gives a meaning to most punctuation and changes some values in silence.
// The methods here compare a value with what was typed, and either return the
// text that the author meant or report a fault and return false.

// A located is a text and the place where it was written.
type located struct {
	text string
	pos  Position
}

const (
	quotedStyles = yaml.SingleQuotedStyle | yaml.DoubleQuotedStyle
	blockStyles  = yaml.LiteralStyle | yaml.FoldedStyle
)

func isPlain(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style&(quotedStyles|blockStyles) == 0
}

// isBlank reports that nothing but a comment stands where a value could.
func isBlank(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.Style == 0 && n.Value == "" && n.Anchor == ""
}

func isNone(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "none" }

// scalar reads any single value, even an empty one. What says what is expected.
func (d *document) scalar(n *yaml.Node, what string) (located, bool) {
	pos := d.pos(n)
	switch {
	case !d.undecorated(n):
	case n.Kind != yaml.ScalarNode:
		d.refuseCollection(n, what)
	case isBlank(n):
		if _, rest := d.typed(n); startsComment(rest) {
			d.faultf(pos, "expected %s, but YAML reads # as the start of a comment; %s", what, useQuotes(restOfLine(rest)))
		} else {
			d.faultf(pos, "expected %s, but there is no value; write one, in single quotes if it holds a comma, a colon or a bracket", what)
		}
	case n.Style&blockStyles != 0 && strings.TrimSpace(n.Value) == "":
		d.faultf(pos, "YAML reads %c as the start of a block of text; %s", d.from(n)[0], useQuotes(firstWord(d.from(n))))
	case isPlain(n) && inCurlyQuotes(n.Value):
		d.faultf(pos, "curly quotes are ordinary characters to YAML; use straight single quotes")
	default:
		return located{n.Value, pos}, true
	}
	return located{pos: pos}, false
}

// undecorated refuses a tag, and an anchor without an alias: each swallows the start of a text.
func (d *document) undecorated(n *yaml.Node) bool {
	isBlockMap := n.Kind == yaml.MappingNode && n.Style == 0 // it starts where its first key does
	switch text := d.from(n); {
	case n.Style&yaml.TaggedStyle != 0 || text[0] == '!' && !isBlockMap:
		d.faultf(d.pos(n), "YAML reads a leading ! as a tag; %s", useQuotes(decorated(n, text)))
	case n.Anchor != "" && n.Kind == yaml.ScalarNode && !d.aliased[n]:
		d.faultf(d.pos(n), "YAML reads a leading & as an anchor; %s", useQuotes(decorated(n, text)))
	default:
		return true
	}
	return false
}

// decorated returns the tag or anchor at the start of text, with the value that it was part of.
func decorated(n *yaml.Node, text []rune) string {
	if word := firstWord(text); len(word) > 1 && strings.HasSuffix(word, ",") {
		return strings.TrimSuffix(word, ",")
	}
	return strings.TrimSpace(firstWord(text) + " " + n.Value)
}

func (d *document) refuseCollection(n *yaml.Node, what string) {
	found := "a list"
	if n.Kind == yaml.MappingNode {
		found = "a map"
	}
	d.faultf(d.pos(n), "expected %s, but YAML reads this as %s; if it is text, put it in single quotes", what, found)
}

func inCurlyQuotes(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	last, _ := utf8.DecodeLastRuneInString(text)
	return (first == '‘' && last == '’' || first == '“' && last == '”') && utf8.RuneCountInString(text) > 2
}

// word reads a name or a path.
func (d *document) word(n *yaml.Node, what string) (located, bool) {
	w, ok := d.scalar(n, what)
	if ok && (w.text == "" || strings.ContainsFunc(w.text, unicode.IsControl)) {
		d.faultf(w.pos, "expected %s, but found %s; write it on one line, in single quotes if it holds a backslash", what, show(w.text))
		return w, false
	}
	return w, ok
}

func (d *document) flag(n *yaml.Node) bool {
	w, ok := d.scalar(n, "true or false")
	if ok && !strings.EqualFold(w.text, "true") && !strings.EqualFold(w.text, "false") {
		d.faultf(w.pos, "expected true or false, but found %s", show(w.text))
	}
	return strings.EqualFold(w.text, "true")
}

// verbatim reads a value that may hold a #. That starts a comment only if a space and more follow.
func (d *document) verbatim(n *yaml.Node, what string) (located, bool) {
	t, ok := d.scalar(n, what)
	if ok && isPlain(n) {
		if _, rest := d.typed(n); startsComment(rest) && !strings.HasPrefix(restOfLine(rest), "# ") {
			return t, d.refuseComment(n)
		}
	}
	return t, ok
}

// prose reads a message or an input, in which any # is likely to be meant.
func (d *document) prose(n *yaml.Node, what string) (located, bool) {
	t, ok := d.scalar(n, what)
	if _, rest := d.typed(n); ok && isPlain(n) && startsComment(rest) {
		return t, d.refuseComment(n)
	}
	return t, ok
}

func (d *document) refuseComment(n *yaml.Node) bool {
	d.faultf(d.pos(n), "YAML ends this text at the #, which it reads as a comment; %s", useQuotes(restOfLine(d.from(n))))
	return false
}

// literal reads the text of an operator, a keyword or a comment mark.
func (d *document) literal(n *yaml.Node) (located, bool) {
	t, ok := d.verbatim(n, "text")
	switch {
	case !ok:
	case t.text == "":
		d.faultf(t.pos, "the text is empty; write one or more characters in single quotes, and a quote itself as ''''")
	case len(t.text) > maxText:
		d.faultf(t.pos, "the text is longer than the limit of %d bytes; check its single quotes, or match it with a rule", maxText)
	case n.Style&blockStyles != 0 || d.folded(n):
		d.faultf(t.pos, "YAML joins this text with the lines below it; put it on one line in single quotes, and write a quote itself as ''''")
	default:
		// "\n" is a line end, but "\nabla" is hardly a line end and "abla".
		return t, d.checkEscapes(n, func(escape, next rune, _ string) bool {
			return strings.ContainsRune("xuU", escape) || strings.ContainsRune("tnrfv0ae", escape) && !unicode.IsLetter(next)
		})
	}
	return t, false
}

// pattern reads a regular expression, without the line end that closes a block.
func (d *document) pattern(n *yaml.Node) (located, bool) {
	t, ok := d.verbatim(n, "a pattern")
	multiline := d.folded(n)
	if n.Style&blockStyles != 0 {
		t.text = strings.Trim(t.text, "\n")
		multiline = strings.Contains(t.text, "\n") || !strings.Contains(d.lineAfter(n), t.text)
	}
	if n.Style&yaml.DoubleQuotedStyle != 0 && strings.Contains(t.text, `\`) {
		d.unescaped[t.pos] = true
	}
	switch {
	case !ok:
	case t.text == "":
		d.faultf(t.pos, "the pattern is empty; write one in single quotes")
	case multiline && !ignoresBlanks(t.text):
		d.faultf(t.pos, "the line breaks in this pattern would have to be matched; put it on one line in single quotes, or start it with (?x)")
	case multiline && n.Style&yaml.LiteralStyle == 0 && strings.Contains(t.text, " #"):
		d.faultf(t.pos, "YAML joins the lines of this pattern, so a # comment would hide the rest; use a | block, or one line in single quotes")
	default:
		// An escape is harmless if YAML and .NET make the same character of it.
		return t, d.checkEscapes(n, func(escape, next rune, hex string) bool {
			if code, err := strconv.ParseInt(hex, 16, 32); err == nil {
				return !strings.ContainsRune(`\^$.|?*+-()[]{}`, rune(code))
			}
			return strings.ContainsRune("tnrfvae", escape) || escape == '0' && !unicode.IsDigit(next)
		})
	}
	return t, false
}

// ignoresBlanks reports that a pattern starts by switching on the option x.
func ignoresBlanks(pattern string) bool {
	options, ok := strings.CutPrefix(pattern, "(?")
	return ok && strings.HasPrefix(strings.TrimLeft(options, "imns"), "x")
}

// checkEscapes refuses the escapes in double quotes that the author may not have meant for YAML.
func (d *document) checkEscapes(n *yaml.Node, meant func(escape, next rune, hex string) bool) bool {
	if n.Style&yaml.DoubleQuotedStyle == 0 {
		return true
	}
	typed, _ := d.typed(n)
	for i := 0; i+2 < len(typed); i++ {
		if typed[i] != '\\' {
			continue
		}
		i++
		escape := typed[i]
		digits := map[rune]int{'x': 2, 'u': 4, 'U': 8}[escape]
		if !strings.ContainsRune("\\\"/ \n", escape) && !meant(escape, typed[i+1], string(typed[i+1:i+1+digits])) {
			d.faultf(d.pos(n), `in double quotes YAML replaces \%c with another character; %s`, escape, useQuotes(string(typed[1:len(typed)-1])))
			return false
		}
	}
	return true
}

// typed splits the file at the end of a plain or quoted scalar, whose quotes
// it keeps. Of a plain scalar on several lines it takes the first.
func (d *document) typed(n *yaml.Node) (scalar, rest []rune) {
	text := d.from(n)
	for n.Anchor != "" && len(text) > 1 && (text[0] == '&' || unicode.IsSpace(text[0])) {
		if text[0] == '&' {
			text = text[min(len(n.Anchor), len(text)-2):]
		}
		text = text[1:]
	}
	end := 0
	if n.Style&quotedStyles == 0 {
		for _, c := range n.Value {
			if text[end] != c || c == '\n' {
				break
			}
			end++
		}
		return text[:end], text[end:]
	}
	quote := text[0]
	for end = 1; end < len(text)-1; end++ {
		if quote == '"' && text[end] == '\\' || quote == '\'' && text[end] == quote && text[end+1] == quote {
			end++
		} else if text[end] == quote {
			return text[:end+1], text[end+1:]
		}
	}
	return nil, text
}

// folded reports that YAML made a space of a line break in a plain or quoted scalar.
func (d *document) folded(n *yaml.Node) bool {
	typed, _ := d.typed(n)
	if isPlain(n) {
		return len(typed) < utf8.RuneCountInString(n.Value)
	}
	for i, c := range typed {
		if c == '\n' && (n.Style&yaml.DoubleQuotedStyle == 0 || i == 0 || typed[i-1] != '\\') {
			return true
		}
	}
	return false
}

// lineAfter returns the first line of a block scalar.
func (d *document) lineAfter(n *yaml.Node) string {
	if lines := d.sources[d.name]; n.Line < len(lines) {
		return lines[n.Line]
	}
	return ""
}

func startsComment(text []rune) bool {
	i := slices.IndexFunc(text, func(c rune) bool { return c != ' ' && c != '\t' })
	return i >= 0 && text[i] == '#'
}

func restOfLine(text []rune) string {
	const enough = 200 // for a message; a whole spec may stand on one line
	return firstLine(string(text[:min(len(text), enough)]))
}

func firstWord(text []rune) string {
	word, _, _ := strings.Cut(restOfLine(text), " ")
	return word
}
