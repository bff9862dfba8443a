// Package template reads the format strings with which trees are rendered.
package template

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"
)

// maxNesting bounds the recursion over a format's braces.
const maxNesting = 20

// A Format is a checked format string.
type Format []Step

// A Verb is what a step does.
type Verb uint8

// The verbs, as they are written.
const (
	Literal     Verb = iota // text, %n, %% and %}
	TokenText               // %t
	Indentation             // %|
	Indent                  // %+
	Outdent                 // %-
	Child                   // %0, %[-1]
	Children                // %[1:]{separator}
	IfChild                 // %?1{format}
)

// A Step is one piece of a format.
type Step struct {
	Verb Verb
	Text string
	// From is a child's index, or the start of the half-open range that ends at
	// To. Negative numbers count from the end.
	From, To int
	// Bare, written %!, turns off parentheses around the children.
	Bare bool
	// Inner is the separator of Children and the body of IfChild.
	Inner Format
}

// Has reports whether the format uses the verb anywhere.
func (f Format) Has(verb Verb) bool {
	for _, step := range f {
		if step.Verb == verb || step.Inner.Has(verb) {
			return true
		}
	}
	return false
}

// NamesChildren reports whether the format refers to a child.
func (f Format) NamesChildren() bool { return f.Has(Child) || f.Has(Children) || f.Has(IfChild) }

// An Error is a fault in a format string.
type Error struct {
	Offset  int // in bytes
	Message string
}

func (e *Error) Error() string { return e.Message }

// Parse checks a format string. Its error is an *Error.
func Parse(text string) (Format, error) {
	p := parser{text: text}
	return p.format(0)
}

type parser struct {
	text   string
	offset int
}

var simpleSteps = map[rune]Step{
	'%': {Text: "%"}, '}': {Text: "}"}, 'n': {Text: "\n"},
	't': {Verb: TokenText}, '|': {Verb: Indentation}, '+': {Verb: Indent}, '-': {Verb: Outdent},
}

// childPattern captures the flag, and then a bare index, or an index in
// brackets, or the ends of a range.
var childPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^%([!?]?)(?:(\d{1,9})|\[(-?\d{1,9})\]|\[(-?\d{1,9})?:(-?\d{1,9})?\])`)
})

// format reads up to the end, or within braces up to the closing one.
func (p *parser) format(depth int) (Format, error) {
	stops := "%"
	if depth > 0 {
		stops = "%}"
	}
	var format Format
	for p.offset < len(p.text) {
		rest := p.text[p.offset:]
		length := strings.IndexAny(rest, stops)
		if length < 0 {
			length = len(rest)
		}
		switch {
		case length > 0:
			format = append(format, Step{Text: rest[:length]})
			p.offset += length
		case rest[0] == '}':
			return format, nil
		default:
			step, err := p.step(depth)
			if err != nil {
				return nil, err
			}
			format = append(format, step)
		}
	}
	return format, nil
}

func (p *parser) step(depth int) (Step, error) {
	start, rest := p.offset, p.text[p.offset:]
	letter, size := utf8.DecodeRuneInString(rest[1:])
	if step, ok := simpleSteps[letter]; ok {
		p.offset += 2
		return step, nil
	}
	m := childPattern().FindStringSubmatch(rest)
	if m == nil {
		return Step{}, &Error{start, fmt.Sprintf("%q is no verb; the verbs are %s", rest[:1+size],
			"%0, %[-1], %[1:]{, }, %?1{...}, %t, %n, %|, %+, %- and %%")}
	}
	p.offset += len(m[0])
	flag, index := m[1], m[2]+m[3]
	step := Step{Verb: Child, From: number(index+m[4], 0), To: number(m[5], math.MaxInt), Bare: flag == "!"}
	braces := strings.HasPrefix(p.text[p.offset:], "{")
	switch {
	case flag == "?" && (index == "" || !braces):
		return step, &Error{start, "%? takes one child and a format in braces, as in %?2{ else %2}"}
	case flag == "?":
		step.Verb = IfChild
	case index == "":
		step.Verb = Children
	}
	if step.Verb == Child || !braces {
		return step, nil
	}
	var err error
	step.Inner, err = p.braced(depth + 1)
	if step.Verb == Children && step.Inner.NamesChildren() {
		return step, &Error{start, "a separator cannot hold children; move them before or after the range"}
	}
	return step, err
}

func (p *parser) braced(depth int) (Format, error) {
	start := p.offset
	if depth > maxNesting {
		return nil, &Error{start, fmt.Sprintf("braces are nested more than %d deep", maxNesting)}
	}
	p.offset++
	inner, err := p.format(depth)
	if err == nil && p.offset == len(p.text) {
		return nil, &Error{start, "this { is never closed; for a plain { after a range, put an empty separator {} before it"}
	}
	p.offset++
	return inner, err
}

// number reads digits that childPattern has matched, if there are any.
func number(digits string, missing int) int {
	if n, err := strconv.Atoi(digits); err == nil {
		return n
	}
	return missing
}
