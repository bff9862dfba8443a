package pattern

import (
	"slices"
	"testing"
)

func TestAlwaysBeginsWith(t *testing.T) {
	openers := []*Node{Literal("//", false), Literal("/*", false), Literal("#", false), Literal("rem", true)}
	for want, sources := range map[bool][]string{
		true: {
			`///[^\r\n]*`, `//`, `(?m)^(?:(//)/)`, `/{3}`, `/{2,}`, `(?=//)\S+`, `(?>///)`, `/[/*]!`, `#!|///`, `(?:#a)*`,
			`(?<=^\s*)#\w+`, `(?!////)///`, `\b(?i)REM\b`, `Rem:`, `(?x) / / /`, `(?=#)..`, `(?=/)./`, `(?=/\*|//)(?=.*!).+`,
			`(#+)\w\1`, `(?:/\B){2}`, `(?(?=#)#a|//b)`, `(?:|\b)*//`, `(?:a(?!)|#)`, `(?=(?=//).)\S+`,
		},
		false: {
			`/`, `/+`, `/[/*=]`, `//|/`, `/?//|a`, `.*//`, `\w+`, `(?=/)\S+`, `(?!//)\S+`, `(?=//|a)\S+`, `#?a`, `re`,
			`/(?:/|$)`, `(a?)\1#`, `(?<=//)a`, ``, `(?=//)`, `(?!)`, `//[^\s\S]`, `#(?!)`,
		},
	} {
		for _, source := range sources {
			if mustCompile(t, source, Options{}).AlwaysBeginsWith(openers) != want {
				t.Errorf("%#q: want %v", source, want)
			}
		}
	}
	p := mustCompile(t, `rem:`, Options{IgnoreCase: true})
	if p.AlwaysBeginsWith([]*Node{Literal("rem", false)}) || p.AlwaysBeginsWith(nil) {
		t.Error("a match can begin with REM, which is no opener")
	}
}

func TestFirst(t *testing.T) {
	for source, want := range map[string]Set{
		`a?b*c|e`:       {{'a', 'c'}, {'e', 'e'}},
		`(?i)a`:         {{'A', 'A'}, {'a', 'a'}},
		`(?=[0-9])\w*`:  {{'0', '9'}},
		`(?=ab)\w+`:     {{'a', 'a'}},
		`(?<=ab)c`:      {{'c', 'c'}},
		`$\s`:           {{'\n', '\n'}},
		`\b|b[^\s\S]|^`: nil,
	} {
		if got := mustCompile(t, source, Options{}).First(); !slices.Equal(got, want) {
			t.Errorf("%#q: got %v, want %v", source, got, want)
		}
	}
}
