package eval

import (
	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// limits are the most false interventions and harm that a profile allows in one mode.
type limits struct{ fir, harm float64 }

func limitsOf(profile gate.Profile, mode vocab.Mode) limits {
	guard, heal := limits{0.003, 0.003}, limits{0.01, 0.01}
	switch profile {
	case gate.Cautious:
		guard, heal = limits{0.001, 0.002}, limits{0.005, 0.01}
	case gate.Eager:
		guard, heal = limits{0.01, 0.01}, limits{0.03, 0.03}
	}
	if mode == vocab.Guard {
		return guard
	}
	return heal
}

// certify reports whether both upper bounds lie within the limits.
func (l limits) certify(c *ModeCounts) bool {
	return c.False.Upper() <= tally.Figure(l.fir) && c.Harm.Upper() <= tally.Figure(l.harm)
}

// shortfall is how many times as many rows it takes to certify the limits for a model that makes no mistake.
func (l limits) shortfall(c *ModeCounts) tally.Figure {
	return max(c.False.Shortfall(l.fir), c.Harm.Shortfall(l.harm))
}

// thresholdGrid lists the thresholds that are tried, from never down. Margins below 0 would act as 0. The steps are
// finest where a cautious gate stands, as most of the gain lies between two of upstream's.
func thresholdGrid(kind gate.Kind) []float64 {
	if kind == gate.Gain {
		return []float64{kind.Never(), 8, 6, 5, 4.5, 4, 3.75, 3.5, 3.25, 3, 2.75, 2.5, 2.25, 2, 1.75, 1.5, 1.25, 1, 0.75, 0.5, 0.25, 0}
	}
	grid := []float64{kind.Never()}
	for perMille, step := 995, 5; perMille >= 300; perMille -= step {
		if grid = append(grid, float64(perMille)/1000); perMille == 900 {
			step = 10
		} else if perMille == 800 {
			step = 50
		}
	}
	return grid
}
