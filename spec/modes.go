package spec

import (
	"maps"
	"slices"
)

// defaultWhitespace matches the characters with Unicode's property White_Space.
const defaultWhitespace = `\s+`

func (l *linker) mode(name located) *modeDraft {
	m := l.modes[name.text]
	if m == nil {
		l.missingf(name.pos, "unknown mode %s; %s", show(name.text), l.suggest(name.text, maps.Keys(l.modes), "define it under modes"))
	}
	return m
}

// fillModes gives each mode what it declares and includes. It fails past maxInForce.
func (l *linker) fillModes() bool {
	entries := map[*Mode][]*Entry{}
	for _, e := range l.spec.Entries {
		entries[e.Mode] = append(entries[e.Mode], e)
	}
	comments := map[*Mode][]*Comment{}
	includes := map[*Mode][]*Mode{}
	for _, m := range l.draft.modes {
		if m.whitespace != nil && m.whitespace.source != (located{}) {
			l.compileEntry(m.whitespace)
		}
		comments[m.Mode] = l.comments(m)
		for _, name := range m.include {
			if other := l.mode(name); other != nil {
				includes[m.Mode] = append(includes[m.Mode], other.Mode)
			}
		}
	}

	inForce := 0
	for _, m := range l.spec.Modes {
		parts := reachable(m, includes)
		m.Includes = parts[1:]
		m.Whitespace = l.whitespace(parts)
		var own []*Entry
		for _, part := range parts {
			own = append(own, entries[part]...)
			m.Comments = append(m.Comments, comments[part]...)
			inForce += len(includes[part])
		}
		if inForce += len(own) + len(m.Comments); inForce > maxInForce {
			l.faultf(m.Pos, "the modes hold more than the limit of %d entries in all, counting what they include; include less", maxInForce)
			return false
		}
		l.sortEntries(m, own)
	}
	return true
}

// reachable returns m and what it includes, depth first and each mode once.
func reachable(m *Mode, includes map[*Mode][]*Mode) []*Mode {
	var modes []*Mode
	seen := map[*Mode]bool{}
	var visit func(*Mode)
	visit = func(m *Mode) {
		if !seen[m] {
			seen[m] = true
			modes = append(modes, m)
			for _, other := range includes[m] {
				visit(other)
			}
		}
	}
	visit(m)
	return modes
}

// whitespace returns that of the first of parts to set any. Main, which is
// filled first, always does: it has the default if nothing else.
func (l *linker) whitespace(parts []*Mode) *Entry {
	main := l.spec.Modes[0]
	for _, part := range parts {
		own := l.modes[part.Name].whitespace
		switch {
		case part == main && parts[0] != main:
			return main.Whitespace
		case own == nil:
		case own.Pattern == nil:
			return nil
		default:
			return own.Entry
		}
	}
	if parts[0] != main {
		return nil
	}
	e := skipRule(KindWhitespace, main, main.Pos, false)
	e.source, e.ignoreCase = located{defaultWhitespace, main.Pos}, new(false)
	l.compileEntry(e)
	return e.Entry
}

func (l *linker) comments(m *modeDraft) []*Comment {
	var comments []*Comment
	lines := map[string]int{}
	for _, c := range slices.Concat(m.lineComments, m.blockComments) {
		c.IgnoreCase = l.ignoresCase(c.ignoreCase)
		c.Boundary = c.Boundary && endsInWord(c.Start)
		if line, twice := lines[c.Start]; twice {
			l.faultf(c.Pos, "%s already opens the comment at line %d; remove one", show(c.Start), line)
		}
		lines[c.Start] = c.Pos.Line
		comments = append(comments, c.Comment)
	}
	return comments
}

// sortEntries deals a mode's entries out to its Rules, Symbols and Words.
func (l *linker) sortEntries(m *Mode, entries []*Entry) {
	for _, e := range entries {
		if e.Class == Rule {
			m.Rules = append(m.Rules, e)
		}
	}
	rules := l.wordRules(m)
	var keywords []*Entry
	for _, e := range entries {
		switch {
		case e.Class == Rule:
		case e.Class == Keyword:
			keywords = append(keywords, e)
		case startsWord(e.Text) && rules.matchWhole(e):
			m.Words = append(m.Words, e)
		default:
			m.Symbols = append(m.Symbols, e)
		}
	}
	m.Words = append(m.Words, keywords...)
}
