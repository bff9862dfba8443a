package spec

import (
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"
)

// layoutFields reads terminator or indent, and reports whether it is switched on.
func (r *reader) layoutFields(section field, keys []string) ([]field, bool) {
	if isNone(section.value) {
		return nil, false
	}
	if section.value.Kind != yaml.MappingNode {
		r.faultf(r.pos(section.value), "%s must be a map; write {} for the defaults, or none to switch it off", section.name)
		return nil, true
	}
	return r.fields(section.value, section.name, keys), true
}

func (r *reader) terminator(section field) *terminatorDraft {
	fields, on := r.layoutFields(section, terminatorKeys)
	if !on {
		return nil
	}
	t := &terminatorDraft{pos: section.pos, inherited: r.inherited, kind: located{"NEWLINE", section.pos}}
	for _, f := range fields {
		switch f.name {
		case "kind":
			t.kind = r.kindName(f.value)
		case "after":
			t.when.after = r.tokenNames(f)
		case "not_after":
			t.when.notAfter = r.tokenNames(f)
		case "continuation":
			t.continuation = orNothing(r.pattern(f.value))
		case "brackets":
			t.brackets = r.brackets(f.value)
		}
	}
	return t
}

func (r *reader) brackets(n *yaml.Node) [][2]located {
	var pairs [][2]located
	for _, item := range r.items(n) {
		marks := r.items(item)
		if len(marks) != 2 {
			r.faultf(r.pos(item), "brackets is a list of pairs, each mark in single quotes; write [['(', ')'], ['[', ']']]")
			break
		}
		opener, openerOK := r.literal(marks[0])
		closer, closerOK := r.literal(marks[1])
		if openerOK && closerOK {
			pairs = append(pairs, [2]located{opener, closer})
		}
	}
	return pairs
}

func (r *reader) indent(section field) *indentDraft {
	fields, on := r.layoutFields(section, indentKeys)
	if !on {
		return nil
	}
	in := &indentDraft{pos: section.pos, indent: located{"INDENT", section.pos}, dedent: located{"DEDENT", section.pos}, tabSize: 8}
	for _, f := range fields {
		switch f.name {
		case "indent":
			in.indent = r.kindName(f.value)
		case "dedent":
			in.dedent = r.kindName(f.value)
		case "tab_size":
			size, _ := r.scalar(f.value, "a number")
			var err error
			if in.tabSize, err = strconv.Atoi(size.text); err != nil || in.tabSize < 1 || in.tabSize > maxTabSize {
				r.faultf(size.pos, "tab_size must be a whole number from 1 to %d", maxTabSize)
			}
		}
	}
	return in
}

// declareInserted declares the kinds of the terminator and the indentation.
func (l *linker) declareInserted() {
	var kinds []located
	if t := l.draft.terminator; t != nil {
		kinds = append(kinds, t.kind)
	}
	if in := l.draft.indent; in != nil {
		kinds = append(kinds, in.indent, in.dedent)
	}
	seen := map[string]bool{}
	for _, kind := range kinds {
		if seen[kind.text] && kind.text != "" {
			l.faultf(kind.pos, "the terminator, indent and dedent need a kind each, but two are %s; rename one", show(kind.text))
		}
		seen[kind.text] = true
		l.declare(kind, delivered)
	}
}

func (l *linker) linkLayout() {
	if t := l.draft.terminator; t != nil {
		l.spec.Terminator = &Terminator{
			Pos: t.pos, Kind: t.kind.text, When: l.condition(t.when),
			Brackets: l.brackets(t.brackets), Continuation: l.continuation(t),
		}
		l.checkTerminatorSeesLines(t.pos)
	}
	if in := l.draft.indent; in != nil {
		l.spec.Indent = &Indent{Pos: in.pos, IndentKind: in.indent.text, DedentKind: in.dedent.text, TabSize: in.tabSize}
		l.checkIndentSeesLines(in.pos)
	}
}

