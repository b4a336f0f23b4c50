package counterfactual

import (
	"strconv"

	"github.com/genclass-dev/genclass-sim/counterfactual/wording"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/world"
)

// hideChance is the chance, per mille, that a row leaves out an action.
const hideChance = 100

func (s *session) budget(key keyed.Key) int { return keyed.Pick(key.Named("budget"), s.recipe.Budgets) }

// offered draws the actions that a row offers, before any cost is known. The passive one and another always stay.
func offered(d *decision) []vocab.Action {
	key, actions := d.key.Named("offer"), []vocab.Action{d.Actions[0]}
	for i, action := range d.Actions[1:] {
		if !key.With(uint64(i)).Chance(hideChance) {
			actions = append(actions, action)
		}
	}
	if len(actions) == 1 {
		actions = d.Actions
	}
	if key.Named("shuffle").Chance(500) {
		return keyed.Shuffled(key.Named("order"), actions)
	}
	return actions
}

// row labels a decision. at is the world at that moment.
func (s *session) row(d *decision, at *world.World, state serialize.State, weight float64) rows.Row {
	actions, budget := offered(d), s.budget(d.key)
	return s.rowOf(d, at, state, wording.Questions(d.key.Named("wording"), d.Trigger, actions, d.Diagnosis, budget), actions, budget, weight)
}

func (s *session) rowOf(d *decision, at *world.World, state serialize.State, questions []serialize.Question, actions []vocab.Action, budget int, weight float64) rows.Row {
	letter, labelled := "s", len(actions) > 1 && !s.options.Unlabeled
	if labelled {
		letter = "d"
	}
	r := s.blankRow(letter, d.number, d.Trigger, budget, weight)
	r.State, r.Questions, r.Meta.TimeMs = state, questions, int64(d.at)
	r.Meta.Decision, r.Meta.Earlier, r.Meta.Diagnosis, r.Meta.Cause = d.number, d.earlier, d.Diagnosis, d.Cause
	r.Meta.SubjectFeature = s.Program.Features[d.Feature]
	r.Labels = []serialize.Label{serialize.HardLabel(questions[0], questions[0].Index(string(d.Diagnosis)))}
	if labelled {
		outcome := s.label(d, at, actions, d.key.Named("futures"), s.recipe.Futures)
		label := serialize.Label{ID: vocab.ActionQuestion, Dist: outcome.SoftLabel()}
		if s.recipe.Label == recipe.Gain {
			label.Dist = outcome.GainLabel()
		}
		r.Meta.Outcome, r.Labels = outcome, append(r.Labels, label)
	}
	return r
}

func (s *session) blankRow(letter string, number int, trigger vocab.Trigger, budget int, weight float64) rows.Row {
	r := rows.Row{
		ID:    "sim-" + strconv.FormatUint(s.Seed, 10) + "-" + letter + strconv.Itoa(number),
		Split: s.Split, Family: s.meta.Family + "/" + string(trigger), Meta: s.meta,
	}
	r.Meta.Trigger, r.Meta.Budget, r.Meta.Weight = trigger, budget, weight
	return r
}
