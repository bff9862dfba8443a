package main

import (
	"fmt"
	"runtime"
	"slices"
	"strings"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
)

// commandRows time whole runs of `scangen tokens`, with the output sent to the null device.
func (b *bench) commandRows() []report.Row {
	rows := []report.Row{
		b.languageRow("go", "command: jsonl against a re2go program", report.AtLeast(1.25, "x"), b.jsonl),
		b.languageRow("go", "command: many files, two cores against one", report.AtLeast(1.7, "x"), b.twoCores),
	}
	for _, grammar := range grammars.Names() {
		rows = append(rows, report.Row{
			Name:    "command: time for a small file of " + grammar,
			Targets: report.AtMost(4, "x"),
			Measure: func() (report.Result, error) { return b.smallFile(grammar) },
		})
	}
	return rows
}

func (b *bench) jsonl(l *language) (report.Result, error) {
	scangen, err := b.program(scangenCommand)
	if err != nil {
		return report.Result{}, err
	}
	peer, err := b.program(jsonlPeer)
	if err != nil {
		return report.Result{}, err
	}
	plainGo, err := b.write("plain.yaml", "extends: go\nterminator: none\n")
	if err != nil {
		return report.Result{}, err
	}
	input, err := b.write("large.go", l.large[0].String())
	if err != nil {
		return report.Result{}, err
	}
	return b.commandDuel(corpus.Size(l.large),
		"scangen", command{scangen, []string{"tokens", plainGo, "--format", "jsonl", input}, 1},
		"re2go", command{peer, []string{input}, 1})
}

func (b *bench) twoCores(l *language) (report.Result, error) {
	if runtime.NumCPU() < 2 {
		return report.Result{}, fmt.Errorf("%w: there is only one core", report.ErrSkipped)
	}
	scangen, err := b.program(scangenCommand)
	if err != nil {
		return report.Result{}, err
	}
	args := slices.Concat([]string{"tokens", "go"}, l.Paths)
	return b.commandDuel(corpus.Size(l.Texts), "two", command{scangen, args, 2}, "one", command{scangen, args, 1})
}

// commandDuel checks that two commands write the same bytes, and compares their speeds on size bytes of input.
func (b *bench) commandDuel(size int, subjectName string, subject command, baselineName string, baseline command) (report.Result, error) {
	if err := sameOutput(subject, baseline); err != nil {
		return report.Result{}, err
	}
	best, err := race.Best(b.rounds, subject.lap(), baseline.lap())
	if err != nil {
		return report.Result{}, err
	}
	return speeds(subjectName, speed(size, best[0]), baselineName, speed(size, best[1])), nil
}

func (b *bench) smallFile(grammar string) (report.Result, error) {
	scangen, err := b.program(scangenCommand)
	if err != nil {
		return report.Result{}, err
	}
	src, err := smallSource(grammar)
	if err != nil {
		return report.Result{}, err
	}
	input, err := b.write("small", src)
	if err != nil {
		return report.Result{}, err
	}
	best, err := race.Best(b.rounds,
		command{path: scangen, args: []string{"tokens", grammar, input}}.lap(),
		command{path: scangen, args: []string{"--version"}}.lap())
	if err != nil {
		return report.Result{}, err
	}
	return report.Result{
		Figures: []float64{best[0].Seconds() / best[1].Seconds()},
		Detail:  fmt.Sprintf("tokens %.1f ms on %d bytes, --version %.1f ms", milliseconds(best[0]), len(src), milliseconds(best[1])),
	}, nil
}

// smallSource repeats the sound inputs of a grammar's tests to the size of a
// common file. They need no corpus, and they use all of the grammar.
func smallSource(grammar string) (string, error) {
	const size = 3600
	sp, err := grammars.Load(grammar)
	if err != nil {
		return "", err
	}
	l := new(language)
	if l.full, err = managers.LoadDefault(sp); err != nil {
		return "", err
	}
	var src string
	for _, test := range sp.Tests {
		if longer := src + test.Input + "\n"; l.fit(longer) && l.fit(longer+longer) {
			src = longer
		}
	}
	if src == "" {
		return "", fmt.Errorf("%w: the grammar has no test without a fault", report.ErrSkipped)
	}
	return strings.Repeat(src, max(1, size/len(src))), nil
}
