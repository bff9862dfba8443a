// Package backtrack runs the patterns that no automaton can, through regexp2,
// within limits of time and memory.
//
// Generated scanners carry this file beside the run time, so it stays one file
// that imports nothing but regexp2 and the standard library.
package backtrack

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/dlclark/regexp2/v2"
)

const (
	// RegexpTimeLimit bounds one call of Match. A token of 2 MiB takes a fraction of it.
	RegexpTimeLimit = time.Second
	// RegexpStackLimit bounds the backtracking stack of one call, in words:
	// 136 MB, and up to three times that while it grows. A group in a loop
	// takes up to 8 words a character, so a token of 2 MiB fits.
	RegexpStackLimit = 17_000_000
)

var (
	errRegexpTime  = fmt.Errorf("the match ran past the time limit of %v", RegexpTimeLimit)
	errRegexpStack = fmt.Errorf("the match outgrew the backtracking stack's limit of %d words", RegexpStackLimit)
)

// A Regexp matches one pattern. It is safe for many goroutines.
type Regexp struct {
	compiled func() (*regexp2.Regexp, error)
}

// NewRegexp returns a Regexp for a pattern that begins with \G. The pattern is
// compiled at its first use.
func NewRegexp(anchored string) *Regexp {
	return &Regexp{compiled: sync.OnceValues(func() (*regexp2.Regexp, error) {
		re, err := regexp2.Compile(anchored, regexp2.OptionMaxBacktrackingStackSize(RegexpStackLimit))
		if err != nil {
			return nil, err
		}
		re.MatchTimeout = RegexpTimeLimit
		return re, nil
	})}
}

// Match returns the length in runes of the match that starts at text[at], or -1
// if there is none. The pattern sees all of text. An error means that the
// answer is unknown, and names the limit that was reached.
func (r *Regexp) Match(text []rune, at int) (length int, err error) {
	re, err := r.compiled()
	if err != nil {
		return -1, err
	}
	length = -1
	err = re.FindRunesMatches(text, at, func(match regexp2.MatchView) bool {
		_, length, _ = match.GroupRange(0)
		return false
	})
	switch {
	case err == nil:
		return length, nil
	case errors.Is(err, regexp2.ErrMatchTimeout):
		return -1, errRegexpTime
	case errors.Is(err, regexp2.ErrBacktrackingStackLimit):
		return -1, errRegexpStack
	}
	return -1, err
}
