package lint

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dlclark/regexp2/v2"
	"pgregory.net/rapid"

	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/internal/proptest"
	"github.com/scangen/scangen/internal/reference"
	"github.com/scangen/scangen/spec"
)

func TestMain(m *testing.M) { proptest.Main(m, 400) }

// A maker writes specs over so few characters that their entries often collide.
// Each entry is on a line of its own, and its name is its kind.
type maker struct {
	*rand.Rand
	names []string
}

func (m *maker) pick(choices ...string) string { return choices[m.IntN(len(choices))] }

func (m *maker) pattern(depth int) string {
	alternatives := make([]string, 1+m.IntN(3)*m.IntN(2))
	for i := range alternatives {
		for range 1 + m.IntN(2) {
			switch n := m.IntN(12); {
			case n == 0:
				alternatives[i] += m.pick(`\b`, `$`, `(?m:$)`, `(?m:^)`, `(?!a)`, `(?=b)`, `(?<=a)`, `(?=\n)`, `(?=ab)`, `(?!a|b#)`, `(?<!ab)`, `(?>a+)`)
			case n == 1 && depth > 0:
				alternatives[i] += "(?:" + m.pattern(depth-1) + ")" + m.pick("", "", "?", "+")
			default:
				alternatives[i] += m.pick("a", "a", "b", "b", "ab", "#", "<", "[ab]", "[ab]", "[a<]", ".", `\n`, `[^a\n]`, " ", `\r`) + m.pick("", "", "", "+", "*", "?", "+?")
			}
		}
	}
	return strings.Join(alternatives, "|")
}

// entry leaves CONDITION for the names that are still to come.
func (m *maker) entry(key, value string, hasModes bool) string {
	name := fmt.Sprint("T", len(m.names))
	options := m.pick("", "", "", "", "", ", CONDITION")
	if hasModes {
		options += m.pick("", "", "", ", push: inner", ", pop: true")
	}
	if key == "match" && m.IntN(6) == 0 {
		options += m.pick(", skip: true", ", keywords: false")
	}
	m.names = append(m.names, name)
	return fmt.Sprintf("  %s: {%s: '%s'%s}", name, key, value, options)
}

func (m *maker) mode(hasModes bool) []string {
	lines := []string{m.pick("", "", `whitespace: ' +'`, `whitespace: none`), m.pick("", "", `comments: {line: '#'}`, `comments: {block: {start: '<#', end: '#', nested: true}}`)}
	add := func(section string, count int, key string, value func() string) {
		for i := range count {
			if i == 0 {
				lines = append(lines, section+":")
			}
			lines = append(lines, m.entry(key, value(), hasModes))
		}
	}
	add("operators", m.IntN(3), "text", func() string { return m.pick("<", "<<", "#", "#<", "a", "ab") })
	add("keywords", m.IntN(3)*m.IntN(2), "text", func() string { return m.pick("a", "ab", "b") })
	add("other", 1+m.IntN(4), "match", func() string { return m.pick(m.pattern(1), m.pattern(1), m.pattern(1), "[ab]+") })
	return lines
}

func (m *maker) spec() string {
	hasModes := m.IntN(3) == 0
	lines := m.mode(hasModes)
	if hasModes {
		lines = append(lines, "modes:", "  inner:", m.pick("", "    include: [main]"))
		for _, line := range m.mode(true) {
			lines = append(lines, "    "+line)
		}
	}
	lines = append(lines, m.pick("", "", "", "", "terminator: {after: [T0]}"))
	for i, line := range lines {
		lines[i] = strings.Replace(line, "CONDITION", m.pick("after", "not_after")+": ["+m.pick(append(m.names, "START", "ERROR")...)+"]", 1)
	}
	return strings.Join(lines, "\n")
}

func (m *maker) input() (text string) {
	for range 1 + m.IntN(7) {
		text += m.pick("a", "a", "b", "b", "#", "<", " ", "\n", "\r\n", "\r", "c")
	}
	return text
}

// A trial holds a random spec's findings against the reference scanner, which knows nothing of automata.
type trial struct {
	*rapid.T
	lines   []string
	scanner *reference.Scanner
	inputs  []string
}

