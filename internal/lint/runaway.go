package lint

import (
	"fmt"
	"strings"
	"time"

	"github.com/scangen/scangen/internal/compile"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/inspect"
)

const (
	// turns repeats a text that a loop can match in two ways, for 2^turns ways in all.
	turns = 64
	// tailsPerLoop bounds the places after a loop at which a match is made to fail.
	tailsPerLoop = 40
	// loopTime bounds the trials of all loops. One that runs away takes regexp2's limit of a second.
	loopTime = 10 * time.Second
)

// checkLoops looks for a text that a loop can match in two ways, and reports it
// if a scan of many of those really runs away. Atomic groups, regexp2's
// optimiser and the rule's regular beginning often keep it from that.
func (l *linter) checkLoops() {
	deadline := time.Now().Add(loopTime)
	for _, r := range l.rules {
		for _, lp := range r.loops {
			if exists(lp.repeated) && l.checkLoop(r, lp, deadline) {
				break
			}
		}
	}
}

func (l *linter) checkLoop(r *rule, lp loop, deadline time.Time) (reported bool) {
	const leadsPerLoop = 3
	texts := ambiguousTexts(l.Automaton, lp.repeated)
	if len(texts) == 0 {
		return false
	}
	tried := 0
	for from, root := range l.leadsTo(compile.Source{Entry: r.Entry}) {
		id := l.Entry(root)
		for _, text := range texts {
			for _, tail := range failingTails(lp.After) {
				if time.Now().After(deadline) {
					l.report(Finding{Code: Undecided, Pos: r.TextPos, Subject: r.Name, Message: "there was no time to tell whether a loop of " + l.Title(id) + " runs away"})
					return true
				}
				if example, ok := l.runsAway(id, from, lp.Before+strings.Repeat(text, turns)+tail); ok {
					l.reportRunaway(r, id, example, lp.Before, text, tail)
					return true
				}
			}
		}
		if tried++; tried == leadsPerLoop {
			break
		}
	}
	return false
}

// failingTails returns the beginnings of what should follow a loop, each with and without a stray character.
func failingTails(after string) (tails []string) {
	for i := range after + "." {
		if len(tails) < 3*tailsPerLoop {
			tails = append(tails, after[:i], after[:i]+"!", after[:i]+"\x00")
		}
	}
	return tails
}

func (l *linter) runsAway(id engine.EntryID, from lead, text string) (example Example, ranAway bool) {
	example = Example{Input: from.text + text, Offset: len(from.text), Mode: l.Program.Modes[from.origin.Mode].Name}
	l.Watch(example.Input, func(stop inspect.Stop) { ranAway = stop.Host.RanAway(id) })
	return example, ranAway
}

func (l *linter) reportRunaway(r *rule, id engine.EntryID, example Example, before, text, tail string) {
	input := fmt.Sprintf("%d times %s", turns, inspect.Quote(text))
	if before != "" {
		input = inspect.Quote(before) + ", then " + input
	}
	if tail != "" {
		input += ", then " + inspect.Quote(tail)
	}
	l.report(Finding{Code: Runaway, Pos: r.TextPos, Subject: r.Name, Example: &example,
		Message: fmt.Sprintf("%s can run away: regexp2 runs it, since it has %s, and a loop in it can match %s in more than one way, "+
			"so a match exceeds its time limit on %s%s", l.Title(id), r.Pattern.Irregular, inspect.Quote(text), input, example.setting()),
		Fix: `leave the loop one way to match each text, as in \d+(?:_\d+)* for (?:\d+_?)+, or put it in an atomic group, (?>...)`})
}
