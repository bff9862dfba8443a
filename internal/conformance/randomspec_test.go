package conformance

import (
	"fmt"
	"slices"
	"strings"
)

var (
	symbolTexts = []string{
		"+", "++", "+=", "-", "->", "->>=", "<", "<<", "<=", ".", "...", "/", "/=", "*", "=", ";", ":", "{", "}", "[", "]",
		"#[", "//=", "!is", "!", "%d", "≤", "→k", "\\", "\"", "@", "~",
	}
	wordTexts = []string{"if", "in", "int", "and", "a", "ab", "key", "rem", "else"}

	lineOpeners = []string{"//", "#", "--", "rem", "§"}
	blockMarks  = [][2]string{{"/*", "*/"}, {"{-", "-}"}, {"#|", "|#"}, {"--[[", "]]"}, {"'''", "'''"}, {"=begin", "=end"}, {"«", "»"}}

	// An empty pattern leaves the key out.
	spaceShapes = []shape{
		{``, anyOf(" ", " ", "  ", "\t")},
		{``, anyOf(" ", " ", " ", "\u00A0", "\u2028")},
		{`[ \t\r\n\f]+`, anyOf(" ", "\t ")},
		{`[ \t]+`, anyOf(" ", "\t")},
		{`\s`, anyOf(" ", "  ")},
		{`(?:[ ,]|\r?\n)+`, anyOf(" ", ", ")},
		{`none`, anyOf("")},
	}
)

// A language is a random spec and what it takes to write text in it.
type language struct {
	modes      []*mode
	ignoreCase bool
	// layout holds the terminator and indent sections.
	layout       []string
	continuation string
	reachesFar   bool
}

type mode struct {
	name                       string
	space                      shape
	operators, keywords, rules []*entry
	lineComments, blocks       []string
	include                    *mode
	// vocabulary holds all the mode's own tokens, comments among them.
	vocabulary []*entry
}

type entry struct {
	name        string
	options     []string
	sample      sampler
	push        *mode
	pop         bool
	conditional bool
	// kind is what conditions may call the entry; it is empty if the entry is never a previous token.
	kind string
}

