package datasets_test

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/draw/drawtest"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/datasets/stats"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

func order(total, partRows int) datasets.Order {
	return datasets.Order{
		Job:     draw.Job{Source: drawtest.Source{}, Layout: draw.Layout{Seed: 7, Rows: total, PartRows: partRows}},
		Origin:  datasets.Origin{GeneratorVersion: 1, Recipe: json.RawMessage(`{"label":"soft","futures":{"max":16}}`)},
		Formats: []rowfile.Format{rowfile.Parquet, rowfile.JSONL, rowfile.JSONLZstd},
	}
}

func generate(t testing.TB, dir string, o datasets.Order) datasets.Outcome {
	t.Helper()
	outcome, err := datasets.Generate(t.Context(), dir, o)
	must(t, err)
	return outcome
}

func generated(t testing.TB, o datasets.Order) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "data")
	generate(t, dir, o)
	return dir
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t testing.TB, err error, fragment string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), fragment) {
		t.Errorf("got the error %v, want one with %q", err, fragment)
	}
}

// checksums maps every file under dir to its SHA-256.
func checksums(t testing.TB, dir string) map[string]string {
	t.Helper()
	sums := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(filepath.Join(dir, path))
		sums[path] = fmt.Sprintf("%x", sha256.Sum256(data))
		return err
	}))
	return sums
}

func wantFiles(t testing.TB, dir string, want map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, checksums(t, dir)); diff != "" {
		t.Errorf("the files differ (-want +got):\n%s", diff)
	}
}

// This is also the test for the race detector. The simulator's scenarios are few, and the made-up ones fill several
// blocks and parts.
func TestWorkersNeverChangeAByte(t *testing.T) {
	simulated, err := datasets.NewOrder(order(150, 100).Job, recipe.Default(), counterfactual.Options{}, "")
	must(t, err)
	for _, o := range []datasets.Order{simulated, order(2100, 2000)} {
		o.Workers = 1
		want := checksums(t, generated(t, o))
		for _, o.Workers = range []int{2, 64} {
			wantFiles(t, generated(t, o), want)
		}
	}
}

// The parts are large enough for train to have several blocks.
func TestEveryWayToADatasetGivesTheSameBytes(t *testing.T) {
	whole := order(8200, 4000)
	whole.Workers = 1
	want := checksums(t, generated(t, whole))

	for name, build := range map[string]func(t *testing.T, dir string, o datasets.Order){
		"64 workers": func(t *testing.T, dir string, o datasets.Order) { o.Workers = 64; generate(t, dir, o) },
		"extended": func(t *testing.T, dir string, o datasets.Order) {
			generate(t, dir, order(4100, 4000))
			if got := generate(t, dir, o); got.Kept != 4000 || got.Made != 4200 {
				t.Errorf("kept %d rows and made %d", got.Kept, got.Made)
			}
		},
		"4 shards at once, one of them idle": func(t *testing.T, dir string, o datasets.Order) {
			errs := make(chan error)
			for i := range 4 {
				o.Shard = draw.Shard{Index: i, Count: 4}
				go func(o datasets.Order) { _, err := datasets.Generate(t.Context(), dir, o); errs <- err }(o)
			}
			must(t, errors.Join(<-errs, <-errs, <-errs, <-errs))
			_, err := datasets.Merge(t.Context(), dir)
			must(t, err)
		},
		"interrupted": func(t *testing.T, dir string, o datasets.Order) {
			interrupt(t, dir, o, 6500)
			_, err := datasets.Open(dir)
			wantError(t, err, "is unfinished")
			if got := generate(t, dir, o); got.Kept != 4000 {
				t.Errorf("kept %d rows", got.Kept)
			}
		},
		"a file deleted and one cut short": func(t *testing.T, dir string, o datasets.Order) {
			generate(t, dir, o)
			must(t, os.Remove(filepath.Join(dir, "data/dev-00000.jsonl")))
			must(t, os.Truncate(filepath.Join(dir, "data/train-00002.parquet"), 100))
			generate(t, dir, o)
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			build(t, dir, whole)
			wantFiles(t, dir, want)
		})
	}
}

func interrupt(t *testing.T, dir string, o datasets.Order, after int) {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	o.Progress = func(done, _ int) {
		if done >= after {
			cancel()
		}
	}
	if _, err := datasets.Generate(ctx, dir, o); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want an interruption", err)
	}
	for path := range checksums(t, dir) {
		if strings.HasSuffix(path, ".tmp") {
			t.Errorf("%s was left behind", path)
		}
	}
}

func TestManifestDescribesTheFilesInEveryFormat(t *testing.T) {
	o, dir := order(2600, 2000), t.TempDir()
	manifest, sums := generate(t, dir, o).Manifest, checksums(t, dir)
	want, err := o.Digest(t.Context())
	must(t, err)
	var summary stats.Summary
	must(t, json.Unmarshal([]byte(content(t, dir, "stats.json")), &summary))
	var scenarios int64
	for range draw.Scenarios(t.Context(), o.Job, o.Parts(o.Shard), func(rows.Row) bool { return true }) {
		scenarios++
	}
	if summary.Rows != 2600 || summary.Simulation.Scenarios != scenarios {
		t.Errorf("the statistics count %d rows and %d scenarios, want 2600 and %d", summary.Rows, summary.Simulation.Scenarios, scenarios)
	}
	digests := map[rowfile.Format]draw.Digest{}
	for _, file := range manifest.Files {
		digest, count := digests[file.Format], 0
		for _, entry := range entries(t, filepath.Join(dir, file.Path), file.Split) {
			digest.Add(draw.DigestOf(entry.JSON))
			count++
		}
		if digests[file.Format] = digest; count != file.Rows || sums[file.Path] != file.SHA256 {
			t.Errorf("%+v has %d rows and the checksum %s", file, count, sums[file.Path])
		}
	}
	for _, format := range o.Formats {
		if digests[format] != want || manifest.Digest != want {
			t.Errorf("%s has the digest %s and the manifest %s, want %s", format, digests[format], manifest.Digest, want)
		}
	}
}

