package modeldir_test

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// directory writes a small model in the oldest card format, with some files replaced.
func directory(t *testing.T, replaced map[string]string) string {
	t.Helper()
	files := map[string]string{
		"model.json": fmt.Sprintf(`{"release":"v1","variants":{"fp32":{"file":"b.onnx"},"fp16":{"file":"a.onnx","needs":"f16","bytes":5,"sha256":"SHA256:%X"}}}`,
			sha256.Sum256([]byte("graph"))),
		"meta.json":        "\ufeff{\r\n\"window\": 64, \"cls_id\": 0}",
		"calibration.json": `{"choice":2,"by_bucket":{"choice:2":3},"comment":"kept"}`,
		"tokenizer.json":   `{}`,
		"a.onnx":           "graph",
		"b.onnx":           "other",
	}
	path := t.TempDir()
	for name, text := range files {
		if other, ok := replaced[name]; ok {
			text = other
		}
		if err := os.WriteFile(filepath.Join(path, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return path
}

func readWeights(path string) (*modeldir.Dir, []byte, error) {
	d, err := modeldir.Open(path)
	if err != nil {
		return nil, nil, err
	}
	variant, err := d.Card.Variant("")
	if err != nil {
		return nil, nil, err
	}
	weights, err := d.Read(variant.File)
	return d, weights, err
}

func TestOpenFillsInDefaults(t *testing.T) {
	d, weights, err := readWeights(directory(t, nil))
	if err != nil {
		t.Fatal(err)
	}
	if string(weights) != "graph" || d.Card.Format != modeldir.ONNXFormat || d.Card.Files.Tokenizer.Name != "tokenizer.json" {
		t.Errorf("weights %q, card %+v", weights, d.Card)
	}
	if diff := cmp.Diff(modeldir.Meta{MaxLen: 1536, MaxTotal: 8192, ClsID: new(int64(0))}, d.Meta); diff != "" {
		t.Error(diff)
	}
}

func TestDamageIsNamed(t *testing.T) {
	for _, test := range []struct{ file, content, want string }{
		{"a.onnx", "gra", "a.onnx has 3 bytes, not the 5"},
		{"a.onnx", "grape", "a.onnx has the sha256"},
		{"meta.json", `{"max_len":`, "meta.json is damaged"},
		{"meta.json", `{"gate":{"kind":"odds"}}`, "unknown gate kind"},
		{"calibration.json", `{"by_header":{"abc":0}}`, `"abc" is 0, and must be positive`},
		{"model.json", `{}`, "names no weights"},
		{"model.json", `{"format":"genclass-runtime-model/2"}`, "unknown format"},
		{"model.json", `{"variants":{"q8":{"file":"gone.onnx"}}}`, "not a complete model directory"},
		{"model.json", `{"variants":{"q8":{"file":"../a.onnx"}}}`, "leaves the directory"},
		{"model.json", `{"variants":{"q8":"/a.onnx"}}`, "leaves the directory"},
		{"model.json", `{"variants":{"q8":"a.onnx"},"files":{"meta":"file:meta.json"}}`, "leaves the directory"},
	} {
		_, _, err := readWeights(directory(t, map[string]string{test.file: test.content}))
		if err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s = %s: got %v, want %q", test.file, test.content, err, test.want)
		}
	}
}

func TestSaveAsKeepsUnknownKeysAndRefreshesHashes(t *testing.T) {
	d, err := modeldir.Open(directory(t, nil))
	if err != nil {
		t.Fatal(err)
	}
	d.Calibration = modeldir.Calibration{Choice: 1.5}
	d.Meta.Gate = gate.Gate{Kind: gate.Gain}
	path := filepath.Join(t.TempDir(), "fitted")
	if err := d.SaveAs(path); err != nil {
		t.Fatal(err)
	}
	saved, _, err := readWeights(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]any{d.Meta, d.Calibration, d.Card.Variants}, []any{saved.Meta, saved.Calibration, saved.Card.Variants}); diff != "" {
		t.Error(diff)
	}
	if saved.Card.Files.Meta.SHA256 == "" {
		t.Error("the card has no hash for meta.json")
	}
	for name, key := range map[string]string{"model.json": `"needs"`, "meta.json": `"window"`, "calibration.json": `"comment"`} {
		if data, _ := os.ReadFile(filepath.Join(path, name)); !strings.Contains(string(data), key) {
			t.Errorf("%s lost %s", name, key)
		}
	}
	if err := d.SaveAs(path); err == nil || !strings.Contains(err.Error(), "already exists") {
		t.Errorf("saving over a model: got %v", err)
	}
}

func TestTemperaturePrecedence(t *testing.T) {
	choice := serialize.Question{Type: serialize.Choice, Instructions: " What is happening here?\n", Options: make([]serialize.Option, 3)}
	noul := serialize.Question{Type: serialize.Noul, Instructions: choice.Instructions}
	const rest = `"choice":5,"noul":4`
	for _, test := range []struct {
		calibration string
		q           serialize.Question
		// logOdds is ln(p[0]/p[1]) where the raw logits differ by 6.
		logOdds float64
	}{
		{`{}`, choice, 6},
		{`{` + rest + `}`, choice, 1.2},
		{`{"tau_k":{"choice":[1,2]},` + rest + `}`, choice, 6 / (1 + 2*math.Log(3))},
		{`{"tau_k":{"choice":[0,0]},` + rest + `}`, choice, 12},
		{`{"by_bucket":{"choice:3-5":3},"tau_k":{"choice":[1,2]},` + rest + `}`, choice, 2},
		{`{"by_header":{"041ccfa6318c":2},"by_bucket":{"choice:3-5":3}}`, choice, 3},
		{`{` + rest + `}`, noul, 1.5},
		{`{"noul_platt":{"a":0.5,"b":-1},` + rest + `}`, noul, 2},
		{`{"by_header":{"041ccfa6318c":2},"noul_platt":{"a":0.5,"b":-1}}`, noul, 3},
	} {
		var c modeldir.Calibration
		if err := json.Unmarshal([]byte(test.calibration), &c); err != nil {
			t.Fatal(err)
		}
		p := c.Answer(test.q, []float64{6, 0, -1}[:max(len(test.q.Options), 1)])
		if got := math.Log(p[0] / p[1]); math.Abs(got-test.logOdds) > 1e-9 {
			t.Errorf("%s on a %s: log odds %v, want %v", test.calibration, test.q.Type, got, test.logOdds)
		}
	}
}

func TestLogitsInvertProbabilities(t *testing.T) {
	for kind, want := range map[serialize.Type]serialize.Answer{serialize.Noul: {0.3, 0.7}, serialize.Score: {0.25, 0, 0.75}} {
		got := modeldir.Probabilities(kind, modeldir.Logits(kind, want), 1)
		if diff := cmp.Diff(want, got, cmpopts.EquateApprox(0, 1e-11)); diff != "" {
			t.Error(diff)
		}
	}
}

type fixedLogits [][]float64

func (f fixedLogits) Logits(context.Context, runtime.Situation) ([][]float64, error) { return f, nil }

func TestDecideRefusesBrokenLogits(t *testing.T) {
	s := runtime.Situation{Questions: []serialize.Question{{ID: "busy", Type: serialize.Noul}}}
	for want, logits := range map[string]fixedLogits{"0 of 1 questions": {}, "2 logits": {{1, 2}}, "NaN": {{math.NaN()}}} {
		if _, err := (modeldir.Calibrated{Scorer: logits}).Decide(t.Context(), s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
