package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/serialize/pack"
)

const (
	tinyModel     = "../../examples/tiny-model"
	tinyTokenizer = tinyModel + "/tokenizer.json"
)

func TestPackSelectsRowsAndNamesMistakes(t *testing.T) {
	data := filepath.Join(t.TempDir(), "rows.jsonl")
	const rest = `"family":"f/ask","state":{"app":"Shop"},"questions":{"q":{"type":"noul","instructions":"Busy?"}},"labels":{},"meta":{}}` + "\n"
	lines := `{"id":"row-1","split":"train",` + rest + `{"id":"row-2","split":"dev",` + rest + `{"id":"row-3","split":"dev",` + rest
	if err := os.WriteFile(data, []byte(lines), 0o666); err != nil {
		t.Fatal(err)
	}
	got := invoke(t, "pack", "--data", data, "--text", "--split", "Validation", "--rows", "1")
	if got.code != exitDone || strings.Count(got.stdout, "row-") != 1 || !strings.Contains(got.stdout, "row-2") || !strings.Contains(got.stdout, "app: Shop") {
		t.Errorf("got %+v, want the text of row-2 alone", got)
	}
	for _, test := range []struct {
		flags []string
		code  int
		want  string
	}{
		{nil, exitUsage, "[tokenizer text] is required"},
		{[]string{"--text", "--split", "holdout"}, exitUsage, "--split"},
		{[]string{"--tokenizer", data}, exitFailed, "not the tokenizer.json"},
		{[]string{"--tokenizer", tinyTokenizer, "--max-len", "5"}, exitFailed, "row row-1: max_tokens_exceeded"},
	} {
		if got := invoke(t, append([]string{"pack", "--data", data}, test.flags...)...); got.code != test.code || !strings.Contains(got.stderr, test.want) {
			t.Errorf("%v: got %+v, want %q", test.flags, got, test.want)
		}
	}
}

// BenchmarkPack renders, tokenizes and packs generated rows on one core.
func BenchmarkPack(b *testing.B) {
	packer, err := readPacker(tinyTokenizer, pack.Limits{MaxLen: pack.DefaultMaxTotal})
	if err != nil {
		b.Fatal(err)
	}
	generator, err := counterfactual.New(recipe.Default(), counterfactual.Options{})
	if err != nil {
		b.Fatal(err)
	}
	var sample []rows.Row
	for seed := uint64(0); len(sample) < 1000; seed++ {
		scenario, err := generator.Scenario(b.Context(), seed)
		if err != nil {
			b.Fatal(err)
		}
		sample = append(sample, scenario.Rows...)
	}
	tokens := 0
	for i := 0; b.Loop(); i++ {
		row := &sample[i%len(sample)]
		sequence, err := packer.Pack(row.State, row.Questions)
		if err != nil {
			b.Fatal(err)
		}
		tokens += len(sequence.IDs)
	}
	b.ReportMetric(float64(tokens)/b.Elapsed().Seconds(), "tokens/s")
}
