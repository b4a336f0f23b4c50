package eval

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Group has the figures of some of the rows.
type Group struct {
	// By is "trigger", "budget", "run", "domain", "family", "feature" or "action".
	By        string                      `json:"by"`
	Name      string                      `json:"name"`
	Diagnosis *QuestionFigures            `json:"diagnosis,omitempty"`
	Modes     map[vocab.Mode]*ModeFigures `json:"modes"`
}

type grouping struct {
	by   string
	name func(*answered) string
}

const (
	// Beyond exactBudgets different ones, budgets are grouped in ranges of budgetRange characters.
	exactBudgets = 8
	budgetRange  = 500
)

func groupings(answers []*answered) []grouping {
	budgets, statesHoldOuts := map[int]bool{}, false
	for _, a := range answers {
		budgets[a.Meta.Budget] = true
		statesHoldOuts = statesHoldOuts || len(a.Meta.HeldOut) > 0
	}
	all := []grouping{
		{"trigger", func(a *answered) string { return string(a.Meta.Trigger) }},
		{"run", func(a *answered) string { return either(a.Meta.Clean, "clean", "not clean") }},
		{"budget", func(a *answered) string {
			if len(budgets) <= exactBudgets {
				return strconv.Itoa(a.Meta.Budget)
			}
			from := a.Meta.Budget / budgetRange * budgetRange
			return fmt.Sprintf("%d to %d", from, from+budgetRange-1)
		}},
	}
	// Rows that do not say what was held out must not pass for seen.
	if statesHoldOuts {
		for _, by := range []string{"domain", "family", "feature"} {
			all = append(all, grouping{by, func(a *answered) string { return either(slices.Contains(a.Meta.HeldOut, by), "held out", "seen") }})
		}
	}
	return all
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}

func rowGroups(answers []*answered, g gate.Gate, resampler *tally.Resampler) []Group {
	var groups []Group
	for _, grouping := range groupings(answers) {
		members := map[string][]*answered{}
		for _, a := range answers {
			if a.Meta.Trigger != vocab.Ask {
				name := grouping.name(a)
				members[name] = append(members[name], a)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(members)) {
			diagnoses := responsesByName(members[name])[vocab.DiagnosisQuestion]
			group := Group{grouping.by, name, countQuestion(diagnoses, equally).figures(resampler), map[vocab.Mode]*ModeFigures{}}
			for mode, decisions := range evidenceOf(members[name]) {
				group.Modes[mode] = countMode(decisions, gated(g), equally).figures(resampler)
			}
			groups = append(groups, group)
		}
	}
	return groups
}

// actionGroups judge each action on the rows that offer it, as if the other interventions and their gains were not there.
func actionGroups(decisions evidence, g gate.Gate, resampler *tally.Resampler) []Group {
	modes := map[vocab.Action]map[vocab.Mode]*ModeFigures{}
	for mode := range decisions {
		offering := map[vocab.Action][]decision{}
		for _, d := range decisions[mode] {
			for _, offer := range d.gateCase.Offers {
				if mode.Permits(offer.Tier) {
					offering[offer.Action] = append(offering[offer.Action], d.narrowedTo(offer.Action))
				}
			}
		}
		for action := range offering {
			onlyThis := func(d *decision) vocab.Action {
				if gated(g)(d) == action {
					return action
				}
				return alwaysPassive(d)
			}
			if modes[action] == nil {
				modes[action] = map[vocab.Mode]*ModeFigures{}
			}
			modes[action][mode] = countMode(offering[action], onlyThis, equally).figures(resampler)
		}
	}
	var groups []Group
	for _, action := range slices.Sorted(maps.Keys(modes)) {
		groups = append(groups, Group{By: "action", Name: string(action), Modes: modes[action]})
	}
	return groups
}

func (d decision) narrowedTo(action vocab.Action) decision {
	if d.best = action; d.Meta.Outcome.NetGain(action) <= 0 {
		d.best = d.Meta.Outcome.Passive
	}
	if d.clear != action {
		d.clear = ""
	}
	return d
}
