package eval

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// evidence is the decisions that a gate is fitted on, in each mode.
type evidence map[vocab.Mode][]decision

func evidenceOf(answers []*answered) evidence {
	e := evidence{}
	for _, mode := range actingModes() {
		e[mode] = decisionsOf(answers, mode)
	}
	return e
}

// detectionThresholds are those of upstream's shipped model. They decide what is reported, never what is done.
var detectionThresholds = map[gate.Profile]float64{gate.Cautious: 0.95, gate.Balanced: 0.9, gate.Eager: 0.7}

// yield is what a tier's actions bring at one trigger, at each threshold of the grid.
type yield struct{ gain, mistakes []float64 }

// fitter spends a profile's allowance of false interventions where they buy the most gain.
type fitter struct {
	dev   evidence
	kind  gate.Kind
	grid  []float64
	guard map[vocab.Trigger]yield
	heal  map[vocab.Trigger]yield
}

func newFitter(dev evidence, kind gate.Kind) *fitter {
	f := &fitter{dev: dev, kind: kind, grid: thresholdGrid(kind)}
	f.guard = f.yields(vocab.Guard, func(g *gate.Gate) *gate.Thresholds { return &g.Guard })
	f.heal = f.yields(vocab.Heal, func(g *gate.Gate) *gate.Thresholds { return &g.Heal })
	return f
}

func (f *fitter) closedGate() gate.Gate {
	never := gate.Thresholds{Default: new(f.kind.Never())}
	g := gate.Gate{Kind: f.kind, Guard: never, Heal: never}
	if f.kind == gate.Gain {
		g.TauGain = 1
	}
	return g
}

// yields opens one tier step by step, in the mode that first permits it.
func (f *fitter) yields(mode vocab.Mode, tier func(*gate.Gate) *gate.Thresholds) map[vocab.Trigger]yield {
	g, yields := f.closedGate(), map[vocab.Trigger]yield{}
	for i := range f.dev[mode] {
		d := &f.dev[mode][i]
		rule := func(step int) gate.Ruling {
			tier(&g).Default = &f.grid[step]
			return g.Decide(d.gateCase)
		}
		first := sort.Search(len(f.grid), func(step int) bool { return rule(step).Fired() })
		if first == len(f.grid) {
			continue
		}
		y, seen := yields[d.Meta.Trigger]
		if !seen {
			y = yield{make([]float64, len(f.grid)), make([]float64, len(f.grid))}
			yields[d.Meta.Trigger] = y
		}
		action := rule(first).Action
		for step := first; step < len(f.grid); step++ {
			y.gain[step] += d.Meta.Outcome.NetGain(action)
			y.mistakes[step] += indicator(d.isFalse(action))
		}
	}
	return yields
}

func (f *fitter) fit(profile gate.Profile) gate.Gate {
	g := f.closedGate()
	g.Report = detectionThresholds[profile]
	// Guard-tier actions also run in heal mode, on the mass of both tiers, where no heal threshold could rein them in.
	f.open(&g, &g.Guard, f.guard, profile, vocab.Guard, vocab.Heal)
	f.open(&g, &g.Heal, f.heal, profile, vocab.Heal)
	return g
}

// The price of a false intervention, in gain, falls from highestPrice by a twentieth at a time, to almost nothing.
const (
	highestPrice = 5000
	priceSteps   = 220
)

// open sets one tier of g to the thresholds of the lowest price that keeps the limits.
func (f *fitter) open(g *gate.Gate, tier *gate.Thresholds, yields map[vocab.Trigger]yield, profile gate.Profile, modes ...vocab.Mode) {
	path := []gate.Thresholds{*tier}
	for price := float64(highestPrice); len(path) <= priceSteps; price *= 0.95 {
		path = append(path, f.thresholdsAt(price, yields))
	}
	firstBad := sort.Search(len(path), func(i int) bool {
		*tier = path[i]
		return slices.ContainsFunc(modes, func(mode vocab.Mode) bool {
			return !limitsOf(profile, mode).allow(countMode(f.dev[mode], gated(*g), equally))
		})
	})
	*tier = path[max(firstBad-1, 0)]
}

// thresholdsAt gives each trigger the threshold that earns most at a price. It charges for one mistake more than were
// seen, so that a trigger with a handful of lucky rows stays shut. So does a trigger that dev lacks.
func (f *fitter) thresholdsAt(price float64, yields map[vocab.Trigger]yield) gate.Thresholds {
	t := gate.Thresholds{Default: new(f.kind.Never()), ByTrigger: map[vocab.Trigger]float64{}}
	for trigger, y := range yields {
		most := 0.0
		for step, gain := range y.gain {
			if earned := gain - float64(price*(y.mistakes[step]+1)); earned > most {
				most, t.ByTrigger[trigger] = earned, f.grid[step]
			}
		}
	}
	return t
}

// GateFit says how a model's gates were fitted. It is stored as "gate_fit" in meta.json.
type GateFit struct {
	// Data is the hash of the dev rows.
	Data      string                                  `json:"data"`
	Rows      int                                     `json:"rows"`
	Scenarios int                                     `json:"scenarios"`
	Profiles  map[gate.Profile]map[vocab.Mode]ModeFit `json:"profiles"`
}

// ModeFit is how a fitted gate does on dev.
type ModeFit struct {
	FIR          tally.Figure `json:"fir"`
	FIRUpper     tally.Figure `json:"fir_upper"`
	HarmUpper    tally.Figure `json:"harm_upper"`
	GainCaptured tally.Figure `json:"gain_captured"`
	// RowsNeeded is set if dev was too small to certify the limits even for a model that makes no mistake.
	RowsNeeded int `json:"rows_needed,omitempty"`
}

func modeFit(c *ModeCounts, l limits, devRows int) ModeFit {
	return ModeFit{c.False.Value(), c.False.Upper(), c.Harm.Upper(), c.gainCaptured().Value(), rowsNeeded(c, l, devRows)}
}

// rowsNeeded is 0 if the rows are enough, or if none of them bears on the limits. It adds a tenth, since more rows will
// not be in quite the same proportions.
func rowsNeeded(c *ModeCounts, l limits, rows int) int {
	if shortfall := l.shortfall(c); shortfall > 1 {
		return 100 * int(math.Ceil(1.1*float64(shortfall)*float64(rows)/100))
	}
	return 0
}

// Shortages has a sentence for each mode in which dev was too small for the profile.
func (f *GateFit) Shortages(profile gate.Profile) []string {
	var sentences []string
	for _, mode := range actingModes() {
		if needed := f.Profiles[profile][mode].RowsNeeded; needed > 0 {
			sentences = append(sentences, fmt.Sprintf(
				"The %s dev rows cannot certify the %s limits in %s mode, so %[3]s-tier actions never run. That takes %[4]s dev rows for a model that makes no mistake, and about three times as many for one that makes some.",
				humanize.Comma(int64(f.Rows)), profile, mode, humanize.Comma(int64(needed))))
		}
	}
	return sentences
}
