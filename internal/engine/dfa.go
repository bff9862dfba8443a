package engine

import "encoding/binary"

// A State numbers a row of a DFA.
type State uint16

// Three values of Move.Next are no states to go on from.
const (
	Unbuilt    State = iota // the move is not worked out
	Dead                    // no entry can match more text
	Ask                     // a verdict is needed on the irregular rule of index Accept
	FirstState              // the first real state
)

// A Move is what happens on a symbol. Accept is the entry that matches the
// text before that symbol: deciding a symbol late makes lookahead free.
type Move struct {
	Next   State
	Accept EntryID
}

// A DFA finds the winning entry in one pass: the last that it accepts.
type DFA struct {
	// Moves has a row of Symbols moves for each state.
	Moves   []Move
	Symbols int
	// Partial names for each state an entry, neither white space nor a word,
	// that has got part of the way there.
	Partial []EntryID
	// Starts is indexed by Program.StartIndex.
	Starts []State
	// Classes is the number of classes of context.
	Classes int
}

// An Origin is all that the first state of a walk depends on.
type Origin struct {
	Mode, Class uint16
	Behind      Symbol
	Stages      Stage
	// Inside is set instead within a nested comment.
	Inside EntryID
}

// StartIndex returns the place of a start state in DFA.Starts.
func (p *Program) StartIndex(mode, class int, behind Symbol) int {
	return (mode*p.DFA.Classes+class)*p.Alphabet.Behinds + int(p.Alphabet.Behind[behind])
}

// A Builder works out a DFA's states as they are asked for. The compiler runs
// one until the DFA is complete or too large; a scan runs its own for whatever
// that left out.
type Builder struct {
	DFA
	program *Program
	stepper stepper
	// keys holds each state's config, encoded.
	keys     []string
	keyBytes int
	states   map[string]State
	starts   map[Origin]State
	// loaded is the state that from holds.
	loaded   State
	from, to config
	key      []byte
	// likeBehind is the first symbol of each number in Alphabet.Behind.
	likeBehind []Symbol
}

// NewBuilder returns a Builder with no states.
func NewBuilder(p *Program) *Builder {
	b := &Builder{
		program:    p,
		stepper:    stepper{nfa: p.NFA, visited: make([]uint32, len(p.NFA.Insts))},
		likeBehind: make([]Symbol, p.Alphabet.Behinds),
	}
	for sym := int(p.Alphabet.Edge); sym >= 0; sym-- {
		b.likeBehind[p.Alphabet.Behind[sym]] = Symbol(sym)
	}
	b.Symbols = int(p.Alphabet.Verdict(len(p.Irregular), Failed))
	b.reset()
	return b
}

func (b *Builder) reset() {
	b.Moves = append(b.Moves[:0], make([]Move, int(FirstState)*b.Symbols)...)
	b.Partial = append(b.Partial[:0], make([]EntryID, FirstState)...)
	b.keys, b.keyBytes, b.loaded = make([]string, FirstState), 0, Unbuilt
	b.states, b.starts = map[string]State{}, map[Origin]State{}
}

// Size returns the number of states, and roughly the bytes that they take.
func (b *Builder) Size() (states, bytes int) {
	return len(b.keys), b.keyBytes + 4*len(b.Moves)
}

// Start returns the first state of a walk.
func (b *Builder) Start(o Origin) State {
	if state, ok := b.starts[o]; ok {
		return state
	}
	n := b.program.NFA
	b.to = config{threads: b.to.threads[:0], behind: o.Behind, fresh: o.Inside == 0}
	if o.Inside != 0 {
		b.to.threads = append(b.to.threads, n.Inside[o.Inside])
	} else {
		for _, root := range n.Modes[o.Mode] {
			if b.program.Entries[n.Insts[root.PC].Entry].Stage&o.Stages != 0 && n.Holds[o.Class][root.Condition] {
				b.to.threads = append(b.to.threads, root.PC)
			}
		}
	}
	state := b.intern(&b.to)
	b.starts[o] = state
	return state
}

