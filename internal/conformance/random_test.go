package conformance

import (
	"runtime/debug"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/internal/proptest"
	"github.com/scangen/scangen/internal/reference"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/spec"
)

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // the token lists are large and short-lived
	proptest.Main(m, 40)
}

// drawLanguage skips the case if the loader refuses the spec.
func drawLanguage(t *rapid.T) (*language, *spec.Spec) {
	l := rapid.Custom(func(t *rapid.T) *language { return randomLanguage(drawn(t)) }).Draw(t, "language")
	sp, err := spec.Parse("random.yaml", []byte(l.String()))
	if err != nil {
		t.Skip(err)
	}
	return l, sp
}

func drawSmallTexts(t *rapid.T, l *language) []string {
	text := rapid.Custom(func(t *rapid.T) string { return l.smallText(drawn(t)) })
	return rapid.SliceOfN(text, 1, 8).Draw(t, "inputs")
}

func drawSeed(t *rapid.T, label string) chooser { return seeded(rapid.Uint64().Draw(t, label)) }

func TestMostRandomSpecsLoad(t *testing.T) {
	const total = 200
	loaded := 0
	for seed := range uint64(total) {
		if _, err := spec.Parse("random.yaml", []byte(randomLanguage(seeded(seed)).String())); err == nil {
			loaded++
		} else {
			t.Log(err)
		}
	}
	t.Logf("%d of %d load", loaded, total)
	if loaded < total*3/4 {
		t.Error("the property tests skip too many of their cases")
	}
}

func TestRandomSpecsOnSmallInputs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, sp := drawLanguage(t)
		s := defaultSubject(t, sp)
		lazy, err := managers.LoadLazy(sp)
		if err != nil {
			t.Fatal(err)
		}
		for _, input := range drawSmallTexts(t, l) {
			s.check(t, input)
			subject{lazy, s.reference}.check(t, input)
		}
	})
}

// withoutErrors joins the tokens that came with no error. Each error stops the
// bulk path, so only such text lets it run through whole windows.
func withoutErrors(tokens []reference.Token) string {
	var text strings.Builder
	for _, tok := range tokens {
		if tok.ErrorAt == (reference.Position{}) {
			text.WriteString(tok.Text)
		}
	}
	return text.String()
}

func TestRandomSpecsOnLargeInputs(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l, sp := drawLanguage(t)
		choose := drawSeed(t, "input")
		s, input := defaultSubject(t, sp), l.largeText(choose, 1+choose(bulkSize))
		if choose.oneIn(2) {
			input = withoutErrors(s.expect(t, input, true))
		}
		s.check(t, input)
	})
}

// FuzzEngines scans input by the random spec of seed: alone, and spread through text that reaches the bulk path.
func FuzzEngines(f *testing.F) {
	for seed := range uint64(16) {
		f.Add(seed, randomLanguage(seeded(seed)).smallText(seeded(seed)))
	}
	f.Fuzz(func(t *testing.T, seed uint64, input string) {
		choose := seeded(seed)
		l := randomLanguage(choose)
		sp, err := spec.Parse("random.yaml", []byte(l.String()))
		if err != nil {
			t.Skip(err)
		}
		t.Cleanup(func() {
			if t.Failed() {
				t.Log(l)
			}
		})
		s := defaultSubject(t, sp)
		s.check(t, input)
		w := l.newWriter(choose)
		for range 4 {
			w.writeUpTo(w.text.Len() + choose(1000))
			w.text.WriteString(input)
		}
		s.check(t, w.text.String())
	})
}
