package stats

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// summaryFormat names the version of stats.json.
const summaryFormat = "genclass-sim-stats/1"

// Summary is stats.json: the shares and means that follow from Stats. Shares are fractions, and are null where there
// is nothing to divide by.
type Summary struct {
	Format string `json:"format"`
	Group
	Balance  []Aim                     `json:"balance"`
	Triggers map[string]TriggerSummary `json:"triggers"`

	Splits    map[string]Group `json:"splits"`
	Diagnoses map[string]Group `json:"diagnoses"`
	Causes    map[string]Group `json:"causes"`
	Subjects  map[string]Group `json:"subject_features"`
	Chaos     map[string]Group `json:"chaos"`
	Personas  map[string]Group `json:"personas"`
	Budgets   map[string]Group `json:"budgets"`
	Futures   map[string]Group `json:"futures"`

	Best     Table[Counts]       `json:"best_by_diagnosis"`
	Answers  Table[Counts]       `json:"answers_by_kind"`
	Coverage map[string]Coverage `json:"coverage"`
	Patterns Counts              `json:"patterns"`
	// Simulation is nil where only rows were counted.
	Simulation *Simulation `json:"simulation,omitempty"`
}

// Group summarises some rows.
type Group struct {
	Rows int64 `json:"rows"`
	// Share is of the rows in the same table.
	Share    *float64 `json:"share"`
	Clean    *float64 `json:"clean_share"`
	Explored *float64 `json:"explored_share"`
	// Labelled rows have an action label. The figures below are among those.
	Labelled      int64    `json:"labelled"`
	PassiveBest   *float64 `json:"passive_best_share"`
	Clear         int64    `json:"clear"`
	ClearExpected int64    `json:"clear_expected"`
	MeanFutures   *float64 `json:"mean_futures"`
	// MeanGain is what a perfect model would save on a row, premiums paid.
	MeanGain *float64 `json:"mean_gain"`
}

// TriggerSummary summarises the rows of one trigger.
type TriggerSummary struct {
	Group
	Diagnoses map[string]Group         `json:"diagnoses"`
	Actions   map[string]ActionSummary `json:"actions"`
	// Gains is as in Trigger.
	Gains []int64 `json:"gains"`
}

// ActionSummary summarises the rows of one trigger that offer an action.
type ActionSummary struct {
	Offered  int64    `json:"offered"`
	Best     int64    `json:"best"`
	Clear    int64    `json:"clear"`
	MeanCost *float64 `json:"mean_cost"`
	// MeanHarm is the cost that the action adds where passive is best, and Harmful how often it adds 1 or more.
	MeanHarm *float64 `json:"mean_harm"`
	Harmful  *float64 `json:"harmful_share"`
}

// Coverage counts the domains, families or features that occur.
type Coverage struct {
	Seen       int64 `json:"seen"`
	InTrain    int64 `json:"in_train"`
	OnlyInDev  int64 `json:"only_in_dev"`
	OnlyInTest int64 `json:"only_in_test"`
}

// Simulation is what the simulator counted beside the rows.
type Simulation struct {
	Scenarios int64 `json:"scenarios"`
	// Dropped is the share of scenarios that gave no rows, by cause.
	Dropped map[string]*float64 `json:"dropped"`
	// NeverReached lists the feature options and faults that no scenario met.
	NeverReached []string `json:"never_reached"`
	Counters     Counts   `json:"counters"`
}

