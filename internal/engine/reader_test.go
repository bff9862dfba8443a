package engine

import (
	"testing"
)

func TestAfterAgreesWithTheReader(t *testing.T) {
	pieces := []string{"\uFEFFa", "é\r\nb", "\uFEFFc", "\uFEFF\n", "\xff\rd", ""}
	var input string
	for _, piece := range pieces {
		input += piece
	}
	r := NewReader(input)
	for _, piece := range pieces {
		got := After(r.Position(), piece)
		if r.Advance(len(piece)); got != r.Position() {
			t.Errorf("after %q: got %v, want %v", piece, got, r.Position())
		}
	}
}
