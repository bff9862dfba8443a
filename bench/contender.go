package main

import (
	"fmt"
	"iter"
	"time"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
)

// A contender is a scanner with its input. It starts anew for each text.
type contender struct {
	name  string
	texts []corpus.Text
	// scan is the timed loop. Each contender has its own, so that it calls the scanner directly.
	scan func(corpus.Text) race.Digest
	// tokens gives the same tokens for checking. It is nil if there are none.
	tokens func(corpus.Text) iter.Seq[race.Token]
	// incidental, if set, picks tokens that a rival does not have.
	incidental func(race.Token) bool
	// external, if set, replaces scan by a program that times itself.
	external race.Lap
}

func (c contender) named(name string) contender {
	c.name = name
	return c
}

// lap returns the timed loop, which fails unless it meets the tokens that are checked.
func (c contender) lap() race.Lap {
	if c.external != nil {
		return c.external
	}
	var want race.Digest
	if c.tokens != nil {
		for _, text := range c.texts {
			for tok := range c.tokens(text) {
				want = want.Add(0, tok.Text, tok.Offset, tok.Line, tok.Col)
			}
		}
	}
	return race.Timed(func() error {
		var places uint32
		for _, text := range c.texts {
			places += c.scan(text).Places
		}
		if places != want.Places {
			return fmt.Errorf("%w: the timed loop of %s met other tokens than the checked one", race.ErrDisagree, c.name)
		}
		return nil
	})
}

func (c contender) compared() iter.Seq[race.Token] {
	return func(yield func(race.Token) bool) {
		for _, text := range c.texts {
			for tok := range c.tokens(text) {
				if (c.incidental == nil || !c.incidental(tok)) && !yield(tok) {
					return
				}
			}
		}
	}
}

func agree(a, b contender) error {
	if err := race.Agree(a.compared(), b.compared()); err != nil {
		return fmt.Errorf("%s and %s: %w", a.name, b.name, err)
	}
	return nil
}

// duel checks that two contenders have the same tokens, and compares their speeds.
func (b *bench) duel(subject, baseline contender) (report.Result, error) {
	if err := agree(subject, baseline); err != nil {
		return report.Result{}, err
	}
	return b.speedRatio(subject, baseline)
}

// speedRatio gives the subject's MB/s as a multiple of the baseline's.
func (b *bench) speedRatio(subject, baseline contender) (report.Result, error) {
	best, err := race.Best(b.rounds, subject.lap(), baseline.lap())
	if err != nil {
		return report.Result{}, err
	}
	return speeds(subject.name, speed(corpus.Size(subject.texts), best[0]), baseline.name, speed(corpus.Size(baseline.texts), best[1])), nil
}

// speed is in MB/s.
func speed(size int, took time.Duration) float64 { return float64(size) / 1e6 / took.Seconds() }

func speeds(subject string, subjectSpeed float64, baseline string, baselineSpeed float64) report.Result {
	return report.Result{
		Figures: []float64{subjectSpeed / baselineSpeed},
		Detail:  fmt.Sprintf("%s %s MB/s, %s %s MB/s", subject, report.Number(subjectSpeed), baseline, report.Number(baselineSpeed)),
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1e3 }
