package spec

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode"
	"unicode/utf8"

	unicodeenc "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"gopkg.in/yaml.v3"
)

// A document is one YAML file: its tree, and the text to check the tree against.
type document struct {
	*report
	name string
	// maxSize is the limit on the file.
	maxSize int
	root    *yaml.Node
	// text has LF for every line end and one at its end; starts indexes its lines.
	// Runes, because yaml.v3 counts columns in them.
	text   []rune
	starts []int
	// aliased holds the nodes that an alias refers to.
	aliased map[*yaml.Node]bool
}

// parseDocument returns nil if a fault leaves nothing to read.
func parseDocument(r *report, name string, data []byte, maxSize int) *document {
	d := &document{report: r, name: name, maxSize: maxSize, aliased: map[*yaml.Node]bool{}}
	text, ok := d.decode(data)
	if !ok {
		return nil
	}
	roots, err := parseYAML(strings.NewReader(text))
	if err != nil {
		if text, roots, ok = d.repair(text); !ok {
			return nil
		}
	}
	d.index(text)
	d.root = &yaml.Node{Kind: yaml.ScalarNode, Line: 1, Column: 1}
	if len(roots) > 0 {
		d.root = roots[0].Content[0]
	}
	if len(roots) > 1 {
		d.faultf(d.pos(roots[1]), "a second YAML document starts here, and would be ignored; remove the --- line, or put it in single quotes if it is text")
	}
	if d.measure(d.root, map[*yaml.Node]int{}) > d.maxExpanded() {
		return nil
	}
	return d
}

// decode returns the file as UTF-8 with LF line ends.
func (d *document) decode(data []byte) (string, bool) {
	if len(data) > d.maxSize {
		d.faultf(d.at(1, 1), "the file is larger than the limit of %d bytes; split it, or move long tests to files of their own", d.maxSize)
		return "", false
	}
	data, _, err := transform.Bytes(unicodeenc.BOMOverride(transform.Nop), data)
	if err != nil {
		d.faultf(d.at(1, 1), "%v; save the file as UTF-8", err)
		return "", false
	}
	data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
	text := strings.ReplaceAll(string(data), "\r", "\n")
	d.sources[d.name] = strings.Split(text, "\n")
	return text, d.checkCharacters()
}

// checkCharacters refuses what yaml.v3 would refuse without a position, or take for a line end.
func (d *document) checkCharacters() bool {
	clean := true
	for i, line := range d.sources[d.name] {
		at := strings.IndexFunc(line, unfitForYAML)
		if !utf8.ValidString(line) {
			at = 0
			for c, size := utf8.DecodeRuneInString(line); c != utf8.RuneError || size > 1; c, size = utf8.DecodeRuneInString(line[at:]) {
				at += size
			}
		}
		if at < 0 {
			continue
		}
		pos := d.at(i+1, utf8.RuneCountInString(line[:at])+1)
		switch c, _ := utf8.DecodeRuneInString(line[at:]); c {
		case utf8.RuneError:
			d.faultf(pos, "byte 0x%02X is not valid UTF-8; save the file as UTF-8", line[at])
			return false
		case 0:
			d.faultf(pos, "the file has a NUL byte, as a binary file or UTF-16 without a byte order mark does; save it as UTF-8")
			return false
		default:
			d.faultf(pos, `YAML cannot hold the character %U as it is; remove it, or write \u%04X in a pattern or in double quotes`, c, c)
			clean = false
		}
	}
	return clean
}

func unfitForYAML(c rune) bool {
	return unicode.IsControl(c) && c != '\t' || c > unicode.MaxLatin1 && strings.ContainsRune("\u2028\u2029\uFEFF\uFFFE\uFFFF", c)
}

// parseYAML returns the documents that are not empty.
func parseYAML(r io.Reader) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	for dec := yaml.NewDecoder(r); ; {
		root := new(yaml.Node)
		if err := dec.Decode(root); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		if !isBlank(root.Content[0]) {
			roots = append(roots, root)
		}
	}
}

func (d *document) index(text string) {
	d.text = []rune(text + "\n")
	d.starts = []int{0}
	for i, c := range d.text {
		if c == '\n' {
			d.starts = append(d.starts, i+1)
		}
	}
}

// maxExpanded bounds the file with its aliases written out, which can double it with each line.
func (d *document) maxExpanded() int { return 2 * d.maxSize }

// measure returns the size of n with its aliases written out, and refuses one over maxExpanded.
func (d *document) measure(n *yaml.Node, anchored map[*yaml.Node]int) int {
	if n.Kind == yaml.AliasNode {
		d.aliased[n.Alias] = true
		size, closed := anchored[n.Alias]
		if !closed {
			d.faultf(d.pos(n), "the alias *%s does not follow the end of its anchor's value; if it is text, %s", n.Value, useQuotes("*"+n.Value))
			return d.maxExpanded() + 1
		}
		return size
	}
	size := 1 + len(n.Value)
	for _, child := range n.Content {
		part := d.measure(child, anchored)
		if part > d.maxExpanded() {
			return part
		}
		if size += part; size > d.maxExpanded() {
			d.faultf(d.pos(child), "aliases expand the spec past the limit of %d bytes; use fewer, or put this in single quotes if it is text", d.maxExpanded())
			return size
		}
	}
	if n.Anchor != "" {
		anchored[n] = size
	}
	return size
}

func (d *document) at(line, col int) Position { return Position{d.name, line, col} }

func (d *document) pos(n *yaml.Node) Position { return d.at(n.Line, n.Column) }

// from returns the text from n to the end of the file. It is never empty.
func (d *document) from(n *yaml.Node) []rune {
	offset := d.starts[min(n.Line, len(d.starts))-1] + n.Column - 1
	return d.text[min(offset, len(d.text)-1):]
}
