package spec

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// A field is a key of a YAML map with its value.
type field struct {
	name  string
	pos   Position
	value *yaml.Node
}

func resolve(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// pairs reads a map with any keys. A key with nothing under it is an empty map.
func (d *document) pairs(n *yaml.Node, what string) []field {
	if !d.undecorated(n) || isBlank(n) {
		return nil
	}
	if n.Kind != yaml.MappingNode {
		d.faultf(d.pos(n), `%s must be a map; write "key: value" on each line, with a space after the colon`, what)
		return nil
	}
	d.checkFlowComments(n)
	fields := make([]field, 0, len(n.Content)/2)
	lines := make(map[string]int, len(n.Content)/2)
	for pair := range slices.Chunk(n.Content, 2) {
		key, ok := d.word(resolve(pair[0]), "a key")
		first, _ := utf8.DecodeRuneInString(key.text)
		switch line, twice := lines[key.text]; {
		case !ok:
		case twice:
			d.faultf(key.pos, "duplicate key %s, first on line %d; rename or remove one", show(key.text), line)
		case pair[0].Tag == "!!merge":
			d.faultf(key.pos, "YAML merge keys are not supported; use extends or include, or put << in single quotes if it is text")
		case unicode.IsSpace(first) && isPlain(pair[0]):
			d.faultf(key.pos, "the line is indented with %U, which is no space to YAML; indent with plain spaces", first)
		case n.Style&yaml.FlowStyle != 0 && isBlank(pair[1]) && !d.hasColon(pair[0]):
			d.faultf(key.pos, "%s has no value; inside { } a comma ends a text, so put that text in single quotes, and write a space after each key's colon", show(key.text))
		default:
			lines[key.text] = key.pos.Line
			fields = append(fields, field{key.text, key.pos, resolve(pair[1])})
		}
	}
	return fields
}

func (d *document) hasColon(key *yaml.Node) bool {
	_, rest := d.typed(key)
	return strings.HasPrefix(restOfLine(rest), ":")
}

// synonyms are what other tools call our keys, and what we call them elsewhere.
var synonyms = map[string]string{
	"pattern": "match", "regex": "match", "text": "match", "match": "text", "start": "text",
	"rules": "other", "tokens": "other", "states": "modes", "open": "start", "close": "end", "expect": "want",
	"mode": "push", "type": "kind", "ignore": "skip", "hidden": "skip", "skip": "whitespace",
	"case_insensitive": "ignore_case", "definitions": "fragments", "import": "extends",
}

// fields reads a map with known keys. A misspelled key is reported and then read
// as the one that was meant, so that it causes no further faults and hides none.
func (d *document) fields(n *yaml.Node, what string, known []string) []field {
	pairs := d.pairs(n, what)
	fields := make([]field, 0, len(known))
	for _, f := range pairs {
		if !slices.Contains(known, f.name) {
			meant := synonyms[f.name]
			if !slices.Contains(known, meant) {
				meant = d.nearest(f.name, slices.Values(known))
			}
			if meant == "" {
				fix := what + " takes " + strings.Join(known, ", ")
				if slices.Contains(known, "other") && f.name == strings.ToUpper(f.name) {
					fix = `if it is a rule, indent it under "other:"`
				}
				d.faultf(f.pos, "unknown key %s; %s", show(f.name), fix)
				continue
			}
			d.faultf(f.pos, "unknown key %s; did you mean %s?", show(f.name), show(meant))
			f.name = meant
			if has(fields, meant) || has(pairs, meant) {
				continue
			}
		}
		fields = append(fields, f)
	}
	return fields
}

func has(fields []field, name string) bool {
	return slices.ContainsFunc(fields, func(f field) bool { return f.name == name })
}

// isLongForm tells a map of options from a text that YAML took for one, such as {a} or {{DIGIT}}.
func isLongForm(n *yaml.Node, known []string) bool {
	if n.Kind != yaml.MappingNode {
		return false
	}
	for pair := range slices.Chunk(n.Content, 2) {
		if !isBlank(pair[1]) || slices.Contains(known, pair[0].Value) {
			return true
		}
	}
	return false
}

// items reads a list. Any other value is a list of one.
func (d *document) items(n *yaml.Node) []*yaml.Node {
	if n.Kind != yaml.SequenceNode {
		return []*yaml.Node{n}
	}
	if !d.undecorated(n) {
		return nil
	}
	d.checkFlowComments(n)
	items := make([]*yaml.Node, len(n.Content))
	for i, item := range n.Content {
		items[i] = resolve(item)
	}
	return items
}

// checkFlowComments refuses [+, #, -, which drops the rest of its line in silence.
func (d *document) checkFlowComments(n *yaml.Node) {
	if n.Style&yaml.FlowStyle == 0 {
		return
	}
	check := func(after *yaml.Node, rest []rune) {
		gap := slices.IndexFunc(rest, func(c rune) bool { return c != ' ' && c != ',' })
		if gap < 0 || rest[gap] != '#' {
			return
		}
		if comment := restOfLine(rest[gap:]); !strings.HasPrefix(comment, "# ") && (comment == "#" || strings.Contains(comment, ",")) {
			col := after.Column + len(d.from(after)) - len(rest) + gap
			d.faultf(d.at(after.Line, col), "YAML reads # as the start of a comment, and drops the rest of the line; put it in single quotes, or a space after it")
		}
	}
	check(n, d.from(n)[1:])
	for _, item := range n.Content {
		if item.Kind == yaml.ScalarNode && !isBlank(item) && !d.folded(item) {
			_, rest := d.typed(item)
			check(item, rest)
		}
	}
}
