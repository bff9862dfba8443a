package reference

import (
	"strings"
	"unicode/utf8"

	"github.com/scangen/scangen/spec"
)

// A Manager is White, SymbolOperator, OtherRule or a Custom.
type Manager interface {
	invoke(*scan, *round) []claim
}

// A round is one pass down the chain at one position.
type round struct {
	// stops are the bytes that the managers asked so far have named.
	stops string
	// opener is the length of the comment opener for which White has given way to a rival.
	opener int
	// standby is the comment or operator that has stepped aside, and wins if no later manager claims.
	standby []claim
}

func (s *scan) askChain() []claim {
	var r round
	for _, m := range s.chain {
		if claims := m.invoke(s, &r); len(claims) > 0 {
			return claims
		}
	}
	return r.standby
}

func claimFor(e *spec.Entry, length int) []claim {
	if length == 0 {
		return nil
	}
	return []claim{{length: length, kind: e.Kind, entry: e, skipped: e.Skip}}
}

// White skips continuations, comments and white space.
type White struct{}

func (White) invoke(s *scan, r *round) []claim {
	space := s.mode().Whitespace
	// An inner mode that skips no white space, such as a string's, has no continuation either.
	if t := s.spec.Terminator; t != nil && t.Continuation != nil && (space != nil || s.mode() == s.spec.Modes[0]) {
		if length := s.match(t.Continuation); length > 0 {
			return claimFor(t.Continuation, length)
		}
	}
	if comment, opener := s.longestOpener(); comment != nil {
		_, symbol := s.longestSymbol(opener)
		_, rule := s.longestRule(opener)
		claims := []claim{s.comment(comment, s.at+opener)}
		if symbol == 0 && rule == 0 {
			return claims
		}
		r.opener, r.standby = opener, claims
		return nil
	}
	if space == nil {
		return nil
	}
	length := s.match(space)
	for i := 1; i < length; i++ {
		if strings.IndexByte(r.stops, s.text.slice(s.at+i, s.at+i+1)[0]) >= 0 && s.matchBefore(space, s.at+i) == i {
			length = i
		}
	}
	return claimFor(space, length)
}

// SymbolOperator takes the longest symbol, unless a rule matches more.
type SymbolOperator struct{}

func (SymbolOperator) invoke(s *scan, r *round) []claim {
	symbol, length := s.longestSymbol(r.opener)
	if length == 0 {
		return nil
	}
	if _, rule := s.longestRule(r.opener); rule > length {
		if r.opener == 0 {
			r.standby = claimFor(symbol, length)
		}
		return nil
	}
	return claimFor(symbol, length)
}

// OtherRule takes the longest match of a rule and looks it up among the words.
type OtherRule struct{}

func (OtherRule) invoke(s *scan, r *round) []claim {
	rule, length := s.longestRule(r.opener)
	if length > 0 && rule.Reclassify {
		for _, word := range s.mode().Words {
			if sameText(s.text.slice(s.at, s.at+length), word.Text, word.IgnoreCase) && s.holds(word.When) {
				return claimFor(word, length)
			}
		}
	}
	return claimFor(rule, length)
}

// A Custom is a manager without state of its own.
type Custom struct {
	// StartsOn holds the bytes that it can start on; if empty, it is asked everywhere.
	StartsOn string
	// Claim returns the pieces that it takes from the start of rest, which is
	// empty at the end of the input. The kind previous is empty at the start.
	Claim func(rest, previous, mode string) []Piece
}

// A Piece is one token of a Custom's claim. Its Size is in bytes, and covers whole characters.
type Piece struct {
	Kind    string
	Size    int
	Skipped bool
}

func (c Custom) invoke(s *scan, r *round) []claim {
	r.stops += c.StartsOn
	rest := s.text.slice(s.at, len(s.text.runes))
	if c.StartsOn != "" && rest != "" && strings.IndexByte(c.StartsOn, rest[0]) < 0 {
		return nil
	}
	var claims []claim
	for _, p := range c.Claim(rest, s.previous.Kind, s.mode().Name) {
		claims = append(claims, claim{length: utf8.RuneCountInString(rest[:p.Size]), kind: p.Kind, skipped: p.Skipped, custom: true})
		rest = rest[p.Size:]
	}
	return claims
}

// longestSymbol considers only the symbols that are longer than opener.
func (s *scan) longestSymbol(opener int) (best *spec.Entry, longest int) {
	for _, e := range s.mode().Symbols {
		length := s.text.literal(s.at, e.Text, e.IgnoreCase, e.Boundary)
		if length > max(longest, opener) && s.holds(e.When) {
			best, longest = e, length
		}
	}
	return best, longest
}

// longestRule considers, at a comment's opener, only the specific rules that cover it.
func (s *scan) longestRule(opener int) (best *spec.Entry, longest int) {
	mode := s.mode()
	for _, e := range mode.Rules {
		if !s.holds(e.When) || opener > 0 && !s.rules.specific[modeRule{mode, e}] {
			continue
		}
		if length := s.match(e); length > longest && length >= opener {
			best, longest = e, length
		}
	}
	return best, longest
}