// Threads returns the instructions that run next in a state. The next call on
// b may overwrite them.
func (b *Builder) Threads(state State) []uint32 { return b.load(state).threads }

// Move returns a move, and works it out if need be.
func (b *Builder) Move(state State, sym Symbol) Move {
	cell := int(state)*b.Symbols + int(sym)
	if b.Moves[cell].Next == Unbuilt {
		move := b.step(b.load(state), sym)
		b.Moves[cell] = move
	}
	return b.Moves[cell]
}

func (b *Builder) step(from *config, sym Symbol) Move {
	p := b.program
	if sym > p.Alphabet.Edge {
		verdict := int(sym - p.Alphabet.Verdict(0, Failed))
		rule := verdict / Verdicts
		b.stepper.judge(from, p.Irregular[rule].Entry, p.NFA.Verdicts[rule][verdict%Verdicts], &b.to)
		return Move{Next: b.intern(&b.to)}
	}
	if ask := b.stepper.close(from, sym); ask != nil {
		return Move{Next: Ask, Accept: EntryID(ask.Arg)}
	}
	accept := b.stepper.consume(sym, &b.to)
	if len(b.to.threads) == 0 {
		return Move{Next: Dead, Accept: accept}
	}
	return Move{Next: b.intern(&b.to), Accept: accept}
}

// intern returns the state of a config. Its key is fresh, behind and the threads.
func (b *Builder) intern(c *config) State {
	p := b.program
	b.key = append(b.key[:0], 0, 0, 0)
	if c.fresh {
		b.key[0] = 1
	}
	for _, pc := range c.threads {
		b.key = binary.LittleEndian.AppendUint32(b.key, pc)
		if p.NFA.Insts[pc].LooksBack {
			binary.LittleEndian.PutUint16(b.key[1:], uint16(b.likeBehind[p.Alphabet.Behind[c.behind]]))
		}
	}
	if state, ok := b.states[string(b.key)]; ok {
		return state
	}
	state, key := State(len(b.keys)), string(b.key)
	b.states[key] = state
	b.keys, b.keyBytes = append(b.keys, key), b.keyBytes+len(key)
	b.Moves = append(b.Moves, make([]Move, b.Symbols)...)
	b.Partial = append(b.Partial, b.partial(c))
	return state
}

// partial picks the entry to name if a walk fails in c, an error rule last.
func (b *Builder) partial(c *config) (id EntryID) {
	p := b.program
	for _, pc := range c.threads {
		in := &p.NFA.Insts[pc]
		if in.Role == RoleWhitespace || in.Role == RoleWord {
			continue
		}
		if id = in.Entry; p.Entries[id].Message == "" {
			break
		}
	}
	return id
}

func (b *Builder) load(state State) *config {
	if b.loaded != state {
		b.key = append(b.key[:0], b.keys[state]...)
		b.loaded = state
		b.from = config{threads: b.from.threads[:0], fresh: b.key[0] == 1, behind: Symbol(binary.LittleEndian.Uint16(b.key[1:]))}
		for rest := b.key[3:]; len(rest) > 0; rest = rest[4:] {
			b.from.threads = append(b.from.threads, binary.LittleEndian.Uint32(rest))
		}
	}
	return &b.from
}

// A scan's own states are thrown away at these sizes, which bound its memory.
const (
	scanStates = 20_000
	scanBytes  = 16 << 20
)

// trim forgets all states if there are too many. It returns the number that
// keep, which may be Unbuilt, has from now on.
func (b *Builder) trim(keep State) State {
	if states, bytes := b.Size(); states < scanStates && bytes < scanBytes {
		return keep
	}
	if keep == Unbuilt {
		b.reset()
		return keep
	}
	kept := b.load(keep)
	b.reset()
	return b.intern(kept)
}
