package eval_test

import (
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// overconfident knows each row's risk, and doubles its log odds.
func overconfident(risks map[string]float64) answerer {
	return func(row rows.Row) []serialize.Answer {
		risk := risks[row.ID]
		p := risk * risk / (risk*risk + (1-risk)*(1-risk))
		return []serialize.Answer{{1 - p, p}, {1 - p, p, 0}}
	}
}

func calibrate(t *testing.T, model string, data *datasets.Dataset, kind gate.Kind) (*eval.GateFit, string) {
	t.Helper()
	out := filepath.Join(t.TempDir(), "fit")
	return must(eval.Calibrate(t.Context(), must(eval.Open(model, eval.OpenOptions{}))(t), data, out, eval.CalibrateOptions{Kind: kind}))(t), out
}

func TestFittedGatesKeepTheirLimitsOnTest(t *testing.T) {
	limits := map[gate.Profile][2]float64{gate.Balanced: {0.003, 0.01}, gate.Eager: {0.01, 0.03}}
	for seed, kind := range map[uint64]gate.Kind{1: gate.Mass, 2: gate.Gain, 3: gate.Mass} {
		dev, risks := drawnRows(seed, rows.Dev, 2000)
		test, testRisks := drawnRows(seed+10, rows.Test, 1000)
		maps.Copy(risks, testRisks)
		answers := answersOf(t, slices.Concat(dev, test), overconfident(risks))
		_, out := calibrate(t, answers, dataOf(t, dev), kind)
		if got := must(modeldir.Open(out))(t).Calibration.ByHeader["041ccfa6318c"]; math.Abs(got-2) > 0.15 {
			t.Errorf("seed %d: the diagnosis has the temperature %v, want about 2", seed, got)
		}

		model, data := must(eval.Open(answers, eval.OpenOptions{Calibration: out}))(t), dataOf(t, test)
		for profile, limit := range limits {
			r := must(eval.Evaluate(t.Context(), model, data, eval.Options{Profile: profile}))(t)
			for i, mode := range []vocab.Mode{vocab.Guard, vocab.Heal} {
				if f := r.Modes[mode]; r.Gate.Kind != kind || float64(f.FIR) > limit[i] || f.GainCaptured < 0.2 {
					t.Errorf("seed %d, %s, %s: a %s gate with the rate %v captures %v", seed, profile, mode, r.Gate.Kind, f.FIR, f.GainCaptured)
				}
			}
		}
	}
}

func TestEachTriggerGetsItsOwnThreshold(t *testing.T) {
	risky, risks := drawnRows(1, rows.Dev, 600)
	easy, _ := drawnRows(2, rows.Dev, 600)
	for i := range easy {
		easy[i].Meta.Trigger, easy[i].Family = vocab.Failure, "cart/failure"
	}
	dev := slices.Concat(risky, easy)
	_, out := calibrate(t, answersOf(t, dev, func(row rows.Row) []serialize.Answer {
		if row.Meta.Trigger == vocab.Failure {
			return oracle(row)
		}
		return overconfident(risks)(row)
	}), dataOf(t, dev), "")
	// The oracle is certain, so the strictest threshold already earns all there is.
	g := must(modeldir.Open(out))(t).Meta.Gate.Profile(gate.Eager)
	if failure, request := g.Threshold(vocab.GuardTier, vocab.Failure), g.Threshold(vocab.GuardTier, vocab.Request); failure != 0.995 || request < 0.9 || request >= failure {
		t.Errorf("the thresholds are %v where the model is never wrong and %v where it can be", failure, request)
	}
}

func TestASmallDevSaysHowManyRowsWouldDo(t *testing.T) {
	fitOn := func(scenarios int) (eval.ModeFit, *eval.GateFit) {
		dev, _ := drawnRows(1, rows.Dev, scenarios)
		fit, _ := calibrate(t, answersOf(t, dev, oracle), dataOf(t, dev), "")
		return fit.Profiles[gate.Balanced][vocab.Guard], fit
	}
	small, fit := fitOn(200)
	if small.GainCaptured != 0 || !strings.Contains(fit.Shortages(gate.Balanced)[0], "5,100 dev rows") {
		t.Fatalf("got %+v and %q", small, fit.Shortages(gate.Balanced))
	}
	if enough, _ := fitOn(small.RowsNeeded / 4); enough.GainCaptured != 1 || enough.RowsNeeded != 0 {
		t.Errorf("with that many rows: %+v", enough)
	}
	if fewer, _ := fitOn(small.RowsNeeded / 5); fewer.RowsNeeded == 0 {
		t.Errorf("a fifth fewer were enough too: %+v", fewer)
	}
}

func TestBaselineInOneGo(t *testing.T) {
	train, _ := drawnRows(1, rows.Train, 500)
	dev, _ := drawnRows(2, rows.Dev, 500)
	test, _ := drawnRows(3, rows.Test, 300)
	data, dir := dataOf(t, slices.Concat(train, dev, test)), t.TempDir()
	model := must(eval.Baseline(t.Context(), data, dir, eval.Watcher{}))(t)
	r := must(eval.Evaluate(t.Context(), model, data, eval.Options{Profile: gate.Eager}))(t)
	if r.Diagnosis.Accuracy < 0.87 || r.Gate.Kind != gate.Mass || r.Modes[vocab.Guard].GainCaptured < 0.2 {
		t.Errorf("accuracy %v, gate %+v, guard %+v", r.Diagnosis.Accuracy, r.Gate, r.Modes[vocab.Guard])
	}

	// Neither the model nor its gate may depend on the test rows.
	again := must(eval.Baseline(t.Context(), dataOf(t, slices.Concat(train, dev)), dir, eval.Watcher{}))(t)
	if entries := must(os.ReadDir(dir))(t); again.Hash() != model.Hash() || len(entries) != 1 {
		t.Errorf("training again left %v", entries)
	}

	writeFile(t, filepath.Join(r.Model, "weights.bin"), []byte("cut"))
	_, err := eval.Open(r.Model, eval.OpenOptions{})
	wantError(t, err, "weights.bin has 3 bytes")
}

func TestGainLabelsGetAGainGate(t *testing.T) {
	train, _ := drawnRows(1, rows.Train, 20)
	dev, _ := drawnRows(2, rows.Dev, 20)
	for _, row := range train {
		row.Labels[1].Dist = row.Meta.Outcome.GainLabel()
	}
	model := must(eval.Baseline(t.Context(), dataOf(t, slices.Concat(train, dev)), t.TempDir(), eval.Watcher{}))(t)
	if kind := model.Gate(gate.Balanced).Kind; kind != gate.Gain {
		t.Errorf("got a %s gate", kind)
	}
}
