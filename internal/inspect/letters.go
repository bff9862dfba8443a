package inspect

import (
	"cmp"
	"slices"
	"unicode"

	"github.com/scangen/scangen/internal/engine"
	"github.com/scangen/scangen/internal/pattern"
)

// A Letter is a symbol of the automaton with the characters that it stands for.
type Letter struct {
	Symbol  engine.Symbol
	Chars   pattern.Set
	Example rune
	rank    int
}

func letters(alphabet *engine.Alphabet) []Letter {
	all := make([]Letter, alphabet.Edge)
	add := func(sym engine.Symbol, lo, hi rune) {
		chars := &all[sym].Chars
		if last := len(*chars) - 1; last >= 0 && (*chars)[last].Hi == lo-1 {
			(*chars)[last].Hi = hi
		} else {
			*chars = append(*chars, pattern.Range{Lo: lo, Hi: hi})
		}
	}
	for r, sym := range alphabet.ASCII {
		add(sym, rune(r), rune(r))
	}
	for i, start := range alphabet.Starts {
		end := unicode.MaxRune
		if i+1 < len(alphabet.Starts) {
			end = alphabet.Starts[i+1] - 1
		}
		add(alphabet.Classes[i], start, end)
	}
	all[alphabet.FinalLF].Chars = pattern.Set{{Lo: '\n', Hi: '\n'}}
	var usable []Letter
	for sym, letter := range all {
		var ok bool
		if letter.Example, letter.rank, ok = letter.Chars.Example(); ok {
			letter.Symbol = engine.Symbol(sym)
			usable = append(usable, letter)
		}
	}
	slices.SortStableFunc(usable, func(a, b Letter) int { return cmp.Or(a.rank-b.rank, int(a.Example-b.Example)) })
	return usable
}

// Chars returns the characters of the symbols that keep picks.
func (a *Automaton) Chars(keep func(engine.Symbol) bool) (chars pattern.Set) {
	for _, letter := range a.Letters {
		if keep(letter.Symbol) {
			chars = chars.Union(letter.Chars)
		}
	}
	return chars
}

// Behinds returns one letter for each sort of character that lookbehind tells
// apart. The first stands for the start of the input, and has no Chars.
func (a *Automaton) Behinds() []Letter {
	alphabet := &a.Program.Alphabet
	behinds := []Letter{{Symbol: alphabet.Edge}}
	for _, letter := range a.Letters {
		if !slices.ContainsFunc(behinds, func(l Letter) bool { return alphabet.Behind[l.Symbol] == alphabet.Behind[letter.Symbol] }) {
			behinds = append(behinds, letter)
		}
	}
	return behinds
}

// Symbols returns the symbols of a text that ends the input, the edge included.
func (a *Automaton) Symbols(text string) (symbols []engine.Symbol) {
	alphabet := &a.Program.Alphabet
	for i, r := range text {
		if text[i:] == "\n" {
			return append(symbols, alphabet.FinalLF, alphabet.Edge)
		}
		symbols = append(symbols, alphabet.Class(r))
	}
	return append(symbols, alphabet.Edge)
}