func TestRefusalsNameTheCauseAndChangeNothing(t *testing.T) {
	dir := generated(t, order(150, 100))
	before := checksums(t, dir)
	for fragment, change := range map[string]func(*datasets.Order){
		"seed 7, not 9":                 func(o *datasets.Order) { o.Seed = 9 },
		"part_rows 100, not 50":         func(o *datasets.Order) { o.PartRows = 50 },
		"recipe.futures.max 16, not 8":  func(o *datasets.Order) { o.Origin.Recipe = []byte(`{"label":"soft","futures":{"max":8}}`) },
		"generator version 1":           func(o *datasets.Order) { o.Origin.GeneratorVersion = 2 },
		`policy.model unset, not "abc"`: func(o *datasets.Order) { o.Origin.Policy = &datasets.Policy{Model: "abc"} },
		"unlabeled false, not true":     func(o *datasets.Order) { o.Origin.Unlabeled = true },
		`not ["parquet"]`:               func(o *datasets.Order) { o.Formats = o.Formats[:1] },
		"pass --rows 150 or more":       func(o *datasets.Order) { o.Rows = 149 },
		"at least 1":                    func(o *datasets.Order) { o.Rows = -1 },
	} {
		o := order(150, 100)
		change(&o)
		_, err := datasets.Generate(t.Context(), dir, o)
		wantError(t, err, fragment)
		wantFiles(t, dir, before)
	}
}

func TestOtherPeoplesDirectoriesAreLeftAlone(t *testing.T) {
	for _, path := range []string{"notes.txt", "data/train-00000.parquet", "parts/engine.txt"} {
		dir := t.TempDir()
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, path)), 0o777))
		must(t, os.WriteFile(filepath.Join(dir, path), []byte("mine"), 0o666))
		before := checksums(t, dir)
		_, err := datasets.Generate(t.Context(), dir, order(10, 10))
		wantError(t, err, "holds other files")
		_, err = datasets.Generate(t.Context(), filepath.Join(dir, path, "below a file"), order(10, 10))
		wantError(t, err, "cannot write")
		_, err = datasets.Merge(t.Context(), dir)
		wantError(t, err, "no parts to merge")
		wantFiles(t, dir, before)
	}
}

func TestASecondRunOnTheSamePartsIsRefused(t *testing.T) {
	dir, first, tried := t.TempDir(), order(300, 100), false
	first.Progress = func(int, int) {
		if !tried {
			tried = true
			second := order(300, 100)
			second.Shard = draw.Shard{Index: 2, Count: 3}
			_, err := datasets.Generate(t.Context(), dir, second)
			wantError(t, err, "another process is writing part 2")
		}
	}
	generate(t, dir, first)
	wantFiles(t, dir, checksums(t, generated(t, order(300, 100))))
}

func TestMergeNamesTheMissingParts(t *testing.T) {
	dir, o := t.TempDir(), order(60, 10)
	o.Shard = draw.Shard{Index: 1, Count: 4}
	generate(t, dir, o)
	_, err := datasets.Merge(t.Context(), dir)
	wantError(t, err, "lacks 4 of its 6 parts: 0, 2-4")
}

func TestAnExtensionCanBeCalledOff(t *testing.T) {
	dir := generated(t, order(100, 1000))
	before := entries(t, dir)
	interrupt(t, dir, order(5000, 1000), 500)
	if !slices.EqualFunc(entries(t, dir), before, sameJSON) {
		t.Error("the dataset changed before any new part was finished")
	}
	// What a kill between a part's files and its receipt leaves.
	for _, stray := range []string{"data/train-00001.parquet", "parts/dev-00001.parquet.tmp"} {
		must(t, os.WriteFile(filepath.Join(dir, stray), nil, 0o666))
	}
	generate(t, dir, order(100, 1000))
	if strays, _ := filepath.Glob(filepath.Join(dir, "*/*-00001.*")); strays != nil {
		t.Errorf("%v were left behind", strays)
	}
}

func TestAnEditedCardIsKept(t *testing.T) {
	dir := generated(t, order(10, 100))
	card := filepath.Join(dir, "README.md")
	must(t, os.WriteFile(card, []byte("mine"), 0o666))
	generate(t, dir, order(20, 100))
	if text, _ := os.ReadFile(card); string(text) != "mine" {
		t.Errorf("the card now says %q", text)
	}
}

// BenchmarkGenerate measures storage alone, since the scenarios cost almost nothing.
func BenchmarkGenerate(b *testing.B) {
	for _, format := range order(1, 1).Formats {
		b.Run(string(format), func(b *testing.B) {
			o := order(b.N, draw.DefaultPartRows)
			o.Formats = []rowfile.Format{format}
			b.ReportAllocs()
			generated(b, o)
		})
	}
}
