// Package lint finds the slips in a spec that loads.
//
// What it says can never happen, it has proved by a search of the automaton,
// which grants whatever it cannot know. What it shows as an example, it has
// scanned.
package lint

import (
	"cmp"
	"slices"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/inspect"
	"github.com/scangen/scangen/spec"
)

// A Code names a sort of Finding.
type Code string

// The codes of slips.
const (
	NeverWins       Code = "never-wins"
	NeverMatches    Code = "never-matches"
	DeadAlternative Code = "dead-alternative"
	TakesCR         Code = "takes-cr"
	FailsBeforeCR   Code = "fails-before-cr"
	Runaway         Code = "runaway"
	UnusedFragment  Code = "unused-fragment"
	UnusedSyntax    Code = "unused-syntax-rule"
	UnreachableMode Code = "unreachable-mode"
	EndlessMode     Code = "endless-mode"
	Doubtful        Code = "doubtful"
)

// The codes of notes.
const (
	SlowPath    Code = "slow-path"
	UnmatchedCR Code = "unmatched-cr"
	AsWritten   Code = "as-written"
	Undecided   Code = "undecided"
)

// IsNote reports whether findings of the code only inform.
func (c Code) IsNote() bool {
	return c == SlowPath || c == UnmatchedCR || c == AsWritten || c == Undecided
}

// A Finding is one slip, or a note.
type Finding struct {
	Code Code
	Pos  spec.Position
	// Subject names the entry, fragment or mode. A comment goes by its opener.
	Subject      string
	Message, Fix string
	// Rival names the entry that wins instead, if one does.
	Rival string
	// Rewrite is the text that should replace the pattern or fragment at Pos.
	Rewrite string
	Example *Example
}

// Text returns the message and the fix.
func (f Finding) Text() string {
	if f.Fix == "" {
		return f.Message
	}
	return f.Message + "; " + f.Fix
}

// An Example is a whole input that shows a finding, and what a scan does at one place in it.
type Example struct {
	Input string `json:"input"`
	// Offset is where the text in question begins. What stands before it leads
	// into Mode and ends in a token of the kind After, if there is a token.
	Offset int    `json:"offset"`
	Mode   string `json:"mode"`
	After  string `json:"after,omitempty"`
	// Kind and Text are those of the token at Offset, which may be trivia.
	// Both are empty if nothing matches there.
	Kind string `json:"kind,omitempty"`
	Text string `json:"text,omitempty"`
}

type linter struct {
	*inspect.Automaton
	rules    []*rule
	ruleOf   map[*spec.Entry]*rule
	regular  map[uint16]inspect.Race
	findings []Finding

	// explorer serves every search of an NFA that is not being changed.
	explorer compile.Explorer
	// work counts the nodes of all searches, and branchWork the instructions visited for alternatives.
	work, branchWork int

	reach reach
	leads leads
}

// Check returns the findings of sp in the order of their positions. It fails
// only if the spec is too large to compile.
func Check(sp *spec.Spec) ([]Finding, error) {
	compiled, err := compile.Spec(sp, compile.Default())
	if err != nil {
		return nil, err
	}
	l, err := newLinter(sp)
	if err != nil {
		return nil, err
	}
	l.findReach()
	l.checkEntries()
	l.checkAlternatives()
	l.checkLineEnds()
	l.checkLoops()
	l.checkModes()
	l.checkDefinitions()
	l.checkHabits()
	l.noteSlowPaths(compiled.Complete)
	slices.SortStableFunc(l.findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Pos.File, b.Pos.File), a.Pos.Line-b.Pos.Line, a.Pos.Col-b.Pos.Col)
	})
	return l.findings, nil
}

func (l *linter) report(f Finding) { l.findings = append(l.findings, f) }
