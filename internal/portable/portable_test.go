package portable

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestExpAndLogAgreeWithMath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := rapid.Float64Range(-600, 600).Draw(t, "x")
		want := math.Exp(x)
		if got := Exp(x); math.Abs(got-want) > 1e-14*want {
			t.Errorf("Exp(%v) = %v, want %v", x, got, want)
		}
		if got := Log(want); math.Abs(got-x) > 1e-12 {
			t.Errorf("Log(%v) = %v, want %v", want, got, x)
		}
	})
}

func TestRoundTakesHalvesUp(t *testing.T) {
	for x, want := range map[float64]float64{0.3125: 0.313, -0.3125: -0.312, 2: 2, 0.0004: 0} {
		if got := Round(x, 3); got != want {
			t.Errorf("Round(%v, 3) = %v, want %v", x, got, want)
		}
	}
}
