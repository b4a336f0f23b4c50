package eval

import (
	"fmt"
	"maps"
	"math"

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

func (e evidence) byTrigger() map[vocab.Trigger]evidence {
	parts := map[vocab.Trigger]evidence{}
	for mode, decisions := range e {
		for _, d := range decisions {
			if parts[d.Meta.Trigger] == nil {
				parts[d.Meta.Trigger] = evidence{}
			}
			parts[d.Meta.Trigger][mode] = append(parts[d.Meta.Trigger][mode], d)
		}
	}
	return parts
}

// fitter finds the lowest thresholds that keep one profile's limits.
type fitter struct {
	profile gate.Profile
	gate    gate.Gate
}

// detectionThresholds are those of upstream's shipped model. They decide what is reported, never what is done.
var detectionThresholds = map[gate.Profile]float64{gate.Cautious: 0.95, gate.Balanced: 0.9, gate.Eager: 0.7}

func fitGate(dev evidence, kind gate.Kind, profile gate.Profile) gate.Gate {
	never := gate.Thresholds{Default: new(kind.Never())}
	f := fitter{profile, gate.Gate{Kind: kind, Report: detectionThresholds[profile], Guard: never, Heal: never}}
	if kind == gate.Gain {
		f.gate.TauGain = 1
	}
	// Guard-tier actions also run in heal mode, on the mass of both tiers, where no heal threshold could rein them in.
	f.fitTier(&f.gate.Guard, dev, vocab.Guard, vocab.Heal)
	f.fitTier(&f.gate.Heal, dev, vocab.Heal)
	return f.gate
}

// fitTier sets one tier of f.gate: the default, then each trigger that has enough rows to be certified by itself.
func (f *fitter) fitTier(tier *gate.Thresholds, dev evidence, modes ...vocab.Mode) {
	pooled := f.lowest(tier, dev, modes)
	own := map[vocab.Trigger]float64{}
	for trigger, part := range dev.byTrigger() {
		if f.holds(alwaysPassive, part, modes) {
			own[trigger] = f.lowest(tier, part, modes)
		}
	}
	maps.DeleteFunc(own, func(_ vocab.Trigger, threshold float64) bool { return threshold == pooled })
	*tier = gate.Thresholds{Default: &pooled, ByTrigger: own}
	if !f.holds(gated(f.gate), dev, modes) {
		maps.DeleteFunc(own, func(_ vocab.Trigger, threshold float64) bool { return threshold < pooled })
	}
}

// lowest descends the grid and returns the last threshold before a limit fails. It leaves the tier at some trial value.
func (f *fitter) lowest(tier *gate.Thresholds, e evidence, modes []vocab.Mode) float64 {
	grid := thresholdGrid(f.gate.Kind)
	for i := 1; i < len(grid); i++ {
		if *tier = (gate.Thresholds{Default: &grid[i]}); !f.holds(gated(f.gate), e, modes) {
			return grid[i-1]
		}
	}
	return grid[len(grid)-1]
}

func (f *fitter) holds(pick policy, e evidence, modes []vocab.Mode) bool {
	for _, mode := range modes {
		if !limitsOf(f.profile, mode).certify(countMode(e[mode], pick, equally)) {
			return false
		}
	}
	return true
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
