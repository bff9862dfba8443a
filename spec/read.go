package spec

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// The keys of each map in a spec. A test holds schema.json to them.
var (
	modeKeys = []string{"whitespace", "operators", "keywords", "comments", "other", "include"}
	specKeys = slices.Concat([]string{"name", "extends", "ignore_case", "fragments"}, modeKeys,
		[]string{"modes", "terminator", "indent", "syntax", "templates", "tests"})
	entryKeys        = []string{"kind", "push", "pop", "after", "not_after", "ignore_case", "boundary"}
	literalKeys      = slices.Concat([]string{"text"}, entryKeys)
	ruleKeys         = slices.Concat([]string{"match"}, entryKeys, []string{"skip", "error", "keywords"})
	commentsKeys     = []string{"line", "block"}
	lineCommentKeys  = []string{"text", "ignore_case", "boundary"}
	blockCommentKeys = []string{"start", "end", "nested", "ignore_case", "boundary"}
	terminatorKeys   = []string{"kind", "after", "not_after", "brackets", "continuation"}
	indentKeys       = []string{"indent", "dedent", "tab_size"}
	templateKeys     = []string{"format", "precedence", "assoc"}
	testKeys         = []string{"name", "input", "file", "want", "tree"}
)

// A reader reads one document into a draft.
type reader struct {
	*document
	draft     *draft
	inherited bool
	// entries are this document's own.
	entries []*entryDraft
}

func (r *reader) readSpec(sections []field) {
	d := r.draft
	for _, f := range sections {
		switch f.name {
		case "name":
			if name, ok := r.word(f.value, "a name"); ok && !r.inherited {
				d.name = name.text
			}
		case "ignore_case":
			d.ignoreCase = r.flag(f.value)
		case "fragments":
			d.fragments = r.definitions(d.fragments, f, func(rule field) located {
				r.checkName(located{rule.name, rule.pos})
				return orNothing(r.pattern(rule.value))
			})
		case "modes":
			r.readModes(f.value)
		case "terminator":
			d.terminator = r.terminator(f)
		case "indent":
			d.indent = r.indent(f)
		case "syntax":
			d.syntax = r.syntax(d.syntax, f)
		case "templates":
			d.templates = r.templates(d.templates, f)
		case "tests":
			if !r.inherited {
				d.tests = r.tests(f.value)
			}
		default:
			r.readModeSection(d.modes[0], f)
		}
	}
	r.addEntries()
}

// orNothing drops the text of a value with a fault.
func orNothing(value located, ok bool) located {
	if !ok {
		value.text = ""
	}
	return value
}

// definitions reads a map of names to texts over the inherited one.
func (r *reader) definitions(inherited []Definition, section field, read func(field) located) []Definition {
	var own []Definition
	for _, f := range r.pairs(section.value, section.name) {
		value := read(f)
		own = append(own, Definition{Name: f.name, Text: value.text, Pos: f.pos, TextPos: value.pos, Inherited: r.inherited})
	}
	return override(inherited, own, func(d Definition) string { return d.Name })
}

func (r *reader) readModes(n *yaml.Node) {
	for _, f := range r.pairs(n, "modes") {
		if f.name == mainMode {
			r.faultf(f.pos, "the top level of the spec is the mode main; move these sections there")
		}
		i := slices.IndexFunc(r.draft.modes, func(m *modeDraft) bool { return m.Name == f.name })
		if i < 0 {
			i = len(r.draft.modes)
			if i == maxModes {
				r.faultf(f.pos, "the spec has more modes than the limit of %d; merge some", maxModes)
				return
			}
			r.draft.modes = append(r.draft.modes, &modeDraft{Mode: &Mode{Name: f.name, Pos: f.pos}})
		}
		for _, section := range r.fields(f.value, "a mode", modeKeys) {
			r.readModeSection(r.draft.modes[i], section)
		}
	}
}

func (r *reader) readModeSection(m *modeDraft, f field) {
	switch f.name {
	case "whitespace":
		m.whitespace = r.whitespace(m.Mode, f)
	case "operators":
		r.readEntries(m.Mode, Operator, f)
	case "keywords":
		r.readEntries(m.Mode, Keyword, f)
	case "other":
		r.readEntries(m.Mode, Rule, f)
	case "comments":
		r.readComments(m, f.value)
	case "include":
		m.include = nil
		for _, item := range r.items(f.value) {
			if name, ok := r.word(item, "the name of a mode"); ok {
				m.include = append(m.include, name)
			}
		}
	}
}

func (r *reader) whitespace(m *Mode, f field) *entryDraft {
	e := skipRule(KindWhitespace, m, f.pos, r.inherited)
	if isPlain(f.value) && slices.Contains([]string{"none", "null", "false", "off", "~"}, strings.ToLower(f.value.Value)) {
		if !isNone(f.value) {
			r.faultf(r.pos(f.value), "this would skip the text %s; write none to skip nothing, or put a pattern in single quotes", show(f.value.Value))
		}
	} else if !isNone(f.value) {
		e.source = orNothing(r.pattern(f.value))
	}
	return e
}

// skipRule returns a rule for white space, as yet without its pattern.
func skipRule(name string, m *Mode, pos Position, inherited bool) *entryDraft {
	return &entryDraft{Entry: &Entry{Name: name, Kind: KindWhitespace, Pos: pos, Mode: m, Skip: true, Inherited: inherited}}
}

// kindName reads the value of a key that names a kind.
func (r *reader) kindName(n *yaml.Node) located {
	name, ok := r.word(n, "the name of a kind")
	return orNothing(name, ok && r.checkName(name))
}

func (r *reader) checkName(name located) bool {
	if !isName(name.text) {
		r.faultf(name.pos, "%s cannot be a name; use letters, digits and _, with no digit first, and write the name before the colon", show(name.text))
	}
	return isName(name.text)
}
