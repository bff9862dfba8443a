package spec

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

func (r *reader) readEntries(m *Mode, class Class, section field) {
	n := section.value
	switch {
	case class != Rule && n.Kind == yaml.SequenceNode:
		for _, item := range r.items(n) {
			if item.Kind == yaml.MappingNode && len(item.Content) == 2 && !slices.Contains(literalKeys, item.Content[0].Value) {
				r.faultf(r.pos(item), "a list holds texts in single quotes, or {text: '...'} with options; to choose the names, make %s a map, without dashes", section.name)
				continue
			}
			e := r.entry(m, class, field{pos: r.pos(item), value: item})
			e.listed = true
			if isPlain(item) && n.Style&yaml.FlowStyle != 0 && strings.Contains(item.Value, " ") && !strings.ContainsFunc(item.Value, unicode.IsLetter) {
				r.faultf(e.Pos, "YAML reads %s as one text; put a comma between texts, and each in single quotes", show(item.Value))
			}
		}
	case n.Kind == yaml.SequenceNode:
		r.faultf(r.pos(n), `%s must be a map; write "NAME: 'pattern'" on each line, without dashes`, section.name)
		r.partial = true
	case class != Rule && n.Kind == yaml.ScalarNode && !isBlank(n):
		r.faultf(r.pos(n), `%s must be a list, as in ['a', 'b'], or a map with "NAME: 'text'" on each line`, section.name)
	default:
		for _, f := range r.pairs(n, section.name) {
			r.checkName(located{f.name, f.pos})
			r.entry(m, class, f)
		}
	}
}

// entry reads the short or the long form of an entry.
func (r *reader) entry(m *Mode, class Class, f field) *entryDraft {
	e := &entryDraft{Entry: &Entry{
		Name: f.name, Class: class, Pos: f.pos, Mode: m, Inherited: r.inherited,
		Boundary: class != Rule, Reclassify: class == Rule,
	}}
	r.entries = append(r.entries, e)
	keys, what, read := literalKeys, "an operator or keyword", r.literal
	if class == Rule {
		keys, what, read = ruleKeys, "a rule", r.pattern
	}
	if !isLongForm(f.value, keys) {
		e.source = orNothing(read(f.value))
		return e
	}
	faults := len(r.faults)
	options := r.fields(f.value, what, keys)
	if !has(options, keys[0]) && len(r.faults) == faults {
		r.faultf(r.pos(f.value), "this %s has options but no %s; add %[2]s: '...'", class, keys[0])
	}
	for _, o := range options {
		if o.name == keys[0] {
			e.source = orNothing(read(o.value))
		} else {
			r.readOption(e, o)
		}
	}
	r.checkOptions(e, options)
	e.Reclassify = e.Reclassify && !e.Skip && e.Error == ""
	return e
}

func (r *reader) readOption(e *entryDraft, o field) {
	switch o.name {
	case "kind":
		e.kind = r.kindName(o.value)
	case "push":
		e.push = orNothing(r.word(o.value, "the name of a mode"))
	case "pop":
		e.Pop = r.flag(o.value)
	case "after":
		e.when.after = r.tokenNames(o)
	case "not_after":
		e.when.notAfter = r.tokenNames(o)
	case "ignore_case":
		e.ignoreCase = new(r.flag(o.value))
	case "boundary":
		e.Boundary = r.flag(o.value) && e.Class != Rule
	case "skip":
		e.Skip = r.flag(o.value)
	case "keywords":
		e.Reclassify = r.flag(o.value)
	case "error":
		message, _ := r.prose(o.value, "a message")
		e.Error = strings.TrimSpace(message.text)
		if e.Error == "" || o.value.Tag == "!!bool" {
			r.faultf(message.pos, "error takes the message to report; write one in single quotes")
		}
	}
}

func (r *reader) checkOptions(e *entryDraft, options []field) {
	for _, o := range options {
		switch {
		case o.name == "skip" && e.Skip && e.Error != "":
			r.faultf(o.pos, "a rule cannot both skip its text and report it as an error; remove skip or error")
		case o.name == "kind" && e.Error != "" && e.kind.text != KindError:
			r.faultf(o.pos, "the tokens of an error rule have the kind ERROR; remove kind or error")
		case o.name == "keywords" && e.Reclassify && (e.Skip || e.Error != ""):
			r.faultf(o.pos, "the matches of a skip or error rule are never keywords; remove keywords")
		}
	}
}

// tokenNames reads after or not_after.
func (r *reader) tokenNames(f field) []located {
	items := r.items(f.value)
	if len(items) == 0 && f.name == "after" {
		r.faultf(r.pos(f.value), "an empty after can never hold; list tokens, with START for the start of the input, or remove it")
	}
	var names []located
	for _, item := range items {
		if name, ok := r.literal(item); ok {
			names = append(names, name)
		}
	}
	return names
}

// addEntries lays the document's entries over the inherited ones.
func (r *reader) addEntries() {
	nameListed(r.draft.entries, r.entries)
	own := make([]*entryDraft, 0, len(r.entries))
	declared := make(map[entryKey]*entryDraft, len(r.entries))
	for _, e := range r.entries {
		switch first := declared[e.key()]; {
		case e.Name == "":
		case first == nil:
			declared[e.key()] = e
			own = append(own, e)
		case first.listed && e.listed:
			r.faultf(e.Pos, "duplicate %s %s, first on line %d; remove one", e.Class, show(e.source.text), first.Pos.Line)
		default:
			r.faultf(e.Pos, "duplicate name %s, first on line %d; rename one, and give both the same kind if they are to share it", show(e.Name), first.Pos.Line)
		}
	}
	r.draft.entries = override(r.draft.entries, own, (*entryDraft).key)
}

// An entryKey identifies an entry within a spec.
type entryKey struct {
	mode *Mode
	name string
}

func (e *entryDraft) key() entryKey { return entryKey{e.Mode, e.Name} }
