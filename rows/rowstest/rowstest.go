// Package rowstest makes up rows that keep every row rule, to test readers without a simulator.
package rowstest

import (
	"context"
	"fmt"
	"math/rand/v2"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Decision is a mutation row of scenario seed. The costs are those of apply, discard and defer, by future.
func Decision(seed uint64, decision int, diagnosis vocab.Diagnosis, costs ...[]float64) rows.Row {
	split := [...]rows.Split{rows.Train, rows.Train, rows.Dev, rows.Test}[seed%4]
	actions := vocab.Mutation.Actions()[:len(costs)]
	outcome := rows.NewOutcome(actions, costs)
	what := choice(vocab.DiagnosisQuestion, "What is happening here?", vocab.Diagnoses())
	r := rows.Row{
		ID: fmt.Sprintf("sim-%d-d%d", seed, decision), Split: split, Family: "search/mutation",
		State: serialize.State{
			{Key: "app", Text: "Café " + string(split)},
			{Key: "trigger", Text: fmt.Sprintf("A write to search.results (#%d) is proposed.", decision)},
			{Key: "facts", Lines: []string{`The user typed "rea" 1.80s ago.`}},
			{Key: "in_flight", Text: "none"}, {Key: "timeline", Text: "none"}, {Key: "state", Text: "none"}, {Key: "stats", Text: "none"},
		},
		Questions: []serialize.Question{what, choice(vocab.ActionQuestion, "What should the runtime do with this write?", actions)},
		Labels: []serialize.Label{
			serialize.HardLabel(what, what.Index(string(diagnosis))), {ID: vocab.ActionQuestion, Dist: outcome.SoftLabel()},
		},
		Meta: rows.Meta{
			Seed: seed, Trigger: vocab.Mutation, TimeMs: 1000 * int64(decision), Budget: 2400, Decision: decision,
			Domain: "shop-" + string(split), Family: "search", Features: []string{"search"}, Patterns: []string{"search/debounce"},
			Persona: "hasty", Chaos: "calm", Weight: 1, SubjectFeature: "search", Diagnosis: diagnosis,
			Cause: "because-" + string(diagnosis), Outcome: outcome,
		},
	}
	if split != rows.Train {
		r.Meta.HeldOut = []string{"domain"}
	}
	return r
}

// Source gives four decisions a scenario, of about the size of real ones.
type Source struct{}

// Scenario is a pure function of the seed.
func (Source) Scenario(_ context.Context, seed uint64) (rows.Scenario, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	scenario := rows.Scenario{Counters: map[string]int64{"scenarios": 1}}
	for decision := range 4 {
		costs := make([][]float64, 3)
		for action := range costs {
			level := random.IntN(3) * 3
			for range 8 {
				costs[action] = append(costs[action], float64(level)+random.Float64())
			}
		}
		r := Decision(seed, decision, vocab.Diagnoses()[random.IntN(3)], costs...)
		timeline := serialize.Section{Key: "timeline"}
		for range 16 {
			timeline.Lines = append(timeline.Lines, fmt.Sprintf(
				`-%dms GET /api/items?q="rea" (#%d) answered 200 after 0.35s and wrote search.results, search.loading and more…`,
				random.IntN(9000), random.IntN(99)))
		}
		r.State[4] = timeline
		scenario.Rows = append(scenario.Rows, r)
	}
	return scenario, nil
}

func choice[Label ~string](id, instructions string, labels []Label) serialize.Question {
	q := serialize.Question{ID: id, Type: serialize.Choice, Instructions: instructions}
	for _, label := range labels {
		q.Options = append(q.Options, serialize.Option{Label: string(label)})
	}
	return q
}
