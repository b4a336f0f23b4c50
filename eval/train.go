package eval

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"gonum.org/v1/gonum/floats"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/training/baseline"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// TrainOptions are the settings of Train.
type TrainOptions struct {
	// Epochs is baseline.DefaultEpochs if zero.
	Epochs int
	Seed   uint64
	Watcher
}

// Train fits the baseline to the train splits of one or more datasets, and writes it to the new directory out. It
// returns the number of rows.
func Train(ctx context.Context, data []*datasets.Dataset, out string, o TrainOptions) (int, error) {
	if err := modeldir.CheckVacant(out); err != nil {
		return 0, err
	}
	var meta modeldir.Meta
	count, lean := 0, 0.0
	train := func(yield func(rows.Row, error) bool) {
		for _, d := range data {
			if d.Manifest != nil {
				meta.SituationVersion = d.Manifest.SituationVersion
			}
			for row, err := range d.Rows(ctx, rows.Train) {
				if count++; count <= labelRuleRows {
					lean += leanToGain(&row)
				}
				if !yield(row, err) {
					return
				}
			}
		}
	}
	o.stage("steps", "Training the baseline on the train rows of %s.", data[0].Path)
	model, err := baseline.Train(ctx, train, baseline.Options{Epochs: o.Epochs, Seed: o.Seed, Progress: o.progress})
	if errors.Is(err, baseline.ErrNoRows) {
		return 0, emptySplit(data[0], rows.Train)
	} else if err != nil {
		return 0, err
	}
	if meta.LabelRule = recipe.Soft; lean > 0 {
		meta.LabelRule = recipe.Gain
	}
	if meta.Training, err = json.Marshal(map[string]any{"rows": count, "epochs": cmp.Or(o.Epochs, baseline.DefaultEpochs), "seed": o.Seed}); err != nil {
		return 0, err
	}
	return count, model.Save(out, meta)
}

// labelRuleRows are enough to tell the rule by. It is read from the rows because a row file has no recipe.
const labelRuleRows = 1000

// leanToGain is positive if the row's action label is nearer to its gain label than to its soft label.
func leanToGain(row *rows.Row) float64 {
	_, label, ok := row.Labelled(vocab.ActionQuestion)
	if !ok || row.Meta.Outcome == nil {
		return 0
	}
	return floats.Distance(label.Dist, row.Meta.Outcome.SoftLabel(), 1) - floats.Distance(label.Dist, row.Meta.Outcome.GainLabel(), 1)
}

// Baseline trains the baseline on the train split, calibrates it on dev, and opens it. The model is kept in a
// directory under parent that is named after its hash, so that no earlier model is overwritten.
func Baseline(ctx context.Context, data *datasets.Dataset, parent string, w Watcher) (*Model, error) {
	if err := os.MkdirAll(parent, 0o777); err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp(parent, ".training-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	trained, calibrated := filepath.Join(scratch, "trained"), filepath.Join(scratch, "calibrated")
	if _, err := Train(ctx, []*datasets.Dataset{data}, trained, TrainOptions{Watcher: w}); err != nil {
		return nil, err
	}
	m, err := Open(trained, OpenOptions{})
	if err != nil {
		return nil, err
	}
	if _, err := Calibrate(ctx, m, data, calibrated, CalibrateOptions{Watcher: w}); err != nil {
		return nil, err
	}
	if m, err = identify(calibrated, OpenOptions{}); err != nil {
		return nil, err
	}
	path := filepath.Join(parent, fmt.Sprintf("baseline-%.8s", hashOf([]any{m.Hash(), m.dir.Meta})))
	if modeldir.CheckVacant(path) == nil {
		if err := os.Rename(calibrated, path); err != nil {
			return nil, err
		}
	}
	return Open(path, OpenOptions{})
}