// Summary derives the figures that people read. Probes lists every probe that could have been reached, with or
// without the "reached/" of its counter.
func (s *Stats) Summary(probes []string) *Summary {
	summary := &Summary{
		Format: summaryFormat, Group: s.All.group(s.All.Rows), Balance: s.balance(),
		Triggers: map[string]TriggerSummary{},
		Splits:   groups(s.Splits), Diagnoses: groups(s.Diagnoses), Causes: groups(s.Causes),
		Subjects: groups(s.Subjects), Chaos: groups(s.Chaos), Personas: groups(s.Personas),
		Budgets: groups(s.Budgets), Futures: groups(s.Futures),
		Best: Table[Counts]{}, Answers: Table[Counts]{}, Patterns: Counts{},
		Coverage: map[string]Coverage{
			"domains": coverage(s.Domains), "families": coverage(s.Families), "features": coverage(s.Features),
		},
	}
	summary.Best.merge(s.Best, (*Counts).merge)
	summary.Answers.merge(s.Answers, (*Counts).merge)
	summary.Patterns.merge(&s.Patterns)
	for name, trigger := range s.Triggers {
		summary.Triggers[name] = trigger.summary(s.All.Rows)
	}
	if len(s.Counters) > 0 {
		summary.Simulation = simulation(s.Counters, probes)
	}
	return summary
}

// ParseSummary reads stats.json.
func ParseSummary(data []byte) (*Summary, error) {
	var s Summary
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	if s.Format != summaryFormat {
		return nil, fmt.Errorf("statistics of format %q cannot be read, only %q", s.Format, summaryFormat)
	}
	return &s, nil
}

// JSON is the text of stats.json.
func (s *Summary) JSON() ([]byte, error) {
	text, err := json.MarshalIndent(s, "", "  ")
	return append(text, '\n'), err
}

func (t *Trigger) summary(allRows int64) TriggerSummary {
	summary := TriggerSummary{
		Group: t.group(allRows), Diagnoses: groups(t.Diagnoses), Actions: map[string]ActionSummary{},
		Gains: slices.Clone(t.Gains[:]),
	}
	for name, a := range t.Actions {
		action := ActionSummary{Offered: a.Offered, Best: a.Best, Clear: a.Clear, MeanCost: ratio(a.Cost, a.Offered*unit)}
		if vocab.Action(name).Tier() != vocab.PassiveTier {
			action.MeanHarm, action.Harmful = ratio(a.Harm, a.Needless*unit), ratio(a.Harmful, a.Needless)
		}
		summary.Actions[name] = action
	}
	return summary
}

func (t *Tally) group(of int64) Group {
	return Group{
		Rows: t.Rows, Share: ratio(t.Rows, of), Clean: ratio(t.Clean, t.Rows), Explored: ratio(t.Explored, t.Rows),
		Labelled: t.Labelled, PassiveBest: ratio(t.PassiveBest, t.Labelled), Clear: t.Clear,
		ClearExpected: t.ClearExpected, MeanFutures: ratio(t.Futures, t.Labelled), MeanGain: ratio(t.Gain, t.Labelled*unit),
	}
}

func groups(table Table[Tally]) map[string]Group {
	groups, total := make(map[string]Group, len(table)), totalRows(table)
	for name, tally := range table {
		groups[name] = tally.group(total)
	}
	return groups
}

func totalRows(table Table[Tally]) (total int64) {
	for _, tally := range table {
		total += tally.Rows
	}
	return total
}

func coverage(table Table[BySplit]) (c Coverage) {
	for _, counts := range table {
		train, dev, test := counts[0] > 0, counts[1] > 0, counts[2] > 0
		c.Seen++
		c.InTrain += oneIf(train)
		c.OnlyInDev += oneIf(dev && !train && !test)
		c.OnlyInTest += oneIf(test && !train && !dev)
	}
	return c
}

func simulation(counters Counts, probes []string) *Simulation {
	s := &Simulation{Scenarios: counters["scenarios"], Dropped: map[string]*float64{}, NeverReached: []string{}}
	s.Counters.merge(&counters)
	for name, n := range counters {
		if cause, ok := strings.CutPrefix(name, "dropped/"); ok {
			s.Dropped[cause] = ratio(n, s.Scenarios)
		}
	}
	for _, probe := range probes {
		if probe = strings.TrimPrefix(probe, "reached/"); counters["reached/"+probe] == 0 {
			s.NeverReached = append(s.NeverReached, probe)
		}
	}
	slices.Sort(s.NeverReached)
	return s
}

func ratio(part, whole int64) *float64 {
	if whole == 0 {
		return nil
	}
	return new(portable.Round(float64(part)/float64(whole), 6))
}
