package tree

import (
	"fmt"

	"github.com/scangen/scangen/internal/ebnf"
	"github.com/scangen/scangen/internal/template"
	"github.com/scangen/scangen/spec"
)

// A Template says how the nodes of one kind are rendered.
type Template struct {
	// Format is text with these verbs:
	//
	//	%0 %[-1]   one child, counted from 0 or from the end
	//	%[1:]{, }  a half-open range of children, with a separator
	//	%!0 %![:]  the same, never in parentheses
	//	%?2{...}   the format in braces, if there is such a child
	//	%t         the text of the node's token
	//	%n %|      a line end; the indentation
	//	%+ %-      indent; outdent
	//	%% %}      the character itself
	Format string
	// Func, if set, stands in for Format.
	Func func(n *Node, out *Output) error
	// Precedence, unless it is 0, puts in parentheses a child whose own is lower,
	// or is equal and not on the side that Assoc names. Higher binds tighter.
	Precedence int
	Assoc      Assoc
}

// An Assoc tells which child may have its parent's precedence without parentheses.
type Assoc = template.Assoc

// The values of Assoc.
const (
	Left    = template.Left    // the first
	Right   = template.Right   // the last
	NoAssoc = template.NoAssoc // neither
)

// Templates is a table of templates by kind. The zero Templates is an empty table.
//
// A node with no template is rendered as its token's text and its children,
// with spaces between them. So is a token taken as a leaf whose format names
// children: the * of "select *" is no product.
type Templates struct{ byKind map[string][]*tableEntry }

type tableEntry struct {
	Template
	steps template.Format
	// only narrows the entry to one of the texts that share a kind.
	only ebnf.Tokens
}

// LoadTemplates returns the templates section of sp as a table.
func LoadTemplates(sp *spec.Spec) *Templates {
	t := &Templates{byKind: map[string][]*tableEntry{}}
	for _, from := range sp.Templates {
		for _, nodes := range from.Nodes {
			entry := &tableEntry{Template{Precedence: from.Precedence, Assoc: from.Assoc}, from.Format, nodes}
			t.byKind[nodes.Kind] = append(t.byKind[nodes.Kind], entry)
		}
	}
	return t
}

// Set checks a template and makes it that of a kind.
func (t *Templates) Set(kind string, tmpl Template) error {
	steps, err := template.Parse(tmpl.Format)
	if err != nil {
		return fmt.Errorf("template for %s: %w", kind, err)
	}
	if t.byKind == nil {
		t.byKind = map[string][]*tableEntry{}
	}
	t.byKind[kind] = []*tableEntry{{Template: tmpl, steps: steps}}
	return nil
}

var (
	tokenEntry = &tableEntry{steps: mustParse("%t%?0{ }%[:]{ }")}
	nodeEntry  = &tableEntry{steps: mustParse("%[:]{ }")}
	listEntry  = &tableEntry{steps: mustParse("%[:]{%n}")}
)

func mustParse(format string) template.Format {
	steps, err := template.Parse(format)
	if err != nil {
		panic(err)
	}
	return steps
}

func (t *Templates) find(n *Node) *tableEntry {
	tok, hasToken := n.Token()
	var found *tableEntry
	for _, entry := range t.byKind[n.Kind] {
		// An entry for the text beats one for the whole kind.
		if entry.only.HasText(tok.Text) && (found == nil || entry.only.Text != "") {
			found = entry
		}
	}
	switch {
	case found != nil && (!n.plain || !found.steps.NamesChildren()):
		return found
	case hasToken:
		return tokenEntry
	case n.Kind == List:
		return listEntry
	}
	return nodeEntry
}

// needsParentheses reports whether child, in the given places among its
// siblings, would otherwise be read as part of e's expression.
func (e *tableEntry) needsParentheses(child *tableEntry, first, last bool) bool {
	if e.Precedence == 0 || child.Precedence == 0 || child.Precedence > e.Precedence {
		return false
	}
	return child.Precedence < e.Precedence || (!first || e.Assoc != Left) && (!last || e.Assoc != Right)
}
