package engine

// An NFA holds the entries as small programs, in the manner of Thompson and
// Pike. Its threads are kept in order of priority, so that each rule matches
// what a backtracking matcher would.
type NFA struct {
	Insts []Inst
	// Sets holds bit sets of symbols, SetWords words each.
	Sets     []uint64
	SetWords int
	// Modes lists each mode's entries in order of priority.
	Modes [][]Root
	// Holds[class][condition] reports whether a condition holds in a class of context.
	Holds [][]bool
	// Stops is the set of symbols before which a run of white space ends.
	Stops uint32
	// Verdicts holds, for each irregular rule, where its thread goes on each verdict.
	Verdicts [][Verdicts]uint32
	// Inside gives the first instruction within each nested comment.
	Inside map[EntryID]uint32
}

// A Root is an entry's place in a mode.
type Root struct {
	PC        uint32
	Condition uint16
}

// An Op is the operation of an Inst.
type Op uint8

// The operations.
const (
	OpChar   Op = iota // consume a symbol of set Arg
	OpSplit            // try Next, and then Arg
	OpAhead            // go on if the next symbol is in set Arg
	OpBehind           // go on if the last symbol is in set Arg
	OpOpened           // a comment's opener has matched
	OpMatch            // accept entry Arg
	OpAsk              // irregular rule Arg may match
)

// A Role decides which threads a match puts out of the race.
type Role uint8

// The roles.
const (
	RoleContinuation Role = iota
	RoleOpener
	RoleComment
	RoleWhitespace
	RoleSymbol
	RoleRule
	RoleWord
	roleCount
)

// An Inst is one instruction. Instruction 0 is a dead end.
type Inst struct {
	Op   Op
	Role Role
	// Specific marks a rule that competes with comments.
	Specific bool
	// Reclassify marks a rule whose matches are looked up among the words.
	Reclassify bool
	// LooksBack reports that an OpBehind may run before the next OpChar.
	LooksBack bool
	Entry     EntryID
	Arg, Next uint32
}

// Has reports whether a symbol is in a set.
func (n *NFA) Has(set uint32, sym Symbol) bool {
	return n.Sets[int(set)*n.SetWords+int(sym>>6)]>>(sym&63)&1 != 0
}

// A config is what a state of the automaton stands for.
type config struct {
	// threads are the instructions that run next. An entry's are adjacent.
	threads []uint32
	// behind is the last symbol, if a thread can look at it.
	behind Symbol
	// fresh is set until a character is consumed: an empty match never counts.
	fresh bool
}

// A stepper moves a config over a symbol.
type stepper struct {
	nfa *NFA
	// visited[pc] equals stamp if the running closure has been there.
	visited []uint32
	stamp   uint32
	stack   []uint32
	// waiting are the OpChar instructions that the closure reached.
	waiting []uint32
	// matched holds the first OpMatch of each role that the closure reached.
	matched [roleCount]*Inst
	// opened is the first comment whose opener has just matched.
	opened EntryID
	// commentEnds holds the OpMatch of every comment that ends here.
	commentEnds []*Inst
}

// close runs every thread up to its next character, given that next follows.
// It stops at an OpAsk and returns that.
func (st *stepper) close(from *config, next Symbol) *Inst {
	n := st.nfa
	if st.stamp++; st.stamp == 0 {
		clear(st.visited)
		st.stamp = 1
	}
	st.waiting, st.commentEnds = st.waiting[:0], st.commentEnds[:0]
	st.matched, st.opened = [roleCount]*Inst{}, 0
	var done EntryID // its threads of lower priority than its match are cut
	for _, first := range from.threads {
		if n.Insts[first].Entry == done {
			continue
		}
		st.stack = append(st.stack[:0], first)
		for len(st.stack) > 0 {
			pc := st.stack[len(st.stack)-1]
			st.stack = st.stack[:len(st.stack)-1]
			if pc == 0 || st.visited[pc] == st.stamp {
				continue
			}
			st.visited[pc] = st.stamp
			switch in := &n.Insts[pc]; in.Op {
			case OpChar:
				st.waiting = append(st.waiting, pc)
			case OpSplit:
				st.stack = append(st.stack, in.Arg, in.Next)
			case OpAhead:
				if n.Has(in.Arg, next) {
					st.stack = append(st.stack, in.Next)
				}
			case OpBehind:
				if n.Has(in.Arg, from.behind) {
					st.stack = append(st.stack, in.Next)
				}
			case OpOpened:
				if st.opened == 0 {
					st.opened = in.Entry
				}
				st.stack = append(st.stack, in.Next)
			case OpAsk:
				return in
			case OpMatch:
				done, st.stack = in.Entry, st.stack[:0]
				if !from.fresh {
					st.noteMatch(in)
				}
			}
		}
	}
	return nil
}

