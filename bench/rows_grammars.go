package main

import (
	"cmp"
	"fmt"

	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
)

// grammarTargets are multiples of re2go's MB/s on Go. Other grammars must reach a half.
var grammarTargets = map[string]float64{"go": 1.5, "python": 1.25, "javascript": 1}

// grammarRows measure each built-in grammar whole, with its modes and inserted tokens.
func (b *bench) grammarRows() (rows []report.Row) {
	for _, grammar := range grammars.Names() {
		targets := report.AtLeast(cmp.Or(grammarTargets[grammar], 0.5), "x")
		rows = append(rows, b.languageRow(grammar, grammar+": full grammar", targets, b.fullGrammar))
	}
	for _, grammar := range grammars.Names() {
		targets := report.Unbounded(" ms")
		if grammar == "go" {
			targets = report.AtMost(20, " ms")
		}
		rows = append(rows, report.Row{Name: grammar + ": load", Targets: targets, Measure: func() (report.Result, error) {
			return b.loadTime(grammar)
		}})
	}
	return rows
}

// fullGrammar scans each file alone if joining them would leave a fault, as after an open bracket.
func (b *bench) fullGrammar(l *language) (report.Result, error) {
	golang, err := b.language("go")
	if err != nil {
		return report.Result{}, err
	}
	subject := getToken(l.full, l.large)
	if !l.fit(l.large[0].String()) {
		subject = getToken(l.full, l.Texts).named("scangen, file by file,")
	}
	return b.speedRatio(subject, re2goGo.on(golang.large).named("re2go on Go"))
}

func (b *bench) loadTime(grammar string) (report.Result, error) {
	sp, err := grammars.Load(grammar)
	if err != nil {
		return report.Result{}, err
	}
	best, err := race.Best(b.rounds,
		race.Timed(func() error { _, err := grammars.Load(grammar); return err }),
		race.Timed(func() error { _, err := managers.LoadDefault(sp); return err }))
	if err != nil {
		return report.Result{}, err
	}
	return report.Result{
		Figures: []float64{milliseconds(best[0] + best[1])},
		Detail:  fmt.Sprintf("spec %.1f ms, chain %.1f ms", milliseconds(best[0]), milliseconds(best[1])),
	}, nil
}
