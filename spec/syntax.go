package spec

import (
	"errors"
	"fmt"
	"slices"

	"github.com/scangen/scangen/internal/ebnf"
)

func (r *reader) syntax(inherited []Definition, section field) []Definition {
	if isNone(section.value) {
		return nil
	}
	return r.definitions(inherited, section, func(f field) located {
		r.checkName(located{f.name, f.pos})
		return orNothing(r.verbatim(f.value, "a rule"))
	})
}

func (l *linker) linkSyntax(v *vocabulary) {
	rules := l.spec.Syntax
	sources := make([]ebnf.Source, len(rules))
	for i, rule := range rules {
		if _, isKind := l.kinds[rule.Name]; isKind {
			l.faultf(rule.Pos, "%s is both a token kind and a syntax rule; rename one", show(rule.Name))
		}
		sources[i] = ebnf.Source{Name: rule.Name, Text: rule.Text, Refused: l.blamed[rule.TextPos]}
	}
	if len(rules) == 0 {
		return
	}
	var faults []ebnf.Fault
	l.spec.Grammar, faults = ebnf.Compile(sources, v)
	for _, f := range faults {
		pos := rules[f.Source].Pos
		if f.Offset != ebnf.WholeRule {
			pos = l.within(rules[f.Source], f.Offset)
		}
		l.faultf(pos, "%s", f.Message)
	}
	if len(faults) == 0 {
		for i, reached := range l.spec.Grammar.Reached()[:len(rules)] {
			rules[i].Used = reached
		}
	}
}

// A vocabulary resolves the tokens that rules and templates name.
type vocabulary struct {
	*linker
	// shared holds the kinds whose tokens do not all have one text.
	shared map[string]bool
}

func (l *linker) linkTrees() {
	if len(l.spec.Syntax)+len(l.draft.templates) == 0 {
		return
	}
	l.indexEntries()
	v := &vocabulary{l, mixedKinds(l.spec.Entries)}
	l.linkSyntax(v)
	l.linkTemplates(v)
}

func (v *vocabulary) Named(name string) ([]ebnf.Tokens, error) {
	switch fate, isKind := v.kinds[name]; {
	case isKind && fate == delivered:
		return []ebnf.Tokens{{Kind: name}}, nil
	case isKind && fate == skipped:
		return nil, fmt.Errorf("%s is skipped, so the parser never sees it; remove it", name)
	case isKind:
		return nil, errors.New("an ERROR token always ends the parse; remove it")
	}
	fix := v.suggest(name, v.names, "name a syntax rule or a token kind")
	if entries := v.byName[name]; len(entries) > 0 {
		fix = "that entry's tokens have the kind " + entries[0].Kind
	} else if len(v.withText(name)) > 0 {
		fix = "for the operator or keyword, put it in double quotes"
	} else if name == "EOF" {
		fix = "remove it, since the first rule always has to match the whole input"
	}
	return nil, fmt.Errorf("undefined name %s; %s", show(name), fix)
}

func (v *vocabulary) Quoted(text string) ([]ebnf.Tokens, error) {
	if tokens := v.withText(text); len(tokens) > 0 {
		return tokens, nil
	}
	return nil, fmt.Errorf("no operator or keyword has the text %s; add one, or name the kind of the rule that matches it", show(text))
}

func (v *vocabulary) withText(text string) []ebnf.Tokens {
	var all []ebnf.Tokens
	for _, e := range v.byText[fold(text)] {
		tokens := ebnf.Tokens{Kind: e.Kind}
		if v.shared[e.Kind] {
			tokens.Text, tokens.IgnoreCase = e.Text, e.IgnoreCase
		}
		if (e.IgnoreCase || e.Text == text) && !slices.Contains(all, tokens) {
			all = append(all, tokens)
		}
	}
	return all
}

func (v *vocabulary) names(yield func(string) bool) {
	for _, rule := range v.spec.Syntax {
		if !yield(rule.Name) {
			return
		}
	}
	for kind, fate := range v.kinds {
		if fate == delivered && !yield(kind) {
			return
		}
	}
}
