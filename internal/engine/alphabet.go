package engine

import (
	"slices"
	"sync"
	"unicode/utf8"
)

// A Symbol is what the automaton reads: a class of characters that no pattern
// tells apart, the edge of the input, or a verdict on an irregular rule.
type Symbol uint16

// An Alphabet maps characters to symbols. Classes with characters beyond ASCII
// have the lowest numbers.
type Alphabet struct {
	ASCII [utf8.RuneSelf]Symbol
	// Classes[i] holds from Starts[i] up to Starts[i+1]. Starts[0] is 0x80.
	Starts  []rune
	Classes []Symbol
	// FinalLF is an LF that ends the input. Unless a pattern cares, it is ASCII['\n'].
	FinalLF Symbol
	// Edge stands before and after the input. Verdicts follow it.
	Edge Symbol
	// Behind numbers the symbols up to Edge by what lookbehind sees in them.
	Behind  []uint16
	Behinds int

	// These are worked out when text beyond ASCII first needs them.
	planeOnce, pairsOnce sync.Once
	plane                *[planeSize]Symbol
	pairs                *bytePairs
}

const planeSize = 0x10000

// basicPlane returns the class of every character below U+10000.
func (a *Alphabet) basicPlane() *[planeSize]Symbol {
	a.planeOnce.Do(func() {
		a.plane = new([planeSize]Symbol)
		copy(a.plane[:], a.ASCII[:])
		next := 0
		for r := utf8.RuneSelf; r < planeSize; r++ {
			if next < len(a.Starts) && a.Starts[next] == rune(r) {
				next++
			}
			a.plane[r] = a.Classes[next-1]
		}
	})
	return a.plane
}

// Class returns the symbol of r.
func (a *Alphabet) Class(r rune) Symbol {
	if r < utf8.RuneSelf {
		return a.ASCII[r]
	}
	if r < planeSize {
		return a.basicPlane()[r]
	}
	i, found := slices.BinarySearch(a.Starts, r)
	if !found {
		i--
	}
	return a.Classes[i]
}

// A Verdict tells the automaton how an irregular rule fared.
type Verdict uint8

// The verdicts on a rule.
const (
	Failed   Verdict = iota
	Matches          // and ends later
	EndsHere         // after Matches
	Verdicts = 3
)

// Verdict returns the symbol for a verdict on the irregular rule of that index.
func (a *Alphabet) Verdict(rule int, v Verdict) Symbol {
	return a.Edge + 1 + Symbol(rule*Verdicts) + Symbol(v)
}
