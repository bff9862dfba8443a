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
	if e.source.text != "" && l.mayCompile() {
		var err error
		if e.Pattern, err = l.compile(e.source, e.IgnoreCase); err != nil {
			l.refusePattern(e.source.pos, err)
		} else if !l.useFragments(e.Pattern) {
			e.Pattern = nil
		}
	}
	if e.Pattern == nil {
		l.missingPatterns++
	}
}

// mayCompile turns false only after a fault.
func (l *linker) mayCompile() bool {
	return l.patternText <= maxPatternText && l.folded <= pattern.MaxFolded && l.missingPatterns < maxRefused
}

func (l *linker) compile(source located, ignoreCase bool) (*pattern.Pattern, error) {
	p, err := pattern.Compile(source.text, pattern.Options{IgnoreCase: ignoreCase, Fragments: l.fragments})
	if err != nil {
		return nil, err
	}
	if l.patternText += len(p.Anchored); l.patternText > maxPatternText {
		l.faultf(source.pos, "with their fragments written out, the patterns pass the limit of %d bytes in all; use large fragments less often", maxPatternText)
	}
	if l.folded += p.Folded; l.folded > pattern.MaxFolded {
		l.faultf(source.pos, "%v", pattern.ErrFolded)
	}
	return p, nil
}

// useFragments reports false if one of them was refused when it was read.
func (l *linker) useFragments(p *pattern.Pattern) bool {
	for _, name := range p.Fragments {
		l.usedFragments[name] = true
	}
	return !slices.ContainsFunc(p.Fragments, func(name string) bool { return l.fragments[name] == "" })
}

// checkFragments finds the faults of the fragments that no pattern has vouched for.
func (l *linker) checkFragments() {
	for _, f := range l.draft.fragments {
		f.Used = l.usedFragments[f.Name]
		l.spec.Fragments = append(l.spec.Fragments, f)
		if f.Used || !isName(f.Name) || !l.mayCompile() {
			continue
		}
		if _, err := l.compile(located{"{{" + f.Name + "}}", f.TextPos}, l.draft.ignoreCase); err != nil {
			l.missingPatterns++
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
		fix := l.suggest(unknown.Name, maps.Keys(l.fragments), "define it under fragments")
		if slices.ContainsFunc(l.draft.entries, func(e *entryDraft) bool { return e.Class == Rule && e.Name == unknown.Name }) {
			fix = "a pattern cannot use a rule, so move that rule's pattern to fragments and use it in both"
		}
		l.missingf(pos, "unknown fragment %s; %s", show(unknown.Name), fix)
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
