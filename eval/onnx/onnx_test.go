//go:build cgo

package onnx_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/eval/onnx"
	"github.com/genclass-dev/genclass-sim/internal/peers"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// digits is a tokenizer in which each digit is its own id.
const digits = `{"pre_tokenizer": {"type": "ByteLevel"}, "model": {"type": "BPE", "vocab": {"1": 1, "2": 2, "3": 3, "4": 4,
	"[CLS]": 10, "[SEP]": 11, "[Q]": 12, "[O]": 13, "[L]": 14, "[T]": 15, "[F]": 16}}}`

// ask makes a situation whose items are the digits that the test graphs return as their logits.
func ask(questions ...string) runtime.Situation {
	s := runtime.Situation{State: serialize.State{{Text: "1234"}}}
	for _, question := range questions {
		kind, items, _ := strings.Cut(question, " ")
		q := serialize.Question{ID: question, Type: serialize.Type(kind)}
		for _, digit := range items {
			q.Options = append(q.Options, serialize.Option{Label: string(digit), Description: string(digit)})
		}
		s.Questions = append(s.Questions, q)
	}
	return s
}

// graphs returns the graphs of testdata/graphs.py by name, and gives the test a cache directory of its own.
func graphs(t *testing.T) func(name string) []byte {
	t.Helper()
	peers.ONNXRuntime(t)
	dir := t.TempDir()
	if output, err := exec.CommandContext(t.Context(), peers.Python(t), "testdata/graphs.py", dir).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, dir)
	}
	return func(name string) []byte { return must(os.ReadFile(filepath.Join(dir, name))) }
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func directory(t *testing.T, graph []byte, meta modeldir.Meta) *modeldir.Dir {
	t.Helper()
	path := t.TempDir()
	card := modeldir.Card{Variants: modeldir.Variants{{Name: "fp32", File: modeldir.File{Name: "graph"}}}}
	if err := modeldir.Create(path, card, meta, modeldir.Calibration{}, map[string][]byte{"graph": graph, "tokenizer.json": []byte(digits)}); err != nil {
		t.Fatal(err)
	}
	return must(modeldir.Open(path))
}

