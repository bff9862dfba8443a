package spec

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/scangen/scangen/internal/pattern"
)

func (l *linker) defineFragments() {
	for _, f := range l.draft.fragments {
		l.fragments[f.Name] = f.Text
	}
}

// compileEntry gives a rule its Pattern, unless that has a fault.
func (l *linker) compileEntry(e *entryDraft) {
	e.TextPos, e.IgnoreCase = e.source.pos, l.ignoresCase(e.ignoreCase)
	if e.source.text == "" {
		// No text at no place is a section left out, not one with a fault.
		l.patternsMissing = l.patternsMissing || e.Class == Rule && e.Kind != KindWhitespace || e.source.pos != Position{}
		return
	}
	p, err := pattern.Compile(e.source.text, pattern.Options{IgnoreCase: e.IgnoreCase, Fragments: l.fragments})
	if err != nil {
		l.patternsMissing = true
		l.refusePattern(e.source.pos, err)
		return
	}
	e.Pattern = p
	for _, name := range p.Fragments {
		l.usedFragments[name] = true
		// A fragment with a fault has no text.
		l.patternsMissing = l.patternsMissing || l.fragments[name] == ""
	}
}

// checkFragments finds the faults of the fragments that no pattern has vouched for.
func (l *linker) checkFragments() {
	for _, f := range l.draft.fragments {
		used := l.usedFragments[f.Name]
		l.spec.Fragments = append(l.spec.Fragments, Fragment{f, used})
		if used {
			continue
		}
		if err := pattern.CheckFragment(f.Name, pattern.Options{IgnoreCase: l.draft.ignoreCase, Fragments: l.fragments}); err != nil {
			l.refusePattern(f.TextPos, err)
		}
	}
}

// refusePattern reports err at pos, or at the fragment in which it lies.
func (l *linker) refusePattern(pos Position, err error) {
	if inner, ok := errors.AsType[*pattern.FragmentError](err); ok {
		i := slices.IndexFunc(l.draft.fragments, func(f Definition) bool { return f.Name == inner.Name })
		l.refusePattern(l.draft.fragments[i].TextPos, inner.Err)
	} else if unknown, ok := errors.AsType[*pattern.UnknownFragmentError](err); ok {
		l.faultf(pos, "unknown fragment %s; %s", show(unknown.Name), l.suggest(unknown.Name, maps.Keys(l.fragments), "define it under fragments"))
	} else if l.hasYAMLEscape(pos) {
		l.faultf(pos, "bad pattern: %v; double quotes take one backslash of each pair, so prefer single quotes", err)
	} else {
		l.faultf(pos, "bad pattern: %v", err)
	}
}

// hasYAMLEscape reports that the value at pos is in double quotes and its line has \\.
func (l *linker) hasYAMLEscape(pos Position) bool {
	line, col := l.sources.fault(pos, "").Source, 0
	for i, c := range line {
		if col++; col == pos.Col {
			return c == '"' && strings.Contains(line[i:], `\\`)
		}
	}
	return false
}

// first returns the characters that the tokens of an entry can start with.
func (e *Entry) first() pattern.Set {
	switch {
	case e.Pattern != nil:
		return e.Pattern.First()
	case e.Text != "":
		return pattern.Literal(e.Text, e.IgnoreCase).Subs[0].Set
	}
	return nil
}