func (l *linker) continuation(t *terminatorDraft) *Entry {
	if t.continuation == (located{}) {
		return nil
	}
	e := skipRule("continuation", l.spec.Modes[0], t.continuation.pos, t.inherited)
	e.source = t.continuation
	// First the mark alone, so that a fault speaks of what the author wrote.
	if l.compileEntry(e); e.Pattern == nil {
		return nil
	}
	e.source.text = "(?:" + e.source.text + `)(?:\r\n?|\n)`
	l.compileEntry(e)
	return e.Entry
}

// brackets turns pairs of token names into pairs of kinds.
func (l *linker) brackets(pairs [][2]located) []Bracket {
	var brackets []Bracket
	opens := map[string]bool{}
	mixed := mixedKinds(l.spec.Entries)
	for _, pair := range pairs {
		var kinds [2][]string
		for side, name := range pair {
			kinds[side] = l.kindsOf(name, mixed)
			for _, kind := range kinds[side] {
				if open, seen := opens[kind]; seen && open != (side == 0) {
					l.faultf(name.pos, "the kind %s both opens and closes a bracket; give each side a kind of its own", show(kind))
				}
				opens[kind] = side == 0
			}
		}
		if len(kinds[0]) == 0 || len(kinds[1]) == 0 {
			continue
		}
		// One depth counts all brackets, so it is enough that each kind is in some pair.
		for i := range max(len(kinds[0]), len(kinds[1])) {
			brackets = append(brackets, Bracket{kinds[0][i%len(kinds[0])], kinds[1][i%len(kinds[1])]})
		}
	}
	return brackets
}

// mixedKinds returns the kinds whose entries differ in their text.
func mixedKinds(entries []*Entry) map[string]bool {
	texts, mixed := map[string]string{}, map[string]bool{}
	for _, e := range entries {
		if text, seen := texts[e.Kind]; seen && text != e.Text {
			mixed[e.Kind] = true
		}
		texts[e.Kind] = e.Text
	}
	return mixed
}

// kindsOf returns the kinds of one side of a bracket.
func (l *linker) kindsOf(name located, mixed map[string]bool) []string {
	var kinds []string
	for _, ref := range l.tokens(name) {
		switch {
		case ref.Entry != nil && mixed[ref.Entry.Kind]:
			l.faultf(name.pos, "brackets are counted by kind, and other texts have the kind %s too; give the bracket a kind of its own, or name the kind here", show(ref.Entry.Kind))
		case ref.Entry != nil:
			kinds = append(kinds, ref.Entry.Kind)
		case ref.Kind != "":
			kinds = append(kinds, ref.Kind)
		default:
			l.faultf(name.pos, "START is no token, so it cannot be a bracket; name an operator")
		}
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

const skipLineEnds = `let whitespace take them, as in whitespace: '[ \t\r\n]+'`

func startsOnLineEnd(e *Entry) bool {
	return e != nil && (e.first().Contains('\n') || e.first().Contains('\r'))
}

// checkTerminatorSeesLines accepts line ends that are tokens, since a terminator then still ends the input.
func (l *linker) checkTerminatorSeesLines(pos Position) {
	main := l.spec.Modes[0]
	if l.missingPatterns == 0 && !slices.ContainsFunc(slices.Concat([]*Entry{main.Whitespace}, main.Rules, main.Symbols), startsOnLineEnd) {
		l.missingf(pos, "terminator acts at line ends, but the mode main neither skips nor matches them; %s", skipLineEnds)
	}
}

// checkIndentSeesLines refuses line ends that are only ever tokens, since those start no line.
func (l *linker) checkIndentSeesLines(pos Position) {
	skipsLineEnd := func(e *Entry) bool { return startsOnLineEnd(e) && e.Skip }
	for _, m := range l.spec.Modes {
		if skipsLineEnd(m.Whitespace) || slices.ContainsFunc(m.Rules, skipsLineEnd) {
			return
		}
	}
	if l.missingPatterns == 0 {
		l.missingf(pos, "indent acts after line ends that are skipped, but no mode skips them; %s, and for a token at each add terminator: {}", skipLineEnds)
	}
}
