package eval

import (
	"cmp"
	"context"
	"encoding/json"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// CalibrateOptions are the settings of Calibrate.
type CalibrateOptions struct {
	// Kind is the kind of gate. The default suits the labels that the model was trained on.
	Kind gate.Kind
	Watcher
}

// Calibrate fits temperatures, and a gate for each profile, on the dev split alone. It writes a copy of the model with
// them to the new directory out. For a model that is not a directory, out gets only the fit: see
// OpenOptions.Calibration.
func Calibrate(ctx context.Context, m *Model, data *datasets.Dataset, out string, o CalibrateOptions) (*GateFit, error) {
	if err := modeldir.CheckVacant(out); err != nil {
		return nil, err
	}
	dev, err := answerSplit(ctx, m, data, rows.Dev, o.Watcher, func(*answered) bool { return false })
	if err != nil {
		return nil, err
	}
	fitted := *m.dir
	if fitted.Calibration, err = fitTemperatures(dev.rows); err != nil {
		return nil, err
	}
	for _, a := range dev.rows {
		for i, q := range a.Questions {
			a.answers[i] = fitted.Calibration.Answer(q, a.logits[i])
		}
	}

	var fit *GateFit
	fitted.Meta.Gate, fit = fitGates(dev, cmp.Or(o.Kind, suitedKind(m.dir.Meta)))
	if fitted.Meta.GateFit, err = json.Marshal(fit); err != nil {
		return nil, err
	}
	if fitted.Path == "" {
		return fit, modeldir.Create(out, modeldir.Card{Format: modeldir.FitFormat}, fitted.Meta, fitted.Calibration, nil)
	}
	return fit, fitted.SaveAs(out)
}

// suitedKind falls back on the model's present gate, since upstream's models do not state their labels.
func suitedKind(meta modeldir.Meta) gate.Kind {
	if meta.LabelRule == recipe.Gain || meta.LabelRule == "" && meta.Gate.Kind == gate.Gain {
		return gate.Gain
	}
	return gate.Mass
}

func fitGates(dev *sheet, kind gate.Kind) (gate.Gate, *GateFit) {
	e := evidenceOf(dev.rows)
	f, gates := newFitter(e, kind), map[gate.Profile]gate.Gate{}
	fit := &GateFit{Data: dev.hash, Rows: len(dev.rows), Scenarios: dev.scenarios, Profiles: map[gate.Profile]map[vocab.Mode]ModeFit{}}
	for _, profile := range gate.Profiles() {
		gates[profile] = f.fit(profile)
		fit.Profiles[profile] = map[vocab.Mode]ModeFit{}
		for _, mode := range actingModes() {
			fit.Profiles[profile][mode] = modeFit(countMode(e[mode], gated(gates[profile]), equally), limitsOf(profile, mode), fit.Rows)
		}
	}
	g := gates[gate.Balanced]
	g.Profiles = gates
	return g, fit
}
