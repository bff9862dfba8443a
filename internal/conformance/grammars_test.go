package conformance

import (
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/grammars"
	"github.com/scangen/scangen/spec"
)

// A builtIn is a grammar with the inputs of its own tests.
type builtIn struct {
	name string
	subject
	inputs []string
}

func loadBuiltIns(t *testing.T) (all []builtIn) {
	t.Helper()
	for _, name := range grammars.Names() {
		sp, err := grammars.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, builtIn{name, defaultSubject(t, sp), testInputs(sp)})
	}
	return all
}

func testInputs(sp *spec.Spec) (inputs []string) {
	for _, test := range sp.Tests {
		inputs = append(inputs, test.Input)
	}
	return inputs
}

// text joins the inputs, in random order, to at least size bytes.
func (g builtIn) text(choose chooser, size int) string {
	var text strings.Builder
	for lineEnd := pick(choose, "\n", "\r\n"); text.Len() < size; {
		text.WriteString(strings.ReplaceAll(pick(choose, g.inputs...)+"\n", "\n", lineEnd))
	}
	return text.String()
}

func TestGrammarsOnMutatedText(t *testing.T) {
	for _, g := range loadBuiltIns(t) {
		t.Run(g.name, func(t *testing.T) {
			g.check(t, mutate(seeded(0), g.text(seeded(0), bulkSize)))
			rapid.Check(t, func(t *rapid.T) {
				choose := drawSeed(t, "input")
				size := 1
				if choose.oneIn(20) {
					size = 1 + choose(bulkSize/4)
				}
				g.check(t, mutate(choose, g.text(choose, size)))
			})
		})
	}
}

// The chains are fresh, so the goroutines also share whatever is built on first use.
func TestOneChainInManyGoroutines(t *testing.T) {
	lazy := parse(t, `other: {BITS: '[01]*1[01]{24}', BIT: '[01]', RAW: '(#+)[a-z]*\1'}`)
	bits := builtIn{"past the state budget", defaultSubject(t, lazy), []string{"0110", "10011", "1101001000111010110100101011 ##a##"}}
	for _, g := range append(loadBuiltIns(t), bits) {
		var scans []func()
		for i, w := range waysToScan(0, 0) {
			choose := seeded(uint64(i))
			input, trivia := mutate(choose, g.text(choose, bulkSize/8)), i%2 == 0
			want := g.expect(t, input, trivia)
			scans = append(scans, func() {
				got := g.scan(input, trivia, w, want)
				if err := got.sameAs(got); err != nil {
					t.Errorf("%s, from %s, by %s: %v", g.name, w.source.name, w.puller.name, err)
				}
			})
		}
		var group sync.WaitGroup
		for _, scan := range scans {
			group.Go(scan)
		}
		group.Wait()
	}
}
