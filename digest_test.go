package sim_test

import (
	"fmt"
	"testing"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/rows"
)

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
	if golden.Check(t, path, got); t.Failed() {
		t.Log("If the rows were meant to change, raise counterfactual.Version in the same commit.")
	}
}
