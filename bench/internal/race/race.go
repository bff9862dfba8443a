// Package race times contenders against each other, and checks that they did the same work.
package race

import (
	"runtime"
	"time"
)

// A Lap does a contender's work once and returns how long that took.
type Lap func() (time.Duration, error)

// Timed returns the Lap that takes as long as work does.
func Timed(work func() error) Lap {
	return func() (time.Duration, error) {
		runtime.GC() // No contender pays for the garbage of the one before.
		start := time.Now()
		err := work()
		return time.Since(start), err
	}
}

// Short laps are the noisiest, so a race goes on until it has had this long for each round asked for.
const roundBudget = 40 * time.Millisecond

// Best runs the laps in turn on one core, for that many rounds or more, and
// returns the least time of each. Taking turns spreads the machine's noise over all.
func Best(rounds int, laps ...Lap) ([]time.Duration, error) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	best := make([]time.Duration, len(laps))
	deadline := time.Now().Add(time.Duration(rounds) * roundBudget)
	for round := 0; round < rounds || time.Now().Before(deadline); round++ {
		for i, lap := range laps {
			took, err := lap()
			if err != nil {
				return nil, err
			}
			if round == 0 || took < best[i] {
				best[i] = took
			}
		}
	}
	return best, nil
}
