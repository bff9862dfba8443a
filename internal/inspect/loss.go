package inspect

import "github.com/scangen/scangen/internal/engine"

// A Loss names the rule of the chain by which one match beat another. The
// automaton has already decided; a Loss only puts its outcome into words.
type Loss uint8

// The ways to lose.
const (
	ToContinuation Loss = iota
	ToComment           // an opener shuts out what is not more specific
	ToWhitespace
	ToSpecific // a comment, to a token that is more specific
	ToOpener   // a comment's opener has shut the loser out, but not the winner
	ToLonger
	ToOperator // a rule, to an operator of the same length
	ToEarlier
)

// Loss returns why winner beat loser. Neither is a word.
func (a *Automaton) Loss(winner, loser engine.Match) Loss {
	won, lost := a.Role(winner.Entry), a.Role(loser.Entry)
	switch {
	case won == engine.RoleContinuation:
		return ToContinuation
	case won == engine.RoleComment:
		return ToComment
	case won == engine.RoleWhitespace:
		return ToWhitespace
	case lost == engine.RoleComment:
		return ToSpecific
	case winner.Length < loser.Length || lost == engine.RoleWhitespace:
		return ToOpener
	case winner.Length > loser.Length:
		return ToLonger
	case a.matches[winner.Entry].Specific && !a.matches[loser.Entry].Specific:
		return ToOpener
	case won != lost:
		return ToOperator
	}
	return ToEarlier
}
