// Package specedit changes the expectations of a spec's tests, and leaves every
// other byte of the file as it is.
//
// A YAML encoder would reflow the whole file, so changes are spliced into the
// text. Each is then parsed again, and kept only if it changed nothing else.
package specedit

import (
	"bytes"
	"errors"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"gopkg.in/yaml.v3"
)

// A Document is the text of a spec that loads, or of a file of expected tokens.
type Document struct {
	encoding encoding.Encoding
	source
}

// Parse returns the Document of a file's bytes.
func Parse(data []byte) (*Document, error) {
	d := &Document{encoding: encoding.Nop}
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE")):
		d.encoding = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xFE\xFF")):
		d.encoding = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\uFEFF")):
		d.encoding = unicode.UTF8BOM
	}
	text, err := d.encoding.NewDecoder().Bytes(data)
	if err != nil {
		return nil, err
	}
	d.source, err = parse(string(text))
	return d, err
}

// Bytes returns the file, in the encoding that it had.
func (d *Document) Bytes() ([]byte, error) { return d.encoding.NewEncoder().Bytes([]byte(d.text)) }

// An Item is one element of a new list.
type Item struct {
	Text string
	// Replaces is the index of the old item whose place this one takes, or
	// Added. The indexes of a list rise.
	Replaces int
}

// Added marks an Item that takes no old item's place.
const Added = -1

func listOf(items []Item) *yaml.Node {
	list := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		list.Content = append(list.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: item.Text})
	}
	return list
}

// SetList makes items the value of key in the test with that index.
func (d *Document) SetList(test int, key string, items []Item) error {
	return d.set(test, key, listOf(items), func(at field) [][]splice {
		if at.value == nil || len(at.value.Content) == 0 {
			return d.replaceValue(at, d.newList(at, items))
		}
		splices := d.editList(at.value, items)
		if len(items) == 0 && !isFlow(at.value) {
			afterKey := d.skipBlank(d.end(at.key)) + len(":")
			if at.value.Anchor != "" {
				afterKey = d.afterProperties(at.value)
			}
			splices = append(splices, insert(afterKey, " []"))
		}
		return [][]splice{splices}
	})
}

// SetWholeList makes items the list in a file that holds only a list, or nothing yet.
func (d *Document) SetWholeList(items []Item) error {
	var splices []splice
	if len(d.root.Content) > 0 && len(d.root.Content[0].Content) > 0 {
		splices = d.editList(d.root.Content[0], items)
	} else {
		if len(d.root.Content) > 0 && !isEmpty(d.root.Content[0]) {
			splices = append(splices, d.remove(d.start(d.root.Content[0]), d.end(d.root.Content[0])))
		}
		if d.lineStart(len(d.text)) < len(d.text) {
			splices = append(splices, insert(len(d.text), d.newline))
		}
		for _, item := range items {
			splices = append(splices, insert(len(d.text), "- "+quote(item.Text, 0)+d.newline))
		}
	}
	text := apply(d.text, splices)
	if !strings.HasPrefix(d.text, d.newline) {
		text = strings.TrimPrefix(text, d.newline) // left by a first line that was removed
	}
	edited, err := parse(text)
	if err != nil || len(items) > 0 && !reflect.DeepEqual(meaning(edited.root, nil).parts, []value{meaning(listOf(items), nil)}) {
		return errEntangled
	}
	d.source = edited
	return nil
}

// SetText makes text the value of key in the test with that index.
func (d *Document) SetText(test int, key, text string) error {
	return d.set(test, key, &yaml.Node{Kind: yaml.ScalarNode, Value: text}, func(at field) [][]splice {
		return d.replaceValue(at, quote(text, at.quoting()))
	})
}

var errEntangled = errors.New("cannot rewrite this test without changing something else, as when an alias shares a part of it; edit it by hand")

// set applies the first of plan's alternatives that gives key the value want.
func (d *Document) set(test int, key string, want *yaml.Node, plan func(field) [][]splice) error {
	at, ok := d.field(test, key)
	if !ok {
		return errEntangled
	}
	for _, splices := range plan(at) {
		edited, err := parse(apply(d.text, splices))
		if err != nil {
			continue
		}
		now, ok := edited.field(test, key)
		if ok && now.value != nil && reflect.DeepEqual(meaning(now.value, nil), meaning(want, nil)) &&
			reflect.DeepEqual(meaning(edited.root, now.key), meaning(d.root, at.key)) {
			d.source = edited
			return nil
		}
	}
	return errEntangled
}

// A value is what a node means, however it is laid out.
type value struct {
	kind  yaml.Kind
	text  string
	parts []value
}

// meaning returns the value of n without the key skip, where that is written.
// An alias of it still has it.
func meaning(n, skip *yaml.Node) value {
	if n.Kind == yaml.AliasNode {
		return meaning(n.Alias, nil)
	}
	v := value{kind: n.Kind, text: n.Value}
	for i := 0; i < len(n.Content); i++ {
		if n.Content[i] == skip {
			i++
			continue
		}
		v.parts = append(v.parts, meaning(n.Content[i], skip))
	}
	return v
}

// A splice replaces text[start:end].
type splice struct {
	start, end int
	text       string
}

func insert(at int, text string) splice { return splice{at, at, text} }

// apply makes the splices. Those that start together keep their order.
func apply(text string, splices []splice) string {
	slices.SortStableFunc(splices, func(a, b splice) int { return a.start - b.start })
	var out strings.Builder
	done := 0
	for _, s := range splices {
		out.WriteString(text[done:max(done, s.start)])
		out.WriteString(s.text)
		done = max(done, s.end)
	}
	return out.String() + text[done:]
}
