package testrun

import (
	"slices"

	"github.com/scangen/scangen/internal/specedit"
	"github.com/scangen/scangen/spec"
)

// maxCells bounds the table of an alignment. Past it, tokens and expectations
// are paired in order, which is as right but may move the author's comments.
const maxCells = 1 << 22

// align returns, for each token, the index of the old expectation whose place it
// takes, or specedit.Added. It keeps as many as it can of those that still hold.
func align(old []spec.Want, got []token) []int {
	places := slices.Repeat([]int{specedit.Added}, len(got))
	start, oldEnd, gotEnd := 0, len(old), len(got)
	for ; start < min(oldEnd, gotEnd) && got[start].meets(old[start]); start++ {
		places[start] = start
	}
	for start < min(oldEnd, gotEnd) && got[gotEnd-1].meets(old[oldEnd-1]) {
		oldEnd, gotEnd = oldEnd-1, gotEnd-1
		places[gotEnd] = oldEnd
	}
	old, got = old[start:oldEnd], got[start:gotEnd]
	if int64(len(old))*int64(len(got)) > maxCells {
		for i := range min(len(old), len(got)) {
			places[start+i] = start + i
		}
		return places
	}

	// best[i][j] is the greatest likeness of old[i:] and got[j:].
	best := make([][]int32, len(old)+1)
	best[len(old)] = make([]int32, len(got)+1)
	for i := len(old) - 1; i >= 0; i-- {
		best[i] = make([]int32, len(got)+1)
		for j := len(got) - 1; j >= 0; j-- {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(old[i], got[j]))
		}
	}
	for i, j := 0, 0; i < len(old) && j < len(got); {
		switch best[i][j] {
		case best[i+1][j+1] + likeness(old[i], got[j]):
			places[start+j] = start + i
			i, j = i+1, j+1
		case best[i+1][j]:
			i++
		default:
			j++
		}
	}
	return places
}

func likeness(w spec.Want, t token) int32 {
	switch {
	case t.meets(w):
		return 8
	case t.Kind == w.Kind || w.HasText && t.Text == w.Text:
		return 3
	}
	return 1
}
