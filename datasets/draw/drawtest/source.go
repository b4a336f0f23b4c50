// Package drawtest has a source of made-up scenarios that cost almost nothing, to test and measure storage alone.
package drawtest

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Source gives 0 to 16 rows a scenario, each of about the size of a real one.
type Source struct {
	// Before, if set, is called first. It may block or fail.
	Before func(ctx context.Context, seed uint64) error
}

// Scenario is a pure function of the seed.
func (s Source) Scenario(ctx context.Context, seed uint64) (rows.Scenario, error) {
	if s.Before != nil {
		if err := s.Before(ctx, seed); err != nil {
			return rows.Scenario{}, err
		}
	}
	random := rand.New(rand.NewPCG(seed, 0))
	split := []rows.Split{rows.Train, rows.Train, rows.Train, rows.Dev, rows.Test}[random.IntN(5)]
	scenario := rows.Scenario{Counters: map[string]int64{"scenarios": 1}}
	for decision := range random.IntN(17) {
		scenario.Rows = append(scenario.Rows, row(random, seed, split, decision))
	}
	return scenario, nil
}

func row(random *rand.Rand, seed uint64, split rows.Split, decision int) rows.Row {
	timeline := make([]string, 24)
	for i := range timeline {
		timeline[i] = fmt.Sprintf("-%dms GET /api/items/%d answered 200 and wrote \"café\" to items.list…", random.IntN(9000), random.IntN(99))
	}
	diagnosis := serialize.Question{ID: vocab.DiagnosisQuestion, Type: serialize.Choice, Instructions: "What is happening here?",
		Options: []serialize.Option{{Label: string(vocab.Expected)}, {Label: string(vocab.Stale)}}}
	r := rows.Row{
		ID: fmt.Sprintf("sim-%d-s%d", seed, decision), Split: split, Family: "search/mutation",
		State:     serialize.State{{Key: "trigger", Text: "A write is proposed."}, {Key: "timeline", Lines: timeline}},
		Questions: []serialize.Question{diagnosis},
		Labels:    []serialize.Label{serialize.HardLabel(diagnosis, 0)},
		Meta: rows.Meta{Seed: seed, Trigger: vocab.Mutation, Decision: decision, Budget: 2400, Domain: "shop", Family: "search",
			Weight: 1 + float64(random.IntN(30))/10, Diagnosis: vocab.Expected},
	}
	if decision%3 == 0 {
		return r
	}
	cost := func() []float64 { return []float64{random.Float64(), random.Float64(), 4 * random.Float64()} }
	r.ID = fmt.Sprintf("sim-%d-d%d", seed, decision)
	r.Meta.Outcome = rows.NewOutcome([]vocab.Action{vocab.Discard, vocab.Apply}, [][]float64{cost(), cost()})
	r.Questions = append(r.Questions, serialize.Question{ID: vocab.ActionQuestion, Type: serialize.Choice,
		Instructions: "What should the runtime do with this write?",
		Options:      []serialize.Option{{Label: string(vocab.Discard)}, {Label: string(vocab.Apply)}}})
	r.Labels = append(r.Labels, serialize.Label{ID: vocab.ActionQuestion, Dist: r.Meta.Outcome.SoftLabel()})
	return r
}
