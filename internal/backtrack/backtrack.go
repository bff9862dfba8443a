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
	// regexpTime bounds one call of Match. From regexpLongText characters on it
	// is regexpLongTime, so that a token of megabytes matches on a busy machine too.
	regexpTime, regexpLongTime = time.Second, 3 * time.Second
	regexpLongText             = 256 << 10
	// regexpStackLimit bounds the backtracking stack of one call, in words:
	// 136 MB, and up to three times that while it grows. A group in a loop
	// takes up to 8 words a character, so a token of 2 MiB fits.
	regexpStackLimit = 17_000_000
)

var errRegexpStack = fmt.Errorf("the match outgrew the backtracking stack's limit of %d words", regexpStackLimit)

// A Regexp matches one pattern. It is safe for many goroutines.
type Regexp struct {
	short, long func() (*regexp2.Regexp, error)
}

// NewRegexp returns a Regexp for a pattern that begins with \G. The pattern is
// compiled at its first use.
func NewRegexp(anchored string) *Regexp {
	within := func(limit time.Duration) func() (*regexp2.Regexp, error) {
		return sync.OnceValues(func() (*regexp2.Regexp, error) {
			re, err := regexp2.Compile(anchored, regexp2.OptionMaxBacktrackingStackSize(regexpStackLimit))
			if err != nil {
				return nil, err
			}
			re.MatchTimeout = limit
			return re, nil
		})
	}
	return &Regexp{within(regexpTime), within(regexpLongTime)}
}

// Match returns the length in runes of the match that starts at text[at], or -1
// if there is none. The pattern sees all of text. An error means that the
// answer is unknown, and names the limit that was reached.
func (r *Regexp) Match(text []rune, at int) (length int, err error) {
	compiled := r.short
	if len(text)-at >= regexpLongText {
		compiled = r.long
	}
	re, err := compiled()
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
		return -1, fmt.Errorf("the match ran past the time limit of %v", re.MatchTimeout)
	case errors.Is(err, regexp2.ErrBacktrackingStackLimit):
		return -1, errRegexpStack
	}
	return -1, err
}
