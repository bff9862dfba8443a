package pattern

import (
	"slices"
	"strings"

	"github.com/dlclark/regexp2/v2/syntax"
)

// A Respelling is a pattern's or a fragment's text, changed to treat CRLF as it treats LF.
type Respelling struct {
	// Place is the first construct that is changed.
	Place
	Text string
}

// ForCRLF returns the texts that know LF as a line end but not CRLF, respelled,
// and the pattern that they make together. Whether that matches anything else
// than p does is for an automaton to say.
func (p *Pattern) ForCRLF(opts Options) (*Pattern, []Respelling) {
	if p.Irregular == "" && !p.Root.forgetsCR() {
		return nil, nil
	}
	var changes []Respelling
	source, fragments := p.Source, map[string]string{}
	if change, ok := respell("", source, opts); ok {
		source, changes = change.Text, append(changes, change)
	}
	for _, name := range p.Fragments {
		fragments[name] = opts.Fragments[name]
		if change, ok := respell(name, fragments[name], opts); ok {
			fragments[name], changes = change.Text, append(changes, change)
		}
	}
	if len(changes) == 0 {
		return nil, nil
	}
	respelled, err := Compile(source, Options{IgnoreCase: opts.IgnoreCase, Fragments: fragments})
	if err != nil {
		return nil, nil // it has outgrown a limit
	}
	return respelled, changes
}

func (n *Node) forgetsCR() bool {
	return n.Op == FinalLineEnd || n.Op != Behind && (n.Set.sweepsUpCR() || n.Set.namesOnlyLF()) || slices.ContainsFunc(n.Subs, (*Node).forgetsCR)
}

// unnamed is a character that only a set with "all the others" holds.
const unnamed = '\x01'

func (s Set) sweepsUpCR() bool  { return s.Contains(unnamed) && s.Contains('\r') && !s.Contains('\n') }
func (s Set) namesOnlyLF() bool { return !s.Contains(unnamed) && !s.Contains('\r') && s.Contains('\n') }

func respell(fragment, text string, opts Options) (change Respelling, changed bool) {
	var out strings.Builder
	openers, afterCR := []string{""}, false
	walk(text, opts, func(_ *lexer, s step) {
		for range s.opens {
			openers = append(openers, s.text)
		}
		if s.opens < 0 {
			openers = openers[:len(openers)-1]
		}
		spelling, set := s.text, s.set()
		if !afterCR && !slices.ContainsFunc(openers, isLookbehind) {
			spelling = s.forCRLF(set, text[s.end:], isLookahead(openers[len(openers)-1]))
		}
		if s.opens <= 0 && quantifierLength(s.text) == 0 {
			afterCR = slices.Equal(set, Set{{'\r', '\r'}})
		}
		if spelling != s.text && !changed {
			change.Place, changed = Place{fragment, s.start, s.end}, true
		}
		out.WriteString(spelling)
	})
	change.Text = out.String()
	return change, changed
}

// set returns the characters that the step matches, if it is a class or stands for one.
func (s step) set() Set {
	switch {
	case s.text == "." && s.options&syntax.Singleline == 0:
		return lineFeed.Complement()
	case s.text == "\n" && s.options&syntax.IgnorePatternWhitespace == 0:
		return lineFeed
	case s.text[0] == '[' || s.text[0] == '\\' && (s.text[1] == '0' || !isDigit(rune(s.text[1]))): // \12 may be a group
		if p, err := Compile(s.text, Options{}); err == nil && p.Root.Op == Char {
			return p.Root.Set
		}
	}
	return nil
}

// forCRLF respells a step that rest follows.
func (s step) forCRLF(set Set, rest string, inLookahead bool) string {
	text := strings.ReplaceAll(s.text, "\n", `\n`)
	// withCR names the CR beside the LF, if that makes the class mean want.
	withCR := func(want Set, otherwise string) string {
		class := step{text: strings.Replace(text, `\n`, `\r\n`, 1)}
		if text[0] != '[' {
			class.text = "[" + class.text + "]"
		}
		if slices.Equal(class.set(), want) {
			return class.text
		}
		return otherwise
	}
	cr := Set{{'\r', '\r'}}
	switch {
	case text == "$" || text == `\Z`:
		return `(?![^\r\n])`
	case text == "." && set != nil:
		return `[^\r\n]`
	case set.sweepsUpCR():
		return withCR(set.Intersect(cr.Complement()), `(?:(?!\r)`+text+")")
	case !set.namesOnlyLF():
		return s.text
	case inLookahead && strings.IndexAny(rest, "|)") == 0:
		return withCR(set.Union(cr), `(?:\r|`+text+")")
	case quantifierLength(rest) > 0:
		return `(?:\r?` + text + ")"
	}
	return `\r?` + text
}
