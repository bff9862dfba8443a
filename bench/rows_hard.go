package main

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/scangen/scangen/bench/internal/report"
)

// hardRows run the command on hard inputs, and check what it prints.
func (b *bench) hardRows() (rows []report.Row) {
	for _, input := range hardInputs {
		row := report.Row{
			Name:    "hard: " + input.name,
			Targets: slices.Concat(report.AtMost(cmp.Or(input.seconds, 5), " s"), report.AtMost(512, " MB")),
			Measure: func() (report.Result, error) { return b.hard(input) },
		}
		if !input.fixed {
			// Linear growth is tenfold and quadratic growth a hundredfold.
			row.Targets = append(row.Targets, report.AtMost(15, "x for 10x")...)
		}
		rows = append(rows, row)
	}
	return append(rows, report.Row{Name: "hard: 2 GB of JSON from a pipe", Targets: report.AtMost(64, " MB"), Measure: b.hugePipe})
}

func (b *bench) hard(input hardInput) (report.Result, error) {
	given, err := b.hardAt(input, input.size)
	if err != nil {
		return report.Result{}, err
	}
	result := report.Result{Figures: []float64{given.took.Seconds(), given.megabytes}, Detail: given.outcome(input)}
	if input.fixed {
		return result, nil
	}
	tenfold, err := b.hardAt(input, 10*input.size)
	result.Figures = append(result.Figures, tenfold.took.Seconds()/given.took.Seconds())
	result.Detail += fmt.Sprintf("; at ten times the size %s, in %s s and %.0f MB",
		tenfold.outcome(input), report.Number(tenfold.took.Seconds()), tenfold.megabytes)
	return result, err
}

// hardAt returns the quickest of up to three runs: they are long, and their bounds are wide.
func (b *bench) hardAt(input hardInput, size int) (best metered, err error) {
	src, want := input.make(size)
	specPath, err := b.write("hard.yaml", input.spec)
	if err != nil {
		return best, err
	}
	srcPath, err := b.write("hard", src)
	if err != nil {
		return best, err
	}
	for round := range min(b.rounds, 3) {
		run, err := b.meter(nil, "tokens", specPath, srcPath)
		if err != nil {
			return best, err
		}
		gaveUp := input.mayGiveUp != "" && size >= input.giveUpFrom && strings.Contains(run.faults, "rule "+input.mayGiveUp)
		if !gaveUp && (run.ending != want || run.faults != "") {
			return best, fmt.Errorf("size %d gives %v, not %v: %.500s", size, run.ending, want, run.faults)
		}
		if round == 0 || run.took < best.took {
			best = run
		}
	}
	return best, nil
}

func (m metered) outcome(input hardInput) string {
	if m.faults != "" {
		return "an error that names " + input.mayGiveUp
	}
	return "the right tokens"
}

func (b *bench) hugePipe() (report.Result, error) {
	const (
		record          = `{"id": 1234567, "name": "Zoë \"Z\"", "tags": ["a", "b"], "score": -1.5e3, "next": null}` + "\n"
		tokensInRecord  = 25
		recordsInChunk  = 10_000
		chunks          = 2_000_000_000/(recordsInChunk*len(record)) + 1
		tokensInAllText = tokensInRecord * recordsInChunk * chunks
	)
	chunk := strings.Repeat(record, recordsInChunk)
	readers := make([]io.Reader, chunks)
	for i := range readers {
		readers[i] = strings.NewReader(chunk)
	}
	run, err := b.meter(io.MultiReader(readers...), "tokens", "json", "--count")
	if err != nil {
		return report.Result{}, err
	}
	if run.ending.last != strconv.Itoa(tokensInAllText) || run.faults != "" {
		return report.Result{}, fmt.Errorf("the count is %q, not %d: %.500s", run.ending.last, tokensInAllText, run.faults)
	}
	return report.Result{
		Figures: []float64{run.megabytes},
		Detail:  fmt.Sprintf("%.1f s, %.0f MB/s", run.took.Seconds(), speed(chunks*len(chunk), run.took)),
	}, nil
}
