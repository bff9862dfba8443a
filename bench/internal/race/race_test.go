package race

import (
	"errors"
	"slices"
	"testing"
	"time"
)

func TestBestTakesTurnsAndKeepsTheLeast(t *testing.T) {
	var order []int
	lap := func(id int, times ...time.Duration) Lap {
		return func() (time.Duration, error) {
			order = append(order, id)
			return times[min((len(order)-1)/2, len(times)-1)], nil
		}
	}
	best, err := Best(3, lap(0, 5, 2, 9), lap(1, 4, 6, 3))
	if err != nil || !slices.Equal(best, []time.Duration{2, 3}) {
		t.Errorf("got %v, %v; want [2ns 3ns]", best, err)
	}
	if want := []int{0, 1, 0, 1, 0, 1}; !slices.Equal(order[:6], want) {
		t.Errorf("the laps ran in the order %v, want %v", order[:6], want)
	}
}

func TestAgree(t *testing.T) {
	a := Token{"ID", "a", 0, 1, 1}
	if err := Agree(slices.Values([]Token{a, a}), slices.Values([]Token{a, a})); err != nil {
		t.Error(err)
	}
	for _, other := range [][]Token{
		{}, {a, a}, {{"KW", "a", 0, 1, 1}}, {{"ID", "b", 0, 1, 1}}, {{"ID", "a", 1, 1, 1}}, {{"ID", "a", 0, 2, 1}}, {{"ID", "a", 0, 1, 2}},
	} {
		if err := Agree(slices.Values([]Token{a}), slices.Values(other)); !errors.Is(err, ErrDisagree) {
			t.Errorf("against %v: got %v, want ErrDisagree", other, err)
		}
	}
}
