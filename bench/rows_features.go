package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/scangen/scangen/bench/internal/corpus"
	"github.com/scangen/scangen/bench/internal/report"
	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// featureRows compare scangen with itself: what a feature or a kind of text costs.
func (b *bench) featureRows() []report.Row {
	row := func(name string, least float64, measure func(*language) (report.Result, error)) report.Row {
		return b.languageRow("go", "go: "+name, report.AtLeast(least, "x"), measure)
	}
	return []report.Row{
		b.languageRow("go", "go: allocations", report.AtMost(0.01, " in 1,000 tokens"), allocationsPerToken),
		row("with semicolons", 0.8, func(l *language) (report.Result, error) {
			return b.duel(getToken(l.full, l.large).named("with"), getToken(l.plain, l.large).named("without"))
		}),
		row("from an io.Reader", 0.8, func(l *language) (report.Result, error) {
			return b.duel(fromReader(l.plain, l.large).named("reader"), getToken(l.plain, l.large).named("string"))
		}),
		row("trivia on", 0.7, func(l *language) (report.Result, error) {
			return b.duel(withTrivia(l.plain, l.large).named("on"), getToken(l.plain, l.large).named("off"))
		}),
		row("CRLF text", 0.7, func(l *language) (report.Result, error) {
			return b.rewritten(l, "CRLF", strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(l.large[0].String()))
		}),
		row("mostly non-ASCII text", 0.7, b.nonASCII),
		row("a regexp2 rule on 1% of tokens", 0.7, b.irregularRule),
		row("a custom manager on 1% of tokens", 0.7, b.customManager),
	}
}

func allocationsPerToken(l *language) (report.Result, error) {
	subject, tokens := getToken(l.full, l.large), 0
	for range subject.tokens(l.large[0]) {
		tokens++
	}
	allocations := testing.AllocsPerRun(1, func() { subject.scan(l.large[0]) })
	return report.Result{
		Figures: []float64{1000 * allocations / float64(tokens)},
		Detail:  fmt.Sprintf("%.0f for %d tokens", allocations, tokens),
	}, nil
}

// rewritten compares the speed on another form of the Go corpus with that on the corpus itself.
func (b *bench) rewritten(l *language, name, src string) (report.Result, error) {
	subject := getToken(l.plain, []corpus.Text{corpus.NewText(src)}).named(name)
	if err := agree(subject, re2goGo.on(subject.texts)); err != nil {
		return report.Result{}, err
	}
	return b.speedRatio(subject, getToken(l.plain, l.large).named("plain"))
}

// nonASCII spells names in Cyrillic, and comments and strings without escapes in Chinese.
func (b *bench) nonASCII(l *language) (report.Result, error) {
	var src strings.Builder
	for tok := range withTrivia(l.plain, nil).tokens(l.large[0]) {
		switch {
		case tok.Kind == "ID":
			tok.Text = respell(tok.Text, 'А')
		case tok.Kind == "COMMENT" || strings.HasSuffix(tok.Kind, "STRING") && !strings.Contains(tok.Text, `\`):
			tok.Text = respell(tok.Text, '一')
		}
		src.WriteString(tok.Text)
	}
	high := 0
	for _, c := range []byte(src.String()) {
		high += int(c / utf8.RuneSelf)
	}
	return b.rewritten(l, fmt.Sprintf("%d%% non-ASCII bytes", 100*high/src.Len()), src.String())
}

// respell moves the ASCII letters to the block that starts at first.
func respell(text string, first rune) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' || 'a' <= r && r <= 'z' {
			return first + r - 'A'
		}
		return r
	}, text)
}

// The rows of the slow ways scan Go with a directive such as @12@ before every
// hundredth token. Their baseline finds the same tokens by a regular rule.
const (
	regularDirective   = `@[0-9]+@`
	irregularDirective = `(@)[0-9]+\1`
	directiveKind      = "DIRECTIVE"
)

func (b *bench) irregularRule(l *language) (report.Result, error) {
	chain, err := extendGo(directiveRule(irregularDirective), plainManagers...)
	if err != nil {
		return report.Result{}, err
	}
	return b.directiveDuel(l, "backreference", chain)
}

func (b *bench) customManager(l *language) (report.Result, error) {
	chain, err := extendGo("", slices.Insert(slices.Clone(plainManagers), 0, scanner.Manager(new(directiveManager)))...)
	if err != nil {
		return report.Result{}, err
	}
	return b.directiveDuel(l, "manager", chain)
}

func (b *bench) directiveDuel(l *language, name string, chain *scanner.Chain) (report.Result, error) {
	regular, err := extendGo(directiveRule(regularDirective), plainManagers...)
	if err != nil {
		return report.Result{}, err
	}
	var src strings.Builder
	rest, copied, count := l.large[0].String(), uint32(0), 0
	for tok := range re2goGo.tokens(l.large[0]) {
		if count++; count%99 == 0 {
			fmt.Fprintf(&src, "%s@%d@", rest[copied:tok.Offset], tok.Line%1000)
			copied = tok.Offset
		}
	}
	texts := []corpus.Text{corpus.NewText(src.String() + rest[copied:])}
	return b.duel(getToken(chain, texts).named(name), getToken(regular, texts).named("regular rule"))
}

func directiveRule(pattern string) string {
	return fmt.Sprintf("other: {%s: '%s'}", directiveKind, pattern)
}

func extendGo(sections string, chain ...scanner.Manager) (*scanner.Chain, error) {
	sp, err := spec.Parse("directives.yaml", []byte("extends: go\n"+sections))
	if err != nil {
		return nil, err
	}
	return scanner.NewChain(sp, chain...)
}

type directiveManager struct{ kind scanner.Kind }

func (m *directiveManager) Initialize(setup *scanner.Setup) error {
	m.kind = setup.Kind(directiveKind)
	setup.StartsOn("@")
	return nil
}

func (m *directiveManager) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	if !r.HasPrefix("@") {
		return false
	}
	r.Advance(1)
	r.Advance(r.Index("@") + 1)
	scan.Emit(m.kind)
	return true
}