func (st *stepper) noteMatch(in *Inst) {
	switch {
	case in.Role == RoleComment:
		st.commentEnds = append(st.commentEnds, in)
	case st.opened != 0 && in.Role != RoleWord && !st.outlivesOpener(in):
	case st.opened != 0 && in.Role == RoleSymbol: // no longer than the opener
	case st.matched[in.Role] == nil:
		st.matched[in.Role] = in
	}
}

// outlivesOpener reports whether a thread stays in the race once st.opened has
// opened. A symbol that is still running begins with the opener and is longer.
func (st *stepper) outlivesOpener(in *Inst) bool {
	switch in.Role {
	case RoleComment:
		return in.Entry == st.opened
	case RoleWhitespace:
		return false
	case RoleRule:
		return in.Specific
	}
	return true
}

// winner returns the OpMatch that wins among those that end here, and the
// roles that it puts out of the race, as a bit set. This is the order of the
// default chain: White, SymbolOperator, OtherRule.
func (st *stepper) winner(next Symbol) (match *Inst, losers uint8) {
	const tokens = 1<<RoleSymbol | 1<<RoleRule | 1<<RoleWord
	if in := st.matched[RoleContinuation]; in != nil {
		return in, ^uint8(1 << RoleContinuation)
	}
	if in := st.matched[RoleWhitespace]; in != nil {
		if st.nfa.Has(st.nfa.Stops, next) {
			return in, tokens | 1<<RoleWhitespace
		}
		return in, tokens
	}
	if in := st.matched[RoleSymbol]; in != nil {
		return in, 1 << RoleComment
	}
	if in := st.matched[RoleRule]; in != nil {
		if word := st.matched[RoleWord]; word != nil && in.Reclassify {
			in = word
		}
		return in, 1 << RoleComment
	}
	for _, in := range st.commentEnds {
		if st.opened == 0 || in.Entry == st.opened {
			return in, 0
		}
	}
	return nil, 0
}

// consume fills to with the threads that survive the closure and take next,
// and returns the entry that is accepted before next, if any.
func (st *stepper) consume(next Symbol, to *config) (accept EntryID) {
	n := st.nfa
	match, losers := st.winner(next)
	if match != nil {
		accept = EntryID(match.Arg)
	}
	st.stamp++ // visited now weeds out threads that meet
	*to = config{threads: to.threads[:0]}
	wordsMatter := false
	for _, pc := range st.waiting {
		in := &n.Insts[pc]
		if !n.Has(in.Arg, next) || losers>>in.Role&1 != 0 || st.visited[in.Next] == st.stamp || in.Next == 0 ||
			st.opened != 0 && !st.outlivesOpener(in) || in.Role == RoleWord && !wordsMatter {
			continue
		}
		st.visited[in.Next] = st.stamp
		wordsMatter = wordsMatter || in.Reclassify
		to.threads = append(to.threads, in.Next)
	}
	to.behind = next
	return accept
}

// judge fills to with from, in which the threads of an irregular rule have
// given way to the one that a verdict calls for.
func (st *stepper) judge(from *config, rule EntryID, thread uint32, to *config) {
	*to = config{threads: to.threads[:0], behind: from.behind, fresh: from.fresh}
	for _, pc := range from.threads {
		if st.nfa.Insts[pc].Entry == rule {
			pc, thread = thread, 0
		}
		if pc != 0 {
			to.threads = append(to.threads, pc)
		}
	}
}
