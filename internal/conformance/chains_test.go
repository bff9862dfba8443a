package conformance

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/reference"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// customReach is how far the custom managers of these tests look.
const customReach = 32

// A customManager is a reference.Custom for the engine.
type customManager struct {
	reference.Custom
	kinds map[string]scanner.Kind
	names map[scanner.Kind]string
}

func (m *customManager) Initialize(setup *scanner.Setup) error {
	m.kinds, m.names = map[string]scanner.Kind{}, map[scanner.Kind]string{}
	for _, name := range slices.Concat(setup.Spec().Kinds, []string{"CUSTOM", "MARK", "END"}) {
		m.kinds[name] = setup.Kind(name)
		m.names[m.kinds[name]] = name
	}
	if m.StartsOn != "" {
		setup.StartsOn(m.StartsOn)
	}
	return nil
}

func (m *customManager) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	previous := ""
	if tok, ok := scan.Previous(); ok {
		previous = m.names[tok.Kind]
	}
	pieces := m.Claim(r.Peek(customReach), previous, scan.Mode())
	for _, p := range pieces {
		r.Advance(p.Size)
		if p.Skipped {
			scan.Skip(m.kinds[p.Kind])
		} else {
			scan.Emit(m.kinds[p.Kind])
		}
	}
	return len(pieces) > 0
}

type claimFunc func(rest, previous, mode string) []reference.Piece

func custom(name, startsOn string, claim claimFunc) link {
	c := reference.Custom{StartsOn: startsOn, Claim: func(rest, previous, mode string) []reference.Piece {
		return claim(rest[:min(len(rest), customReach)], previous, mode)
	}}
	return link{name + " starting on " + strconv.Quote(startsOn), &customManager{Custom: c}, c}
}

// at returns a claim of pieces wherever the text starts with prefix.
func at(prefix string, pieces ...reference.Piece) claimFunc {
	return func(rest, _, _ string) []reference.Piece {
		if !strings.HasPrefix(rest, prefix) {
			return nil
		}
		return pieces
	}
}

var customs = []struct {
	name, startsOn string
	claim          claimFunc
}{
	{"one token", "@", at("@", reference.Piece{Kind: "CUSTOM", Size: 1})},
	{"tab", "\t", at("\t", reference.Piece{Kind: "CUSTOM", Size: 1})},
	{"line feed", "\n", at("\n ", reference.Piece{Kind: "CUSTOM", Size: 1})},
	{"non-ASCII", "é"[:1], at("é", reference.Piece{Kind: "CUSTOM", Size: 2})},
	{"comment's rival", "/", at("//", reference.Piece{Kind: spec.KindComment, Size: 2, Skipped: true})},
	{"several tokens", "<", at("<a", reference.Piece{Kind: "CUSTOM", Size: 1}, reference.Piece{Kind: "MARK"}, reference.Piece{Kind: "CUSTOM", Size: 1})},
	{"skip to the next line", "~", func(rest, _, _ string) []reference.Piece {
		end := strings.IndexByte(rest, '\n')
		if end < 0 || rest[0] != '~' {
			return nil
		}
		return []reference.Piece{{Kind: "CUSTOM", Size: end + 1, Skipped: true}}
	}},
	{"context", "a1", func(rest, previous, mode string) []reference.Piece {
		if rest == "" || rest[0] != 'a' && rest[0] != '1' || (len(previous)+len(mode))%2 != 0 && previous != "ERROR" {
			return nil
		}
		return []reference.Piece{{Kind: "CUSTOM", Size: 1}}
	}},
	{"end of the input", "?", func(rest, previous, _ string) []reference.Piece {
		if rest != "" || previous == "END" {
			return nil
		}
		return []reference.Piece{{Kind: "END"}}
	}},
}

type (
	embeddedWhite          struct{ managers.White }
	embeddedSymbolOperator struct{ managers.SymbolOperator }
	embeddedOtherRule      struct{ managers.OtherRule }
)