func TestEachQuestionGetsItsOwnLogits(t *testing.T) {
	graph := graphs(t)
	for _, name := range []string{"float32", "float16", "masked"} {
		m := must(onnx.Open(directory(t, graph(name), modeldir.Meta{MaxLen: 12}), onnx.Options{NoCache: true}))
		defer m.Close()
		for _, test := range []struct {
			situation runtime.Situation
			want      [][]float64
		}{
			{ask("choice 12", "noul 13", "score 432", "choice 341", "noul 24", "score 1"), [][]float64{{1, 2}, {3}, {4, 3, 2}, {3, 4, 1}, {4}, {1}}},
			{ask("noul 12"), [][]float64{{2}}},
			{ask("score 21"), [][]float64{{2, 1}}},
		} {
			if diff := cmp.Diff(test.want, must(m.Logits(t.Context(), test.situation))); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
		long := ask("choice 12")
		long.State[0].Text += "1234"
		if logits, err := m.Logits(t.Context(), long); logits != nil || !errors.Is(err, pack.ErrTooLong) {
			t.Errorf("a row over the limit gave %v and %v", logits, err)
		}
	}
}

func TestFaultyModelsAreRefused(t *testing.T) {
	graph := graphs(t)
	sound := graph("float32")
	altered := directory(t, sound, modeldir.Meta{})
	if err := os.WriteFile(filepath.Join(altered.Path, "graph"), make([]byte, len(sound)), 0o666); err != nil {
		t.Fatal(err)
	}
	for want, dir := range map[string]*modeldir.Dir{
		"has the sha256":                         altered,
		"the graph does not load":                directory(t, sound[:len(sound)/2], modeldir.Meta{}),
		"does not load, so copy":                 directory(t, nil, modeldir.Meta{}),
		`lacks the input tensor "i_group"`:       directory(t, graph("no-input"), modeldir.Meta{}),
		`lacks the input tensor "attention_mask`: directory(t, sound, modeldir.Meta{Inputs: []string{"attention_mask"}}),
		"which its meta does not list":           directory(t, sound, modeldir.Meta{Inputs: []string{"input_ids"}}),
		`unknown input tensor "pixels"`:          directory(t, graph("extra-input"), modeldir.Meta{}),
		`lacks the output tensor "noul_logits"`:  directory(t, graph("no-output"), modeldir.Meta{}),
		"not float32 or float16":                 directory(t, graph("integers"), modeldir.Meta{}),
		"gives [O] the id 13":                    directory(t, sound, modeldir.Meta{Markers: map[string]int64{"[Q]": 12, "[O]": 99}}),
		"gives [SEP] the id 11":                  directory(t, sound, modeldir.Meta{SepID: new(int64(0))}),
	} {
		if _, err := onnx.Open(dir, onnx.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCacheSparesInferenceAndSurvivesDamage(t *testing.T) {
	graph := graphs(t)
	pass := func(name string, o onnx.Options, want string) {
		t.Helper()
		m := must(onnx.Open(directory(t, graph(name), modeldir.Meta{}), o))
		defer m.Close()
		got := [][][]float64{must(m.Logits(t.Context(), ask("choice 12"))), must(m.Logits(t.Context(), ask("choice 21"))), must(m.Logits(t.Context(), ask("score 21")))}
		if diff := cmp.Diff([][][]float64{{{1, 2}}, {{2, 1}}, {{2, 1}}}, got); diff != "" || !strings.HasPrefix(m.Summary(), want) {
			t.Errorf("%q, want %q\n%s", m.Summary(), want, diff)
		}
	}
	pass("float32", onnx.Options{}, "3 requests run, 0 found")
	pass("float32", onnx.Options{}, "0 requests run, 3 found")

	file := must(filepath.Glob(filepath.Join(must(os.UserCacheDir()), "genclass-sim", "*", "*")))[0]
	damaged := bytes.Replace(must(os.ReadFile(file)), []byte("[[1,2]]"), []byte("[[7,2]]"), 1)
	if err := os.WriteFile(file, damaged[:len(damaged)-3], 0o600); err != nil {
		t.Fatal(err)
	}
	pass("float32", onnx.Options{}, "2 requests run, 1 found")
	pass("float32", onnx.Options{}, "0 requests run, 3 found")
	pass("float32", onnx.Options{NoCache: true}, "3 requests run, 0 found")
	pass("float16", onnx.Options{}, "3 requests run, 0 found")

	for _, variable := range []string{"XDG_CACHE_HOME", "HOME", "LocalAppData"} {
		t.Setenv(variable, file)
	}
	pass("float32", onnx.Options{}, "3 requests run, 0 found in the cache (logits were not stored")
}

// A process loads one library, so each case runs in a new one.
func TestLibraryProblemsSayWhatToRun(t *testing.T) {
	const child = "GENCLASS_TEST_LOAD_LIBRARY"
	if os.Getenv(child) != "" {
		_, err := onnx.Open(directory(t, nil, modeldir.Meta{}), onnx.Options{})
		fmt.Println(err)
		return
	}
	dir := t.TempDir()
	old, source := filepath.Join(dir, "old.so"), filepath.Join(dir, "old.c")
	// It offers no version of the API, and tells whether telemetry was off by the time it was loaded.
	if err := os.WriteFile(source, []byte(`#include <stdio.h>
		#include <stdlib.h>
		static void *api(unsigned version) { return 0; }
		static const char *version(void) { return "1.0.0"; }
		static void *base[] = {api, version};
		void *OrtGetApiBase(void) { dprintf(1, "off=%s ", getenv("ORT_DISABLE_TELEMETRY")); return base; }`), 0o666); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.CommandContext(t.Context(), peers.Program(t, "cc", "gcc"), "-shared", "-fPIC", "-o", old, source).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	for library, want := range map[string]string{
		filepath.Join(dir, "absent.so"): "there is no ONNX Runtime at",
		source:                          "does not load as ONNX Runtime",
		old:                             "off=1 the ONNX Runtime in " + old + " is too old",
	} {
		process := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
		process.Env = append(os.Environ(), child+"=1", "ONNXRUNTIME_LIB="+library, "ORT_DISABLE_TELEMETRY=0")
		if output := string(must(process.CombinedOutput())); !strings.Contains(output, want) || !strings.Contains(output, "make onnxruntime") {
			t.Errorf("got %q, want %q", output, want)
		}
	}
}
