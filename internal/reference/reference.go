// Package reference is the slow, obvious scanner that the engine must equal.
// It calls regexp2 once for each rule at each position, and shares no scanning
// logic with the engine. Only tests import it.
package reference

import (
	"fmt"

	"github.com/scangen/scangen/spec"
)

// A Position is a byte offset with its line and column.
type Position struct{ Offset, Line, Col int }

// A Token is a piece of the input, or an empty token that was inserted.
type Token struct {
	Kind, Text string
	Position
	// ErrorAt is where the token's error points. It is zero if there is no error.
	ErrorAt Position
}

// A Scanner scans by one spec and one chain of managers.
type Scanner struct {
	spec  *spec.Spec
	chain []Manager
	rules rules
}

// New returns a Scanner that asks the managers of chain in order. The
// terminator and indentation apply wherever the spec has them.
func New(sp *spec.Spec, chain ...Manager) *Scanner {
	return &Scanner{spec: sp, chain: chain, rules: newRules(sp)}
}

// Scan returns all the tokens of src. It fails only where regexp2 gives up on a rule.
func (sc *Scanner) Scan(src string, keepTrivia bool) ([]Token, error) {
	s := &scan{Scanner: sc, text: newText(src), keepTrivia: keepTrivia, layout: newLayout()}
	if bom := s.text.places[0].Offset; bom > 0 && keepTrivia {
		s.tokens = append(s.tokens, Token{Kind: spec.KindWhitespace, Text: src[:bom], Position: Position{Line: 1, Col: 1}})
	}
	for s.at < len(s.text.runes) && s.err == nil {
		s.step()
	}
	s.finish()
	if s.err != nil {
		return nil, fmt.Errorf("at offset %d: %w", s.text.places[s.at].Offset, s.err)
	}
	return s.tokens, nil
}

// A scan is the state of one pass over an input. Its indexes count characters.
type scan struct {
	*Scanner
	text       *text
	keepTrivia bool

	at        int
	unmatched int // characters before at that nothing has claimed
	previous  spec.TokenRef
	open      []openMode
	layout    layout

	tokens []Token
	err    error
}

type openMode struct {
	mode   *spec.Mode
	opener Position
}

// A claim is the text that a manager takes as one token.
type claim struct {
	length  int
	kind    string
	entry   *spec.Entry // nil for comments and for the claims of custom managers
	skipped bool
	custom  bool
}

func (s *scan) step() {
	claims := s.askChain()
	if len(claims) == 0 || !claims[0].skipped && !claims[0].custom {
		// INDENT and DEDENT are previous tokens too, and so may change what
		// matches. Only a custom manager's claim cannot be taken back.
		if s.insertIndentation() {
			claims = s.askChain()
		}
	}
	if len(claims) == 0 {
		s.at++
		s.unmatched++
		s.follow(spec.TokenRef{Kind: spec.KindError})
		return
	}
	s.take(claims)
}

func (s *scan) finish() {
	s.flushUnmatched()
	for claims := s.askChain(); len(claims) > 0; claims = s.askChain() {
		s.take(claims)
	}
	s.closeLayout()
	if len(s.open) > 0 {
		tok := s.text.token(spec.KindError, s.at, s.at)
		tok.ErrorAt = s.open[len(s.open)-1].opener
		s.tokens = append(s.tokens, tok)
	}
}

func (s *scan) take(claims []claim) {
	s.flushUnmatched()
	for _, c := range claims {
		if !c.skipped && s.at < len(s.text.runes) {
			s.insertIndentation()
		}
		tok := s.text.token(c.kind, s.at, s.at+c.length)
		if c.entry != nil && !s.changeMode(c.entry, tok.Position) {
			tok.ErrorAt = tok.Position
		}
		if c.skipped {
			s.skip(c, tok)
		} else {
			s.tokens = append(s.tokens, tok)
			s.follow(spec.TokenRef{Entry: c.entry, Kind: c.kind})
		}
		s.at += c.length
	}
}

func (s *scan) flushUnmatched() {
	if s.unmatched > 0 {
		s.tokens = append(s.tokens, s.text.token(spec.KindError, s.at-s.unmatched, s.at))
		s.unmatched = 0
	}
}

// addTrivia keeps a skipped token if trivia is on, or if an error would be lost with it.
func (s *scan) addTrivia(tok Token) {
	if tok.Text != "" && (s.keepTrivia || tok.ErrorAt != Position{}) {
		s.tokens = append(s.tokens, tok)
	}
}

func (s *scan) mode() *spec.Mode {
	if len(s.open) == 0 {
		return s.spec.Modes[0]
	}
	return s.open[len(s.open)-1].mode
}

// changeMode reports false for a pop with nothing to pop.
func (s *scan) changeMode(e *spec.Entry, at Position) bool {
	ok := !e.Pop || len(s.open) > 0
	if e.Pop && ok {
		s.open = s.open[:len(s.open)-1]
	}
	if e.Push != nil {
		s.open = append(s.open, openMode{e.Push, at})
	}
	return ok
}

func (s *scan) holds(c spec.Condition) bool {
	return (len(c.After) == 0 || s.previousIsIn(c.After)) && !s.previousIsIn(c.NotAfter)
}

func (s *scan) previousIsIn(refs []spec.TokenRef) bool {
	for _, ref := range refs {
		if ref.Entry != nil && ref.Entry == s.previous.Entry || ref.Entry == nil && ref.Kind == s.previous.Kind {
			return true
		}
	}
	return false
}