func (m embeddedWhite) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	return m.White.Invoke(r, scan)
}

func (m embeddedSymbolOperator) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	return m.SymbolOperator.Invoke(r, scan)
}

func (m embeddedOtherRule) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	return m.OtherRule.Invoke(r, scan)
}

// embeddedLinks must scan just as defaultLinks do.
var embeddedLinks = []link{
	{"embedded White", embeddedWhite{}, reference.White{}},
	{"embedded SymbolOperator", embeddedSymbolOperator{}, reference.SymbolOperator{}},
	{"embedded OtherRule", embeddedOtherRule{}, reference.OtherRule{}},
}

func TestEmbeddedManagersOnScanningCases(t *testing.T) {
	forEachScanningSpec(t, func(t *testing.T, sp *spec.Spec) {
		for i, embedded := range embeddedLinks {
			s := chainedSubject(t, sp, slices.Replace(slices.Clone(defaultLinks), i, i+1, embedded))
			for _, c := range sp.Tests {
				s.check(t, c.Input)
			}
		}
	})
}

// checkChains tries the chains that arrange makes from the default one, on random specs.
func checkChains(t *testing.T, arrange func(chooser, []link) []link) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		l, sp := drawLanguage(t)
		links := arrange(drawSeed(t, "chain"), slices.Clone(defaultLinks))
		for _, l := range links {
			t.Log(l.name)
		}
		s := chainedSubject(t, sp, links)
		for _, input := range drawSmallTexts(t, l) {
			s.check(t, input)
		}
		s.check(t, l.plainText(drawSeed(t, "input"), bulkSize/16))
	})
}

func TestEmbeddedManagers(t *testing.T) {
	checkChains(t, func(choose chooser, links []link) []link {
		for range 1 + choose(3) {
			i := choose(len(links))
			links[i] = embeddedLinks[i]
		}
		return links
	})
}

func TestReorderedChains(t *testing.T) {
	checkChains(t, func(choose chooser, links []link) []link {
		for i := range links {
			j := choose(i + 1)
			links[i], links[j] = links[j], links[i]
		}
		return links[:pick(choose, 3, 3, 3, 2, 1)]
	})
}

func TestCustomManagers(t *testing.T) {
	checkChains(t, func(choose chooser, links []link) []link {
		for range 1 + choose(3) {
			c := pick(choose, customs...)
			links = slices.Insert(links, choose(len(links)+1), custom(c.name, pick(choose, c.startsOn, c.startsOn, ""), c.claim))
		}
		return links
	})
}

func TestChainCorners(t *testing.T) {
	afterIndent := custom("after INDENT", "a", func(rest, previous, _ string) []reference.Piece {
		if previous != "INDENT" || rest == "" {
			return nil
		}
		return []reference.Piece{{Kind: "CUSTOM", Size: 1}}
	})
	for name, c := range map[string]struct {
		spec, input string
		links       []link
	}{
		"a loose rule does not beat a comment that gave way to an operator": {
			`{operators: ['#['], comments: {line: '#'}, other: {ANY: '\S'}}`, "#[ # a", []link{white, otherRule, symbolOperator},
		},
		"a comment wins if its rival's manager is missing": {
			`{operators: ['#['], comments: {line: '#'}, other: {ANY: '\S'}}`, "#[ a", []link{white, otherRule},
		},
		"a custom manager sees an INDENT as the previous token": {
			`{other: {ID: '[a-z]+'}, indent: {}}`, "a\n a\n a", append([]link{afterIndent}, defaultLinks...),
		},
		"white space that is not skipped ends no line": {
			`{other: {ID: '[a-z]+'}, terminator: {}}`, "a \n b", []link{otherRule},
		},
	} {
		t.Run(name, func(t *testing.T) { chainedSubject(t, parse(t, c.spec), c.links).check(t, c.input) })
	}
}
