package conformance

import "strings"

// A sampler writes a text that is likely to be one token.
type sampler func(chooser) string

func anyOf(texts ...string) sampler {
	return func(choose chooser) string { return pick(choose, texts...) }
}

// A shape is a pattern and a source of texts for it.
type shape struct {
	pattern string
	sample  sampler
}

var (
	nameShapes = []shape{
		{`[a-z]+`, anyOf("a", "ab", "foo", "iffy", "remark", "i", "z")},
		{`[\p{L}_]\w*`, anyOf("a", "_b1", "naïve", "Straße", "λx", "iffy", "IF", "\u212Aey", "z")},
		{`[A-Za-z_][A-Za-z0-9_]*`, anyOf("a", "B2", "foo_bar", "android", "z")},
	}

	// everydayShapes are the rules of real languages, and the known hard ones.
	everydayShapes = []shape{
		{`[0-9]+`, anyOf("0", "1", "42", "1001")},
		{`[0-9]*\.[0-9]+(?:e[+-]?[0-9]+)?`, anyOf(".5", "1.0", "1.5e-3", "2.5e")},
		{`[0-9]+\.(?!\.)`, anyOf("1.", "1..")},
		{`[0-9]+(?=px)`, anyOf("1px", "10p")},
		{`(?:[0-9]_?){1,9}L`, anyOf("1_0L", "11")},
		{`"(?:[^"\\\n]|\\.)*"`, anyOf(`""`, `"a b"`, `"é\"🙂"`, `"// (x"`, `"z"`)},
		{"`[^`]*`", anyOf("``", "`a\n  b`", "`\r\n`", "`z`")},
		{`(?s)<%.*?%>`, anyOf("<%%>", "<% a\n% %>", "<%z%>")},
		{`\[(=*)\[(?s:.*?)\]\1\]`, anyOf("[[a]]", "[=[]]\n]=]", "[[z]]")},
		{`(?<q>['|])[a-z]*\k<q>`, anyOf("'a'", "|b|", "'c|")},
		{`\((?:[a-c]|(?<d>\()|(?<-d>\)))*(?(d)(?!))\)`, anyOf("(a)", "((b)c)")},
		{`(?m)^%[a-z]+`, anyOf("\n%use", "%b")},
		{`(?m);$`, anyOf(";\n", ";\r\n")},
		{`\A#!.*`, anyOf("#!sh\n")},
		{`!\Z`, anyOf("!", "!\n")},
		{`(?<![\w.])\.[a-z]+`, anyOf(".a", "b.c")},
		{`(?<=[a-z]{2} ?):`, anyOf("ab:", "ab :")},
		{`\b[A-Z]{2,3}\b`, anyOf("AB", "ABC", "ABCD")},
		{`///[^\r\n]*`, anyOf("/// a\n", "///\r\n")},
		{`(?s)/\*\*(?!/).*?\*/`, anyOf("/** a\n*/", "/**/")},
		{`(?m)^(?:#|//)[a-c]+`, anyOf("\n#a", "\n//bc")},
		{`[-+*/]+`, anyOf("+-", "*", "-/")},
		{`-+>`, anyOf("->", "--->", "----")},
		{`<|<=`, anyOf("<", "<=")},
		{`[01]*1[01]{24}`, anyOf("1"+strings.Repeat("01", 12), "0011"+strings.Repeat("110", 9), "10110")},
		{`[\u0080-\uFFFF]{1,4}`, anyOf("é", "日本", "\xff", "\xe2\x82")},
		{`\$\r?\n?`, anyOf("$\n", "$\r", "$\r\n")},
		{`[^\s"a-z]`, anyOf("?", "🙂", "\x00")},
	}

	// Only narrow atoms go into nested loops, where long runs would take regexp2 exponential time.
	narrowAtoms = []shape{
		{`a`, anyOf("a")}, {`b`, anyOf("b")}, {`c`, anyOf("c")}, {`[ab]`, anyOf("a", "b")},
		{`é`, anyOf("é", "É")}, {`k`, anyOf("k", "K", "\u212A")}, {`🙂`, anyOf("🙂")},
		{`\+`, anyOf("+")}, {`/`, anyOf("/")}, {`#`, anyOf("#")}, {`<`, anyOf("<")}, {`\.`, anyOf(".")},
		{`[a-c-[b]]`, anyOf("a", "c")}, {`\uFFFD`, anyOf("\uFFFD", "\xff", "\xc3")}, {`\x00`, anyOf("\x00")},
	}
	wideAtoms = []shape{
		{`\w`, anyOf("a", "é", "1", "_")}, {`\d`, anyOf("1", "٣")}, {`.`, anyOf("a", " ", "\r", "日")},
		{`[^a\n]`, anyOf("b", "+", "\xff")}, {`\p{Lu}`, anyOf("A", "É")}, {`\S`, anyOf("a", "-")},
	}
	blankAtoms = []shape{{`\n`, anyOf("\n")}, {`\r`, anyOf("\r")}, {`\s`, anyOf(" ", "\n", "\u00A0")}, {`[ ]`, anyOf(" ")}}

	assertions = []string{`\b`, `\B`, `^`, `$`, `(?m:^)`, `(?m:$)`, `\A`, `\z`, `\Z`}
)

