package tally_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/genclass-dev/genclass-sim/eval/tally"
)

func TestBoundsOfIndependentRowsArePoissons(t *testing.T) {
	// Garwood's one-sided 95% limits on a Poisson count, from a chi-squared table.
	for events, want := range map[int][2]float64{0: {0, 2.9957}, 1: {0.0513, 4.7439}, 10: {5.4254, 16.9622}} {
		var r tally.Rate
		for i := range 1000 {
			r.Add(i, i < events, 1)
		}
		if lower, upper := 1000*float64(r.Lower()), 1000*float64(r.Upper()); math.Abs(lower-want[0]) > 1e-4 || math.Abs(upper-want[1]) > 1e-4 {
			t.Errorf("%d events: bounds %v and %v, want %v", events, lower, upper, want)
		}
	}
}

func TestRepeatingRowsWithinScenariosAddsNoEvidence(t *testing.T) {
	var once, often tally.Rate
	for scenario := range 500 {
		once.Add(scenario, scenario < 3, 1)
		for range 8 {
			often.Add(scenario, scenario < 3, 1)
		}
	}
	if math.Abs(float64(once.Upper()-often.Upper())) > 1e-12 {
		t.Errorf("upper bounds %v and %v", once.Upper(), often.Upper())
	}
	if got := float64(often.Shortfall(0.001)); math.Abs(got-2.9957/500/0.001) > 1e-3 {
		t.Errorf("shortfall %v", got)
	}
}

// A scenario is prone to the event with the chance prone, and each of its rows is then one with the chance within.
func TestUpperBoundCoversTheTrueRate(t *testing.T) {
	const samples = 1000
	for _, test := range []struct {
		name          string
		scenarios     int
		prone, within float64
	}{
		{"independent", 300, 1, 0.005},
		{"bursts", 300, 0.02, 0.5},
		{"whole scenarios, mostly unseen", 300, 0.004, 1},
		{"whole scenarios", 300, 0.05, 1},
		{"few scenarios", 30, 0.2, 0.5},
	} {
		random, covered := rand.New(rand.NewPCG(1, 2)), 0
		for range samples {
			var r tally.Rate
			for scenario := range test.scenarios {
				prone := random.Float64() < test.prone
				for range 1 + random.IntN(12) {
					r.Add(scenario, prone && random.Float64() < test.within, 1)
				}
			}
			if float64(r.Upper()) >= test.prone*test.within {
				covered++
			}
		}
		t.Logf("%s: covered in %d of %d samples", test.name, covered, samples)
		if covered < samples*95/100 {
			t.Errorf("%s: the bound is too low", test.name)
		}
	}
}

func TestIntervalMatchesTheStandardErrorOfScenarios(t *testing.T) {
	const scenarios, samples = 1000, 200
	random, resampler := rand.New(rand.NewPCG(3, 4)), tally.NewResampler(scenarios)
	width, covered := 0.0, 0
	for range samples {
		var values, rows tally.Sums
		for scenario := range scenarios {
			values.Add(scenario, 5*random.NormFloat64()) // Five rows with the same value.
			rows.Add(scenario, 5)
		}
		mean := tally.Ratio(&values, &rows)
		interval := resampler.Interval(mean)
		width += float64(interval[1]-interval[0]) / samples
		if interval[0] < 0 && 0 < interval[1] {
			covered++
		}
		if paired := resampler.Interval(mean.Minus(mean)); paired != (tally.Interval{}) {
			t.Fatalf("a statistic differs from itself by %v", paired)
		}
	}
	if ratio := width / (2 * 1.96 / math.Sqrt(scenarios)); math.Abs(ratio-1) > 0.05 || covered < samples*92/100 {
		t.Errorf("intervals are %.2f times as wide as they should be, and cover in %d of %d samples", ratio, covered, samples)
	}
}

func TestJSONKeepsSumsAndUnknowns(t *testing.T) {
	type stored struct {
		Sums   tally.Sums
		Figure tally.Figure
	}
	in, out := stored{tally.Sums{5: 1.0 / 3}, tally.Divide(1, 0)}, stored{}
	data, err := json.Marshal(in)
	if err == nil {
		err = json.Unmarshal(data, &out)
	}
	if err != nil || out.Sums != in.Sums || out.Figure.Known() {
		t.Errorf("%s gave %v, %v", data, out, err)
	}
}

func TestOutnumbers(t *testing.T) {
	// The critical values of the sign test are 0 of 6, and 5 of 20.
	for pair, want := range map[[2]int]bool{{0, 0}: false, {5, 0}: false, {6, 0}: true, {0, 6}: false, {15, 5}: true, {14, 6}: false} {
		if got := tally.Outnumbers(pair[0], pair[1]); got != want {
			t.Errorf("%v: got %v", pair, got)
		}
	}
}