func TestFindingsAreTrue(t *testing.T) {
	seen := map[Code]int{}
	rapid.Check(t, func(t *rapid.T) {
		m := &maker{Rand: rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))}
		var text string
		var sp *spec.Spec
		for sp == nil {
			m.names = nil
			text = m.spec()
			sp, _ = spec.Parse("s.yaml", []byte(text))
		}
		t.Log(text)
		findings, err := Check(sp)
		if err != nil {
			t.Fatal(err)
		}
		tr := trial{t, strings.Split(text, "\n"), reference.New(sp, reference.White{}, reference.SymbolOperator{}, reference.OtherRule{}), nil}
		for range 100 {
			tr.inputs = append(tr.inputs, m.input())
		}
		for _, f := range findings {
			t.Logf("%s: %s", f.Pos, f.Text())
			seen[f.Code]++
			tr.checkExample(f)
			tr.checkClaim(f)
		}
	})
	for _, code := range []Code{NeverWins, NeverMatches, DeadAlternative, TakesCR, FailsBeforeCR, UnmatchedCR, UnreachableMode, EndlessMode} {
		if seen[code] == 0 {
			t.Errorf("no spec had a finding %s", code)
		}
	}
}

func (tr trial) scan(input string) []reference.Token {
	tokens, err := tr.scanner.Scan(input, true)
	if err != nil {
		tr.Fatal(err)
	}
	return tokens
}

func (tr trial) checkExample(f Finding) {
	e := f.Example
	if e == nil || f.Code == Runaway {
		return
	}
	if !strings.Contains(f.Message, inspect.Quote(e.Input[e.Offset:])) {
		tr.Fatalf("the message does not show the example %+v", e)
	}
	tokens := tr.scan(e.Input)
	at := slices.IndexFunc(tokens, func(tok reference.Token) bool { return tok.Offset+len(tok.Text) > e.Offset })
	tok := tokens[at]
	switch {
	case e.Kind == "" && tok.Kind == spec.KindError:
	case tok.Offset == e.Offset && tok.Kind == e.Kind && tok.Text == e.Text:
	case tok.Offset == e.Offset && tok.Kind == spec.KindWhitespace && strings.HasPrefix(e.Text, tok.Text): // split by a terminator
	default:
		tr.Fatalf("the example is %+v, but the token is %+v", e, tok)
	}
	switch f.Code {
	case NeverWins:
		// The rival may be a comment, or a rule whose match has become a word.
		if tok.Kind == f.Subject || f.Rival == f.Subject {
			tr.Fatalf("%s wins on its example", f.Subject)
		}
	case TakesCR:
		if !strings.HasPrefix(e.Input[e.Offset+len(e.Text)-1:], "\r\n") {
			tr.Fatalf("%+v does not end inside a CRLF", tok)
		}
	case FailsBeforeCR, UnmatchedCR:
		rest := e.Input[e.Offset:]
		line := max(strings.Index(rest, "\r"), 1)
		unix := tr.scan(e.Input[:e.Offset] + strings.ReplaceAll(rest, "\r\n", "\n"))
		i := slices.IndexFunc(unix, func(tok reference.Token) bool { return tok.Offset == e.Offset && len(tok.Text) >= line })
		if i < 0 || unix[i].Kind == spec.KindError || tok.Kind == unix[i].Kind && len(tok.Text) >= line {
			tr.Fatalf("CRLF gives %+v, and LF %+v", tok, unix)
		}
	}
}

func (tr trial) checkClaim(f Finding) {
	if f.Code != NeverWins && f.Code != NeverMatches && f.Code != DeadAlternative {
		return
	}
	for _, input := range tr.inputs {
		for _, tok := range tr.scan(input) {
			if tok.Kind == f.Subject && (f.Code != DeadAlternative || tr.takesAlternative(f.Pos, input, tok.Offset)) {
				tr.Fatalf("%q gives %+v", input, tok)
			}
		}
	}
}

// takesAlternative asks regexp2 whether its match passes the place in a pattern.
func (tr trial) takesAlternative(pos spec.Position, input string, offset int) bool {
	line := tr.lines[pos.Line-1]
	marked := strings.Split(line[:pos.Col-1]+"(?<taken>)"+line[pos.Col-1:], "'")[1]
	match, err := regexp2.MustCompile(`\G(?:`+marked+`)`).FindRunesMatchStartingAt([]rune(input), offset)
	if err != nil || match == nil {
		tr.Fatalf("%s does not match %q at %d: %v", marked, input, offset, err)
	}
	return len(match.GroupByName("taken").Captures) > 0
}
