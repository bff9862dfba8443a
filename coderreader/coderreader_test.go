package coderreader_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/scangen/scangen/coderreader"
)

func Example() {
	r := coderreader.New("né\r\nrest")
	r.Advance(r.Index("rest"))
	fmt.Printf("%+v %s\n", r.Position(), r.Peek(10))
	// Output: {Offset:5 Line:2 Col:1} rest
}

func readers(src string) map[string]*coderreader.CodeReader {
	return map[string]*coderreader.CodeReader{
		"string": coderreader.New(src),
		"stream": coderreader.FromReader(iotest.OneByteReader(strings.NewReader(src))),
	}
}

func TestPositions(t *testing.T) {
	for _, c := range []struct {
		pieces    []string
		rest      string
		line, col uint32
	}{
		{[]string{"a\tb"}, "", 1, 4},
		{[]string{"é🙂\xff\x00"}, "", 1, 5},
		{[]string{"a\nb\r\nc\rd"}, "", 4, 2},
		{[]string{"a\r"}, "\n", 1, 3},
		{[]string{"a\r"}, "b", 2, 1},
		{[]string{"a\r"}, "", 2, 1},
		{[]string{"a\r", "\n"}, "", 2, 1},
		{[]string{"\r", "\r", "\n"}, "", 3, 1},
		{[]string{"\uFEFF", "a"}, "", 1, 2},
		{[]string{"a\uFEFF"}, "", 1, 3},
		{[]string{strings.Repeat("line\n", 5000) + strings.Repeat("x", 70) + "é"}, "", 5001, 72},
	} {
		passed := strings.Join(c.pieces, "")
		for name, r := range readers(passed + c.rest) {
			for _, piece := range c.pieces {
				if got := r.Advance(len(piece)); got != piece {
					t.Errorf("%s: advanced over %q, want %q", name, got, piece)
				}
			}
			if got, want := r.Position(), (coderreader.Position{Offset: uint32(len(passed)), Line: c.line, Col: c.col}); got != want {
				t.Errorf("%s, %.30q before %q: got %v, want %v", name, c.pieces, c.rest, got, want)
			}
		}
	}
}

func TestLookingAhead(t *testing.T) {
	for name, r := range readers("abcabd") {
		got := fmt.Sprint(r.Index("abd"), r.Index("x"), r.Index(""), r.HasPrefix("abc"), r.HasPrefix("abcabde"), r.AtEnd(),
			[]string{r.Peek(-1), r.Advance(-1), r.Advance(9)}, r.AtEnd())
		if want := "3 -1 0 true false false [  abcabd] true"; got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestExcerpt(t *testing.T) {
	r := coderreader.New("\uFEFFone\r\ntwo\rthree")
	for offset, want := range map[uint32]string{3: "|one", 7: "one|", 9: "t|wo", 17: "three|"} {
		if before, after, ok := r.Excerpt(offset); !ok || before+"|"+after != want {
			t.Errorf("at %d: got %q|%q, want %q", offset, before, after, want)
		}
	}
	if _, _, ok := r.Excerpt(18); ok {
		t.Error("got an excerpt past the end")
	}
}
