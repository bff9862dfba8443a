package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// A bench is one run: its options, and what its rows share.
type bench struct {
	options
	// dir is for programs and inputs, and is removed at the end.
	dir       string
	languages map[string]*language
	// programs has the paths of those that are built, by package.
	programs map[string]string
}

// A language is a built-in grammar with real files to scan.
type language struct {
	*corpus.Corpus
	spec *spec.Spec
	// large is one text: all the files joined.
	large []corpus.Text
	// full is the grammar's default chain, and plain one that inserts no tokens, like the peers.
	full, plain *scanner.Chain
}

func newBench(o options, dir string) *bench {
	return &bench{options: o, dir: dir, languages: map[string]*language{}, programs: map[string]string{}}
}

// languageRow returns a row that needs a language, and loads it when the row is measured.
func (b *bench) languageRow(grammar, name string, targets []report.Target, measure func(*language) (report.Result, error)) report.Row {
	return report.Row{Name: name, Targets: targets, Measure: func() (report.Result, error) {
		lang, err := b.language(grammar)
		if err != nil {
			return report.Result{}, err
		}
		return measure(lang)
	}}
}

func (b *bench) language(grammar string) (*language, error) {
	if lang := b.languages[grammar]; lang != nil {
		return lang, nil
	}
	paths, err := b.paths(grammar)
	if err != nil {
		return nil, err
	}
	sp, err := grammars.Load(grammar)
	if err != nil {
		return nil, err
	}
	lang := &language{spec: sp}
	if lang.full, err = managers.LoadDefault(sp); err != nil {
		return nil, err
	}
	if lang.plain, err = scanner.NewChain(sp, plainManagers...); err != nil {
		return nil, err
	}
	if lang.Corpus, err = corpus.Load(paths, b.part, int(b.megabytes*1e6), lang.fit); err != nil {
		return nil, err
	}
	if len(lang.Texts) == 0 {
		return nil, fmt.Errorf("%w: the corpus has no file for %s", report.ErrSkipped, grammar)
	}
	lang.large = []corpus.Text{corpus.Join(lang.Texts)}
	b.languages[grammar] = lang
	return lang, nil
}

var plainManagers = []scanner.Manager{managers.White{}, managers.SymbolOperator{}, managers.OtherRule{}}

func (b *bench) paths(grammar string) ([]string, error) {
	if grammar == "go" {
		root, err := exec.Command("go", "env", "GOROOT").Output()
		if err != nil {
			return nil, fmt.Errorf("go env GOROOT: %w", err)
		}
		return corpus.Find(filepath.Join(strings.TrimSpace(string(root)), "src"), ".go")
	}
	paths, err := corpus.ReadList(filepath.Join(b.lists, grammar+".txt"))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w: -corpus names no folder with a %s.txt", report.ErrSkipped, grammar)
	}
	return paths, err
}

// fit reports whether src has no fault, which could swallow the files joined after it.
func (l *language) fit(src string) bool {
	for _, err := range scanner.New(coderreader.New(src), l.full).All() {
		if err != nil {
			return false
		}
	}
	return true
}

func (b *bench) printCorpora(w io.Writer) {
	if len(b.languages) > 0 {
		fmt.Fprint(w, "\nCorpora, with no file repeated:\n\n")
	}
	for _, grammar := range slices.Sorted(maps.Keys(b.languages)) {
		fmt.Fprintf(w, "- %s: %v\n", grammar, b.languages[grammar].Corpus)
	}
}
