//go:build cgo && unix

package main

import (
	"bufio"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/eval/onnx"
	"github.com/genclass-dev/genclass-sim/internal/peers"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

var tokenRows = flag.String("token-rows", "500", "how many generated rows to compare with Python's tokenizers")

// tolerance is how far two computations of one probability may lie apart.
const tolerance = 1e-4

// TestTrainerClosesTheCircle trains a few steps, with an interruption, and runs the exported model.
func TestTrainerClosesTheCircle(t *testing.T) {
	peers.ONNXRuntime(t)
	dir := t.TempDir()
	program, data, model := buildProgram(t), filepath.Join(dir, "data"), filepath.Join(dir, "model")
	succeed(t, "generate", "--rows", "400", "--out", data)
	train := func(flags ...string) *exec.Cmd {
		return python(t, append([]string{"../../training/python/train.py", "--genclass-sim", program, "--data", data, "--out", model,
			"--device", "cpu", "--width", "32", "--layers", "2", "--batch", "2", "--steps", "30", "--rate", "0.01", "--checkpoint-every", "15"}, flags...)...)
	}

	interruptAtCheckpoint(t, train())
	if log, err := train("--seed", "2").CombinedOutput(); err == nil || !strings.Contains(string(log), "started with seed 1, not 2") {
		t.Errorf("resuming with other settings: %v\n%s", err, log)
	}
	if log, err := train().CombinedOutput(); err != nil || !strings.Contains(string(log), "resuming after step") {
		t.Fatalf("resuming: %v\n%s", err, log)
	}

	file, sample := sampleRows(t, "200")
	for _, kind := range []string{`"type":"choice"`, `"type":"score"`, `"type":"noul"`} {
		if text, _ := os.ReadFile(file); !strings.Contains(string(text), kind) {
			t.Fatalf("the sample has no question with %s", kind)
		}
	}
	float, quantized := answersOf(t, model, "fp32", sample), answersOf(t, model, "q8", sample)

	pytorch := python(t, "testdata/trainer/pytorch_answers.py", model+".work")
	pytorch.Stdin = strings.NewReader(succeed(t, "pack", "--data", file, "--tokenizer", filepath.Join(model, "tokenizer.json"), "--max-len", "2048"))
	agree(t, "PyTorch and fp32", jsonLines[[]serialize.Answer](t, pytorch), float, tolerance)
	agree(t, "a Python loop and q8", jsonLines[[]serialize.Answer](t, python(t, "testdata/trainer/plain_loop.py", model, file)), quantized, tolerance)
	agree(t, "fp32 and q8", float, quantized, 0.02)

	// Shuffling a question's options shuffles its answer, and changes nothing else.
	random := rand.New(rand.NewPCG(1, 1))
	for i, row := range sample {
		for j, q := range row.Questions {
			if q.Type != serialize.Noul {
				random.Shuffle(len(q.Options), func(a, b int) {
					q.Options[a], q.Options[b] = q.Options[b], q.Options[a]
					float[i][j][a], float[i][j][b] = float[i][j][b], float[i][j][a]
				})
			}
		}
	}
	agree(t, "shuffled options", float, answersOf(t, model, "fp32", sample), tolerance)

	t.Setenv("XDG_CACHE_HOME", dir)
	succeed(t, "eval", "--data", data, "--model", model, "--out", filepath.Join(dir, "report"))
}

func TestTokensOfGeneratedRowsEqualPythons(t *testing.T) {
	file, sample := sampleRows(t, *tokenRows)
	want := jsonLines[[]int32](t, python(t, "testdata/trainer/plain_loop.py", tinyModel, file, "--ids"))
	packer, err := readPacker(tinyTokenizer, pack.Limits{MaxLen: pack.DefaultMaxTotal})
	if err != nil || len(want) != len(sample) {
		t.Fatalf("Python packed %d of %d rows; %v", len(want), len(sample), err)
	}
	for i, row := range sample {
		if got, err := packer.Pack(row.State, row.Questions); err != nil || !slices.Equal(got.IDs, want[i]) {
			t.Fatalf("row %s: got %v and %v, want %v", row.ID, got.IDs, err, want[i])
		}
	}
}

func TestTinyModelRunsOfflineClosedLoopAndOnPolicy(t *testing.T) {
	peers.ONNXRuntime(t)
	dir := t.TempDir()
	t.Setenv("XDG_CACHE_HOME", dir)
	data, report := filepath.Join(dir, "data"), filepath.Join(dir, "report")
	succeed(t, "generate", "--rows", "30", "--policy", tinyModel, "--workers", "1", "--out", data)
	file, _ := sampleRows(t, "100")
	succeed(t, "eval", "--data", file, "--split", "train", "--model", tinyModel, "--closed-loop", "2", "--out", report)
	if text, err := os.ReadFile(filepath.Join(report, "report.json")); err != nil || !strings.Contains(string(text), `"closed_loop"`) {
		t.Errorf("the report has no closed-loop results: %v", err)
	}
}

// BenchmarkEvalAgainstPython times the whole of eval, and a plain Python loop less its start-up, with the tiny model
// on the same rows. Both may use every core.
func BenchmarkEvalAgainstPython(b *testing.B) {
	peers.ONNXRuntime(b)
	dir := b.TempDir()
	// Other processes make the rows, so that a profile shows eval alone.
	program := buildProgram(b)
	outputOf(b, exec.CommandContext(b.Context(), program, "generate", "--rows", "2000", "--out", filepath.Join(dir, "data")))
	outputOf(b, exec.CommandContext(b.Context(), program, "export", filepath.Join(dir, "data"), "--out", filepath.Join(dir, "rows")))
	file := filepath.Join(dir, "rows", "train.jsonl")
	loop := func(file string) (rows int, took time.Duration) {
		start := time.Now()
		output := outputOf(b, exec.CommandContext(b.Context(), peers.Python(b), "testdata/trainer/plain_loop.py", tinyModel, file))
		return strings.Count(output, "\n"), time.Since(start)
	}
	count, took := loop(file)
	_, startUp := loop(os.DevNull)
	args := []string{"eval", "--data", file, "--split", "train", "--model", tinyModel, "--no-cache", "--out", filepath.Join(dir, "report")}
	for b.Loop() {
		var log strings.Builder
		if execute(b.Context(), args, &log, &log) != exitDone {
			b.Fatal(&log)
		}
	}
	ours, pythons := float64(count*b.N)/b.Elapsed().Seconds(), float64(count)/(took-startUp).Seconds()
	b.ReportMetric(ours, "rows/s")
	b.ReportMetric(pythons, "python-rows/s")
	b.ReportMetric(ours/pythons, "speedup")
}

func buildProgram(t testing.TB) string {
	program := filepath.Join(t.TempDir(), "genclass-sim")
	outputOf(t, exec.CommandContext(t.Context(), "go", "build", "-o", program, "."))
	return program
}

func python(t *testing.T, args ...string) *exec.Cmd {
	// Go's test cache knows only the files that this process looks at.
	for _, dir := range []string{"../../training/python", "testdata/trainer"} {
		if _, err := os.ReadDir(dir); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), peers.Python(t), args...)
	cmd.Env = append(os.Environ(), "PYTHONPATH=../../training/python", "OMP_NUM_THREADS=1")
	return cmd
}

