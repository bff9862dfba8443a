package inspect

import (
	"iter"

	"github.com/scangen/scangen/internal/engine"
)

// A Stop is a place where a scan is about to choose an entry, or the end of the
// input. Its Host is of use only until the scan goes on.
type Stop struct {
	engine.Position
	Origin engine.Origin
	// Winner is what the scan will take. Its Entry is 0 if nothing matches.
	Winner engine.Match
	Host   *engine.Host
}

// Try returns the outcome of a race at the stop, and how many bytes it passed before it gave up.
func (s Stop) Try(race Race) (m engine.Match, reached int) { return s.Host.Try(race.At(s.Origin)) }

type tracer struct {
	host  *engine.Host
	visit func(Stop)
}

// Claim implements engine.Managers as the default chain.
func (t *tracer) Claim() bool {
	stop := Stop{t.host.Start(), t.host.Origin(), t.host.Match(engine.AllStages), t.host}
	t.visit(stop)
	if stop.Winner.Entry != 0 {
		t.host.Take(stop.Winner)
	}
	return stop.Winner.Entry != 0
}

// Stages implements engine.Managers.
func (*tracer) Stages() engine.Stage { return engine.AllStages }

// Trace returns the tokens of input, trivia included, and calls visit before
// each choice. It calls it twice at one place if an INDENT or DEDENT that is
// inserted there enables other entries; the second choice counts.
func (a *Automaton) Trace(input string, visit func(Stop)) iter.Seq2[engine.Token, error] {
	reader, scanner := engine.NewReader(input), new(engine.Scanner)
	engine.Init(scanner, a.Program, &reader, &tracer{(*engine.Host)(scanner), visit})
	scanner.KeepTrivia()
	return scanner.All()
}

// Watch is Trace without the tokens.
func (a *Automaton) Watch(input string, visit func(Stop)) {
	a.Trace(input, visit)(func(engine.Token, error) bool { return true })
}

// Unclassified returns the winner at a stop, or the rule whose match became that word.
func (a *Automaton) Unclassified(stop Stop) engine.Match {
	if stop.Winner.Entry == 0 || a.Role(stop.Winner.Entry) != engine.RoleWord {
		return stop.Winner
	}
	m, _ := stop.Try(a.Wordless(stop.Origin.Mode))
	return m
}
