package chain

import "github.com/scangen/scangen/internal/engine"

// stages is what the built-in managers have found at the current position.
type stages struct {
	// match is the winner at offset at among the stages in walked.
	at     uint32
	match  engine.Match
	walked engine.Stage
	// aside holds the stages that gave way to a later one.
	aside engine.Stage
}

// BuiltIn claims the text if the entries of a stage beat those of the later stages.
func (s *Scan) BuiltIn(stage engine.Stage) bool {
	s.host.Skip(engine.KindWhitespace)
	if next := s.host.Reader().Peek(1); next == "" || s.chain.startingOn[next[0]]&stage == 0 {
		return false
	}
	// One walk serves the stages in their usual order, unless its winner was not allowed to claim.
	found := &s.stages
	if found.walked&stage == 0 || found.match.Entry != 0 && s.winner() < stage || found.at != s.host.Start().Offset {
		// A comment that has stepped aside still keeps out all but its own rivals.
		found.walked, found.at = engine.AllStages&^(stage-1)|found.aside&engine.StageWhite, s.host.Start().Offset
		found.match = s.host.Match(found.walked)
	}
	if found.match.Halted || s.winner() == stage {
		found.walked = 0
		s.host.Take(found.match)
		return true
	}
	if found.match.Entry != 0 {
		found.aside |= stage
	}
	return false
}

func (s *Scan) winner() engine.Stage { return s.chain.program.Entries[s.stages.match.Entry].Stage }

// claimSteppedAside lets a stage that gave way have the text after all, since no manager has claimed it.
func (s *Scan) claimSteppedAside() bool {
	for _, stage := range []engine.Stage{engine.StageWhite, engine.StageOperators} {
		if s.stages.aside&stage == 0 {
			continue
		}
		if m := s.host.Match(stage); m.Entry != 0 || m.Halted {
			s.host.Take(m)
			return true
		}
	}
	return false
}
