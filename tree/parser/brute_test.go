package parser_test

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/proptest"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
	"github.com/scangen/scangen/tree/parser"
)

func TestMain(m *testing.M) { proptest.Main(m, 600) }

// An expr is a piece of EBNF: a token ("a", "b"), a rule, a sequence (" "), a choice or a repetition.
type expr struct {
	op, name string
	parts    []expr
}

func (e expr) String() string {
	switch e.op {
	case "a", "b":
		return strconv.Quote(e.op) + e.name
	case "rule":
		return e.name
	case " ", "|":
		var parts []string
		for _, part := range e.parts {
			parts = append(parts, part.String())
		}
		return "(" + strings.Join(parts, e.op) + ")"
	}
	return "(" + e.parts[0].String() + ")" + e.op
}

func drawExpr(t *rapid.T, names []string, depth int) expr {
	ops := []string{"a", "b", "rule", "a", "b", "rule", "rule", "?", "*", "+", "|", " "}
	if depth == 0 {
		ops = ops[:7]
	}
	e := expr{op: rapid.SampledFrom(ops).Draw(t, "op")}
	switch e.op {
	case "a", "b":
		e.name = rapid.SampledFrom([]string{"", "", "^", "!"}).Draw(t, "mark")
	case "rule":
		e.name = rapid.SampledFrom(names).Draw(t, "rule")
	case " ", "|":
		return drawChoice(t, names, depth-1)
	default:
		e.parts = []expr{drawExpr(t, names, depth-1)}
	}
	return e
}

func drawChoice(t *rapid.T, names []string, depth int) expr {
	choice := expr{op: "|"}
	for range rapid.IntRange(1, 3).Draw(t, "alternatives") {
		sequence := expr{op: " "}
		for range rapid.SampledFrom([]int{1, 2, 2, 3, 0}).Draw(t, "terms") {
			sequence.parts = append(sequence.parts, drawExpr(t, names, depth))
		}
		choice.parts = append(choice.parts, sequence)
	}
	return choice
}

// ways counts derivations up to two, and keeps the builder's events for one of them.
type ways struct {
	count  int
	events string
}

func (w ways) or(other ways) ways {
	if w.count == 0 {
		return other
	}
	return ways{min(2, w.count+other.count), w.events}
}

func (w ways) then(other ways) ways {
	return ways{min(2, w.count*other.count), w.events + other.events}
}

// A brute holds the ways in which each rule matches each text.
type brute map[[2]string]ways

// learn needs all shorter texts to be known. A rule may depend on another for the same text.
func (b brute) learn(names []string, rules []expr, text string) {
	for range len(names) + 1 {
		for i, name := range names {
			w := b.match(rules[i], text)
			b[[2]string{name, text}] = ways{w.count, " <" + name + w.events + " >" + name}
		}
	}
}

func (b brute) match(e expr, text string) (total ways) {
	empty := ways{}
	if text == "" {
		empty.count = 1
	}
	switch e.op {
	case "rule":
		return b[[2]string{e.name, text}]
	case text:
		return ways{1, " ." + e.name}
	case "|":
		for _, part := range e.parts {
			total = total.or(b.match(part, text))
		}
	case " ":
		if len(e.parts) == 0 {
			return empty
		}
		return b.split(e.parts[0], expr{op: " ", parts: e.parts[1:]}, text, 0)
	case "?":
		return empty.or(b.match(e.parts[0], text))
	case "*":
		return empty.or(b.split(e.parts[0], e, text, 1))
	case "+":
		return b.split(e.parts[0], expr{op: "*", parts: e.parts}, text, 1)
	}
	return total
}

func (b brute) split(first, rest expr, text string, least int) (total ways) {
	for i := least; i <= len(text); i++ {
		if head := b.match(first, text[:i]); head.count > 0 {
			total = total.or(head.then(b.match(rest, text[i:])))
		}
	}
	return total
}

func replay(b *tree.Builder, events string) (*tree.Node, error) {
	for event := range strings.FieldsSeq(events) {
		kind := event[1:]
		if strings.HasPrefix(kind, "_") {
			kind = tree.List
		}
		map[string]func(){
			"<": func() { b.Begin(kind) }, ">": func() { b.End(kind) },
			".": map[string]func(){"": b.Leaf, "^": b.Root, "!": b.Drop}[kind],
		}[event[:1]]()
	}
	return b.Finish()
}

var ambiguityMessage = regexp.MustCompile(`^ambiguous input: (a part of )?rule (\w+) matches (?:the empty text|1:(\d+)-1:(\d+))`)

func TestAgreesWithBruteForce(t *testing.T) {
	texts := []string{""}
	for i := 0; len(texts[i]) < 6; i++ {
		texts = append(texts, texts[i]+"a", texts[i]+"b")
	}
	var outcomes [3]int
	rapid.Check(t, func(t *rapid.T) {
		names := []string{"s", "_t", "u", "v"}[:rapid.IntRange(1, 4).Draw(t, "rules")]
		source := "other: {X: x}\noperators: {A: {text: a, boundary: false}, B: {text: b, boundary: false}}\nsyntax:\n"
		var rules []expr
		for _, name := range names {
			rules = append(rules, drawChoice(t, names, rapid.IntRange(0, 2).Draw(t, "depth")))
			source += fmt.Sprintf("  %s: '%s'\n", name, rules[len(rules)-1])
		}
		sp, err := spec.Parse("random.yaml", []byte(source))
		if err != nil {
			if !strings.Contains(err.Error(), "cycle") {
				t.Fatalf("%s%v", source, err)
			}
			return
		}
		chain, err := managers.LoadDefault(sp)
		if err != nil {
			t.Fatal(err)
		}
		p, err := parser.New(sp, chain)
		if err != nil {
			t.Fatal(err)
		}

		known, viable := brute{}, map[string]bool{}
		for _, text := range texts {
			known.learn(names, rules, text)
			for i := 1; i <= len(text) && known[[2]string{"s", text}].count > 0; i++ {
				viable[text[:i]] = true
			}
		}
		for _, text := range texts {
			want := known[[2]string{"s", text}]
			outcomes[want.count]++
			got, err := p.Parse(coderreader.New(text))
			fault, _ := errors.AsType[*scanner.Error](err)
			var right bool
			switch want.count {
			case 0:
				right = fault != nil && strings.HasPrefix(fault.Message, "found ") &&
					(int(fault.Offset) == len(text) || !viable[text[:fault.Offset+1]])
			case 1:
				expected, _ := replay(tree.NewBuilder(coderreader.New(text), chain), want.events)
				right = err == nil && got.String() == expected.String()
			default:
				right = fault != nil && known.confirms(fault.Message, text)
			}
			if !right {
				t.Fatalf("%s%q has %+v; got %v, %v", source, text, want, got, err)
			}
		}
	})
	if min(outcomes[0], outcomes[1], outcomes[2]) < 200 {
		t.Errorf("too few inputs were rejected, accepted or ambiguous: %v", outcomes)
	}
}

// confirms reports whether a message names a rule and a span that are ambiguous.
func (b brute) confirms(message, text string) bool {
	m := ambiguityMessage.FindStringSubmatch(message)
	if m == nil || m[1] != "" {
		return m != nil
	}
	from, _ := strconv.Atoi(m[3])
	to, _ := strconv.Atoi(m[4])
	return b[[2]string{m[2], text[max(from-1, 0):max(to-1, 0)]}].count == 2
}
