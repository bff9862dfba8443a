package spec

import (
	"slices"

	"github.com/scangen/scangen/internal/pattern"
)

// wordRules are the rules of a mode whose matches are looked up as words.
type wordRules struct {
	*linker
	patterns []*pattern.Pattern
}

func (l *linker) wordRules(m *Mode) wordRules {
	rules := wordRules{linker: l}
	for _, e := range m.Rules {
		if e.Reclassify && e.Pattern != nil {
			rules.patterns = append(rules.patterns, e.Pattern)
		}
	}
	return rules
}

// some moves the rule that passes to the front, as it is likely to take the next word too.
func (rules wordRules) some(word *Entry, passes func(*pattern.Pattern) bool) bool {
	if rules.trials > maxTrials {
		return true // the spec is refused already
	}
	for i, p := range rules.patterns {
		if rules.trials++; rules.trials > maxTrials {
			rules.faultf(word.Pos, "finding a rule for each word takes more than the limit of %d tries; merge the rules, or give those that yield no words keywords: false", maxTrials)
			return true
		}
		if passes(p) {
			rules.patterns[0], rules.patterns[i] = p, rules.patterns[0]
			return true
		}
	}
	return false
}

func (rules wordRules) matchWhole(word *Entry) bool {
	return rules.some(word, func(p *pattern.Pattern) bool { return p.MatchesWhole(word.Text) })
}

// matchNames reports that one of the rules looks like a rule for names.
func (rules wordRules) matchNames() bool {
	return slices.ContainsFunc(rules.patterns, func(p *pattern.Pattern) bool { return p.MatchesWhole("ab") || p.MatchesWhole("AB") })
}

// mayMatch also allows for the text around a keyword, and for its other spellings.
func (rules wordRules) mayMatch(keyword *Entry) bool {
	if rules.matchWhole(keyword) {
		return true
	}
	chars := pattern.Literal(keyword.Text, keyword.IgnoreCase).Subs
	return rules.some(keyword, func(p *pattern.Pattern) bool {
		return overlap(p.First(), chars[0].Set) && (keyword.IgnoreCase || seesContext(p)) &&
			slices.Contains(ends(p.Root, chars, []int{0}), len(chars))
	})
}

func overlap(s, few pattern.Set) bool {
	return slices.ContainsFunc(few, func(r pattern.Range) bool {
		for c := r.Lo; c <= r.Hi; c++ {
			if s.Contains(c) {
				return true
			}
		}
		return false
	})
}

// seesContext reports that a match may depend on the text around it.
func seesContext(p *pattern.Pattern) bool { return p.Irregular != "" || asserts(p.Root) }

func asserts(n *pattern.Node) bool {
	return n.Op == pattern.Ahead || n.Op == pattern.Behind || n.Op == pattern.FinalLineEnd || slices.ContainsFunc(n.Subs, asserts)
}

// ends returns, sorted, the places in chars where n may end if it begins at one
// of starts. It grants every assertion and ignores priorities.
func ends(n *pattern.Node, chars []*pattern.Node, starts []int) []int {
	if len(starts) == 0 {
		return nil
	}
	var found []int
	switch n.Op {
	case pattern.Char:
		for _, i := range starts {
			if i < len(chars) && overlap(n.Set, chars[i].Set) {
				found = append(found, i+1)
			}
		}
	case pattern.Concat:
		found = starts
		for _, sub := range n.Subs {
			found = ends(sub, chars, found)
		}
		return found
	case pattern.Alternate:
		for _, sub := range n.Subs {
			found = append(found, ends(sub, chars, starts)...)
		}
	case pattern.Repeat:
		found = repeatEnds(n, chars, starts)
	case pattern.Opaque:
		for i := starts[0]; i <= len(chars); i++ {
			found = append(found, i)
		}
	default:
		return starts
	}
	slices.Sort(found)
	return slices.Compact(found)
}

func repeatEnds(n *pattern.Node, chars []*pattern.Node, starts []int) []int {
	for range n.Min {
		starts = ends(n.Subs[0], chars, starts)
	}
	var found []int
	seen := map[int]bool{}
	for count := n.Min; len(starts) > 0; count++ {
		found = append(found, starts...)
		for _, i := range starts {
			seen[i] = true
		}
		if count == n.Max {
			break
		}
		starts = slices.DeleteFunc(slices.Clone(ends(n.Subs[0], chars, starts)), func(i int) bool { return seen[i] })
	}
	return found
}

// checkKeywords refuses a keyword that no rule yields in any mode that holds it.
func (l *linker) checkKeywords() {
	matched := make(map[*Entry]bool, len(l.spec.Entries))
	for _, m := range l.spec.Modes {
		rules := l.wordRules(m)
		// If the rule for names is one with a fault, every keyword would only repeat that.
		excused := l.missingPatterns > 0 && !rules.matchNames()
		for _, e := range m.Words {
			if e.Class == Keyword && !matched[e] {
				matched[e] = excused || e.Text == "" || rules.mayMatch(e)
			}
		}
	}
	for _, e := range l.spec.Entries {
		if e.Class != Keyword || matched[e] {
			continue
		}
		fix := "widen the rule for names, or list it under operators"
		if len(e.Mode.Rules) == 0 {
			fix = `add a rule for names under other, such as ID: '[\p{L}_]\w*', or list it under operators`
		}
		l.missingf(e.TextPos, "no rule can match the keyword %s, and keywords are found only among the matches of rules; %s", show(e.Text), fix)
	}
}
