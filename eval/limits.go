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

// headroom is the share of a limit that fitting may use. The rest is for apps unlike dev's, which no bound covers.
const headroom = 0.75

// allow reports whether a gate with these counts on dev may be kept.
func (l limits) allow(c *ModeCounts) bool {
	within := func(r *tally.Rate, limit float64) bool {
		return r.Upper() <= tally.Figure(limit) && r.Value() <= tally.Figure(headroom*limit)
	}
	return within(&c.False, l.fir) && within(&c.Harm, l.harm)
}

// shortfall is how many times as many rows it takes to certify the limits for a model that makes no mistake.
func (l limits) shortfall(c *ModeCounts) tally.Figure {
	return max(c.False.Shortfall(l.fir), c.Harm.Shortfall(l.harm))
}

// thresholdGrid lists the thresholds that are tried, from never down. Margins below 0 would act as 0. The steps are
// finer than upstream's, as most of a cautious gate's gain lies between two of those.
func thresholdGrid(kind gate.Kind) []float64 {
	if kind == gate.Gain {
		grid := []float64{kind.Never(), 8, 7}
		for tenths := 60; tenths >= 0; tenths-- {
			grid = append(grid, float64(tenths)/10)
		}
		return grid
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
