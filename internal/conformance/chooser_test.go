package conformance

import (
	"math/rand/v2"

	"pgregory.net/rapid"
)

// A chooser returns a number below n. Generators make 0 their simplest choice.
type chooser func(n int) int

func seeded(seed uint64) chooser { return rand.New(rand.NewPCG(seed, 0)).IntN }

// drawn chooses by rapid, so that failures shrink. It scatters the draws, since
// rapid favours small numbers and the generators count on even odds.
func drawn(t *rapid.T) chooser {
	number := rapid.Uint64()
	salt := number.Draw(t, "salt")
	return func(n int) int {
		draw := number.Draw(t, "choice")
		if draw == 0 {
			return 0
		}
		return rand.New(rand.NewPCG(salt, draw)).IntN(n)
	}
}

func (choose chooser) oneIn(n int) bool { return choose(n) == n-1 }

func pick[T any](choose chooser, from ...T) T { return from[choose(len(from))] }

// several returns up to limit different elements of from.
func several[T any](choose chooser, limit int, from []T) []T {
	from = append([]T(nil), from...)
	count := choose(min(limit, len(from)) + 1)
	for i := range count {
		j := i + choose(len(from)-i)
		from[i], from[j] = from[j], from[i]
	}
	return from[:count]
}
