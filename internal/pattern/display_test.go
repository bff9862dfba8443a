package pattern

import "testing"

func TestDisplay(t *testing.T) {
	for source, want := range map[string]string{
		`a`:            `'a'`,
		`\x1b`:         `'\x1B'`,
		`[\s\S]`:       `any character`,
		`[ab\-\]]`:     `[\-\]ab]`,
		`.`:            `[^\n]`,
		`\s`:           `[\s]`,
		`[^\w$]`:       `[^\w$]`,
		`[α-ω\u202E]`:  `[α-ω\u202E]`,
		`[\w-[_]]`:     `[0-9A-Za-z] or non-ASCII [\w]`,
		`[^\x00-\x7F]`: `[^\x00-\x7F]`,
	} {
		p, err := Compile(source, Options{})
		if err != nil {
			t.Fatal(err)
		}
		if got := p.Root.Set.Display(); got != want {
			t.Errorf("%s: got %s, want %s", source, got, want)
		}
	}
}
