package explain

import (
	"slices"
	"testing"

	"github.com/scangen/scangen/spec"
)

func load(t *testing.T, text string) *spec.Spec {
	t.Helper()
	sp, err := spec.Parse("s.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return sp
}

func TestCoverage(t *testing.T) {
	sp := load(t, `
operators: {LT: '<', LE: '<='}
keywords: {IF: if, ELSE: else}
comments: {line: '#', block: {start: '(*', end: '*)', nested: true}}
other:
  ID: '[a-z]+'
  TWICE: '(\d)\1'
  NOTE: {match: '%\w*', skip: true}
  QUOTE: {match: '"', push: text}
  UNSEEN: '@'
modes:
  text:
    other: {TEXT: '[^"]+', END: {match: '"', pop: true}}
`)
	entries, comments, err := Coverage(sp, `if <= ? (* (* else *) *) %x`, `11"<`)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for entry := range entries {
		got = append(got, entry.Name)
	}
	for comment := range comments {
		got = append(got, comment.Start)
	}
	slices.Sort(got)
	if want := []string{"(*", "ID", "IF", "LE", "NOTE", "QUOTE", "TEXT", "TWICE", "WHITESPACE"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
