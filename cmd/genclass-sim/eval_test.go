package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func readReport(t *testing.T, dir string) *eval.Report {
	t.Helper()
	r, err := eval.ReadReport(dir)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestEvalAloneEqualsItsThreeSteps(t *testing.T) {
	data, dir := generateInto(t, "--rows", "600"), t.TempDir()
	in := func(name string) string { return filepath.Join(dir, name) }
	if text := succeed(t, "eval", "--data", data, "--out", in("alone"), "--closed-loop", "12"); !strings.HasPrefix(text, "Safety: ") {
		t.Errorf("the verdict does not come first:\n%s", text)
	}
	succeed(t, "train", "--data", data, "--out", in("model"))
	if text := succeed(t, "calibrate", "--model", in("model"), "--data", data, "--out", in("calibrated"), "--gate", "MASS"); !strings.Contains(text, "cannot certify") {
		t.Errorf("calibrate does not say that dev is too small:\n%s", text)
	}
	succeed(t, "eval", "--data", data, "--model", in("calibrated"), "--out", in("steps"), "--closed-loop", "12", "--compare", in("alone"))

	alone, steps := readReport(t, in("alone")), readReport(t, in("steps"))
	if alone.Evidence.Model != steps.Evidence.Model || alone.Evidence.Gate != steps.Evidence.Gate {
		t.Errorf("the models differ: %+v and %+v", alone.Evidence, steps.Evidence)
	}
	if last := steps.Comparison.Differences[len(steps.Comparison.Differences)-1]; !strings.HasPrefix(last.Metric, "closed_loop.") {
		t.Errorf("the sessions were not compared: %+v", steps.Comparison)
	}
	if text := succeed(t, "verify", in("alone")); !strings.Contains(text, "is current") {
		t.Error(text)
	}
	for want, args := range map[string][]string{
		"already exists":     {"train", "--data", data, "--out", in("model")},
		"may be as high as":  {"eval", "--data", data, "--model", in("calibrated"), "--out", in("steps"), "--max-fir", "0.001", "--mode", "Heal"},
		"made on other rows": {"eval", "--data", data, "--model", in("model"), "--out", in("dev"), "--split", "validation", "--compare", in("alone")},
	} {
		if got := invoke(t, args...); got.code != exitFailed || !strings.Contains(got.stderr, want) {
			t.Errorf("%v: got %+v, want exit code 1 and %q", args, got, want)
		}
	}
}

// meddler is a hosted model that sees trouble everywhere, and always takes the first action after the passive one.
func meddler(w http.ResponseWriter, r *http.Request) {
	var request struct{ Questions json.RawMessage }
	_ = json.NewDecoder(r.Body).Decode(&request) // A bad body leaves no questions, which fails below.
	questions, err := serialize.ParseQuestions(request.Questions)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	var answers []serialize.Answer
	for _, q := range questions {
		choice := slices.IndexFunc(q.Options, func(o serialize.Option) bool {
			return o.Label != string(vocab.Expected) && vocab.Action(o.Label).Tier() != vocab.PassiveTier
		})
		answers = append(answers, serialize.HardLabel(q, max(choice, 0)).Dist)
	}
	fmt.Fprintf(w, `{"answers":%s}`, serialize.AppendAnswers(nil, questions, answers))
}

func TestAModelThatAlwaysActsIsCaught(t *testing.T) {
	t.Setenv("TYPESAFE_API_KEY", "")
	server := httptest.NewServer(http.HandlerFunc(meddler))
	defer server.Close()
	recipe, out := filepath.Join(t.TempDir(), "clean.yaml"), t.TempDir()
	if err := os.WriteFile(recipe, []byte("mix: {clean: 1}\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	data := generateInto(t, "--rows", "300", "--recipe", recipe)
	got := invoke(t, "eval", "--data", data, "--model", server.URL, "--out", out, "--closed-loop", "40", "--max-fir", "0.01")
	if got.code != exitFailed || !strings.Contains(got.stderr, "above the limit of 1%") {
		t.Fatalf("got %+v", got)
	}
	r := readReport(t, out)
	if observe := r.ClosedLoop[vocab.Observe]; observe.Decisions == 0 || observe.Interventions != 0 || observe.Changed != 0 {
		t.Errorf("observe is not the same as off: %+v", observe)
	}
	if heal := r.ClosedLoop[vocab.Heal]; heal.CleanInterventions < 1 || heal.CostChangeInterval[0] <= 0 {
		t.Errorf("no harm was seen: %+v", heal)
	}
	if safety := r.Verdict.Safety; safety.Result != eval.Fail || !strings.Contains(strings.Join(safety.Reasons, " "), "clean sessions") {
		t.Errorf("the verdict is %+v", safety)
	}
}

func TestOnPolicyRowsReplayAndVerifyWithoutTheModel(t *testing.T) {
	t.Setenv("TYPESAFE_API_KEY", "")
	server := httptest.NewServer(http.HandlerFunc(meddler))
	defer server.Close()
	data := generateInto(t, "--rows", "40", "--policy", server.URL)
	server.Close()

	if text := succeed(t, "verify", data); !strings.Contains(text, "40 rows replayed") {
		t.Errorf("verify did not replay every row:\n%s", text)
	}
	dataset, err := datasets.Open(data)
	if err != nil {
		t.Fatal(err)
	}
	for row, err := range dataset.Rows(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		if len(row.Meta.Earlier) > 0 {
			succeed(t, "replay", row.ID, "--data", data)
			return
		}
	}
	t.Error("no row follows an action of the model's")
}

func TestEvalUsage(t *testing.T) {
	out := t.TempDir()
	for _, flags := range []string{
		"--split=holdout", "--profile=brave", "--mode=observe", "--max-fir=5", "--max-fir=NaN", "--latency-ms=-1",
		"--closed-loop=11M", "--model=", "--calibration=fit", "--compare=" + out,
	} {
		name, _, _ := strings.Cut(flags, "=")
		if got := invoke(t, "eval", "--data", "data", "--out", out, flags); got.code != exitUsage || !strings.Contains(got.stderr, name) {
			t.Errorf("%s: got %+v", flags, got)
		}
	}
}
