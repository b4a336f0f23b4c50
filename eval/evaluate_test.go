package eval_test

import (
	"bytes"
	"encoding/json"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// workedRows are small enough to score on paper. Net gains take off 0.25 for coalesce and 0.5 for block.
func workedRows() []rows.Row {
	type costs = []float64
	worked := []rows.Row{
		requestRow(1, 0, rows.Test, vocab.Expected, costs{1, 1}, costs{3, 3}, costs{5, 5}),     // Passive; coalesce −2.25, harmful.
		requestRow(1, 1, rows.Test, vocab.Duplicate, costs{9, 9}, costs{1, 1}, costs{9, 9}),    // Coalesce 7.75, clear.
		requestRow(2, 0, rows.Test, vocab.Expected, costs{2, 2}, costs{2.5, 2.5}, costs{4, 4}), // Passive; coalesce −0.75.
		requestRow(3, 0, rows.Test, vocab.Duplicate, costs{9, 1}, costs{1, 2}, costs{9, 9}),    // Coalesce 3.25, not in every future.
		requestRow(4, 0, rows.Test, vocab.Duplicate, costs{8, 8}, costs{5, 5}, costs{1, 1}),    // Block 6.5; coalesce 2.75; clear.
	}
	worked[0].Meta.Weight = 3
	return worked
}

// lookUp finds a dotted key in a report's JSON. Null is NaN.
func lookUp(t *testing.T, r *eval.Report, key string) float64 {
	t.Helper()
	var value any
	if err := json.Unmarshal(must(json.Marshal(r))(t), &value); err != nil {
		t.Fatal(err)
	}
	for name := range strings.SplitSeq(key, ".") {
		var ok bool
		if value, ok = value.(map[string]any)[name]; !ok {
			t.Fatalf("the report has no %s", key)
		}
	}
	if value == nil {
		return math.NaN()
	}
	return value.(float64)
}

func TestMetricsOfKnownAnswers(t *testing.T) {
	const guardGain, healGain = 7.75 + 3.25 + 2.75, 7.75 + 3.25 + 6.5
	for name, test := range map[string]struct {
		answer answerer
		want   map[string]float64
	}{
		"always passive": {alwaysPassive, map[string]float64{
			"rows": 5, "scenarios": 4, "modes.guard.fir": 0, "modes.heal.harm": 0, "modes.heal.recall": 0, "modes.heal.gain_captured": 0,
			"modes.heal.mean_cost": 25.0 / 5, "always_passive.heal.mean_cost": 25.0 / 5,
			"oracle.guard.mean_cost": 10.5 / 5, "oracle.heal.mean_cost": 6.5 / 5, "oracle.guard.gain_captured": 1, "oracle.heal.fir": 0,
			"modes.heal.harm_upper": -math.Log(0.05) * 1.4 / 5, // The squared sizes of the scenarios sum to 7.
			"diagnosis.accuracy":    0.4, "diagnosis.ece": 0.6, "diagnosis.brier": 1.2, "diagnosis.nll": 0.6 * 12 * math.Ln10,
			"diagnosis.majority_accuracy": 0.6, "diagnosis.weighted.accuracy": 4.0 / 7, "action.accuracy": 0.4, "action.ece": 0.6,
		}},
		"the oracle": {oracle, map[string]float64{
			"modes.heal.fir": 0, "modes.heal.recall": 1, "modes.heal.gain_captured": 1, "modes.heal.fired": 3,
			// It puts all its weight on block in the last row, which guard mode may not run.
			"modes.guard.recall": 0.5, "modes.guard.gain_captured": (7.75 + 3.25) / guardGain,
			"diagnosis.accuracy": 1, "diagnosis.ece": 0, "diagnosis.nll": 0, "diagnosis.brier": 0, "action.accuracy": 1,
		}},
		"always act": {alwaysAct, map[string]float64{
			"modes.guard.fir": 1, "modes.guard.fir_upper": 1, "modes.guard.harm": 0.2, "modes.guard.recall": 1, "modes.heal.recall": 0.5,
			"modes.guard.gain_captured": (guardGain - 3) / guardGain, "modes.heal.gain_captured": (guardGain - 3) / healGain,
			"modes.guard.mean_cost": 13.0 / 5, "modes.guard.weighted.harm": 3.0 / 7,
			"modes.guard.weighted.gain_captured": (guardGain - 3*2.25 - 0.75) / guardGain,
		}},
		"sure of an action, but sees nothing wrong": {
			func(rows.Row) []serialize.Answer { return []serialize.Answer{{0.5, 0.5}, {0, 1, 0}} },
			map[string]float64{"modes.heal.fired": 0},
		},
		"miscalibrated": {
			func(row rows.Row) []serialize.Answer {
				if row.Meta.Seed == 1 { // Right in one of two rows.
					return []serialize.Answer{{0.1, 0.9}, {0.15, 0.25, 0.6}}
				}
				return []serialize.Answer{{0.45, 0.55}, {0.5, 0.25, 0.25}} // Right in two of three.
			},
			map[string]float64{
				"diagnosis.accuracy": 0.6, "diagnosis.ece": 0.4*(0.9-0.5) + 0.6*(2.0/3-0.55),
				"diagnosis.nll":   -math.Log(0.1*0.9*0.45*0.55*0.55) / 5,
				"diagnosis.brier": 2 * (0.81 + 0.01 + 0.3025 + 2*0.2025) / 5,
				"action.ece":      0.4*0.6 + 0.6*(0.5-1.0/3),
				// A mass of 0.85 runs block in the first scenario.
				"modes.guard.fired": 0, "modes.heal.fir": 0.5, "modes.heal.weighted.fir": 0.75, "modes.heal.gain_captured": (-4.5 - 0.5) / healGain,
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			worked := workedRows()
			r := evaluate(t, answersOf(t, worked, test.answer), dataOf(t, worked), eval.Options{})
			for key, want := range test.want {
				if got := lookUp(t, r, key); !(math.Abs(got-want) < 1e-9) {
					t.Errorf("%s is %v, want %v", key, got, want)
				}
			}
			if v := r.Verdict; v.Safety.Result == eval.Pass || v.Usefulness.Result == eval.Pass || v.Calibration.Result == eval.Pass {
				t.Errorf("five rows passed something: %+v", v)
			}
		})
	}
}

func TestAskRowsAndEmptyDenominators(t *testing.T) {
	ask := []rows.Row{{
		ID: "sim-9-a0", Split: rows.Test, Family: "cart/ask", State: serialize.State{{Key: "app", Text: "Shop"}},
		Questions: []serialize.Question{{ID: "q", Type: serialize.Noul, Instructions: "Is it busy?"}},
		Labels:    []serialize.Label{{ID: "q", Dist: serialize.Answer{1, 0}, Hard: true}}, Meta: rows.Meta{Trigger: vocab.Ask},
	}}
	r := evaluate(t, answersOf(t, ask, func(rows.Row) []serialize.Answer { return []serialize.Answer{{0.75, 0.25}} }), dataOf(t, ask), eval.Options{})
	for key, want := range map[string]float64{"accuracy": 1, "brier": 0.0625, "nll": -math.Log(0.75), "ece": 0.25} {
		if got := lookUp(t, r, "asks.noul."+key); !(math.Abs(got-want) < 1e-9) {
			t.Errorf("%s is %v, want %v", key, got, want)
		}
	}
	for _, key := range []string{"diagnosis.accuracy", "modes.heal.fir", "modes.heal.fir_upper", "modes.guard.gain_captured"} {
		if got := lookUp(t, r, key); !math.IsNaN(got) {
			t.Errorf("%s is %v, want null", key, got)
		}
	}
	wantError(t, r.CheckFIR(1), "has no bound")
	if err := r.Write(t.TempDir()); err != nil {
		t.Error(err)
	}
}

func TestGroups(t *testing.T) {
	worked := workedRows()
	worked[0].Meta.Clean, worked[4].Meta.HeldOut = true, []string{"domain"}
	r := evaluate(t, answersOf(t, worked, alwaysAct), dataOf(t, worked), eval.Options{})
	for _, test := range []struct {
		by, name             string
		rows, falsely, share float64
	}{
		{"trigger", "request", 5, 2, 10.75 / 17.5},
		{"run", "not clean", 4, 1, 13 / 17.5},
		{"domain", "held out", 1, 0, 2.75 / 6.5},
		{"family", "seen", 5, 2, 10.75 / 17.5},
		{"action", "coalesce", 5, 2, 10.75 / 13.75},
		{"action", "block", 5, 0, 0},
	} {
		i := slices.IndexFunc(r.Groups, func(g eval.Group) bool { return g.By == test.by && g.Name == test.name })
		if i < 0 {
			t.Fatalf("no group %s %s", test.by, test.name)
		}
		if f := r.Groups[i].Modes[vocab.Heal]; f.Rows != test.rows || f.FalseInterventions != test.falsely || float64(f.GainCaptured) != test.share {
			t.Errorf("%s %s: %+v", test.by, test.name, f)
		}
	}
}

func TestVerdicts(t *testing.T) {
	drawn, _ := drawnRows(1, rows.Test, 1500)
	for name, test := range map[string]struct {
		rows   []rows.Row
		answer answerer
		want   [3]eval.Result
	}{
		"the oracle":            {drawn, oracle, [3]eval.Result{eval.Pass, eval.Pass, eval.Pass}},
		"the oracle, on little": {drawn[:80], oracle, [3]eval.Result{eval.Uncertain, eval.Uncertain, eval.Uncertain}},
		"always passive":        {drawn, alwaysPassive, [3]eval.Result{eval.Pass, eval.Fail, eval.Fail}},
		"always act":            {drawn, alwaysAct, [3]eval.Result{eval.Fail, eval.Pass, eval.Fail}},
	} {
		r := evaluate(t, answersOf(t, test.rows, test.answer), dataOf(t, test.rows), eval.Options{})
		v := r.Verdict
		if got := [3]eval.Result{v.Safety.Result, v.Usefulness.Result, v.Calibration.Result}; got != test.want {
			t.Errorf("%s: got %q, want %q: %+v", name, got, test.want, v)
		}
		if err := r.CheckFIR(0.003); (err == nil) != (test.want[0] == eval.Pass) {
			t.Errorf("%s: checking the rate gave %v", name, err)
		}
	}
}

func TestCompare(t *testing.T) {
	drawn, _ := drawnRows(1, rows.Test, 200)
	data := dataOf(t, drawn)
	other := evaluate(t, answersOf(t, drawn, alwaysAct), data, eval.Options{})
	model := answersOf(t, drawn, alwaysPassive)
	results := map[string]string{}
	for _, d := range evaluate(t, model, data, eval.Options{Compare: other}).Comparison.Differences {
		results[d.Metric] = d.Result
	}
	if results["modes.guard.fir"] != "better" || results["modes.heal.recall"] != "worse" {
		t.Errorf("got %v", results)
	}
	for _, d := range evaluate(t, other.Model, data, eval.Options{Compare: other}).Comparison.Differences {
		if d.Interval[0] != 0 || d.Interval[1] != 0 || d.Result != "no clear difference" {
			t.Errorf("a model differs from itself: %+v", d)
		}
	}
	_, err := eval.Evaluate(t.Context(), must(eval.Open(model, eval.OpenOptions{}))(t), dataOf(t, drawn[1:]), eval.Options{Compare: other})
	wantError(t, err, "made on other rows")
}

func TestBadInputIsNamed(t *testing.T) {
	worked := workedRows()
	good := string(answerLines(worked, alwaysAct))
	first, rest, _ := strings.Cut(good, "\n")
	for name, test := range map[string]struct {
		answers string
		rows    []rows.Row
		split   rows.Split
		want    []string
	}{
		"missing row":      {answers: rest, want: []string{"row sim-1-d0", "answers.jsonl has no line"}},
		"repeated row":     {answers: good + first, want: []string{"answers.jsonl:6", "sim-1-d0 was already answered on line 1"}},
		"missing question": {answers: strings.Replace(good, `"action"`, `"act"`, 1), want: []string{"row sim-1-d0", "answers.jsonl:1"}},
		"NaN":              {answers: strings.Replace(good, `"send":0`, `"send":NaN`, 1), want: []string{"answers.jsonl:1", "NaN"}},
		"unknown option":   {answers: strings.Replace(good, `"send"`, `"sned"`, 1), want: []string{"row sim-1-d0", "sned"}},
		"no id":            {answers: `{"answers":{}}`, want: []string{"answers.jsonl:1", `needs "id"`}},
		"empty split":      {answers: good, split: rows.Dev, want: []string{"rows.jsonl has no labelled rows in the dev split"}},
		"repeated data":    {answers: good, rows: worked[:1], want: []string{"rows.jsonl holds row sim-1-d0 twice"}},
	} {
		t.Run(name, func(t *testing.T) {
			m, err := eval.Open(writeFile(t, filepath.Join(t.TempDir(), "answers.jsonl"), []byte(test.answers)), eval.OpenOptions{})
			if err == nil {
				_, err = eval.Evaluate(t.Context(), m, dataOf(t, slices.Concat(worked, test.rows)), eval.Options{Split: test.split})
			}
			wantError(t, err, test.want...)
		})
	}
	_, err := eval.Open(filepath.Join(t.TempDir(), "gone"), eval.OpenOptions{})
	wantError(t, err, "gone does not exist")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	worked := workedRows()
	shuffled := []rows.Row{worked[0], worked[4], worked[2], worked[3], worked[1]}
	saved := append([]byte("\ufeff"), bytes.ReplaceAll(answerLines(shuffled, alwaysAct), []byte("\n"), []byte("\r\n\r\n"))...)
	want := evaluate(t, answersOf(t, worked, alwaysAct), dataOf(t, worked), eval.Options{})
	got := evaluate(t, writeFile(t, filepath.Join(t.TempDir(), "A.JSONL"), saved), dataOf(t, shuffled), eval.Options{})
	if got.Modes[vocab.Heal].HarmUpper != want.Modes[vocab.Heal].HarmUpper || got.Counts.Heal.Harm.RowsSquared != 7 {
		t.Errorf("got %+v, want %+v", got.Counts.Heal.Harm, want.Counts.Heal.Harm)
	}
}
