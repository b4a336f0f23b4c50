package verify

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/rows/rowstest"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
	"github.com/genclass-dev/genclass-sim/serialize/tokenizer"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func generate(t testing.TB, count int, formats ...rowfile.Format) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "data")
	must(datasets.Generate(t.Context(), dir, datasets.Order{
		Job:    draw.Job{Source: rowstest.Source{}, Layout: draw.Layout{Seed: 1, Rows: count, PartRows: count / 2}},
		Origin: datasets.Origin{Recipe: []byte("{}")}, Formats: formats,
	}))
	return dir
}

func remake(ctx context.Context, r rows.Row) (rows.Row, error) {
	scenario, err := rowstest.Source{}.Scenario(ctx, r.Meta.Seed)
	return scenario.Rows[r.Meta.Decision], err
}

func run(t testing.TB, path string, o Options) *Report {
	return must(Run(t.Context(), must(datasets.Open(path)), o))
}

func write(t *testing.T, path string, data []byte) {
	t.Helper()
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
}

func rowFile(t *testing.T, all ...rows.Row) string {
	t.Helper()
	var text []byte
	for _, r := range all {
		text = append(rows.AppendJSON(text, &r), '\n')
	}
	path := filepath.Join(t.TempDir(), "rows.jsonl")
	write(t, path, text)
	return path
}

// expect checks that the faults are exactly those that begin with these words, in order.
func expect(t *testing.T, report *Report, want ...string) {
	t.Helper()
	var got []string
	for _, check := range report.Checks {
		for _, fault := range check.Faults {
			got = append(got, fault.Rule)
		}
	}
	if !slices.EqualFunc(got, want, strings.HasPrefix) || report.OK != (len(want) == 0) {
		t.Errorf("ok is %v with faults %q, want %q", report.OK, got, want)
	}
}

func TestSoundDatasetPassesEveryCheck(t *testing.T) {
	report := run(t, generate(t, 80, rowfile.Parquet, rowfile.JSONL, rowfile.JSONLZstd), Options{Sample: 10, Remake: remake, Rule: rows.SoftRule})
	for _, check := range report.Checks {
		if check.Status != Passed {
			t.Errorf("%+v", check)
		}
	}
	if !report.OK || report.Rows != 80 || len(report.Checks) != 5 {
		t.Errorf("%+v", report)
	}
}

func TestDamageIsCaught(t *testing.T) {
	const checksum, digest = "a file does not match its checksum", "the rows are not those"
	edit := func(t *testing.T, path string, change func([]byte) []byte) {
		write(t, path, change(must(os.ReadFile(path))))
	}
	replace := func(old, new string) func(*testing.T, string) {
		return func(t *testing.T, data string) {
			edit(t, data+"/train-00000.jsonl", func(b []byte) []byte { return bytes.Replace(b, []byte(old), []byte(new), 1) })
		}
	}
	for name, c := range map[string]struct {
		formats []rowfile.Format
		damage  func(t *testing.T, data string)
		want    []string
	}{
		"a flipped byte of Parquet": {[]rowfile.Format{rowfile.Parquet}, func(t *testing.T, data string) {
			edit(t, data+"/train-00001.parquet", func(b []byte) []byte { b[len(b)/4] ^= 1; return b })
		}, []string{checksum, "a row cannot be read"}},
		"a flipped byte of text": {nil, replace("answered 200", "answered 201"),
			[]string{checksum, digest, "a row differs from its re-simulation in its state"}},
		"a flipped byte in the second format": {[]rowfile.Format{rowfile.Parquet, rowfile.JSONL}, replace("answered 200", "answered 201"),
			[]string{checksum, digest}},
		"a missing part": {nil, func(_ *testing.T, data string) { must(0, os.Remove(data+"/dev-00001.jsonl")) },
			[]string{"a file is missing", "a row cannot be read"}},
		"a stray file": {nil, func(t *testing.T, data string) { write(t, data+"/train-00009.jsonl", nil) },
			[]string{"a file among the rows is not in the manifest"}},
		"an edited label": {nil, replace(`"label":"stale"`, `"label":"slow"`),
			[]string{checksum, "the diagnosis label is not", digest, "a row differs from its re-simulation in its labels"}},
		"a row moved between splits": {nil, replace(`"split":"train"`, `"split":"test"`), []string{
			checksum, digest, "a row is in the file of another split", "one scenario is in two splits", "a row differs",
		}},
	} {
		t.Run(name, func(t *testing.T) {
			if c.formats == nil {
				c.formats = []rowfile.Format{rowfile.JSONL}
			}
			dir := generate(t, 80, c.formats...)
			c.damage(t, filepath.Join(dir, "data"))
			expect(t, run(t, dir, Options{Sample: 80, Remake: remake}), c.want...)
		})
	}
}

