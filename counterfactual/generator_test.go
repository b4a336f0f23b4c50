package counterfactual

import (
	"context"
	"errors"
	"math"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func rowsOf(t *testing.T, g *Generator, scenarios uint64) (all []rows.Row) {
	t.Helper()
	for seed := range scenarios {
		all = append(all, must(g.Scenario(t.Context(), seed)).Rows...)
	}
	if len(all) == 0 {
		t.Fatal("no rows")
	}
	return all
}

// meddler is a model that finds fault everywhere, and takes an action that depends on the text alone.
type meddler struct{}

func (meddler) Decide(_ context.Context, s runtime.Situation) (answers []serialize.Answer, _ error) {
	for _, q := range s.Questions {
		answers = append(answers, serialize.HardLabel(q, max(1, len(s.State[1].Text)%len(q.Options))).Dist)
	}
	return answers, nil
}

func TestForkEqualsReplayOnTheDefaultRecipe(t *testing.T) {
	requireEqualEngines(t, recipe.Default(), 100, 140)
}

func TestRowsCanBeRemadeWithoutTheModel(t *testing.T) {
	plain := must(New(recipe.Default(), Options{}))
	for name, policy := range map[string]*Policy{"default": nil, "on policy": {Decider: meddler{}}} {
		steered := 0
		for _, row := range rowsOf(t, must(New(recipe.Default(), Options{Policy: policy})), 40) {
			steered += min(1, len(row.Meta.Earlier))
			if again := must(plain.Remake(t.Context(), row)); !reflect.DeepEqual(again, row) {
				t.Fatalf("%s:\n  made %s\nremade %s", name, rows.AppendJSON(nil, &row), rows.AppendJSON(nil, &again))
			}
		}
		if steered == 0 {
			t.Errorf("%s: no row follows an action", name)
		}
	}
}

func TestWeightsAndLabelRuleChangeOnlyTheLabels(t *testing.T) {
	other := recipe.Default()
	other.Label, other.Weights.Errors, other.Weights.Area, other.Weights.FinalServer = recipe.Gain, 9, 0, 0.1
	a, b := rowsOf(t, must(New(recipe.Default(), Options{})), 80), rowsOf(t, must(New(other, Options{})), 80)
	sameInput := func(x, y rows.Row) bool {
		return x.ID == y.ID && reflect.DeepEqual(x.State, y.State) && reflect.DeepEqual(x.Questions, y.Questions) && x.Meta.Diagnosis == y.Meta.Diagnosis
	}
	if !slices.EqualFunc(a, b, sameInput) {
		t.Error("the ids, states, questions or diagnoses differ")
	}
	if slices.EqualFunc(a, b, func(x, y rows.Row) bool { return reflect.DeepEqual(x.Labels, y.Labels) }) {
		t.Error("the labels do not differ")
	}
}

func TestWeightsUndoTheSampling(t *testing.T) {
	quick := recipe.Default()
	quick.Futures = []int{1}
	estimated, counted := map[vocab.Trigger]float64{}, map[vocab.Trigger]float64{}
	variance := map[vocab.Trigger]float64{}
	for _, row := range rowsOf(t, must(New(quick, Options{})), 500) {
		w := row.Meta.Weight
		estimated[row.Meta.Trigger] += w
		variance[row.Meta.Trigger] += w * (w - 1)
	}
	for _, row := range rowsOf(t, must(New(quick, Options{Unlabeled: true})), 500) {
		counted[row.Meta.Trigger]++
	}
	for _, trigger := range vocab.ActingTriggers() {
		if off := math.Abs(estimated[trigger] - counted[trigger]); counted[trigger] == 0 || off > 4*math.Sqrt(variance[trigger])+3 {
			t.Errorf("%s: the weights add up to %.0f, and there were %.0f decisions", trigger, estimated[trigger], counted[trigger])
		}
	}
}

func TestFuturesComeInStages(t *testing.T) {
	used := map[int]int{}
	for _, row := range rowsOf(t, must(New(recipe.Default(), Options{})), 120) {
		if o := row.Meta.Outcome; o != nil {
			used[o.Futures()]++
			if o.Futures() == 3 && !o.PassiveBest() {
				t.Errorf("%s stopped at 3 futures with %s in the lead", row.ID, o.Best)
			}
			trigger := row.State[1].Text
			if o.Best == vocab.Retry && len(trigger) > 4 && trigger[:4] == "POST" && o.Futures() != 16 {
				t.Errorf("%s repeats a write on the word of %d futures", row.ID, o.Futures())
			}
		}
	}
	if len(used) != 3 || used[3] == 0 || used[8] == 0 || used[16] == 0 {
		t.Errorf("futures used: %v", used)
	}
}

func TestWorkersShareAGenerator(t *testing.T) {
	g := must(New(recipe.Default(), Options{}))
	want := rowsOf(t, g, 12)
	var wg sync.WaitGroup
	for range 4 {
		wg.Go(func() {
			if !reflect.DeepEqual(rowsOf(t, g, 12), want) {
				t.Error("the rows differ")
			}
		})
	}
	wg.Wait()
}

func TestTrialsPairTheModes(t *testing.T) {
	g, harmed := must(New(recipe.Default(), Options{})), 0
	for seed := range uint64(60) {
		trial := must(g.Trial(t.Context(), seed, rows.Test, Policy{Decider: meddler{}, LatencyMs: 50}))
		late := must(g.Trial(t.Context(), seed, rows.Test, Policy{Decider: meddler{}, LatencyMs: 5000}))
		observe := trial.Observe
		if observe.Decisions = 0; observe != trial.Off {
			t.Errorf("seed %d: observe %+v differs from off %+v", seed, observe, trial.Off)
		}
		if late.Guard.Interventions > 0 {
			t.Errorf("seed %d: an answer later than the hold budget led to an action", seed)
		}
		if trial.Clean && trial.Heal.Interventions > 0 && trial.Heal.Cost > trial.Off.Cost+1 {
			harmed++
		}
	}
	if harmed == 0 {
		t.Error("a model that always acts harmed no clean session")
	}
}

func TestTheOracleMendsMoreThanItBreaks(t *testing.T) {
	g, err := New(recipe.Default(), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var saved float64
	var mended, broken int
	for seed := range uint64(60) {
		off, steered, err := g.Oracle(t.Context(), seed, rows.Test)
		if err != nil {
			t.Fatal(err)
		}
		if steered.Interventions == 0 && steered.Terms != off.Terms {
			t.Errorf("seed %d ends differently although the oracle did nothing", seed)
		}
		if saved += off.Cost - steered.Cost; off.Bug && !steered.Bug {
			mended++
		} else if steered.Bug && !off.Bug {
			broken++
		}
	}
	if saved <= 0 || mended <= broken {
		t.Errorf("the oracle saves %.1f, mends %d sessions and breaks %d", saved, mended, broken)
	}
}

func TestBadRequestsAreErrors(t *testing.T) {
	g := must(New(recipe.Default(), Options{}))
	row := rowsOf(t, g, 10)[0]
	row.Meta.Trigger, row.Meta.Decision = vocab.Request, 1<<30
	if _, err := g.Remake(t.Context(), row); err == nil {
		t.Error("remade a decision that does not exist")
	}
	if _, err := New(recipe.Default(), Options{Engine: "steam"}); err == nil {
		t.Error("took an unknown engine")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := g.Scenario(cancelled, row.Meta.Seed); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled scenario gave %v", err)
	}
}
