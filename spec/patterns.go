package spec

import (
	"errors"
	"maps"
	"slices"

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
	e.Pattern = l.compile(e.source, e.IgnoreCase)
	l.patternsMissing = l.patternsMissing || e.Pattern == nil
}

func (l *linker) compile(source located, ignoreCase bool) *pattern.Pattern {
	if source.text == "" || l.patternText > maxPatternText {
		return nil
	}
	p, err := pattern.Compile(source.text, pattern.Options{IgnoreCase: ignoreCase, Fragments: l.fragments})
	if err != nil {
		l.refusePattern(source.pos, err)
		return nil
	}
	if l.patternText += len(p.Anchored); l.patternText > maxPatternText {
		l.faultf(source.pos, "with their fragments written out, the patterns pass the limit of %d bytes in all; use large fragments less often", maxPatternText)
	}
	for _, name := range p.Fragments {
		l.usedFragments[name] = true
	}
	if slices.ContainsFunc(p.Fragments, func(name string) bool { return l.fragments[name] == "" }) {
		return nil // that fragment was refused when it was read
	}
	return p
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
		l.missingf(pos, "unknown fragment %s; %s", show(unknown.Name), l.suggest(unknown.Name, maps.Keys(l.fragments), "define it under fragments"))
	} else if l.unescaped[pos] {
		l.faultf(pos, "bad pattern: %v; double quotes take one backslash of each pair, so prefer single quotes", err)
	} else {
		l.faultf(pos, "bad pattern: %v", err)
	}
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
