package compile

import (
	"strconv"
	"unicode/utf8"

	"github.com/scangen/scangen/internal/backtrack"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
	"github.com/scangen/scangen/spec"
)

// maxInsts bounds the NFA, which a scan may have to simulate.
const maxInsts = 2_000_000

// A use is an entry in one role. Modes that use it alike share its instructions.
type use struct {
	Source
	role     engine.Role
	specific bool
}

// buildNFA lists each mode's entries in order of priority, and compiles each once.
func (c *compiler) buildNFA() error {
	p, nfa := c.Program, c.Program.NFA
	p.Entries, c.Sources, nfa.Insts = make([]engine.Entry, 1), make([]Source, 1), make([]engine.Inst, 1)
	nfa.Inside, c.stages = map[engine.EntryID]uint32{}, map[engine.Stage][]uint32{}
	c.conditions, c.modes = make([]spec.Condition, 1), map[*spec.Mode]uint16{}
	for i, mode := range c.spec.Modes {
		c.modes[mode] = uint16(i)
		p.Modes = append(p.Modes, engine.Mode{Name: mode.Name})
	}
	compiled := map[use]engine.Root{}
	for _, mode := range c.spec.Modes {
		var roots []engine.Root
		for _, u := range c.uses(mode) {
			root, ok := compiled[u]
			if !ok {
				root = c.compileUse(u)
				compiled[u] = root
			}
			if root.PC != 0 {
				roots = append(roots, root)
			}
			switch {
			case len(nfa.Insts) > maxInsts:
				return tooMany("instructions for its patterns", maxInsts)
			case len(p.Entries) > maxNumbered || len(p.Kinds) > maxNumbered || len(p.Modes) > maxNumbered:
				return tooMany("entries, kinds or modes", maxNumbered)
			}
		}
		nfa.Modes = append(nfa.Modes, roots)
	}
	return nil
}

func (c *compiler) uses(mode *spec.Mode) []use {
	var uses []use
	add := func(role engine.Role, entries ...*spec.Entry) {
		for _, entry := range entries {
			uses = append(uses, use{Source: Source{Entry: entry}, role: role})
		}
	}
	// A mode that skips no white space, such as a string's, has no lines to join.
	if t := c.terminator(); t != nil && t.Continuation != nil && (mode.Whitespace != nil || mode == c.spec.Modes[0]) {
		add(engine.RoleContinuation, t.Continuation)
	}
	var openers []*pattern.Node
	for _, comment := range mode.Comments {
		uses = append(uses, use{Source: Source{Comment: comment}})
		openers = append(openers, pattern.Literal(comment.Start, comment.IgnoreCase))
	}
	if mode.Whitespace != nil {
		add(engine.RoleWhitespace, mode.Whitespace)
	}
	add(engine.RoleSymbol, mode.Symbols...)
	for _, rule := range mode.Rules {
		uses = append(uses, use{Source{Entry: rule}, engine.RoleRule, len(openers) > 0 && rule.Pattern.AlwaysBeginsWith(openers)})
	}
	add(engine.RoleWord, mode.Words...)
	return uses
}

func (c *compiler) compileUse(u use) engine.Root {
	var root engine.Root
	first := engine.EntryID(len(c.Program.Entries))
	if u.Comment != nil {
		root.PC = c.compileComment(u.Comment)
	} else {
		root = engine.Root{PC: c.compileEntry(u), Condition: c.condition(u.Entry.When)}
	}
	if u.role != engine.RoleWord {
		stage := c.Program.Entries[first].Stage
		c.stages[stage] = append(c.stages[stage], root.PC)
	}
	return root
}

func (c *compiler) addEntry(entry engine.Entry, source Source) engine.EntryID {
	c.Program.Entries, c.Sources = append(c.Program.Entries, entry), append(c.Sources, source)
	return engine.EntryID(len(c.Sources) - 1)
}

