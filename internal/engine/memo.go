package engine

import "maps"

// A memo remembers from which states and offsets a walk found no further
// match. Later walks stop there, which keeps a scan linear however far its
// rules run ahead in vain (Reps, "Maximal-munch" tokenization in linear time, 1998).
// Only checkpoints are kept, so short tokens never meet it.
type memo struct {
	failed map[place]sequel
	// end is the highest offset in failed, and pruned its size when last pruned.
	end    uint32
	pruned int
	// trail holds the checkpoints that the running walk has passed since it last accepted.
	trail []place
}

// A place is an offset and a state, known by its number or by its key.
type place struct {
	offset uint32
	state  State
	key    string
}

// A sequel is how a walk went on without a match: to a failure or, if ask has
// an offset, to a verdict on an irregular rule, which each walk needs anew.
type sequel struct {
	failure
	ask place
}

const (
	// A walk meets no checkpoint within shortToken bytes, and from longToken
	// bytes on only few: later walks fill in the gaps if they need to.
	shortToken, denseSpacing = 16, 64
	longToken, sparseSpacing = 1024, 1024
	// memoSlack is the number of stale places that are not worth a pruning.
	memoSlack = 1024
)

// nextCheckpoint returns the index, counted from offset from, of the next
// checkpoint after index i. All walks share the same ones.
func nextCheckpoint(from uint32, i int) int {
	i, spacing := max(i, shortToken), uint32(denseSpacing)
	if i >= longToken {
		spacing = sparseSpacing
	}
	return i + int(spacing-(from+uint32(i))&(spacing-1))
}

// begin prepares for a walk from offset.
func (m *memo) begin(offset uint32) {
	m.trail = m.trail[:0]
	if m.failed == nil {
		return
	}
	if offset > m.end {
		*m = memo{trail: m.trail}
	} else if len(m.failed) > 2*m.pruned+memoSlack {
		maps.DeleteFunc(m.failed, func(at place, _ sequel) bool { return at.offset < offset })
		m.pruned = len(m.failed)
	}
}

// visit reports whether a walk is known to fail from a place. Its last match ended at accepted.
func (m *memo) visit(at place, accepted uint32) (sequel, bool) {
	if f, failed := m.failed[at]; failed {
		return f, true
	}
	if n := len(m.trail); n > 0 && m.trail[n-1].offset <= accepted {
		m.trail = m.trail[:0]
	}
	m.trail = append(m.trail, at)
	return sequel{}, false
}

// finish remembers the places past the walk's last match.
func (m *memo) finish(accepted uint32, f sequel) {
	for _, at := range m.trail {
		if at.offset > accepted {
			if m.failed == nil {
				m.failed = map[place]sequel{}
			}
			m.failed[at], m.end = f, max(m.end, at.offset)
		}
	}
	m.trail = m.trail[:0]
}
