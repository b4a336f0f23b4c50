package parallel_test

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/internal/parallel"
)

func TestMapKeepsOrderUpToTheEarliestError(t *testing.T) {
	errInput, errCall := errors.New("input"), errors.New("call")
	rapid.Check(t, func(t *rapid.T) {
		length, badCall := rapid.IntRange(0, 900).Draw(t, "length"), rapid.IntRange(0, 1200).Draw(t, "bad call")
		items := func(yield func(int, error) bool) {
			for i := range length {
				if !yield(i, nil) {
					return
				}
			}
			yield(0, errInput)
		}
		double := func(i int) (int, error) {
			if i >= badCall {
				return 0, errCall
			}
			return 2 * i, nil
		}
		count, last := 0, error(nil)
		for got, err := range parallel.Map(items, rapid.IntRange(1, 5).Draw(t, "workers"), double) {
			if last != nil || err == nil && got != 2*count {
				t.Fatalf("item %d is %d, after the error %v", count, got, last)
			}
			if last = err; err == nil {
				count++
			}
		}
		want := errInput
		if badCall < length {
			want = errCall
		}
		if count != min(length, badCall) || !errors.Is(last, want) {
			t.Fatalf("ended after %d items with %v, want %v", count, last, want)
		}
	})
}