func outputOf(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var log strings.Builder
	cmd.Stderr = &log
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &log)
	}
	return string(output)
}

func jsonLines[T any](t *testing.T, cmd *exec.Cmd) (values []T) {
	t.Helper()
	for line := range strings.Lines(outputOf(t, cmd)) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatal(err)
		}
		values = append(values, value)
	}
	return values
}

func interruptAtCheckpoint(t *testing.T, trainer *exec.Cmd) {
	t.Helper()
	stderr, err := trainer.StderrPipe()
	if err == nil {
		err = trainer.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	var log []string
	for lines := bufio.NewScanner(stderr); lines.Scan(); {
		if log = append(log, lines.Text()); strings.HasPrefix(lines.Text(), "step ") {
			_ = trainer.Process.Kill() // If it has ended already, Wait says so.
		}
	}
	if _ = trainer.Wait(); trainer.ProcessState.Exited() {
		t.Fatalf("the trainer ended by itself:\n%s", strings.Join(log, "\n"))
	}
}

// sampleRows generates rows that no model here was trained on, and returns them with their file.
func sampleRows(t *testing.T, n string) (file string, sample []rows.Row) {
	t.Helper()
	text := succeed(t, "stream", "--rows", n, "--seed", "2")
	for line := range strings.Lines(text) {
		row, err := rows.Parse([]byte(line))
		if err != nil {
			t.Fatal(err)
		}
		sample = append(sample, row)
	}
	file = filepath.Join(t.TempDir(), "rows.jsonl")
	if err := os.WriteFile(file, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return file, sample
}

func answersOf(t *testing.T, dir, variant string, sample []rows.Row) [][]serialize.Answer {
	t.Helper()
	model, err := eval.Open(dir, eval.OpenOptions{ONNX: onnx.Options{Variant: variant, NoCache: true}})
	if err != nil {
		t.Fatal(err)
	}
	defer model.Close()
	decider, err := model.Decider()
	answers := make([][]serialize.Answer, len(sample))
	for i := 0; err == nil && i < len(sample); i++ {
		answers[i], err = decider.Decide(t.Context(), runtime.Situation{State: sample[i].State, Questions: sample[i].Questions})
	}
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func agree(t *testing.T, what string, a, b [][]serialize.Answer, limit float64) {
	t.Helper()
	x, y := slices.Concat(slices.Concat(a...)...), slices.Concat(slices.Concat(b...)...)
	if len(x) != len(y) {
		t.Fatalf("%s: %d and %d probabilities", what, len(x), len(y))
	}
	worst := 0.0
	for i := range x {
		worst = max(worst, math.Abs(x[i]-y[i]))
	}
	if t.Logf("%s: %d rows differ by at most %.1e", what, len(a), worst); worst > limit {
		t.Errorf("%s: the limit is %v", what, limit)
	}
}
