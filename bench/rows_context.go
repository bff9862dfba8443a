package main

import (
	"bytes"
	"fmt"
	"iter"
	"os"
	"os/exec"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/cpeer"
	"github.com/scangen/scangen/bench/internal/race"
	"github.com/scangen/scangen/bench/internal/report"
)

// contextRows compare GetToken on Go with other ways of scanning it.
func (b *bench) contextRows() []report.Row {
	row := func(rival string, measure func(*language) (report.Result, error)) report.Row {
		return b.languageRow("go", "context: GetToken against "+rival, report.Unbounded("x"), measure)
	}
	slow := func(rival func(goKinds, []corpus.Text) contender) func(*language) (report.Result, error) {
		return func(l *language) (report.Result, error) {
			texts := sample(l.Texts, 2e6)
			return b.duel(getToken(l.plain, texts), rival(newGoKinds(l.spec), texts))
		}
	}
	return []report.Row{
		// If this row misses, Ragel is the peer to beat.
		b.languageRow("go", "context: re2go against Ragel", report.AtLeast(1, "x"), func(l *language) (report.Result, error) {
			return b.duel(re2goGo.on(l.large), ragel.on(l.large))
		}),
		row("Ragel -G2", func(l *language) (report.Result, error) {
			return b.duel(getToken(l.plain, l.large), ragel.on(l.large))
		}),
		row("re2c in C", func(l *language) (report.Result, error) { return b.againstC(l, "re2c") }),
		row("flex -CF in C", func(l *language) (report.Result, error) { return b.againstC(l, "flex") }),
		row("go/scanner, with semicolons", func(l *language) (report.Result, error) {
			subject := getToken(l.full, l.large)
			subject.incidental = nil
			return b.duel(subject, goScanner(newGoKinds(l.spec), l.large))
		}),
		row("participle, on 2 MB", slow(participle)),
		row("plain regexp2, on 2 MB", slow(plainRegexp2)),
		row("bytes.Count", func(l *language) (report.Result, error) {
			count := func(text corpus.Text) race.Digest {
				return race.Digest{Rest: uintptr(bytes.Count(text.Bytes(), []byte("\n")))}
			}
			return b.speedRatio(getToken(l.plain, l.large), contender{name: "bytes.Count", texts: l.large, scan: count})
		}),
	}
}

// sample joins those of the texts that fit into size bytes.
func sample(texts []corpus.Text, size int) []corpus.Text {
	var taken []corpus.Text
	for _, text := range texts {
		if length := len(text.String()); length <= size {
			taken, size = append(taken, text), size-length
		}
	}
	return []corpus.Text{corpus.Join(taken)}
}

func (b *bench) againstC(l *language, generator string) (report.Result, error) {
	compiler, err := exec.LookPath("cc")
	if err != nil {
		return report.Result{}, fmt.Errorf("%w: there is no C compiler named cc", report.ErrSkipped)
	}
	dir, err := os.MkdirTemp(b.dir, generator)
	if err != nil {
		return report.Result{}, err
	}
	program, err := cpeer.Build(compiler, generator, dir, l.large[0].String())
	if err != nil {
		return report.Result{}, err
	}
	tokens, err := program.Tokens()
	if err != nil {
		return report.Result{}, err
	}
	return b.duel(getToken(l.plain, l.large), contender{
		name:     generator,
		texts:    l.large,
		tokens:   func(corpus.Text) iter.Seq[race.Token] { return tokens },
		external: program.Lap,
	})
}
