package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/internal/engine"
)

// pathTargets holds for processors whose fastest path is that one, and for the purego build.
var pathTargets = map[string][]report.Target{
	"plain":    report.Unbounded("x"),
	"portable": report.AtLeast(1.25, "x"),
	"avx2":     report.AtLeast(1.6, "x"),
}

// peerRows compare scangen with re2go on the same text.
func (b *bench) peerRows() (rows []report.Row) {
	add := func(p peerScanner, name string, targets []report.Target, measure func(*language) (report.Result, error)) {
		rows = append(rows, b.languageRow(p.grammar, p.grammar+": "+name, targets, measure))
	}
	for _, p := range re2go {
		large := func(l *language) (report.Result, error) { return b.duel(getToken(l.plain, l.large), p.on(l.large)) }
		add(p, "GetToken", report.AtLeast(2, "x"), large)
		add(p, "All", report.AtLeast(3, "x"), func(l *language) (report.Result, error) {
			return b.duel(all(l.plain, l.large), p.on(l.large))
		})
		add(p, "a new Scanner for each file", report.AtLeast(2, "x"), func(l *language) (report.Result, error) {
			return b.duel(getToken(l.plain, l.Texts), p.on(l.Texts))
		})
		add(p, "a new Scanner on 50 bytes", slices.Concat(report.AtLeast(1, "x"), report.AtMost(2, " allocations")),
			func(l *language) (report.Result, error) { return b.snippetDuel(l, p) })
		for _, path := range slices.Backward(engine.Paths()) {
			if targets := pathTargets[path.String()]; targets != nil {
				add(p, fmt.Sprintf("%v path", path), targets, func(l *language) (report.Result, error) {
					defer engine.Force(path)()
					return large(l)
				})
			}
		}
	}
	return rows
}

func (b *bench) snippetDuel(l *language, p peerScanner) (report.Result, error) {
	texts := snippets(l)
	if len(texts) == 0 {
		return report.Result{}, fmt.Errorf("%w: the corpus has no short lines", report.ErrSkipped)
	}
	subject, baseline := getToken(l.plain, texts), p.on(texts)
	if err := agree(subject, baseline); err != nil {
		return report.Result{}, err
	}
	best, err := race.Best(b.rounds, subject.lap(), baseline.lap())
	if err != nil {
		return report.Result{}, err
	}
	next := 0
	allocations := testing.AllocsPerRun(len(texts), func() {
		subject.scan(texts[next%len(texts)])
		next++
	})
	return report.Result{
		Figures: []float64{best[1].Seconds() / best[0].Seconds(), allocations},
		Detail: fmt.Sprintf("scangen %d ns, %s %d ns, on %d different lines", int(best[0])/len(texts),
			p.name, int(best[1])/len(texts), len(texts)),
	}, nil
}

// snippets returns different lines of 45 to 55 bytes that are code: they start
// at a token, and are sound alone. They are too many for a branch predictor to learn.
func snippets(l *language) (texts []corpus.Text) {
	const shortest, longest, most = 45, 55, 20_000
	src, seen := l.large[0].String(), map[string]bool{}
	var previous uint32
	for tok := range getToken(l.plain, nil).tokens(l.large[0]) {
		if tok.Line == previous {
			continue
		}
		previous = tok.Line
		line, _, _ := strings.Cut(src[tok.Offset:], "\n")
		if len(line) < shortest || len(line) > longest || seen[line] || !l.fit(line) {
			continue
		}
		seen[line] = true
		if texts = append(texts, corpus.NewText(line)); len(texts) == most {
			break
		}
	}
	return texts
}
