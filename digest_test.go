package sim_test

import (
	"flag"
	"fmt"
	"os"
	"testing"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/rows"
)

var update = flag.Bool("update", false, "rewrite the golden file")

// Resuming, replay and verify trust that one generator version always gives the same rows.
func TestTheRowsChangeOnlyWithTheGeneratorVersion(t *testing.T) {
	const path = "testdata/digests.txt"
	got := fmt.Sprintf("generator version %d\n", counterfactual.Version)
	for _, o := range []sim.Options{{Seed: 1, Rows: 2000}, {Seed: 2, Rows: 2000, Unlabeled: true}} {
		all, err := collect(t.Context(), o)
		if err != nil {
			t.Fatal(err)
		}
		var digest draw.Digest
		for _, row := range all {
			digest.Add(draw.DigestOf(rows.AppendJSON(nil, &row)))
		}
		got += fmt.Sprintf("%s --seed %d --rows %d --unlabeled=%t\n", digest, o.Seed, o.Rows, o.Unlabeled)
	}
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("%s pins\n%s\nbut the generator gives\n%s\nIf the rows were meant to change, raise counterfactual.Version "+
			"and run `go test . -run GeneratorVersion -update` in the same commit.", path, want, got)
	}
}
