package main

import (
	"context"
	"io"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/internal/peers"
	"github.com/genclass-dev/genclass-sim/rows"
)

// succeed runs a command line that must exit 0, and returns its standard output.
func succeed(t *testing.T, args ...string) string {
	t.Helper()
	got := invoke(t, args...)
	if got.code != exitDone {
		t.Fatalf("%v exited %d: %s", args, got.code, got.stderr)
	}
	return got.stdout
}

// generateInto makes a dataset in a new directory.
func generateInto(t *testing.T, flags ...string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "data")
	succeed(t, append([]string{"generate", "--out", dir}, flags...)...)
	return dir
}

func filesUnder(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		files[path] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestWorkersAndEngineNeverChangeAByte(t *testing.T) {
	flags := []string{"--rows", "120", "--part-rows", "70", "--format", "Parquet,jsonl,jsonl.zst"}
	want := filesUnder(t, generateInto(t, append(flags, "--workers", "1")...))
	for _, extra := range []string{"--workers=2", "--workers=64", "--engine=Replay"} {
		if !maps.Equal(filesUnder(t, generateInto(t, append(flags, extra)...)), want) {
			t.Errorf("%s changed the files", extra)
		}
	}
}

func TestEveryOutletGivesTheSameRows(t *testing.T) {
	var library []byte
	for row, err := range sim.Rows(t.Context(), sim.Options{Seed: 1, Rows: 100}) {
		if err != nil {
			t.Fatal(err)
		}
		library = append(rows.AppendJSON(library, &row), '\n')
	}
	if succeed(t, "stream", "--rows", "100") != string(library) {
		t.Error("stream and the library differ")
	}
	dir, out := generateInto(t, "--rows", "100"), t.TempDir()
	succeed(t, "export", dir, "--out", out)
	exported := strings.Join(slices.Collect(maps.Values(filesUnder(t, out))), "")
	if !slices.Equal(slices.Sorted(strings.Lines(exported)), slices.Sorted(strings.Lines(string(library)))) {
		t.Error("export and the library differ")
	}

	digest := strings.TrimSpace(succeed(t, "digest", "--rows", "100"))
	if !strings.Contains(filesUnder(t, dir)["manifest.json"], `"digest": "`+digest+`"`) {
		t.Errorf("the manifest lacks the digest %s", digest)
	}
	succeed(t, "digest", "--rows", "100", "--expect", digest)
	if got := invoke(t, "digest", "--rows", "99", "--expect", digest); got.code != exitFailed {
		t.Errorf("another digest gave %+v", got)
	}
}

func TestMergeSuggestsACommandThatWorks(t *testing.T) {
	flags := []string{"--rows", "50", "--part-rows", "20", "--seed", "9", "--unlabeled", "--format", "jsonl,parquet"}
	dir := generateInto(t, append(flags, "--shard", "1/2")...)
	got := invoke(t, "merge", dir)
	_, suggested, found := strings.Cut(got.stderr, "\n  genclass-sim ")
	if got.code != exitFailed || !found || !strings.Contains(got.stderr, "parts: 0, 2") {
		t.Fatalf("got %+v", got)
	}
	suggested, _, _ = strings.Cut(suggested, "\n")
	succeed(t, strings.Fields(suggested)...)
	succeed(t, "merge", dir)
	if !maps.Equal(filesUnder(t, dir), filesUnder(t, generateInto(t, flags...))) {
		t.Error("the dataset differs from one made in one go")
	}
}

func TestAPolicyIsPartOfTheDataset(t *testing.T) {
	model := filepath.Join(t.TempDir(), "model")
	succeed(t, "train", "--data", generateInto(t, "--rows", "150"), "--out", model)
	opened, err := eval.Open(model, eval.OpenOptions{})
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Close()
	dir := generateInto(t, "--rows", "30", "--policy", model)
	if !strings.Contains(filesUnder(t, dir)["manifest.json"], opened.Hash()) {
		t.Error("the manifest lacks the model's hash")
	}
	if got := invoke(t, "generate", "--rows", "30", "--out", dir); got.code != exitFailed || !strings.Contains(got.stderr, "policy.model") {
		t.Errorf("resuming without the model gave %+v", got)
	}
}

func TestWrongUsageOfGenerateWritesNothing(t *testing.T) {
	for flags, fragment := range map[string]string{
		"--seed 1":                 `"rows" not set`,
		"--rows 0":                 "at least 1",
		"--rows -5":                "positive",
		"--rows 500M":              "another seed",
		"--rows 5 --format csv":    `unknown format "csv"`,
		"--rows 5 --engine warp":   `unknown engine "warp"`,
		"--rows 5 --seed 67108864": "out of range",
		"--rows 5 --shard 4/4":     "no shard 4/4",
		"--rows 5 --shard 0/0":     "want I/N",
		"--rows 5 --part-rows 0":   "cannot hold 0 rows",
	} {
		dir := filepath.Join(t.TempDir(), "data")
		got := invoke(t, append([]string{"generate", "--out", dir}, strings.Fields(flags)...)...)
		if _, err := os.Stat(dir); got.code != exitUsage || !strings.Contains(got.stderr, fragment) || err == nil {
			t.Errorf("%s gave %+v, want exit code 2, %q and no directory", flags, got, fragment)
		}
	}
}

func TestAnInterruptedRunSaysHowToGoOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var stderr strings.Builder
	code := execute(ctx, []string{"generate", "--rows", "1M", "--out", t.TempDir()}, io.Discard, &stderr)
	if code != exitFailed || !strings.Contains(stderr.String(), "run the same command again") {
		t.Errorf("exited %d with %q", code, &stderr)
	}
}