func TestLeaksBetweenSplitsAreCaught(t *testing.T) {
	row := func(seed uint64) rows.Row {
		return rowstest.Decision(seed, 0, vocab.Expected, []float64{1}, []float64{2})
	}
	for want, leak := range map[string]func(train, test *rows.Row){
		"an id occurs twice":                 func(train, test *rows.Row) { *test = *train },
		"one input is in two splits":         func(train, test *rows.Row) { test.State = train.State },
		"a held-out domain occurs in train":  func(train, test *rows.Row) { train.Meta.Domain = test.Meta.Domain },
		"a held-out family occurs in train":  func(_, test *rows.Row) { test.Meta.HeldOut = []string{"family"} },
		"a held-out feature occurs in train": func(_, test *rows.Row) { test.Meta.HeldOut = []string{"feature"} },
	} {
		train, test := row(0), row(3)
		leak(&train, &test)
		expect(t, run(t, rowFile(t, test, train), Options{}), want)
	}
	test := row(3)
	test.Meta.HeldOut, test.Meta.Features = []string{"feature"}, []string{"chat", "search"}
	expect(t, run(t, rowFile(t, row(0), test), Options{}))
	expect(t, run(t, rowFile(t), Options{}), "there are no rows")
}

func TestLongStatesAreCaught(t *testing.T) {
	// Without merges a token is a byte, so states of a few hundred bytes pass and those with a timeline do not.
	vocabulary := map[string]int{}
	for r := rune(33); r < 324; r++ {
		vocabulary[string(r)] = len(vocabulary)
	}
	for _, marker := range strings.Fields("[CLS] [SEP] [Q] [O] [L] [T] [F]") {
		vocabulary[marker] = len(vocabulary)
	}
	packer := must(pack.New(must(tokenizer.Parse(fmt.Appendf(nil,
		`{"pre_tokenizer": {"type": "ByteLevel"}, "model": {"type": "BPE", "merges": [], "vocab": %s}}`, must(json.Marshal(vocabulary))))), pack.Limits{}))
	expect(t, run(t, rowFile(t, rowstest.Decision(0, 0, vocab.Stale, []float64{1}, []float64{2})), Options{Packer: packer}))
	expect(t, run(t, generate(t, 8, rowfile.JSONL), Options{Packer: packer}), "a state has more than 1000 tokens")
}

func TestSimulatorFailureIsAFault(t *testing.T) {
	refuse := func(context.Context, rows.Row) (rows.Row, error) { return rows.Row{}, errors.New("no such decision") }
	expect(t, run(t, generate(t, 8, rowfile.JSONL), Options{Sample: 2, Remake: refuse}), "the simulator cannot make a row again")
}

func TestRepeatsAreFoundAfterSpilling(t *testing.T) {
	t.Setenv("TMPDIR", t.TempDir())
	var s sightings
	for i := range uint32(3000) {
		must(0, s.add(sighting{key: key{0, uint64(i % 2998)}, line: i}))
	}
	var found []uint32
	must(0, s.eachRepeat(func(earlier, later sighting) { found = append(found, earlier.line, later.line) }))
	if s.file == nil || !slices.Equal(found, []uint32{0, 2998, 1, 2999}) {
		t.Errorf("spilled to %v and found %v", s.file, found)
	}
	s.close()
	if left := must(os.ReadDir(os.TempDir())); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

func TestRelabelling(t *testing.T) {
	// Discarding really gains 3. The first row knows it, the second sees it only in its fourth future, the third never.
	passive := []float64{4, 4, 4, 4}
	path := rowFile(t,
		rowstest.Decision(0, 0, vocab.Stale, passive, []float64{1, 1, 1, 1}),
		rowstest.Decision(0, 1, vocab.Stale, passive, []float64{4, 4, 4, 0}),
		rowstest.Decision(0, 2, vocab.Stale, passive, []float64{5, 5, 5, 5}))
	r := run(t, path, Options{Sample: 10, Relabel: func(context.Context, rows.Row) (*rows.Outcome, error) {
		return rows.NewOutcome([]vocab.Action{vocab.Apply, vocab.Discard}, [][]float64{{4, 4}, {1, 1}}), nil
	}}).Relabelled
	if r.Futures != 2 || r.All != (Agreement{3, 2, 1}) || r.Clear != (Agreement{1, 1, 1}) || r.Triggers[vocab.Mutation] != r.All {
		t.Errorf("%+v", r)
	}
	if bias := r.Bias[vocab.Discard]; bias.Mean != -2 || math.Abs(bias.SE-2/math.Sqrt(3)) > 1e-9 || math.Abs(bias.FirstThree+7.0/3) > 1e-9 {
		t.Errorf("%+v", bias)
	}
	if got := fmt.Sprint(r.Worst); got != "[{sim-0-d2 apply discard 4 2.75}]" {
		t.Error(got)
	}
}

func BenchmarkRun(b *testing.B) {
	const count = 20_000
	dir := generate(b, count, rowfile.Parquet)
	for b.Loop() {
		run(b, dir, Options{})
	}
	b.ReportMetric(count*float64(b.N)/b.Elapsed().Seconds(), "rows/s")
}
