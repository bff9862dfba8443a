package inspect

import (
	"iter"

	"github.com/scangen/scangen/internal/engine"
)

// A Stop is a place where a scan is about to choose an entry.
type Stop struct {
	engine.Position
	Origin engine.Origin
	// Winner is what the scan will take. Its Entry is 0 if nothing matches.
	Winner engine.Match
	Host   *engine.Host
}

type tracer struct {
	host  *engine.Host
	visit func(Stop)
}

// Claim implements engine.Managers as the default chain.
func (t *tracer) Claim() bool {
	if t.host.Reader().Peek(1) == "" {
		return false
	}
	stop := Stop{t.host.Start(), t.host.Origin(), t.host.Match(engine.AllStages), t.host}
	t.visit(stop)
	if stop.Winner.Entry != 0 {
		t.host.Take(stop.Winner)
	}
	return stop.Winner.Entry != 0
}

// Trace returns the tokens of input, trivia included, and calls visit before
// each choice. It calls it twice at one place if an INDENT or DEDENT that is
// inserted there enables other entries; the second choice counts.
func (a *Automaton) Trace(input string, visit func(Stop)) iter.Seq2[engine.Token, error] {
	reader, scanner := engine.NewReader(input), new(engine.Scanner)
	engine.Init(scanner, a.Program, &reader, &tracer{(*engine.Host)(scanner), visit})
	scanner.KeepTrivia()
	return scanner.All()
}
