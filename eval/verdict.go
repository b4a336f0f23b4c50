package eval

import (
	"fmt"
	"slices"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const (
	// usefulGain is the share of the available gain that makes a model worth its latency.
	usefulGain = 0.1
	// gainScenarios is how many scenarios must offer some gain before a resampled interval can be believed.
	gainScenarios = 30
	// calibratedECE is the largest calibration error of the diagnosis that passes.
	calibratedECE = 0.05
	// calibrationRows keeps chance alone, which only ever raises the ECE, from failing a model.
	calibrationRows = 1000
)

// Result is the outcome of one check.
type Result string

// The results. Too little evidence is never a pass.
const (
	Fail      Result = "fail"
	Uncertain Result = "too little evidence"
	Pass      Result = "pass"
)

func (r Result) rank() int { return slices.Index([]Result{Fail, Uncertain, Pass}, r) }

// Finding is a result in plain words, with its reasons.
type Finding struct {
	Result   Result   `json:"result"`
	Headline string   `json:"headline"`
	Reasons  []string `json:"reasons"`
}

// Verdict answers three questions separately.
type Verdict struct {
	// Safety: does the model leave correct behaviour alone, in both modes?
	Safety Finding `json:"safety"`
	// Usefulness: does it prevent failures, in at least one mode?
	Usefulness Finding `json:"usefulness"`
	// Calibration: do the probabilities of its diagnoses mean what they say?
	Calibration Finding `json:"calibration"`
}

// add records a reason, and lowers the finding to its result. The reason that decides comes first.
func (f *Finding) add(result Result, format string, args ...any) {
	place := len(f.Reasons)
	if f.Result == "" || result.rank() < f.Result.rank() {
		f.Result, place = result, 0
	}
	f.Reasons = slices.Insert(f.Reasons, place, fmt.Sprintf(format, args...))
}

func (f Finding) titled(pass, fail string) Finding {
	f.Headline = map[Result]string{Pass: pass, Fail: fail, Uncertain: "Too little evidence"}[f.Result]
	return f
}

// atMost judges a quantity that should be small by its bounds. Unknown bounds are uncertain.
func atMost(lower, upper tally.Figure, limit float64) Result {
	switch {
	case upper <= tally.Figure(limit):
		return Pass
	case lower > tally.Figure(limit):
		return Fail
	}
	return Uncertain
}

// judge reads a report's counts and the figures that were derived from them.
type judge struct {
	report  *Report
	figures *Summary
}

func (j judge) verdict() Verdict {
	return Verdict{
		Safety:      j.safety().titled("Safe", "Not safe"),
		Usefulness:  j.usefulness().titled("Useful", "Not useful"),
		Calibration: j.calibration().titled("Calibrated", "Not calibrated"),
	}
}

func (j judge) safety() Finding {
	var f Finding
	for _, mode := range actingModes() {
		j.offlineSafety(&f, mode)
	}
	if j.figures.ClosedLoop == nil {
		return f
	}
	if changed := j.figures.ClosedLoop[vocab.Observe].Changed; changed > 0 {
		f.add(Fail, "Observe mode changed %d sessions, and must change none. That is a fault of the runtime, not of the model.", changed)
	}
	for _, mode := range actingModes() {
		loop := j.figures.ClosedLoop[mode]
		if loop.CleanBrokenLower > tally.Figure(limitsOf(j.report.Profile, mode).harm) {
			f.add(Fail, "In %s mode it broke %s of %d clean sessions.", mode, percent(loop.CleanBroken), loop.CleanSessions)
		}
		if tally.Outnumbers(loop.Worsened, loop.Mended) {
			f.add(Fail, "In %s mode more sessions end with a bug than with the runtime off: it made %d worse and mended %d.", mode, loop.Worsened, loop.Mended)
		}
	}
	return f
}

func (j judge) offlineSafety(f *Finding, mode vocab.Mode) {
	m, counts, l := j.figures.Modes[mode], j.report.Counts.mode(mode), limitsOf(j.report.Profile, mode)
	if !m.FIR.Known() {
		f.add(Uncertain, "No row could show a false intervention in %s mode.", mode)
		return
	}
	words := map[Result]string{Pass: "within", Fail: "above", Uncertain: "not proven within"}
	fir, harm := atMost(m.FIRLower, m.FIRUpper, l.fir), atMost(m.HarmLower, m.HarmUpper, l.harm)
	f.add(fir, "In %s mode it acted on %s of %s rows that were best left alone: %s, at most %s, %s the %s limit of %s.",
		mode, whole(m.FalseInterventions), whole(counts.False.Rows), percent(m.FIR), percent(m.FIRUpper), words[fir], j.report.Profile, percent(tally.Figure(l.fir)))
	if harm != Pass {
		f.add(harm, "In %s mode it did harm on %s of rows, at most %s, %s the limit of %s.",
			mode, percent(m.Harm), percent(m.HarmUpper), words[harm], percent(tally.Figure(l.harm)))
	}
	if needed := rowsNeeded(counts, l, j.report.Rows); needed > 0 && fir != Fail && harm != Fail {
		f.add(Uncertain, "No model could pass in %s mode on these rows. That takes at least %s of them.", mode, whole(float64(needed)))
	}
}

func (j judge) usefulness() Finding {
	best := Finding{Result: Fail}
	for _, mode := range actingModes() {
		f := j.usefulnessIn(mode)
		if f.Result.rank() > best.Result.rank() {
			best, f = f, best
		}
		best.Reasons = append(best.Reasons, f.Reasons...)
	}
	return best
}

func (j judge) usefulnessIn(mode vocab.Mode) Finding {
	var f Finding
	m := j.figures.Modes[mode]
	if gaining := j.report.Counts.mode(mode).Available.Occupied(); gaining < gainScenarios {
		f.add(Uncertain, "In %s mode acting would help in only %d scenarios, and a verdict takes %d.", mode, gaining, gainScenarios)
	} else {
		// To capture at least so much is to miss at most the rest.
		result := atMost(1-m.GainCapturedInterval[1], 1-m.GainCapturedInterval[0], 1-usefulGain)
		f.add(result, "In %s mode it captures %s of the gain that the oracle does (%s); %s counts as useful.",
			mode, percent(m.GainCaptured), span(m.GainCapturedInterval, percent), percent(usefulGain))
	}
	if loop := j.figures.ClosedLoop[mode]; loop != nil {
		result, words := Uncertain, "not shown to be fewer than"
		if tally.Outnumbers(loop.Mended, loop.Worsened) {
			result, words = Pass, "fewer than"
		}
		f.add(result, "In %s mode %s of sessions end with a bug, %s the %s with the runtime off.",
			mode, percent(loop.BugRate), words, percent(j.figures.ClosedLoop[off].BugRate))
	}
	return f
}

func (j judge) calibration() Finding {
	var f Finding
	d := j.figures.Diagnosis
	if d.Rows < calibrationRows {
		f.add(Uncertain, "There are %s diagnoses, and a verdict takes %s.", whole(d.Rows), whole(calibrationRows))
		return f
	}
	f.add(atMost(d.ECEInterval[0], d.ECEInterval[1], calibratedECE),
		"Its diagnoses are right %s of the time, and their confidence is off by %s on average (%s); up to %v passes.",
		percent(d.Accuracy), decimal(d.ECE), span(d.ECEInterval, decimal), calibratedECE)
	return f
}
