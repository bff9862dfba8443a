package spec

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/internal/template"
)

// A templateDraft is an entry of the templates section. Its Text is the format.
type templateDraft struct {
	Definition
	template.Entry
}

func (r *reader) templates(inherited []templateDraft, section field) []templateDraft {
	if isNone(section.value) {
		return nil
	}
	var own []templateDraft
	for _, f := range r.pairs(section.value, section.name) {
		own = append(own, r.template(f))
	}
	return override(inherited, own, func(t templateDraft) string { return t.Name })
}

func (r *reader) template(f field) templateDraft {
	t := templateDraft{Definition: Definition{Name: f.name, Pos: f.pos, Inherited: r.inherited}}
	fields := []field{{"format", f.pos, f.value}}
	if isLongForm(f.value, templateKeys) {
		fields = r.fields(f.value, "a template", templateKeys)
	}
	for _, key := range fields {
		switch key.name {
		case "format":
			format := orNothing(r.prose(key.value, "a format"))
			t.Text, t.TextPos = format.text, format.pos
		case "precedence":
			level, _ := r.scalar(key.value, "a number")
			var err error
			if t.Precedence, err = strconv.Atoi(level.text); err != nil || t.Precedence < 1 {
				r.faultf(level.pos, "precedence must be a whole number from 1 up; a higher one binds tighter")
			}
		case "assoc":
			side, _ := r.word(key.value, "left, right or none")
			i := slices.Index([]string{template.Left: "left", template.Right: "right", template.NoAssoc: "none"}, side.text)
			if t.Assoc = template.Assoc(max(i, 0)); i < 0 {
				r.faultf(side.pos, "assoc must be left, right or none")
			} else if !has(fields, "precedence") {
				r.faultf(key.pos, "assoc has no effect without a precedence; add one")
			}
		}
	}
	if !has(fields, "format") {
		r.faultf(f.pos, "the template has no format; add format: 'text'")
	}
	return t
}

func (l *linker) linkTemplates(v *vocabulary) {
	rules := map[string]bool{}
	for _, rule := range l.spec.Syntax {
		rules[rule.Name] = true
	}
	owners := map[ebnf.Tokens]string{}
	for _, t := range l.draft.templates {
		var err error
		t.Format, err = template.Parse(t.Text)
		if fault, ok := errors.AsType[*template.Error](err); ok {
			l.faultf(l.within(t.Definition, fault.Offset), "%s", fault.Message)
		}
		switch {
		case !rules[t.Name]:
			t.Nodes = v.templateTokens(t)
		case strings.HasPrefix(t.Name, "_"):
			l.faultf(t.Pos, "the rule %s makes no node, as its name starts with _; rename it, or give the template to a token that it marks with ^", t.Name)
		case t.Format.Has(template.TokenText):
			l.faultf(t.TextPos, "a node named after the rule %s has no token for %%t; name a child, as in %%0, or give the template to the ^ token", t.Name)
		default:
			t.Nodes = []ebnf.Tokens{{Kind: t.Name}}
		}
		for _, nodes := range t.Nodes {
			if owner, taken := owners[nodes]; taken {
				l.faultf(t.Pos, "%s and %s name the same tokens; keep one template", show(owner), show(t.Name))
			}
			owners[nodes] = t.Name
		}
		l.spec.Templates = append(l.spec.Templates, t.Entry)
	}
}

// templateTokens resolves a name that is no rule's: a kind, or the text of an
// operator or keyword, which may stand in double quotes as it does in rules.
func (v *vocabulary) templateTokens(t templateDraft) []ebnf.Tokens {
	tokens, err := v.Named(t.Name)
	if err == nil {
		return tokens
	}
	text := t.Name
	if unquoted, err := strconv.Unquote(text); err == nil && text[0] == '"' {
		text = unquoted
	}
	tokens, textErr := v.Quoted(text)
	switch {
	case textErr == nil:
	case !isName(t.Name):
		v.faultf(t.Pos, "%v", textErr)
	case len(v.spec.Syntax) == 0:
		// With no syntax section, a hand-written parser names the nodes.
		return []ebnf.Tokens{{Kind: t.Name}}
	default:
		v.faultf(t.Pos, "%v", err)
	}
	return tokens
}