func TestStreamEndsQuietlyWithItsReader(t *testing.T) {
	for format := range streamFormats {
		reader, writer, err := os.Pipe()
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			_, _ = reader.Read(make([]byte, 100))
			reader.Close()
		}()
		var stderr strings.Builder
		if code := execute(t.Context(), []string{"stream", "--rows", "1M", "--format", format}, writer, &stderr); code != exitDone || stderr.Len() > 0 {
			t.Errorf("%s exited %d with %q", format, code, &stderr)
		}
		writer.Close()
	}
}

// A trainer that has had enough may stop reading, end the process and wait for it.
func TestStreamCanBeEndedWhileItsReaderIsIdle(t *testing.T) {
	reader, writer := io.Pipe()
	defer reader.Close()
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		_, _ = reader.Read(make([]byte, 100))
		cancel()
	}()
	var stderr strings.Builder
	if code := execute(ctx, []string{"stream", "--rows", "1M"}, writer, &stderr); code != exitFailed || !strings.Contains(stderr.String(), "interrupted") {
		t.Errorf("exited %d with %q", code, &stderr)
	}
}

func TestPythonToolsAgreeWithTheJSONL(t *testing.T) {
	python, flags := peers.Python(t), []string{"--rows", "500", "--part-rows", "300"}
	dir := generateInto(t, append(flags, "--format", "parquet,jsonl")...)
	stream := filepath.Join(t.TempDir(), "rows.arrows")
	if err := os.WriteFile(stream, []byte(succeed(t, append([]string{"stream", "--format", "arrow"}, flags...)...)), 0o666); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), python, "testdata/read_dataset.py", dir, stream, generateInto(t, append(flags, "--format", "jsonl.zst")...))
	cmd.Env, cmd.Stderr = append(os.Environ(), "HF_HUB_OFFLINE=1", "HF_HOME="+t.TempDir()), &stderr
	printed, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &stderr)
	}
	if digest := strings.TrimSpace(string(printed)); !strings.Contains(filesUnder(t, dir)["manifest.json"], `"`+digest+`"`) {
		t.Errorf("Python finds the digest %q, which the manifest lacks", digest)
	}
}
