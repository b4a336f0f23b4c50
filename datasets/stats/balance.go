package stats

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Aim is a share beside the range that the default recipe is tuned to keep it in. Another recipe may have good reason
// to leave the range, so a missed aim is shown and is never an error.
type Aim struct {
	Name  string   `json:"name"`
	Share *float64 `json:"share"`
	// Of names the trigger or diagnosis that the share belongs to, where the aim is about the most extreme one.
	Of  string  `json:"of,omitempty"`
	Min float64 `json:"min"`
	Max float64 `json:"max"`
}

// Met reports whether the share is known and in range.
func (a Aim) Met() bool { return a.Share != nil && *a.Share >= a.Min && *a.Share <= a.Max }

func (s *Stats) balance() []Aim {
	var triggers, passive, diagnoses []Aim
	for _, name := range vocab.ActingTriggers() {
		trigger := s.Triggers.get(string(name))
		triggers = append(triggers, Aim{Of: string(name), Share: ratio(trigger.Rows, s.All.Rows)})
		passive = append(passive, Aim{Of: string(name), Share: ratio(trigger.PassiveBest, trigger.Labelled)})
	}
	for _, name := range vocab.Diagnoses() {
		share := ratio(s.Diagnoses.get(string(name)).Rows, totalRows(s.Diagnoses))
		diagnoses = append(diagnoses, Aim{Of: string(name), Share: share})
	}
	rarestTrigger, _ := extremes(triggers)
	rarestDiagnosis, _ := extremes(diagnoses)
	leastPassive, mostPassive := extremes(passive)
	inconsistency := s.Triggers.get(string(vocab.Inconsistency))
	breaks := inconsistency.Diagnoses.get(string(vocab.Inconsistent)).Rows
	domains, families := coverage(s.Domains), coverage(s.Families)
	return []Aim{
		{"rows with an action label", ratio(s.All.Labelled, s.All.Rows), "", 0.7, 1},
		{"ask rows", ratio(s.Triggers.get(string(vocab.Ask)).Rows, s.All.Rows), "", 0.1, 0.2},
		{"rows from clean runs", ratio(s.All.Clean, s.All.Rows), "", 0.1, 1},
		{"rarest acting trigger", rarestTrigger.Share, rarestTrigger.Of, 0.02, 1},
		{"rarest diagnosis", rarestDiagnosis.Share, rarestDiagnosis.Of, 0.015, 1},
		{"passive is best, lowest", leastPassive.Share, leastPassive.Of, 0.5, 0.95},
		{"passive is best, highest", mostPassive.Share, mostPassive.Of, 0.5, 0.95},
		{"labelled rows that are clear", ratio(s.All.Clear, s.All.Labelled), "", 0.05, 1},
		{"clear rows diagnosed expected", ratio(s.All.ClearExpected, s.All.Clear), "", 0, 0.02},
		{"inconsistency rows that are real breaks", ratio(breaks, inconsistency.Rows), "", 0.4, 1},
		{"domains only in test", ratio(domains.OnlyInTest, domains.Seen), "", 0.15, 1},
		{"families only in test", ratio(families.OnlyInTest, families.Seen), "", 0.15, 1},
	}
}

func extremes(aims []Aim) (lowest, highest Aim) {
	aims = slices.DeleteFunc(aims, func(a Aim) bool { return a.Share == nil })
	if len(aims) == 0 {
		return Aim{}, Aim{}
	}
	byShare := func(a, b Aim) int { return cmp.Compare(*a.Share, *b.Share) }
	return slices.MinFunc(aims, byShare), slices.MaxFunc(aims, byShare)
}
