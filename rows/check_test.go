package rows_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func TestEachRuleCanBeBroken(t *testing.T) {
	for want, change := range map[string]func(r *rows.Row){
		"meta lacks":                    func(r *rows.Row) { r.Meta.Domain = "" },
		"family is not":                 func(r *rows.Row) { r.Family = "cart/mutation" },
		"the id does not":               func(r *rows.Row) { r.Meta.Seed = 4 },
		"weight is below":               func(r *rows.Row) { r.Meta.Weight = 0.5 },
		"the state's keys":              func(r *rows.Row) { r.State[3], r.State[4] = r.State[4], r.State[3] },
		"state.app is not":              func(r *rows.Row) { r.State[0].Lines = []string{"a"} },
		"state.stats is neither":        func(r *rows.Row) { r.State[6].Lines = slices.Repeat([]string{"a"}, 5) },
		"state.timeline is neither":     func(r *rows.Row) { r.State[4].Text = "" },
		"a state line is over":          func(r *rows.Row) { r.State[2].Lines[0] = strings.Repeat("é", 261) },
		"the state is over":             func(r *rows.Row) { r.Meta.Budget = 100 },
		"a pattern tag":                 func(r *rows.Row) { r.State[2].Lines[0] += " search/debounce" },
		"the row has no label":          func(r *rows.Row) { r.Labels = nil },
		"a distribution does not":       func(r *rows.Row) { r.Labels[0].Dist[0] = 0.1 },
		"an unknown diagnosis":          func(r *rows.Row) { r.Questions[0].Options[9].Label = "odd" },
		"the diagnosis label is not":    func(r *rows.Row) { r.Meta.Diagnosis = vocab.Slow },
		"an action label has no costs":  func(r *rows.Row) { r.Meta.Outcome = nil },
		"an offered action does not":    func(r *rows.Row) { r.Meta.Outcome.Actions[2].Action = vocab.Delay },
		"an action has the wrong tier":  func(r *rows.Row) { r.Meta.Outcome.Actions[2].Tier = vocab.HealTier },
		"costs is not the mean":         func(r *rows.Row) { r.Meta.Outcome.Actions[2].Mean += 0.001 },
		"gain or gain_se":               func(r *rows.Row) { r.Meta.Outcome.Actions[1].GainSE = 0 },
		"best does not follow":          func(r *rows.Row) { r.Meta.Outcome.Best = vocab.Apply },
		"the action label does not fol": func(r *rows.Row) { r.Labels[1].Dist = serialize.Answer{0.01, 0.99, 0} },
	} {
		r := fullRow()
		change(&r)
		if broken := rows.Check(&r, rows.SoftRule); len(broken) != 1 || !strings.HasPrefix(broken[0], want) {
			t.Errorf("got %q, want %q", broken, want)
		}
	}
}

func TestBudgetCountsUTF16Units(t *testing.T) {
	r := fullRow()
	r.State[0].Text, r.State[1].Text, r.State[2].Lines = "😀", "é", []string{"a", "b"}
	const size = 42 + 7*3 + 2 + 1 + 3 + 4*len("none")
	for budget, fits := range map[int]bool{size: true, size - 1: false} {
		if r.Meta.Budget = budget; (rows.Check(&r, rows.SoftRule) == nil) != fits {
			t.Errorf("a budget of %d gave %q", budget, rows.Check(&r, rows.SoftRule))
		}
	}
}

func TestLabelMustFollowTheRecipesRule(t *testing.T) {
	soft, gain := fullRow(), fullRow()
	gain.Labels[1].Dist = gain.Meta.Outcome.GainLabel()
	for rule, want := range map[rows.LabelRule][2]bool{rows.SoftRule: {true, false}, rows.GainRule: {false, true}, rows.AnyRule: {true, true}} {
		if got := [2]bool{rows.Check(&soft, rule) == nil, rows.Check(&gain, rule) == nil}; got != want {
			t.Errorf("rule %q passes soft and gain labels: %v, want %v", rule, got, want)
		}
	}
}