func quote(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

func list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func mapping(pairs []string) string { return "{" + strings.Join(pairs, ", ") + "}" }

// A languageMaker makes a random language.
type languageMaker struct {
	patternMaker
	language *language
	entries  []*entry
	// referable holds what a condition may name.
	referable []string
}

func randomLanguage(choose chooser) *language {
	l := &language{ignoreCase: choose.oneIn(5)}
	m := &languageMaker{patternMaker: patternMaker{choose: choose}, language: l}
	for _, name := range []string{"main", "inner", "other"}[:pick(choose, 1, 1, 1, 2, 3)] {
		l.modes = append(l.modes, m.mode(name))
	}
	if len(l.modes) > 1 || choose.oneIn(6) {
		m.connectModes()
	}
	if choose.oneIn(25) {
		m.addManyKinds(l.modes[0])
	}
	m.referable = append(m.entryNames(), "ERROR")
	m.addLayout()
	if choose.oneIn(2) {
		for _, e := range several(choose, 4, m.entries) {
			if !e.conditional {
				e.options = append(e.options, m.condition(append(m.referable, "START")))
			}
		}
	}
	l.reachesFar = m.reachesFar
	return l
}

func (m *languageMaker) add(to *mode, section *[]*entry, value string, sample sampler) *entry {
	name := fmt.Sprintf("T%d", len(m.entries))
	e := &entry{name: name, kind: name, options: []string{value}, sample: sample}
	m.entries, *section, to.vocabulary = append(m.entries, e), append(*section, e), append(to.vocabulary, e)
	return e
}

func (m *languageMaker) addLiteral(to *mode, section *[]*entry, text string) *entry {
	return m.add(to, section, "text: "+quote(text), anyOf(text, text, text, strings.ToUpper(text), strings.ReplaceAll(text, "k", "\u212A")))
}

func (m *languageMaker) addRule(to *mode, s shape) *entry {
	return m.add(to, &to.rules, "match: "+quote(s.pattern), s.sample)
}

func (m *languageMaker) mode(name string) *mode {
	md := &mode{name: name, space: pick(m.choose, spaceShapes...)}
	if name != "main" && md.space.pattern == "" {
		md.space.sample = anyOf("")
	}
	for _, text := range several(m.choose, 10, symbolTexts) {
		if m.choose.oneIn(12) {
			rival := m.addLiteral(md, &md.operators, text)
			rival.options = append(rival.options, m.condition(m.entryNames()))
			rival.conditional = true
		}
		m.varyLiteral(m.addLiteral(md, &md.operators, text))
	}
	m.addRules(md, several(m.choose, 4, everydayShapes))
	if !m.choose.oneIn(6) {
		m.addRule(md, pick(m.choose, nameShapes...))
		for _, text := range several(m.choose, 2, wordTexts) {
			m.varyLiteral(m.addLiteral(md, &md.operators, text))
		}
		for _, text := range several(m.choose, 5, wordTexts) {
			m.varyLiteral(m.addLiteral(md, &md.keywords, text))
		}
	}
	for range pick(m.choose, 0, 0, 1, 2, 3) {
		m.addRules(md, []shape{m.rule()})
	}
	if len(md.vocabulary) == 0 {
		m.addRule(md, nameShapes[0])
	}
	m.addComments(md)
	return md
}

func (m *languageMaker) varyLiteral(e *entry) {
	switch m.choose(16) {
	case 13:
		e.options = append(e.options, "boundary: false")
	case 14:
		e.options = append(e.options, fmt.Sprint("ignore_case: ", !m.language.ignoreCase))
	case 15:
		e.options, e.kind = append(e.options, "kind: SHARED"), "SHARED"
	}
}

func (m *languageMaker) addRules(md *mode, shapes []shape) {
	for _, s := range shapes {
		switch e := m.addRule(md, s); m.choose(14) {
		case 8, 9:
			e.options, e.kind = append(e.options, "skip: true"), ""
		case 10:
			e.options, e.kind = append(e.options, "error: not allowed"), "ERROR"
		case 11:
			e.options = append(e.options, "keywords: false")
		case 12:
			e.options = append(e.options, "ignore_case: true")
		case 13:
			e.options, e.kind = append(e.options, "kind: SHARED"), "SHARED"
		}
	}
}

func (m *languageMaker) addComments(md *mode) {
	body := anyOf("", " a", " é \"", "z", "*", " (")
	for _, opener := range several(m.choose, 2, lineOpeners) {
		md.lineComments = append(md.lineComments, quote(opener))
		md.vocabulary = append(md.vocabulary, &entry{sample: func(choose chooser) string {
			return opener + body(choose) + pick(choose, "\n", "\n", "\r\n")
		}})
	}
	for _, marks := range several(m.choose, 2, blockMarks) {
		start, end := marks[0], marks[1]
		inside := anyOf("", " ", "\n", "\r\n  ")
		nested := start != end && m.choose.oneIn(3)
		if nested {
			inside = anyOf("", "\n ", " "+start+" "+end)
		}
		md.blocks = append(md.blocks, fmt.Sprintf("{start: %s, end: %s, nested: %t}", quote(start), quote(end), nested))
		md.vocabulary = append(md.vocabulary, &entry{sample: func(choose chooser) string {
			return start + " " + body(choose) + inside(choose) + end
		}})
	}
}

func (m *languageMaker) connectModes() {
	modes := m.language.modes
	for i, md := range modes {
		if i > 0 && m.choose.oneIn(2) {
			md.include = modes[m.choose(i)]
		}
		for j, e := range several(m.choose, 3, slices.Concat(md.operators, md.keywords, md.rules)) {
			if j != 1 {
				e.push = modes[(i+1+j)%len(modes)]
				e.options = append(e.options, "push: "+e.push.name)
			}
			if j != 0 {
				e.pop, e.options = true, append(e.options, "pop: true")
			}
		}
		exit := m.addLiteral(md, &md.operators, "^")
		exit.pop, exit.options = true, append(exit.options, "pop: true")
	}
}

// addManyKinds takes the number of kinds past what one byte holds.
func (m *languageMaker) addManyKinds(md *mode) {
	m.addRule(md, shape{`w[0-9]+`, anyOf("w999", "w")})
	for i := range 310 {
		m.addLiteral(md, &md.keywords, fmt.Sprint("w", i))
	}
}

func (m *languageMaker) entryNames() (names []string) {
	for _, e := range m.entries {
		if e.kind != "" {
			names = append(names, e.name, e.kind)
		}
	}
	return names
}

func (m *languageMaker) condition(referable []string) string {
	names := append(several(m.choose, 5, referable), pick(m.choose, referable...))
	slices.Sort(names)
	return pick(m.choose, "not_after: ", "after: ") + list(slices.Compact(names))
}

func (m *languageMaker) addLayout() {
	l, main := m.language, m.language.modes[0]
	if main.space.pattern == "none" || main.space.pattern == `[ \t]+` {
		return // the loader refuses layout where line ends are errors
	}
	if m.choose.oneIn(3) {
		var keys []string
		if !m.choose.oneIn(3) {
			keys = append(keys, m.condition(m.referable))
		}
		if m.choose.oneIn(2) {
			m.addLiteral(main, &main.operators, "(")
			m.addLiteral(main, &main.operators, ")")
			main.vocabulary = append(main.vocabulary, &entry{sample: anyOf(")")})
			keys = append(keys, "brackets: [['(', ')']]")
		}
		if m.choose.oneIn(2) {
			mark := pick(m.choose, [2]string{`\\`, `\`}, [2]string{`_[ \t]*`, "_ "})
			keys, l.continuation = append(keys, "continuation: "+quote(mark[0])), mark[1]
		}
		if m.choose.oneIn(3) {
			keys = append(keys, "kind: "+m.addLiteral(main, &main.operators, ";;").name)
		} else {
			m.referable = append(m.referable, "NEWLINE")
		}
		l.layout = append(l.layout, "terminator: "+mapping(keys))
	}
	if m.choose.oneIn(4) {
		l.layout = append(l.layout, "indent: "+pick(m.choose, "{}", "{tab_size: 4}"))
		m.referable = append(m.referable, "INDENT", "DEDENT")
	}
}

// String returns the spec as YAML.
func (l *language) String() string {
	lines := append(l.modes[0].lines(""), l.layout...)
	if l.ignoreCase {
		lines = append(lines, "ignore_case: true")
	}
	if len(l.modes) > 1 {
		lines = append(lines, "modes:")
	}
	for _, md := range l.modes[1:] {
		lines = append(append(lines, "  "+md.name+":"), md.lines("    ")...)
	}
	return strings.Join(lines, "\n") + "\n"
}

func (md *mode) lines(margin string) (lines []string) {
	add := func(line string) { lines = append(lines, margin+line) }
	section := func(key string, entries []*entry) {
		if len(entries) > 0 {
			add(key + ":")
		}
		for _, e := range entries {
			add("  " + e.name + ": " + mapping(e.options))
		}
	}
	if md.space.pattern != "" {
		add("whitespace: " + quote(md.space.pattern))
	}
	if md.include != nil {
		add("include: [" + md.include.name + "]")
	}
	if len(md.lineComments)+len(md.blocks) > 0 {
		add("comments: {line: " + list(md.lineComments) + ", block: " + list(md.blocks) + "}")
	}
	section("operators", md.operators)
	section("keywords", md.keywords)
	section("other", md.rules)
	return lines
}

// GoString makes rapid show the spec of a failing case.
func (l *language) GoString() string { return "\n" + l.String() }
