package conformance

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"
	"testing/iotest"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/reference"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// smallInput is the size up to which an input meets every source with every way to pull tokens.
const smallInput = 512

// A reporter is a *testing.T or a *rapid.T.
type reporter interface {
	Helper()
	Fatalf(format string, args ...any)
	Skipf(format string, args ...any)
}

// A link is one manager in its two forms.
type link struct {
	name      string
	manager   scanner.Manager
	reference reference.Manager
}

var (
	white          = link{"White", managers.White{}, reference.White{}}
	symbolOperator = link{"SymbolOperator", managers.SymbolOperator{}, reference.SymbolOperator{}}
	otherRule      = link{"OtherRule", managers.OtherRule{}, reference.OtherRule{}}
	defaultLinks   = []link{white, symbolOperator, otherRule}
)

// A subject is a chain and the reference scanner that it must equal.
type subject struct {
	chain     *scanner.Chain
	reference *reference.Scanner
}

func defaultSubject(t reporter, sp *spec.Spec) subject {
	t.Helper()
	chain, err := managers.LoadDefault(sp)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return subject{chain, newReference(sp, defaultLinks)}
}

func chainedSubject(t reporter, sp *spec.Spec, links []link) subject {
	t.Helper()
	var list []scanner.Manager
	for _, l := range links {
		list = append(list, l.manager)
	}
	chain, err := scanner.NewChain(sp, append(list, managers.Terminator{}, managers.Indentation{})...)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return subject{chain, newReference(sp, links)}
}

func newReference(sp *spec.Spec, links []link) *reference.Scanner {
	var list []reference.Manager
	for _, l := range links {
		list = append(list, l.reference)
	}
	return reference.New(sp, list...)
}

// expect returns the reference's tokens, and skips an input on which regexp2 gives up.
func (s subject) expect(t reporter, input string, trivia bool) []reference.Token {
	t.Helper()
	tokens, err := s.reference.Scan(input, trivia)
	if err != nil {
		t.Skipf("the reference has no answer: %v", err)
	}
	return tokens
}

// check scans input in every way, and returns the tokens without trivia.
func (s subject) check(t reporter, input string) []reference.Token {
	t.Helper()
	tokens, withTrivia := s.expect(t, input, false), s.expect(t, input, true)
	var joined strings.Builder
	for _, tok := range withTrivia {
		joined.WriteString(tok.Text)
	}
	if joined.String() != input {
		t.Fatalf("the texts joined are %.300q, not the input %.300q", joined.String(), input)
	}
	if err := cmp.Or(s.compare(input, true, withTrivia), s.compare(input, false, tokens)); err != nil {
		t.Fatalf("on %d bytes, %.300q:\n%v", len(input), input, err)
	}
	return tokens
}

func (s subject) compare(input string, trivia bool, want []reference.Token) error {
	var first *recording
	for p, path := range engine.Paths() {
		for _, w := range waysToScan(len(input), p+len(want)) {
			restore := engine.Force(path)
			got := s.scan(input, trivia, w, want)
			restore()
			if first == nil {
				first = got
			}
			if err := got.sameAs(first); err != nil {
				return fmt.Errorf("path %v, from %s, by %s, trivia %t: %w", path, w.source.name, w.puller.name, trivia, err)
			}
		}
	}
	return nil
}

func (s subject) scan(input string, trivia bool, w way, want []reference.Token) *recording {
	choose := seeded(uint64(len(input)))
	sc := scanner.New(w.source.open(input, choose), s.chain)
	if trivia {
		sc.KeepTrivia()
	}
	rec := &recording{chain: s.chain, want: want, tokens: make([]reference.Token, 0, len(want))}
	w.puller.pull(sc, rec.add, choose)
	for range 2 {
		if _, err := sc.GetToken(); err != io.EOF && rec.err == nil && len(rec.tokens) <= len(want) {
			rec.err = fmt.Errorf("after the end GetToken gives %v, not io.EOF", err) //nolint:errorlint // It may be nil.
		}
	}
	return rec
}

// A way is a source of the text and a manner of pulling the tokens.
type way struct {
	source source
	puller puller
}

// waysToScan returns every way for a small input. For a large one it returns
// the string and one reader, and other ways on each turn.
func waysToScan(size, turn int) (ways []way) {
	if size > smallInput {
		return []way{{fromString, pullers[turn%3]}, {[]source{randomCuts, randomCuts, oneByte}[turn%3], pullers[(turn+size)%3]}}
	}
	for _, src := range []source{fromString, oneByte, randomCuts} {
		for _, p := range pullers {
			ways = append(ways, way{src, p})
		}
	}
	return ways
}