func (c *compiler) compileEntry(u use) uint32 {
	p, e := c.Program, u.Entry
	entry := engine.Entry{Name: e.Name, Kind: c.kinds[e.Kind], Stage: engine.StageRules, Skip: e.Skip,
		Joins: u.role == engine.RoleContinuation, Message: e.Error, Pop: e.Pop, Push: e.Push != nil, Mode: c.modes[e.Push]}
	switch u.role {
	case engine.RoleContinuation, engine.RoleWhitespace:
		entry.Stage = engine.StageWhite
	case engine.RoleSymbol:
		entry.Stage = engine.StageOperators
	}
	id := c.addEntry(entry, u.Source)
	a := c.assembler(engine.Inst{Entry: id, Role: u.role, Specific: u.specific, Reclassify: e.Pattern != nil && e.Reclassify})
	match := a.match(id)
	switch {
	case e.Pattern == nil:
		return a.literal(e.Text, e.IgnoreCase, e.Boundary && u.role == engine.RoleSymbol, match)
	case e.Pattern.Irregular == "":
		return a.node(e.Pattern.Root, match)
	}
	// Once the rule is known to match, one thread idles until the match ends.
	idle := a.char(anyChar, 0)
	p.NFA.Insts[idle].Next = idle
	p.NFA.Verdicts = append(p.NFA.Verdicts, [engine.Verdicts]uint32{engine.Matches: idle, engine.EndsHere: match})
	a.ask = a.add(engine.OpAsk, uint32(len(p.Irregular)), 0)
	p.Irregular = append(p.Irregular, engine.Irregular{Entry: id, Matcher: backtrack.NewRegexp(e.Pattern.Anchored),
		Barriers: asciiSet(e.Pattern.Barriers), Closers: asciiSet(e.Pattern.Closers)})
	p.ReadsBack = p.ReadsBack || e.Pattern.ReadsBack
	return a.node(e.Pattern.Root, a.ask)
}

func asciiSet(chars pattern.Set) (set engine.ASCIISet) {
	for char := range rune(utf8.RuneSelf) {
		set[char/64] |= uint64(bit(chars.Contains(char))) << (char % 64)
	}
	return set
}

var restOfLine = &pattern.Node{Op: pattern.Repeat, Max: pattern.Unbounded, Subs: []*pattern.Node{
	{Op: pattern.Char, Set: pattern.Set{{Lo: '\n', Hi: '\n'}, {Lo: '\r', Hi: '\r'}}.Complement()}}}

func (c *compiler) compileComment(comment *spec.Comment) uint32 {
	source := Source{Comment: comment}
	entry := engine.Entry{Name: "the comment " + strconv.Quote(comment.Start), Kind: engine.KindComment, Stage: engine.StageWhite, Skip: true}
	id := c.addEntry(entry, source)
	a := c.assembler(engine.Inst{Entry: id, Role: engine.RoleComment})
	body := a.match(id)
	if comment.End == "" {
		body = a.node(restOfLine, body)
	} else {
		unclosed := c.addEntry(engine.Entry{Name: entry.Name, Kind: engine.KindError, Stage: engine.StageWhite,
			Message: "unclosed comment: no " + strconv.Quote(comment.End) + " closes this " + strconv.Quote(comment.Start)}, source)
		atEnd := a.add(engine.OpAhead, c.sets.index(symbolSet{edge: true}), a.match(unclosed))
		if comment.Nested {
			entry.Nesting, c.Program.Entries[id].Nesting = -1, 1
			closer := a.literal(comment.End, comment.IgnoreCase, false, a.match(c.addEntry(entry, source)))
			opener := a.literal(comment.Start, comment.IgnoreCase, comment.Boundary, body)
			c.Program.NFA.Inside[id] = a.search(a.split(closer, a.split(opener, atEnd)))
		} else {
			body = a.search(a.split(a.literal(comment.End, comment.IgnoreCase, false, body), atEnd))
		}
	}
	a.like.Role = engine.RoleOpener
	return a.literal(comment.Start, comment.IgnoreCase, comment.Boundary, a.add(engine.OpOpened, 0, body))
}
