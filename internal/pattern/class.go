package pattern

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/dlclark/regexp2/v2/syntax"
)

// characters passes a class, or an escape that refers to no group.
func (l *lexer) characters() error {
	text, err := l.classOrEscape()
	if err != nil {
		return err
	}
	if halves := surrogatesOf(text); halves != nil {
		if text, err = l.surrogatePair(text, halves); err != nil {
			return err
		}
	}
	l.emit(verbatim, text)
	return nil
}

func (l *lexer) classOrEscape() (string, error) {
	if l.rest[0] == '[' {
		return l.class(len(l.outer))
	}
	escape := l.take(escapeLength(l.rest))
	if block := blockOf(escape); block != nil {
		c := classLexer{lexer: l}
		c.members.WriteString("[" + c.spellRange(block, spell(block)))
		return c.closed(), nil
	}
	return escape, checkProperty(escape)
}

// A classLexer holds what has been read of one [...].
type classLexer struct {
	*lexer
	members bytes.Buffer // from the [ on, respelled
	inRange bool         // a range has its start and its hyphen
	uses    []string     // the fragments found inside
	// memberStart is where in members the last character or range starts.
	memberStart int
	// aside holds the members that wide ranges have given up.
	aside Set
}

// class takes a [...] and returns text that makes regexp2 match what .NET does.
func (l *lexer) class(depth int) (string, error) {
	if depth > maxNesting {
		return "", errNesting
	}
	c := classLexer{lexer: l}
	c.keep(1)
	if strings.HasPrefix(l.rest, "^") {
		c.keep(1)
	}
	subtracts, err := c.readMembers()
	if err != nil {
		return "", err
	}
	if len(c.uses) > 0 {
		return "", c.fragmentInside()
	}
	if !subtracts {
		return c.closed(), nil
	}
	subtracted, err := l.class(depth + 1)
	switch {
	case err != nil:
		return "", err
	case l.rest == "":
		return "", syntaxError(syntax.ErrUnterminatedBracket)
	case l.take(1) != "]":
		return "", syntaxError(syntax.ErrSubtractionMustBeLast)
	case l.ignoresCase():
		// regexp2 folds the case of a class, but not of what it subtracts.
		return "(?:(?!" + subtracted + ")" + c.closed() + ")", nil
	}
	return c.members.String() + "-" + subtracted + "]", nil
}

// readMembers reads up to and including the ], or the hyphen of a subtraction.
func (c *classLexer) readMembers() (subtracts bool, err error) {
	for first := true; c.rest != ""; {
		if !c.inRange {
			c.memberStart = c.members.Len()
		}
		startsRange := len(c.rest) > 2 && c.rest[1] == '-' && c.rest[2] != ']'
		switch name := c.fragmentName(); {
		case name != "":
			c.uses = append(c.uses, name)
			c.take(len("{{}}") + len(name))
			if strings.HasPrefix(c.rest, "^") {
				c.members.WriteByte('\\') // or it would negate the rewrite
			}
		case c.rest[0] == ']' && !first:
			c.take(1)
			return false, nil
		case c.inRange && c.rest[0] == '[':
			c.members.Truncate(len(bytes.TrimSuffix(c.members.Bytes(), []byte("-"))))
			return true, nil
		case !c.inRange && !first && !startsRange && strings.HasPrefix(c.rest, "-["):
			c.take(1)
			return true, nil
		case strings.HasPrefix(c.rest, `\Q`):
			quoted := c.quoted()
			c.members.WriteString(`\Q` + quoted + `\E`)
			for range utf8.RuneCountInString(quoted) {
				c.afterChar()
			}
			if quoted == "" {
				continue
			}
		case c.rest[0] == '\\':
			if err := c.escapedMember(); err != nil {
				return false, err
			}
		default:
			c.keep(max(charLength(c.rest), c.posixLength()))
			c.afterChar()
		}
		first = false
	}
	return false, syntaxError(syntax.ErrUnterminatedBracket)
}

func (c *classLexer) escapedMember() error {
	escape := c.take(escapeLength(c.rest))
	if err := checkProperty(escape); err != nil {
		return err
	}
	switch block := blockOf(escape); {
	case block != nil && c.inRange:
		return syntaxError(syntax.ErrShorthandClassInCharRange, escape[1:2])
	case block != nil:
		c.members.WriteString(c.spellRange(block, spell(block)))
	case escape == `\-` && c.inRange:
		// regexp2 would take it for a member, and leave the range open.
		c.members.WriteString(`\x2D`)
		c.afterChar()
	case len(escape) > 1 && strings.IndexByte(`dDsSwWpP-`, escape[1]) >= 0:
		c.members.WriteString(escape)
	default:
		if err := c.refuseSplitPair(escape); err != nil {
			return err
		}
		c.members.WriteString(escape)
		c.afterChar()
	}
	return nil
}

// afterChar ends a range at the character just read, or starts one if a hyphen follows.
func (c *classLexer) afterChar() {
	if c.inRange {
		c.endRange()
	}
	c.inRange = !c.inRange && len(c.rest) > 1 && c.rest[0] == '-' && c.rest[1] != ']'
	if c.inRange {
		c.keep(1)
	}
}

func (c *classLexer) keep(n int) { c.members.WriteString(c.take(n)) }

// posixLength measures a [:alpha:], all of which regexp2 takes for the member [.
func (c *classLexer) posixLength() int {
	name, ok := strings.CutPrefix(c.rest, "[:")
	if !ok {
		return 0
	}
	after, ok := strings.CutPrefix(strings.TrimLeftFunc(strings.TrimPrefix(name, "^"), syntax.IsWordChar), ":]")
	if !ok {
		return 0
	}
	n := len(c.rest) - len(after)
	c.hints = append(c.hints, c.rest[:n]+` matches only "[", since .NET has no POSIX classes; write ranges such as a-z, or \d, \s, \w or \p{L}`)
	return n
}

func (c *classLexer) fragmentInside() error {
	var choices []string
	for _, name := range c.uses {
		if _, defined := c.fragments[name]; !defined {
			return &UnknownFragmentError{name}
		}
		choices = append(choices, "{{"+name+"}}")
	}
	members := c.members.String()
	rewrite := strings.Join(choices, "|")
	switch {
	case members == "[^":
		rewrite = "(?!" + rewrite + `)[\s\S]`
	case strings.HasPrefix(members, "[^"):
		rewrite = "(?!" + rewrite + ")" + c.closed()
	case members != "[":
		rewrite += "|" + c.closed()
	}
	return errors.New(printable(fmt.Sprintf("%s is a group and cannot stand inside [...]; write (?:%s)", choices[0], rewrite)))
}

// spell writes set as the inside of a class.
func spell(set Set) string {
	var text strings.Builder
	for _, r := range set {
		fmt.Fprintf(&text, `\x{%X}-\x{%X}`, r.Lo, r.Hi)
	}
	return text.String()
}
