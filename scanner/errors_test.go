package scanner_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/scangen/scangen/coderreader"
	"github.com/scangen/scangen/managers"
	"github.com/scangen/scangen/scanner"
	"github.com/scangen/scangen/spec"
)

// faults returns the errors of a scan, and the number of its tokens.
func faults(chain *scanner.Chain, src string) (messages []string, tokens int) {
	for _, err := range scanner.New(coderreader.New(src), chain).All() {
		if tokens++; err != nil {
			messages = append(messages, err.Error())
		}
	}
	return messages, tokens
}

func TestMessages(t *testing.T) {
	chain := mustChain(`
operators: {OPEN: {text: '[', push: list}, CLOSE: {text: ']', pop: true}, ARROW: '-->'}
comments: {block: {start: '/*', end: '*/'}}
other:
  ID: '[a-z]+'
  STRING: '"(?:[^"\\\n]|\\n)*"'
  RAW: '(''+).*?\1'
  OCTAL: {match: '0[0-9]+', error: octal is not supported}
modes: {list: {operators: {END: {text: ']', pop: true}}}}
`)
	for src, want := range map[string]string{
		"a ?\x1b":                `1:3: unexpected "?\x1b"`,
		strings.Repeat("é", 30):  `1:1: unexpected "éééééééééééééééééééé"...`,
		"a \"bc\nd":              `1:3: unclosed string: the line ends before STRING is complete`,
		"\"bc":                   `1:1: unclosed string: the input ends before STRING is complete`,
		"?\"bc":                  `1:1: unexpected "?\"", with an unclosed string: the input ends before STRING is complete`,
		"'bc":                    `1:1: unclosed string: RAW starts like this but does not match`,
		"\"b\\q":                 `1:1: unexpected "\"": STRING matches "\"b\\" but cannot go on with "q"`,
		"--a":                    `1:1: unexpected "--": ARROW matches "--" but cannot go on with "a"`,
		"a\n /* b":               `2:2: unclosed comment: no "*/" closes this "/*"`,
		"017":                    `1:1: octal is not supported`,
		"a ]":                    `1:3: CLOSE closes a mode, but none is open`,
		"[a]":                    `1:2: unexpected "a" in mode list`,
		"a long line first\n  [": `2:3: mode list is opened here and still open at the end of the input`,
	} {
		if got, _ := faults(chain, src); len(got) == 0 || got[0] != want {
			t.Errorf("%q:\n got %q\nwant %s", src, got, want)
		}
	}
}

func TestEndIsRepeated(t *testing.T) {
	sc := scanner.New(coderreader.New(""), mustChain(mini))
	for range 3 {
		if tok, err := sc.GetToken(); err != io.EOF || tok != (scanner.Token{}) {
			t.Fatalf("got %v, %v", tok, err)
		}
	}
}

func TestModeDepthIsLimited(t *testing.T) {
	got, tokens := faults(mustChain(`operators: {OPEN: {text: '(', push: main}}`), strings.Repeat("(", 1_000_001))
	want := "[1:1000001: OPEN opens one mode too many: the limit is 1,000,000 " +
		"1:1000000: mode main is opened here and still open at the end of the input]"
	if fmt.Sprint(got) != want || tokens != 1_000_002 {
		t.Errorf("got %d tokens and %s", tokens, got)
	}
}

func TestRunawayRuleIsReportedOnce(t *testing.T) {
	chain := mustChain(`other: {LONG: '()(?:[0-9]+_?)+\1L', INT: '[0-9]+'}`)
	got, tokens := faults(chain, "1 2 3 4 "+strings.Repeat(strings.Repeat("7", 60)+" ", 50))
	if len(got) != 1 || !strings.HasPrefix(got[0], "1:9: rule LONG ran away here") || tokens != 4+1+50 {
		t.Errorf("got %d tokens and %q", tokens, got)
	}
}

// stuck claims everything and never advances.
type stuck struct{ initErr error }

func (s stuck) Initialize(*scanner.Setup) error                  { return s.initErr }
func (stuck) Invoke(*coderreader.CodeReader, *scanner.Scan) bool { return true }

func TestManagerThatNeverAdvances(t *testing.T) {
	got, tokens := faults(mustChain(mini, stuck{}, managers.OtherRule{}), "ab")
	want := "[1:1: manager scanner_test.stuck claimed 10000 times without advancing " +
		"1:3: manager scanner_test.stuck claimed 10000 times without advancing]"
	if fmt.Sprint(got) != want || tokens != 3 {
		t.Errorf("got %d tokens and %s", tokens, got)
	}
}

func TestNewChainRefuses(t *testing.T) {
	sp, err := spec.Parse("mini.yaml", []byte(mini))
	if err != nil {
		t.Fatal(err)
	}
	if _, err := managers.LoadDefault(new(spec.Spec)); err == nil || !strings.Contains(err.Error(), "spec.Load") {
		t.Errorf("got %v", err)
	}
	cause := errors.New("no section for me")
	if _, err := scanner.NewChain(sp, stuck{cause}); !errors.Is(err, cause) || !strings.Contains(err.Error(), "stuck") {
		t.Errorf("got %v", err)
	}
	if _, err := scanner.NewChain(sp, managers.White{}, nil); err == nil || err.Error() != "manager 2 of the chain is nil" {
		t.Errorf("got %v", err)
	}
}

// This would outlast the test's time-out if each character cost a walk over the rest.
func TestRuleWithoutItsManager(t *testing.T) {
	got, tokens := faults(mustChain(mini, managers.White{}, managers.SymbolOperator{}), strings.Repeat("a", 2_000_000)+"=")
	if len(got) != 1 || tokens != 2 {
		t.Errorf("got %d tokens and %q", tokens, got)
	}
}

// careless skips a character under a kind that it never declared.
type careless struct{}

func (careless) Initialize(*scanner.Setup) error { return nil }

func (careless) Invoke(r *coderreader.CodeReader, scan *scanner.Scan) bool {
	if r.Advance(1) == "" {
		return false
	}
	scan.Skip(9999)
	return true
}

func TestSkippingAnUndeclaredKind(t *testing.T) {
	got, _ := faults(mustChain(mini, careless{}), "a")
	if want := "[1:1: manager scanner_test.careless made a token of kind 9999, which it has not declared]"; fmt.Sprint(got) != want {
		t.Errorf("got %s", got)
	}
}
