package eval

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Options are the settings of Evaluate.
type Options struct {
	// Split is rows.Test and Profile is gate.Balanced if empty.
	Split   rows.Split
	Profile gate.Profile
	// Sessions is the number of closed-loop sessions, each played in every mode.
	Sessions int
	// LatencyMs is the virtual time that each closed-loop decision takes.
	LatencyMs int
	// Features are the caller's own, which the dataset's recipe may name.
	Features []programs.Feature
	// Compare is an earlier report on the same rows.
	Compare *Report
	Watcher
}

// Evaluate scores a model on one split, and in closed-loop sessions if asked to.
func Evaluate(ctx context.Context, m *Model, data *datasets.Dataset, o Options) (*Report, error) {
	o.Split, o.Profile = cmp.Or(o.Split, rows.Test), cmp.Or(o.Profile, gate.Balanced)
	g := m.Gate(o.Profile)
	loop, err := newLoop(m, data, o)
	if err != nil {
		return nil, err
	}
	s, err := answerSplit(ctx, m, data, o.Split, o.Watcher, func(a *answered) bool { return len(falseInterventions(a, g)) > 0 })
	if err != nil {
		return nil, err
	}
	if o.Compare != nil && o.Compare.Evidence.Data != s.hash {
		return nil, fmt.Errorf("the report to compare with was made on other rows (the %s split of %s, as it was then): evaluate both models on the same ones",
			o.Compare.Split, o.Compare.Data)
	}

	r := &Report{
		Format: reportFormat, Model: m.name, Data: data.Path, Split: o.Split, Profile: o.Profile, Gate: g,
		Rows: len(s.rows), Scenarios: s.scenarios, Notes: notes(m, data, s, o),
		Evidence: Evidence{
			Model: m.Hash(), Data: s.hash, Gate: hashOf(g), ModelPath: m.name, DataPath: data.Path,
			CalibrationPath: m.options.Calibration, Variant: m.options.ONNX.Variant, HostedName: m.options.Hosted.Name,
		},
	}
	if loop != nil {
		if r.Counts.Trials, err = loop.run(ctx); err != nil {
			return nil, err
		}
	}
	r.measure(s)
	if o.Compare != nil {
		r.Comparison = compare(r, o.Compare)
	}
	return r, nil
}

// measure fills in every figure that comes from stored rows.
func (r *Report) measure(s *sheet) {
	responses, decisions := responsesByName(s.rows), evidenceOf(s.rows)
	diagnoses, actions := responses[vocab.DiagnosisQuestion], responses[vocab.ActionQuestion]
	r.Counts.Diagnosis, r.Counts.Action = *countQuestion(diagnoses, equally), *countQuestion(actions, equally)
	for mode := range decisions {
		*r.Counts.mode(mode) = *countMode(decisions[mode], gated(r.Gate), equally)
	}
	r.Summary = r.summarise()

	resampler, weighted := tally.NewResampler(s.scenarios), (*answered).weight
	r.Diagnosis.Weighted = countQuestion(diagnoses, weighted).figures(resampler)
	r.Action.Weighted = countQuestion(actions, weighted).figures(resampler)
	r.Confusion = map[string]Confusion{vocab.DiagnosisQuestion: confusionOf(diagnoses), vocab.ActionQuestion: confusionOf(actions)}
	r.Asks = map[string]*QuestionFigures{}
	for name := range responses {
		if r.Confusion[name] == nil {
			r.Asks[name] = countQuestion(responses[name], equally).figures(resampler)
		}
	}
	r.AlwaysPassive, r.Oracle, r.Curves = map[vocab.Mode]*ModeFigures{}, map[vocab.Mode]*ModeFigures{}, map[vocab.Mode][]CurvePoint{}
	for mode := range decisions {
		r.Modes[mode].Weighted = countMode(decisions[mode], gated(r.Gate), weighted).figures(resampler)
		r.AlwaysPassive[mode] = countMode(decisions[mode], alwaysPassive, equally).figures(resampler)
		r.Oracle[mode] = countMode(decisions[mode], oracle, equally).figures(resampler)
		r.Curves[mode] = curve(decisions[mode], r.Gate)
	}
	r.Groups = append(rowGroups(s.rows, r.Gate, resampler), actionGroups(decisions, r.Gate, resampler)...)
	r.Worst = worst(s.rows, r.Gate, r.Data)
}

// CurvePoint is what a gate with one threshold everywhere would do.
type CurvePoint struct {
	Threshold    float64      `json:"threshold"`
	FIR          tally.Figure `json:"fir"`
	GainCaptured tally.Figure `json:"gain_captured"`
}

func curve(decisions []decision, g gate.Gate) []CurvePoint {
	var points []CurvePoint
	for _, threshold := range thresholdGrid(g.Kind) {
		g.Guard, g.Heal = gate.Thresholds{Default: &threshold}, gate.Thresholds{Default: &threshold}
		c := countMode(decisions, gated(g), equally)
		points = append(points, CurvePoint{threshold, c.False.Value(), c.gainCaptured().Value()})
	}
	return points
}

// notes lists what would mislead a reader who did not know it.
func notes(m *Model, data *datasets.Dataset, s *sheet, o Options) []string {
	var notes []string
	meta := m.dir.Meta
	var fit GateFit
	// Another tool's notes on its fit have another shape, and say nothing that is needed here.
	if json.Unmarshal(meta.GateFit, &fit) == nil {
		notes = fit.Shortages(o.Profile)
	}
	if fit.Data == s.hash {
		notes = append(notes, "The gate was fitted on these very rows, so its figures are too good. Judge it on the test split.")
	}
	if o.Split == rows.Train {
		notes = append(notes, "These are training rows. A model that was trained on them looks better here than it is.")
	}
	if meta.Gate.Kind == "" && meta.Gate.Guard.Default == nil && meta.Gate.Profiles == nil {
		notes = append(notes, "The model has no fitted gate, so the default mass gate was used. The calibrate command fits one.")
	}
	if meta.Gate.Kind == gate.Gain && meta.LabelRule == recipe.Soft {
		notes = append(notes, "The model was trained on soft labels, so its gain gate's margins are log odds and not costs.")
	}

	var versions []int
	if data.Manifest != nil {
		versions = append(versions, data.Manifest.SituationVersion)
	}
	if o.Sessions > 0 {
		versions = append(versions, runtime.SituationVersion)
	}
	for _, version := range slices.Compact(versions) {
		switch {
		case meta.SituationVersion == version || m.dir.Path == "":
		case meta.SituationVersion == 0:
			notes = append(notes, fmt.Sprintf("The model states no situation version. Unless it was trained on version %d, it is reading unfamiliar wording.", version))
		default:
			notes = append(notes, fmt.Sprintf("The model was trained on situation version %d and was given version %d, whose wording differs.", meta.SituationVersion, version))
		}
	}
	return notes
}
