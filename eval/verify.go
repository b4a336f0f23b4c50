package eval

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"reflect"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval/hosted"
	"github.com/genclass-dev/genclass-sim/eval/onnx"
)

// IsReport reports whether path is a .json file, or a directory that holds a report and no dataset.
func IsReport(path string) bool {
	file := reportFile(path)
	if _, err := os.Stat(file); err != nil || !strings.HasSuffix(strings.ToLower(file), ".json") {
		return false
	}
	_, err := datasets.Open(path)
	return file == path || err != nil
}

// Verification says whether a report still holds.
type Verification struct {
	// Verdict is derived again from the stored counts.
	Verdict Verdict
	// Changes say what is no longer as it was measured. The report is current if there are none.
	Changes []string
	// Unchecked says what cannot be known from here.
	Unchecked []string
}

// Verify derives a report's figures and verdict again from its counts, and compares its hashes with the model, gate
// and data as they are now. It runs no model and makes no request.
func Verify(ctx context.Context, path string) (*Verification, error) {
	r, err := ReadReport(path)
	if err != nil {
		return nil, err
	}
	derived := r.summarise()
	v := &Verification{Verdict: derived.Verdict}
	if err := v.checkFigures(r.Summary, derived); err != nil {
		return nil, err
	}
	if hashOf(r.Gate) != r.Evidence.Gate {
		v.changed("the report was edited: its gate is not the one that was measured")
	}
	v.checkModel(r)
	v.checkData(ctx, r)
	if trials := r.Counts.Trials; trials != nil && trials.GeneratorVersion != counterfactual.Version {
		v.changed("the sessions were played by generator version %d, and this is version %d", trials.GeneratorVersion, counterfactual.Version)
	}
	return v, context.Cause(ctx)
}

func (v *Verification) changed(format string, args ...any) {
	v.Changes = append(v.Changes, fmt.Sprintf(format, args...))
}

func (v *Verification) checkFigures(stored, derived Summary) error {
	var trees [2]any
	for i, summary := range []Summary{stored, derived} {
		data, err := json.Marshal(summary)
		if err == nil {
			err = json.Unmarshal(data, &trees[i])
		}
		if err != nil {
			return err
		}
	}
	v.checkValue("", trees[0], trees[1])
	return nil
}

// checkValue compares two JSON values. Numbers may differ in their last digits, as they do between processors, and so
// may the sentences that quote them.
func (v *Verification) checkValue(key string, stored, derived any) {
	switch derived := derived.(type) {
	case map[string]any:
		stored, _ := stored.(map[string]any)
		for _, name := range slices.Sorted(maps.Keys(derived)) {
			if name != "reasons" {
				v.checkValue(strings.TrimPrefix(key+"."+name, "."), stored[name], derived[name])
			}
		}
		return
	case []any:
		if stored, ok := stored.([]any); ok && len(stored) == len(derived) {
			for i := range derived {
				v.checkValue(key, stored[i], derived[i])
			}
			return
		}
	case float64:
		if stored, ok := stored.(float64); ok && math.Abs(stored-derived) <= 1e-9*max(1, math.Abs(derived)) {
			return
		}
	}
	if !reflect.DeepEqual(stored, derived) {
		v.changed("the report was edited: %s is %v, but its counts give %v", key, stored, derived)
	}
}

func (v *Verification) checkModel(r *Report) {
	e := r.Evidence
	m, err := identify(e.ModelPath, OpenOptions{e.CalibrationPath, onnx.Options{Variant: e.Variant}, hosted.Options{Name: e.HostedName}})
	if err != nil {
		v.changed("the model cannot be read: %v", err)
		return
	}
	if isURL(e.ModelPath) {
		v.Unchecked = append(v.Unchecked, "whether "+e.ModelPath+" still serves the same model")
	}
	if m.Hash() != e.Model {
		v.changed("the model %s has other weights or temperatures now", e.ModelPath)
	}
	if hashOf(m.Gate(r.Profile)) != e.Gate {
		v.changed("the %s gate of %s has changed", r.Profile, e.ModelPath)
	}
}

func (v *Verification) checkData(ctx context.Context, r *Report) {
	data, err := datasets.Open(r.Evidence.DataPath)
	if err != nil {
		v.changed("the data cannot be read: %v", err)
		return
	}
	digest, count := newRowDigest(), 0
	for entry, err := range data.Entries(ctx, r.Split) {
		if err != nil {
			v.changed("the data cannot be read: %v", err)
			return
		}
		digest.add(entry)
		count++
	}
	if digest.String() != r.Evidence.Data {
		v.changed("the data has changed: the %s split of %s had %d rows and now has %d, with another hash", r.Split, data.Path, r.Rows, count)
	}
}
