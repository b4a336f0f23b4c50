package baseline_test

import (
	"math"
	"regexp"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/baseline"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

const leakPrograms = 6000

var (
	namePart    = regexp.MustCompile(`[A-Za-z][a-z]*`)
	isDefective = serialize.Question{ID: "defective", Type: serialize.Choice, Options: []serialize.Option{{Label: "no"}, {Label: "yes"}}}
)

// vocabularyOf is every name that a program can put into a state, in plain words, which the baseline does not mask.
func vocabularyOf(p *app.Program) []string {
	names := append([]string{p.Title, p.Route}, p.Channels...)
	for _, f := range p.Fields {
		names = append(names, p.Stores[f.Store].Name+" "+f.Path+" "+expr.Format(f.Initial))
	}
	for _, e := range p.Endpoints {
		names = append(names, e.Signature())
	}
	for _, c := range p.Controls {
		names = append(names, c.Kind+" "+c.Target)
	}
	for i, name := range names {
		names[i] = strings.ToLower(strings.Join(namePart.FindAllString(name, -1), " "))
	}
	return names
}

// namesOnly draws programs, every other one from a mix without defects. A row has a program's names and the wording
// of its first question, and nothing of what happened.
func namesOnly(t *testing.T) (all []rows.Row) {
	var spaces [2]*programs.Space
	var generators [2]*counterfactual.Generator
	for defective := range spaces {
		r := recipe.Default()
		r.Mix.Clean, r.Mix.Defects = 0, r.Mix.Defects*float64(defective)
		var err error
		if spaces[defective], err = r.Space(nil); err != nil {
			t.Fatal(err)
		}
		if generators[defective], err = counterfactual.New(r, counterfactual.Options{Unlabeled: true}); err != nil {
			t.Fatal(err)
		}
	}
	for seed := range uint64(leakPrograms) {
		defective := int(seed % 2)
		scenario, err := spaces[defective].Draw(seed)
		if err != nil {
			t.Fatal(err)
		}
		played, err := generators[defective].Scenario(t.Context(), seed)
		if err != nil {
			t.Fatal(err)
		}
		// Whether there is a decision at all is evidence, so a program without one repeats the wording before it.
		wording := ""
		if len(played.Rows) > 0 {
			q := played.Rows[0].Questions[0]
			wording = q.Options[q.Index("expected")].Description
		} else if len(all) > 0 {
			wording = all[len(all)-1].State[0].Lines[0]
		}
		all = append(all, rows.Row{
			State:     serialize.State{{Key: "facts", Lines: append([]string{wording}, vocabularyOf(scenario.Program)...)}},
			Questions: []serialize.Question{isDefective}, Labels: []serialize.Label{serialize.HardLabel(isDefective, defective)},
		})
	}
	return all
}

// heldOutAccuracy trains on the first half of the rows and answers the second.
func heldOutAccuracy(t *testing.T, all []rows.Row) float64 {
	train, test := all[:len(all)/2], all[len(all)/2:]
	model, err := baseline.Train(t.Context(), func(yield func(rows.Row, error) bool) {
		for i := 0; i < len(train) && yield(train[i], nil); i++ {
		}
	}, baseline.Options{})
	if err != nil {
		t.Fatal(err)
	}
	right := 0
	for _, row := range test {
		logits, err := model.Logits(t.Context(), runtime.Situation{State: row.State, Questions: row.Questions})
		if err != nil {
			t.Fatal(err)
		}
		if serialize.Answer(logits[0]).Top() == row.Labels[0].Dist.Top() {
			right++
		}
	}
	return float64(right) / float64(len(test))
}

func TestNamesAndWordingDoNotGiveDefectsAway(t *testing.T) {
	all := namesOnly(t)
	limit := 0.5 + 3*math.Sqrt(0.25/(leakPrograms/2))
	accuracy := heldOutAccuracy(t, all)
	if t.Logf("accuracy %.3f", accuracy); accuracy > limit {
		t.Errorf("names and wording tell defective programs with an accuracy of %.3f, and chance stays below %.3f", accuracy, limit)
	}
	// The check must be able to fail: one name that a third of the defective programs have is enough.
	for i := 1; i < len(all); i += 6 {
		all[i].State[0].Lines = append(all[i].State[0].Lines, "unguarded list")
	}
	if accuracy := heldOutAccuracy(t, all); accuracy <= limit {
		t.Errorf("a planted leak goes unnoticed, at an accuracy of %.3f", accuracy)
	}
}