// A patternMaker makes random patterns.
type patternMaker struct {
	choose chooser
	// reachesFar reports that some pattern may read on to the end of a line and then fail.
	reachesFar bool
}

func (m *patternMaker) rule() shape {
	body := m.sequence(2, false)
	if m.choose.oneIn(8) {
		group := m.sequence(0, true)
		return shape{"(" + group.pattern + ")" + body.pattern + `\1`, func(choose chooser) string {
			twice := group.sample(choose)
			return twice + body.sample(choose) + twice
		}}
	}
	return body
}

func (m *patternMaker) sequence(depth int, inLoop bool) shape {
	whole := m.element(depth, inLoop)
	for range m.choose(3) {
		first, next := whole, m.element(depth, inLoop)
		if !inLoop && m.choose.oneIn(10) {
			next = pick(m.choose, blankAtoms...)
		}
		whole = shape{first.pattern + next.pattern, func(choose chooser) string { return first.sample(choose) + next.sample(choose) }}
	}
	return whole
}

func (m *patternMaker) element(depth int, inLoop bool) shape {
	switch n := m.choose(16); {
	case n < 5:
		return pick(m.choose, narrowAtoms...)
	case n < 8:
		return m.repeated(pick(m.choose, narrowAtoms...))
	case n < 9 && !inLoop:
		return pick(m.choose, wideAtoms...)
	case n < 10 && !inLoop:
		m.reachesFar = true
		return m.repeated(pick(m.choose, wideAtoms...))
	case n < 11:
		return shape{pick(m.choose, assertions...), anyOf("")}
	case n < 12:
		seen := pick(m.choose, pick(m.choose, narrowAtoms, wideAtoms, blankAtoms)...)
		if m.choose.oneIn(4) {
			seen = m.sequence(0, true)
		}
		return shape{pick(m.choose, "(?=", "(?!", "(?<=", "(?<!") + seen.pattern + ")", anyOf("")}
	case depth == 0:
		return pick(m.choose, narrowAtoms...)
	case n < 14 || inLoop:
		return m.group(depth-1, inLoop)
	}
	return m.repeated(m.group(depth-1, true))
}

func (m *patternMaker) group(depth int, inLoop bool) shape {
	var patterns []string
	var samplers []sampler
	for range 1 + m.choose(3) {
		branch := shape{"", anyOf("")}
		if !m.choose.oneIn(8) {
			branch = m.sequence(depth, inLoop)
		}
		patterns, samplers = append(patterns, branch.pattern), append(samplers, branch.sample)
	}
	opener := pick(m.choose, "(?:", "(?:", "(?:", "(?:", "(", "(", "(?i:", "(?>")
	return shape{opener + strings.Join(patterns, "|") + ")", func(choose chooser) string { return pick(choose, samplers...)(choose) }}
}

func (m *patternMaker) repeated(body shape) shape {
	type quantifier struct {
		text     string
		min, max int
	}
	q := pick(m.choose, quantifier{"+", 1, 2}, quantifier{"*", 0, 2}, quantifier{"?", 0, 1}, quantifier{"{2}", 2, 2}, quantifier{"{0,2}", 0, 2}, quantifier{"{2,}", 2, 3})
	return shape{body.pattern + q.text + pick(m.choose, "", "", "?"), func(choose chooser) string {
		var text strings.Builder
		for range q.min + choose(q.max-q.min+1) {
			text.WriteString(body.sample(choose))
		}
		return text.String()
	}}
}
