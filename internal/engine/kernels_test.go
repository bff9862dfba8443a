package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// randomMarks returns marks with the combinations of flags that a table leaves.
func randomMarks(random *rand.Rand) []Mark {
	shapes := []Mark{
		MarkBoundary, MarkBoundary | MarkToken, MarkBoundary | MarkToken | MarkLineStart, MarkBoundary | MarkLineStart,
		MarkLineStart, MarkLineEnd, MarkLineEnd | MarkLineStart,
		markTerminator | MarkLineStart, markTerminator | MarkLineStart | MarkBoundary,
	}
	shapes = shapes[:1+random.IntN(len(shapes))]
	marks := make([]Mark, 2+random.IntN(1<<random.IntN(14))+marksSlack)
	gap, attention := 1+random.IntN(1<<random.IntN(7)), 1<<random.IntN(16)
	for i := range marks {
		if random.IntN(gap) == 0 {
			marks[i] = shapes[random.IntN(len(shapes))] | Mark(random.Uint32())&MarkID
		}
		if random.IntN(attention) == 0 {
			marks[i] = MarkTrap
		}
	}
	return marks
}

// A harvest is all that the kernels make of some marks.
type harvest struct {
	records []record
	stops   []int
	cursor  cursor
}

// reap runs the kernels over marks as batches do, passing over each trap.
func reap(marks []Mark, c cursor) (h harvest) {
	var b buffers
	end := len(marks) - marksSlack
	for i := int(c.from) + 1; i < end; {
		var n int
		for i < end && n < batchSize {
			if i, n = compress(marks, i, end, &b.events, n); i < end && marks[i] == MarkTrap {
				h.stops, i = append(h.stops, i), i+1
			}
		}
		// Kernels fill a batch to different lengths, so it ends at a start, as a real one does.
		for i < end && n > 0 && marks[b.events.index[n-1]]&c.view.starts == 0 {
			n--
		}
		if n == 0 {
			break
		}
		if last := int(b.events.index[n-1]); i < end {
			i, h.stops = last+1, slices.DeleteFunc(h.stops, func(stop int) bool { return stop > last })
		}
		h.records = append(h.records, b.records[:assemble(marks, &b.events, n, &c, &b.records)]...)
		c.from = uint32(b.events.index[n-1])
	}
	h.cursor = c
	return h
}

// reapSlowly says what the marks mean.
func reapSlowly(marks []Mark, c cursor) (h harvest) {
	start := Position{c.base + c.from, c.line, c.from - c.lineStart}
	for i := c.from + 1; int(i) < len(marks)-marksSlack; i++ {
		mark := marks[i]
		if mark == MarkTrap {
			h.stops = append(h.stops, int(i))
		}
		if mark&c.view.ends != 0 {
			r := record{start, uint16(c.base + i - start.Offset), mark & MarkID}
			if mark&c.view.empty == c.view.empty {
				r.length = 0
			}
			h.records = append(h.records, r)
		}
		if mark&MarkLineStart != 0 {
			c.line, c.lineStart = c.line+1, i-1
		}
		if mark&c.view.starts != 0 {
			start = Position{c.base + i, c.line, i - c.lineStart}
		}
	}
	h.cursor = c
	return h
}

func TestKernelsAgree(t *testing.T) {
	for _, path := range Paths()[1:] {
		t.Run(path.String(), func(t *testing.T) {
			defer Force(path)()
			random := rand.New(rand.NewPCG(1, 2))
			for round := range 2000 {
				marks := randomMarks(random)
				from := uint32(random.IntN(min(40, len(marks)-marksSlack)))
				c := cursor{from, random.Uint32() / 2, 1 + random.Uint32()/2, from - 1 - random.Uint32()/2, []*view{&tokenView, &triviaView}[round%2]}
				got, want := reap(marks, c), reapSlowly(marks, c)
				if !slices.Equal(got.records, want.records) || !slices.Equal(got.stops, want.stops) ||
					got.cursor.line != want.cursor.line || got.cursor.lineStart != want.cursor.lineStart {
					t.Fatalf("round %d, marks %04x:\n got %v\nwant %v", round, marks, got, want)
				}
			}
		})
	}
}
