package eval

import (
	"cmp"
	"fmt"
	"slices"

	"al.essio.dev/pkg/shellescape"

	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const worstShown = 20

// FalseIntervention is a row on which the model acted though the app was best left alone.
type FalseIntervention struct {
	ID string `json:"id"`
	// Mode is the first in which it acted so.
	Mode    vocab.Mode    `json:"mode"`
	Trigger vocab.Trigger `json:"trigger"`
	Action  vocab.Action  `json:"action"`
	// Loss is the action's cost beyond the passive one's.
	Loss float64 `json:"loss"`
	// Score is the mass or gain that passed Threshold.
	Score     float64         `json:"score"`
	Threshold float64         `json:"threshold"`
	Diagnosis vocab.Diagnosis `json:"diagnosis"`
	Label     vocab.Diagnosis `json:"diagnosis_label"`
	Clean     bool            `json:"clean"`
	// State is what the model read, one entry for each section.
	State  []string `json:"state"`
	Replay string   `json:"replay"`
}

// falseInterventions lists the different ones that the modes make on a row, without their text.
func falseInterventions(a *answered, g gate.Gate) []FalseIntervention {
	var found []FalseIntervention
	for _, mode := range actingModes() {
		d, ok := a.decision(mode)
		if !ok {
			continue
		}
		if ruling := g.Decide(d.gateCase); d.isFalse(ruling.Action) && (found == nil || found[0].Action != ruling.Action) {
			found = append(found, FalseIntervention{
				ID: a.ID, Mode: mode, Trigger: a.Meta.Trigger, Action: ruling.Action, Loss: d.loss(ruling.Action),
				Score: ruling.Score, Threshold: ruling.Threshold, Diagnosis: a.diagnosis(), Label: a.Meta.Diagnosis, Clean: a.Meta.Clean,
			})
		}
	}
	return found
}

func worst(answers []*answered, g gate.Gate, data string) []FalseIntervention {
	all := []FalseIntervention{}
	byID := map[string]*answered{}
	for _, a := range answers {
		if found := falseInterventions(a, g); found != nil {
			all, byID[a.ID] = append(all, found...), a
		}
	}
	slices.SortStableFunc(all, func(a, b FalseIntervention) int { return cmp.Compare(b.Loss, a.Loss) })
	all = all[:min(len(all), worstShown)]
	for i := range all {
		f := &all[i]
		f.Replay = fmt.Sprintf("genclass-sim replay %s --data %s", shellescape.Quote(f.ID), shellescape.Quote(data))
		for _, section := range byID[f.ID].State {
			f.State = append(f.State, section.Segment())
		}
	}
	return all
}
