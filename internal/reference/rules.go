package reference

import (
	"fmt"

	"github.com/scangen/scangen/internal/backtrack"
	"github.com/scangen/scangen/spec"
)

// rules holds what is worked out once for the patterns of a spec.
type rules struct {
	regexps  map[*spec.Entry]*backtrack.Regexp
	specific map[modeRule]bool
}

type modeRule struct {
	mode *spec.Mode
	rule *spec.Entry
}

func newRules(sp *spec.Spec) rules {
	r := rules{regexps: map[*spec.Entry]*backtrack.Regexp{}, specific: map[modeRule]bool{}}
	add := func(e *spec.Entry) {
		if e != nil {
			r.regexps[e] = backtrack.NewRegexp(e.Pattern.Anchored)
		}
	}
	if sp.Terminator != nil {
		add(sp.Terminator.Continuation)
	}
	for _, mode := range sp.Modes {
		add(mode.Whitespace)
		for _, rule := range mode.Rules {
			add(rule)
			r.specific[modeRule{mode, rule}] = isSpecific(rule.Pattern.Root, mode.Comments)
		}
	}
	return r
}

// match returns the length of the rule's match at the position, or 0 if there is none.
func (s *scan) match(rule *spec.Entry) int { return s.matchBefore(rule, len(s.text.runes)) }

// matchBefore is match in a text that is cut off at character end.
func (s *scan) matchBefore(rule *spec.Entry, end int) int {
	length, err := s.rules.regexps[rule].Match(s.text.runes[:end], s.at)
	if err != nil {
		s.err = fmt.Errorf("rule %s: %w", rule.Name, err)
	}
	return max(length, 0)
}
