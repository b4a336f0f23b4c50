package eval

import (
	"fmt"

	"github.com/genclass-dev/genclass-sim/eval/tally"
)

// Comparison sets a report's model beside another that answered the same rows.
type Comparison struct {
	Model       string       `json:"model"`
	Hash        string       `json:"hash"`
	Differences []Difference `json:"differences"`
	// Note says why the closed-loop sessions could not be compared, if either report has some.
	Note string `json:"note,omitempty"`
}

// Difference is one metric of both models.
type Difference struct {
	// Metric is its key in report.json.
	Metric string       `json:"metric"`
	This   tally.Figure `json:"this"`
	Other  tally.Figure `json:"other"`
	// Interval is for This less Other, with both resampled on the same scenarios.
	Interval tally.Interval `json:"interval"`
	// Result is "better" or "worse" where the interval leaves out 0, and otherwise "no clear difference".
	Result string `json:"result"`
}

// Which way a metric improves.
const (
	falling tally.Figure = -1
	rising  tally.Figure = 1
)

func compare(this, other *Report) *Comparison {
	c := &Comparison{Model: fmt.Sprintf("%s (%s)", other.Model, other.Profile), Hash: other.Evidence.Model}
	resampler := tally.NewResampler(this.Scenarios)
	add := func(metric string, better tally.Figure, a, b tally.Statistic) {
		d := Difference{metric, a.Value(), b.Value(), resampler.Interval(a.Minus(b)), "no clear difference"}
		if d.Interval[0]*d.Interval[1] > 0 {
			d.Result = either(d.Interval[0]*better > 0, "better", "worse")
		}
		c.Differences = append(c.Differences, d)
	}

	a, b := &this.Counts, &other.Counts
	for _, mode := range actingModes() {
		key, a, b := "modes."+string(mode), a.mode(mode), b.mode(mode)
		add(key+".fir", falling, a.fir(), b.fir())
		add(key+".recall", rising, a.recall(), b.recall())
		add(key+".gain_captured", rising, a.gainCaptured(), b.gainCaptured())
	}
	add("diagnosis.accuracy", rising, a.Diagnosis.accuracy(), b.Diagnosis.accuracy())
	add("diagnosis.nll", falling, a.Diagnosis.nll(), b.Diagnosis.nll())
	add("diagnosis.ece", falling, a.Diagnosis.ece(), b.Diagnosis.ece())
	add("action.accuracy", rising, a.Action.accuracy(), b.Action.accuracy())
	add("action.nll", falling, a.Action.nll(), b.Action.nll())

	switch a, b := a.Trials, b.Trials; {
	case a == nil && b == nil:
	case a == nil || b == nil || a.FirstSeed != b.FirstSeed || a.GeneratorVersion != b.GeneratorVersion || a.Played != b.Played:
		c.Note = "The two reports did not play the same closed-loop sessions. Give both the same --closed-loop to compare those too."
	default:
		resampler = tally.NewResampler(a.Played)
		for _, mode := range actingModes() {
			key := "closed_loop." + string(mode)
			add(key+".bug_rate", falling, a.bugRate(mode), b.bugRate(mode))
			add(key+".mean_cost", falling, a.meanCost(mode), b.meanCost(mode))
			add(key+".clean_interventions_per_session", falling, a.cleanInterventions(mode), b.cleanInterventions(mode))
		}
	}
	return c
}
