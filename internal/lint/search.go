package lint

import (
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

// A search gives up at these sizes, which keep a check of a spec whose states
// explode to a few seconds.
const (
	searchNodes = 30_000
	totalNodes  = 1_500_000
	// State is a uint16, and one row can add 10,000 states.
	explorerStates = 50_000
	explorerBytes  = 96 << 20
)

const maxTracks = 3

// A track is a race in an explorer. The zero explorer stands for the linter's.
type track struct {
	race     inspect.Race
	explorer compile.Explorer
}

// A query asks for the texts on which some races, run side by side, behave in some way.
type query struct {
	origin engine.Origin
	tracks []track
	// Only the first track may have rules that regexp2 runs. Each may fail, and
	// may match too if this allows it.
	mayMatch func(engine.EntryID) bool
	// step returns the facts after a symbol, and whether the goal can still be met.
	step func(known facts, sym engine.Symbol, moves *[maxTracks]engine.Move) (facts, bool)
	// goal holds the facts that must be known at the end of the input.
	goal facts
}

// facts is a bit set whose meaning is up to the query.
type facts uint8

func (f facts) has(bits facts) bool { return f&bits == bits }

func (f facts) with(bits facts, set bool) facts {
	if set {
		return f | bits
	}
	return f &^ bits
}

// A witness is a text that meets a goal, with the length of each track's match.
type witness struct {
	text    string
	lengths [maxTracks]int
}

type node struct {
	states [maxTracks]engine.State
	known  facts
	// mustEnd follows an LF that ends the input, and mustGoOn one that does not.
	mustEnd, mustGoOn bool
}

// A visit is a node with the first way to it.
type visit struct {
	node
	from *visit
	// char led here, unless a verdict did.
	char    string
	length  int
	lengths [maxTracks]int
}

type searcher struct {
	*linter
	query
	seen map[node]bool
	// level holds the visits of one length of text, and next those of one character more.
	level, next []*visit
}

// search offers the witnesses of q, the shortest first, until take accepts one.
// It reports whether it found one, and whether it gave up.
func (l *linter) search(q query, take func(witness) bool) (found, gaveUp bool) {
	if states, bytes := l.explorer.Size(); states > explorerStates/2 || bytes > explorerBytes/2 {
		l.explorer = compile.NewExplorer(l.Program)
	}
	q.tracks = slices.Clone(q.tracks)
	start := &visit{node: node{states: [maxTracks]engine.State{engine.Dead, engine.Dead, engine.Dead}}}
	for i := range q.tracks {
		t := &q.tracks[i]
		if t.explorer == (compile.Explorer{}) {
			t.explorer = l.explorer
		}
		start.states[i] = t.explorer.Start(t.race.At(q.origin))
	}
	s := searcher{linter: l, query: q, seen: map[node]bool{start.node: true}, level: []*visit{start}}
	for ; len(s.level) > 0; s.level, s.next = s.next, nil {
		for i := 0; i < len(s.level); i++ {
			if l.work++; s.tooLarge() {
				return false, true
			}
			if end := s.expand(s.level[i]); end != nil && take(end.witness()) {
				return true, false
			}
		}
	}
	return false, false
}

func (s *searcher) tooLarge() bool {
	return len(s.seen) > searchNodes || s.work > totalNodes || slices.ContainsFunc(s.tracks, func(t track) bool {
		states, bytes := t.explorer.Size()
		return states > explorerStates || bytes > explorerBytes
	})
}

// expand queues what follows v. It returns the end of the input after v, if that meets the goal.
func (s *searcher) expand(v *visit) (end *visit) {
	alphabet := &s.Program.Alphabet
	var rows [maxTracks][]engine.Move
	for i, t := range s.tracks {
		if v.states[i] != engine.Dead {
			rows[i] = t.explorer.Row(v.states[i])
		}
	}
	s.giveVerdicts(v, rows[0])
	movesOn := func(sym engine.Symbol) (moves [maxTracks]engine.Move) {
		for i, row := range rows {
			if moves[i].Next = engine.Dead; row != nil {
				moves[i] = row[sym]
			}
		}
		return moves
	}
	if !v.mustGoOn {
		if to, ok := s.follow(v, alphabet.Edge, movesOn(alphabet.Edge)); ok && to.known.has(s.goal) {
			end = &to
		}
	}
	if v.mustEnd {
		return end
	}
	var last [maxTracks]engine.Move
	for i := range s.Letters {
		letter := &s.Letters[i]
		moves := movesOn(letter.Symbol)
		// Queries tell letters apart by their moves alone, but for line ends.
		if letter.Example != '\n' && letter.Example != '\r' {
			if moves == last {
				continue
			}
			last = moves
		}
		to, ok := s.follow(v, letter.Symbol, moves)
		if letter.Example == '\n' && alphabet.FinalLF != alphabet.ASCII['\n'] {
			to.mustEnd, to.mustGoOn = letter.Symbol == alphabet.FinalLF, letter.Symbol != alphabet.FinalLF
		}
		// Ways that meet as they reach the goal are kept apart, since take may refuse one.
		if ok && (!s.seen[to.node] || to.known.has(s.goal) && !v.known.has(s.goal)) {
			to.char = string(letter.Example)
			to.length += len(to.char)
			s.seen[to.node], s.next = true, append(s.next, new(to))
		}
	}
	return end
}

func (s *searcher) follow(v *visit, sym engine.Symbol, moves [maxTracks]engine.Move) (to visit, ok bool) {
	if moves[0].Next == engine.Ask {
		return to, false // giveVerdicts goes on from here
	}
	to = visit{from: v, length: v.length, lengths: v.lengths}
	for i, move := range moves {
		if to.states[i] = move.Next; move.Accept != 0 {
			to.lengths[i] = v.length
		}
	}
	to.known, ok = s.step(v.known, sym, &moves)
	return to, ok
}

// giveVerdicts queues the states in which regexp2 has answered, in each way that it might.
func (s *searcher) giveVerdicts(v *visit, row []engine.Move) {
	if row == nil {
		return
	}
	p, explorer := s.Program, s.tracks[0].explorer
	for rule := range p.Irregular {
		var verdicts []engine.Verdict
		if slices.Contains(row, engine.Move{Next: engine.Ask, Accept: engine.EntryID(rule)}) {
			if verdicts = []engine.Verdict{engine.Failed}; s.mayMatch(p.Irregular[rule].Entry) {
				verdicts = append(verdicts, engine.Matches)
			}
		} else if slices.Contains(explorer.Threads(v.states[0]), p.NFA.Verdicts[rule][engine.Matches]) {
			verdicts = []engine.Verdict{engine.EndsHere}
		}
		for _, verdict := range verdicts {
			to := *v
			to.states[0] = explorer.Move(v.states[0], p.Alphabet.Verdict(rule, verdict)).Next
			if !s.seen[to.node] {
				s.seen[to.node], s.level = true, append(s.level, &to)
			}
		}
	}
}

func (v *visit) witness() witness {
	text := make([]byte, v.length)
	for at := v; at != nil; at = at.from {
		copy(text[at.length-len(at.char):], at.char)
	}
	return witness{string(text), v.lengths}
}

func first(witness) bool { return true }

// atMost returns a take that lets a search end after n witnesses, and sets *taken if one was accepted.
func atMost(n int, taken *bool, take func(witness) bool) func(witness) bool {
	return func(w witness) bool {
		n--
		*taken = take(w)
		return *taken || n == 0
	}
}
