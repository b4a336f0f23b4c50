package learn_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/runtime/learn"
)

func TestLatencyFollowsTheLast32Samples(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		samples := rapid.SliceOfN(rapid.Int64Range(0, 900), 1, 100).Draw(t, "samples")
		var l learn.Latency
		for _, sample := range samples {
			l.Add(learn.Millis(sample))
		}
		window := slices.Sorted(slices.Values(samples[max(len(samples)-32, 0):]))
		median, p95 := window[(len(window)-1)/2], window[len(window)-1-len(window)/20]
		stall := max(3*median, 2*p95, 600)
		if len(samples) < 5 {
			stall = 3000
		}
		if int64(l.Median()) != median || int64(l.P95()) != p95 || int64(l.StallAfter()) != stall {
			t.Fatalf("got %d, %d, %d; want %d, %d, %d", l.Median(), l.P95(), l.StallAfter(), median, p95, stall)
		}
	})
}

func TestAShapeIsRareBelowOnePercent(t *testing.T) {
	var p learn.Profile
	usual, other := learn.Shape{}, learn.Shape{Writes: 1}
	for _, step := range []struct {
		usual int
		rare  bool
	}{{20, true}, {79, false}, {100, true}} {
		for range step.usual {
			p.Add(&usual, 20)
		}
		if odd := p.Add(&other, 20); (odd != nil) != step.rare {
			t.Errorf("after %d more: %+v", step.usual, odd)
		}
	}
}
