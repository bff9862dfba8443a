package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
)

// generatedRows measure what `scangen gen` writes for the full grammars.
func (b *bench) generatedRows() (rows []report.Row) {
	for _, p := range re2go {
		name := "generated " + p.grammar
		rows = append(rows,
			b.languageRow(p.grammar, name+": against the library", report.AtLeast(1, "x"), func(l *language) (report.Result, error) {
				return b.generatedSpeed(p.grammar, l)
			}),
			report.Row{Name: name + ": start-up", Targets: report.AtMost(1, " ms"), Measure: func() (report.Result, error) {
				return b.generatedStart(p.grammar)
			}})
	}
	return rows
}

func (b *bench) generatedSpeed(grammar string, l *language) (report.Result, error) {
	module, err := b.generate(grammar, "duel")
	if err != nil {
		return report.Result{}, err
	}
	input, err := b.write("large", l.large[0].String())
	if err != nil {
		return report.Result{}, err
	}
	var out bytes.Buffer
	duel := command{path: filepath.Join(module, "duel.exe"), args: []string{"-rounds", strconv.Itoa(b.rounds), grammar, input}}
	if err := duel.run(&out); err != nil {
		return report.Result{}, err
	}
	var generated, library time.Duration
	_, err = fmt.Fscan(&out, (*int64)(&generated), (*int64)(&library))
	size := corpus.Size(l.large)
	return speeds("generated", speed(size, generated), "library", speed(size, library)), err
}

func (b *bench) generatedStart(grammar string) (report.Result, error) {
	module, err := b.generate(grammar, "start", "empty")
	if err != nil {
		return report.Result{}, err
	}
	start, empty := filepath.Join(module, "start.exe"), filepath.Join(module, "empty.exe")
	best, err := race.Best(b.rounds, command{path: start}.lap(), command{path: empty}.lap())
	if err != nil {
		return report.Result{}, err
	}
	sources, err := os.ReadDir(filepath.Join(module, "lexer"))
	if err != nil {
		return report.Result{}, err
	}
	var size int64
	for _, source := range sources {
		info, err := source.Info()
		if err != nil {
			return report.Result{}, err
		}
		size += info.Size()
	}
	return report.Result{
		Figures: []float64{milliseconds(best[0] - best[1])},
		Detail: fmt.Sprintf("to the first token %.2f ms, an empty program %.2f ms; %.2f MB of source",
			milliseconds(best[0]), milliseconds(best[1]), float64(size)/1e6),
	}, nil
}

// generate makes a module of a grammar's scanner and testdata/generated, builds
// those of its programs as NAME.exe, and returns its folder. The module's path
// lies below the benchmark's, so that it may import the same internal packages.
func (b *bench) generate(grammar string, programs ...string) (string, error) {
	scangen, err := b.program(scangenCommand)
	if err != nil {
		return "", err
	}
	here, err := os.Getwd()
	if err != nil {
		return "", err
	}
	module, err := os.MkdirTemp(b.dir, grammar)
	if err != nil {
		return "", err
	}
	if err := os.CopyFS(module, os.DirFS(filepath.Join("testdata", "generated"))); err != nil {
		return "", err
	}
	steps := []command{
		{path: "go", args: []string{"-C", module, "mod", "init", "github.com/scangen/scangen/bench/generated"}},
		{path: "go", args: []string{"-C", module, "work", "init", ".", here}},
		{path: scangen, args: []string{"gen", grammar, "--package", "lexer", "--out", filepath.Join(module, "lexer")}},
	}
	for _, program := range programs {
		steps = append(steps, goBuild(filepath.Join(module, program), filepath.Join(module, program+".exe")))
	}
	for _, step := range steps {
		if err := step.run(nil); err != nil {
			return "", err
		}
	}
	return module, nil
}
