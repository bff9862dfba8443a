package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"strings"

	"github.com/scangen/scangen/bench/internal/descent"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
	"github.com/scangen/scangen/tree"
	"github.com/scangen/scangen/tree/parser"
)

// treeRows time the Earley parser from the text to the finished tree.
func (b *bench) treeRows() []report.Row {
	timesByHand := report.AtMost(15, "x the time")
	list := func(name, rules string) report.Row {
		return report.Row{
			Name:    "parse: " + name + ", a token's cost at 1,000,000 against 100,000",
			Targets: slices.Concat(report.AtMost(1.5, "x the time"), report.AtMost(1.5, "x the memory")),
			Measure: func() (report.Result, error) { return b.growth(rules) },
		}
	}
	return []report.Row{
		{Name: "parse calc: against a hand-written parser", Targets: timesByHand, Measure: func() (report.Result, error) {
			return b.againstHand("calc", descent.Calc, []string{calcProgram()})
		}},
		b.languageRow("json", "parse json: against a hand-written parser", timesByHand, func(l *language) (report.Result, error) {
			var texts []string
			for _, text := range l.Texts {
				if json.Valid([]byte(text.String())) {
					texts = append(texts, text.String())
				}
			}
			return b.againstHand("json", descent.JSON, texts)
		}),
		list("left recursion", `{l: 'l ID | ID'}`),
		// The ID after the list keeps the next token from telling where it ends.
		list("right recursion", `{s: 'l ID', l: 'ID l | ID'}`),
		list("repetition", `{l: 'ID+'}`),
		{Name: "parse: nested 200,000 deep, walked, printed and rendered", Targets: report.Unbounded(" ms"), Measure: b.deepNesting},
	}
}

type syntax struct {
	*parser.Parser
	spec  *spec.Spec
	chain *scanner.Chain
}

func loadSyntax(source string) (s syntax, err error) {
	if s.spec, err = spec.Parse("bench.yaml", []byte(source)); err != nil {
		return s, err
	}
	if s.chain, err = managers.LoadDefault(s.spec); err != nil {
		return s, err
	}
	s.Parser, err = parser.New(s.spec, s.chain)
	return s, err
}

func (s syntax) parse(src string) (*tree.Node, error) { return s.Parse(coderreader.New(src)) }

func parseLap(parse func(string) (*tree.Node, error), texts ...string) race.Lap {
	return race.Timed(func() error {
		for _, text := range texts {
			if _, err := parse(text); err != nil {
				return err
			}
		}
		return nil
	})
}

func (b *bench) againstHand(grammar string, hand func(string, *scanner.Chain) (*tree.Node, error), texts []string) (report.Result, error) {
	s, err := loadSyntax("extends: " + grammar)
	if err != nil {
		return report.Result{}, err
	}
	byHand := func(src string) (*tree.Node, error) { return hand(src, s.chain) }
	tokens := 0
	for _, text := range texts {
		got, err := s.parse(text)
		if err != nil {
			return report.Result{}, err
		}
		if want, err := byHand(text); err != nil || got.String() != want.String() {
			return report.Result{}, fmt.Errorf("%w: the trees of %.40q differ", race.ErrDisagree, text)
		}
		tokens += len(got.Tokens())
	}
	best, err := race.Best(b.rounds, parseLap(s.parse, texts...), parseLap(byHand, texts...))
	if err != nil {
		return report.Result{}, err
	}
	earley, baseline := float64(best[0])/float64(tokens), float64(best[1])/float64(tokens)
	return report.Result{
		Figures: []float64{earley / baseline},
		Detail:  fmt.Sprintf("Earley %s ns a token, by hand %s ns", report.Number(earley), report.Number(baseline)),
	}, nil
}

// calcProgram returns a random sum of about a megabyte. Calc has no real files.
func calcProgram() string {
	random := rand.New(rand.NewPCG(1, 1))
	var src strings.Builder
	var operand func(depth int)
	operand = func(depth int) {
		if random.IntN(8) >= depth {
			fmt.Fprint(&src, " ", random.IntN(1000))
			return
		}
		fmt.Fprintf(&src, " (%c", "+-*/%"[random.IntN(5)])
		for range 2 + random.IntN(3) {
			operand(depth - 1)
		}
		src.WriteString(")")
	}
	for src.WriteString("(+"); src.Len() < 1e6; src.WriteString("\n") {
		operand(6)
	}
	return src.String() + ")"
}

func (b *bench) growth(rules string) (report.Result, error) {
	s, err := loadSyntax("other: {ID: '[a-z]+'}\nsyntax: " + rules)
	if err != nil {
		return report.Result{}, err
	}
	const tokens = 1_000_000
	// Ten small inputs take as many tokens as the large one.
	laps := []race.Lap{
		parseLap(s.parse, strings.Repeat("x ", tokens)),
		parseLap(s.parse, slices.Repeat([]string{strings.Repeat("x ", tokens/10)}, 10)...),
	}
	best, err := race.Best(b.rounds, laps...)
	if err != nil {
		return report.Result{}, err
	}
	var allocated [2]float64
	for i, lap := range laps {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := lap(); err != nil {
			return report.Result{}, err
		}
		runtime.ReadMemStats(&after)
		allocated[i] = float64(after.TotalAlloc - before.TotalAlloc)
	}
	return report.Result{
		Figures: []float64{best[0].Seconds() / best[1].Seconds(), allocated[0] / allocated[1]},
		Detail:  fmt.Sprintf("%s ns and %s bytes allocated a token", report.Number(float64(best[0])/tokens), report.Number(allocated[0]/tokens)),
	}, nil
}

func (b *bench) deepNesting() (report.Result, error) {
	s, err := loadSyntax("extends: calc")
	if err != nil {
		return report.Result{}, err
	}
	const depth = 200_000
	src, templates := strings.Repeat("(- 1 ", depth)+"1"+strings.Repeat(")", depth), tree.LoadTemplates(s.spec)
	best, err := race.Best(b.rounds, race.Timed(func() error {
		root, err := s.parse(src)
		if err != nil {
			return err
		}
		if root.String() != src {
			return fmt.Errorf("%w: the tree does not print as its source", race.ErrDisagree)
		}
		_, err = templates.Render(root)
		return err
	}))
	if err != nil {
		return report.Result{}, err
	}
	return report.Result{Figures: []float64{milliseconds(best[0])}, Detail: "Calc, 800,001 tokens"}, nil
}
