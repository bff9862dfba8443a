package backtrack

import (
	"errors"
	"strings"
	"sync"
	"testing"
)

const quoted = `\G(["'])(?:[^"\\]|\\.)*\1`

func TestMatch(t *testing.T) {
	text := []rune(`é "a\"é" x`)
	for _, c := range []struct {
		anchored string
		at, want int
	}{
		{quoted, 2, 6},
		{quoted, 1, -1},
		{quoted, len(text), -1},
		{`\G(?<=é )"`, 2, 1},
		{`\Gx*`, 0, 0},
	} {
		if got, err := NewRegexp(c.anchored).Match(text, c.at); got != c.want || err != nil {
			t.Errorf("%#q at %d: got %d, %v; want %d", c.anchored, c.at, got, err, c.want)
		}
	}
}

func TestBadPatternIsAnError(t *testing.T) {
	if _, err := NewRegexp(`\G(`).Match(nil, 0); err == nil {
		t.Error("no error")
	}
}

func TestSharedByGoroutines(t *testing.T) {
	re := NewRegexp(quoted)
	var group sync.WaitGroup
	for n := range 8 {
		group.Go(func() {
			text := []rune(`"` + strings.Repeat("a", n) + `"`)
			if got, err := re.Match(text, 0); got != len(text) || err != nil {
				t.Errorf("%q: got %d, %v", string(text), got, err)
			}
		})
	}
	group.Wait()
}

// untimed returns a Regexp on which a slow or busy machine cannot reach the time limit first.
func untimed(t *testing.T, anchored string) *Regexp {
	re := NewRegexp(anchored)
	compiled, err := re.long()
	if err != nil {
		t.Fatal(err)
	}
	compiled.MatchTimeout *= 600
	return re
}

func TestLongTokenFitsTheStack(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	body := strings.Repeat("a", 2<<20)
	for anchored, token := range map[string]string{
		quoted:                    `"` + body + `"`,
		`\G(["'])([^"\\]|\\.)*\1`: `"` + body + `"`,
		`\G(["'])(?:\\.|.)*?\1`:   `"` + body + `"`,
		`\G(?s)\[(=*)\[.*?\]\1\]`: "[=[" + body + "]=]",
	} {
		if got, err := untimed(t, anchored).Match([]rune(token), 0); got != len(token) || err != nil {
			t.Errorf("%#q: got %d, %v", anchored, got, err)
		}
	}
}

func TestStackLimit(t *testing.T) {
	if testing.Short() {
		t.Skip("takes seconds")
	}
	_, err := untimed(t, quoted).Match([]rune(`"`+strings.Repeat("a", regexpStackLimit/2)), 0)
	if !errors.Is(err, errRegexpStack) {
		t.Errorf("got %v", err)
	}
}

func TestTimeLimit(t *testing.T) {
	_, err := NewRegexp(`\G(?:([0-9]+)_?)+L\1`).Match([]rune(strings.Repeat("1", 60)), 0)
	if err == nil || err.Error() != "the match ran past the time limit of 1s" {
		t.Errorf("got %v", err)
	}
}

func BenchmarkMatch(b *testing.B) {
	long := []rune(`"` + strings.Repeat("a", 2<<20) + `"`)
	for name, text := range map[string][]rune{"short": []rune(`"word"`), "2MB": long, "fails before 2MB": long[1:]} {
		b.Run(name, func(b *testing.B) {
			re := NewRegexp(quoted)
			b.ReportAllocs()
			for b.Loop() {
				if _, err := re.Match(text, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