type source struct {
	name string
	open func(input string, choose chooser) *coderreader.CodeReader
}

var (
	fromString = source{"a string", func(input string, _ chooser) *coderreader.CodeReader { return coderreader.New(input) }}
	oneByte    = source{"one byte at a time", func(input string, _ chooser) *coderreader.CodeReader {
		return coderreader.FromReader(iotest.OneByteReader(strings.NewReader(input)))
	}}
	randomCuts = source{"random cuts", func(input string, choose chooser) *coderreader.CodeReader {
		return coderreader.FromReader(&cutReader{input, choose})
	}}
)

// A cutReader gives its text in pieces of all sizes, and the last one along with io.EOF.
type cutReader struct {
	rest   string
	choose chooser
}

func (r *cutReader) Read(p []byte) (int, error) {
	size := 1 + r.choose(min(len(r.rest)+1, 2<<r.choose(16)))
	n := copy(p, r.rest[:min(size, len(r.rest))])
	if r.rest = r.rest[n:]; r.rest == "" {
		return n, io.EOF
	}
	return n, nil
}

// A puller hands every token to add, until add returns false.
type puller struct {
	name string
	pull func(sc *scanner.Scanner, add func(scanner.Token, error) bool, choose chooser)
}

var pullers = [3]puller{
	{"GetToken", func(sc *scanner.Scanner, add func(scanner.Token, error) bool, _ chooser) {
		for getToken(sc, add) {
		}
	}},
	{"All", func(sc *scanner.Scanner, add func(scanner.Token, error) bool, _ chooser) { sc.All()(add) }},
	{"both", pullMixed},
}

func getToken(sc *scanner.Scanner, add func(scanner.Token, error) bool) bool {
	tok, err := sc.GetToken()
	return err != io.EOF && add(tok, err)
}

// pullMixed calls GetToken between loops over All and inside them, and breaks out of the loops.
func pullMixed(sc *scanner.Scanner, add func(scanner.Token, error) bool, choose chooser) {
	for getToken(sc, add) {
		left := choose(2 << choose(11))
		for tok, err := range sc.All() {
			if !add(tok, err) || choose.oneIn(16) && !getToken(sc, add) {
				return
			}
			if left--; left < 0 {
				break
			}
		}
	}
}

// A recording holds the result of one scan.
type recording struct {
	chain    *scanner.Chain
	want     []reference.Token
	tokens   []reference.Token
	messages []string
	err      error
}

func (r *recording) add(tok scanner.Token, err error) bool {
	got := reference.Token{Kind: r.chain.KindName(tok.Kind), Text: tok.Text, Position: position(tok.Position)}
	if fault, ok := errors.AsType[*scanner.Error](err); ok {
		got.ErrorAt = position(fault.Position)
		r.messages = append(r.messages, fault.Error())
	} else if err != nil {
		r.err = err
	}
	r.tokens = append(r.tokens, got)
	return r.err == nil && len(r.tokens) <= len(r.want)
}

func position(p coderreader.Position) reference.Position {
	return reference.Position{Offset: int(p.Offset), Line: int(p.Line), Col: int(p.Col)}
}

// sameAs compares the tokens with the reference's, and the messages with those
// of other. It runs after the scan, so it also shows that the texts stay valid.
func (r *recording) sameAs(other *recording) error {
	for i := range max(len(r.tokens), len(r.want)) {
		if i == len(r.tokens) || i == len(r.want) || r.tokens[i] != r.want[i] {
			return errors.Join(fmt.Errorf("token %d differs\n got:%s\nwant:%s", i, around(r.tokens, i), around(r.want, i)), r.err)
		}
	}
	for i, message := range r.messages {
		if message != other.messages[i] {
			return fmt.Errorf("the error %q was %q in the first scan", message, other.messages[i])
		}
	}
	return r.err
}

func around(tokens []reference.Token, i int) string {
	var b strings.Builder
	for _, tok := range tokens[max(0, i-3):min(i+2, len(tokens))] {
		fmt.Fprintf(&b, "\n\t%s %.40q (%d bytes) at %+v", tok.Kind, tok.Text, len(tok.Text), tok.Position)
		if tok.ErrorAt != (reference.Position{}) {
			fmt.Fprintf(&b, ", error at %+v", tok.ErrorAt)
		}
	}
	return b.String()
}
