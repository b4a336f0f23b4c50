// Package stats counts what a dataset holds: label distributions, costs, harm and coverage. It sees rows one at a time
// and touches no file.
//
// Every figure in Stats is an integer sum, so counts from parts merge to the same bytes in any order.
package stats

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

const (
	countsFormat = "genclass-sim-counts/1"
	// unit is how many steps of a fixed sum make 1. Costs have four decimals, so their sums are exact.
	unit = 10_000
	// harmfulCost is the rise in cost from which an action counts as harmful.
	harmfulCost = 1
)

// gainEdges are the lower ends of the bins of Trigger.Gains after the first.
var gainEdges = [...]float64{1.0 / unit, 0.5, 1, 2, 5, 10}

// Stats accumulates rows. Its JSON form round-trips. It is not safe for concurrent use: give each worker its own.
type Stats struct {
	Format   format         `json:"format"`
	All      Tally          `json:"all"`
	Triggers Table[Trigger] `json:"triggers,omitempty"`

	Splits    Table[Tally] `json:"splits,omitempty"`
	Diagnoses Table[Tally] `json:"diagnoses,omitempty"`
	Causes    Table[Tally] `json:"causes,omitempty"`
	Subjects  Table[Tally] `json:"subject_features,omitempty"`
	Chaos     Table[Tally] `json:"chaos,omitempty"`
	Personas  Table[Tally] `json:"personas,omitempty"`
	Budgets   Table[Tally] `json:"budgets,omitempty"`
	Futures   Table[Tally] `json:"futures,omitempty"`

	// Best counts best actions by diagnosis, with "passive" for any passive action.
	Best Table[Counts] `json:"best_by_diagnosis,omitempty"`
	// Answers counts the right answers of each kind of ask question: true or false, or the option's position.
	Answers Table[Counts] `json:"answers_by_kind,omitempty"`

	Domains  Table[BySplit] `json:"domains,omitempty"`
	Families Table[BySplit] `json:"families,omitempty"`
	Features Table[BySplit] `json:"features,omitempty"`
	Patterns Counts         `json:"patterns,omitempty"`
	// Counters are the simulator's own, as in rows.Scenario.
	Counters Counts `json:"counters,omitempty"`
}

// Tally describes a group of rows.
type Tally struct {
	Rows  int64 `json:"rows"`
	Clean int64 `json:"clean,omitempty"`
	// Explored rows come after a non-passive action.
	Explored int64 `json:"explored,omitempty"`
	// Labelled rows have an action label. The fields below count among those.
	Labelled      int64 `json:"labelled,omitempty"`
	PassiveBest   int64 `json:"passive_best,omitempty"`
	Clear         int64 `json:"clear,omitempty"`
	ClearExpected int64 `json:"clear_expected,omitempty"`
	Futures       int64 `json:"futures,omitempty"`
	// Gain sums the largest net gain of each row, in ten-thousandths.
	Gain int64 `json:"gain_e4,omitempty"`
}

// Trigger describes the rows of one trigger.
type Trigger struct {
	Tally
	Diagnoses Table[Tally]  `json:"diagnoses,omitempty"`
	Actions   Table[Action] `json:"actions,omitempty"`
	// Gains counts rows by their largest net gain: none, then up to 0.5, 1, 2, 5, 10 and beyond.
	Gains [len(gainEdges) + 1]int64 `json:"gains"`
}

// Action describes the rows of one trigger that offer an action. Sums are in ten-thousandths.
type Action struct {
	Offered int64 `json:"offered"`
	Best    int64 `json:"best"`
	Clear   int64 `json:"clear"`
	Cost    int64 `json:"cost_e4"`
	// Needless rows are those where passive is best. Harm sums the cost that the action adds there, and Harmful counts
	// the rows where it adds 1 or more.
	Needless int64 `json:"needless"`
	Harm     int64 `json:"harm_e4"`
	Harmful  int64 `json:"harmful"`
}

// BySplit counts rows in train, dev and test.
type BySplit [3]int64

// New returns empty statistics.
func New() *Stats { return new(Stats) }

// Add counts one row.
func (s *Stats) Add(r *rows.Row) {
	m, one := &r.Meta, Tally{Rows: 1, Clean: oneIf(r.Meta.Clean), Explored: oneIf(len(r.Meta.Earlier) > 0)}
	trigger := s.Triggers.at(string(m.Trigger))
	if m.Outcome != nil {
		s.addOutcome(m, trigger, &one)
	}
	s.All.merge(&one)
	trigger.Tally.merge(&one)
	for _, group := range [...]struct {
		table *Table[Tally]
		name  string
	}{
		{&s.Splits, string(r.Split)}, {&s.Diagnoses, string(m.Diagnosis)}, {&trigger.Diagnoses, string(m.Diagnosis)},
		{&s.Causes, m.Cause}, {&s.Subjects, m.SubjectFeature}, {&s.Chaos, m.Chaos}, {&s.Personas, m.Persona},
		{&s.Budgets, strconv.Itoa(m.Budget)},
	} {
		if group.name != "" {
			group.table.at(group.name).merge(&one)
		}
	}
	if split := slices.Index(rows.Splits(), r.Split); split >= 0 {
		s.Domains.at(m.Domain)[split]++
		s.Families.at(m.Family)[split]++
		for _, feature := range m.Features {
			s.Features.at(feature)[split]++
		}
	}
	for _, pattern := range m.Patterns {
		s.Patterns.add(pattern, 1)
	}
	for i, kind := range m.Kinds[:min(len(m.Kinds), len(r.Questions))] {
		if q, label, ok := r.Labelled(r.Questions[i].ID); ok {
			s.Answers.at(kind).add(answerName(q, label), 1)
		}
	}
}

func (s *Stats) addOutcome(m *rows.Meta, trigger *Trigger, one *Tally) {
	o := m.Outcome
	winner, isClear := o.Clear(vocab.Heal)
	gain := 0.0
	for _, cost := range o.Actions {
		gain = max(gain, o.NetGain(cost.Action))
		action := trigger.Actions.at(string(cost.Action))
		action.Offered++
		action.Best += oneIf(cost.Action == o.Best)
		action.Clear += oneIf(isClear && cost.Action == winner)
		action.Cost += fixed(cost.Mean)
		if o.PassiveBest() {
			action.Needless++
			action.Harm -= fixed(cost.Gain)
			action.Harmful += oneIf(-cost.Gain >= harmfulCost)
		}
	}
	bin := 0
	for bin < len(gainEdges) && fixed(gain) >= fixed(gainEdges[bin]) {
		bin++
	}
	trigger.Gains[bin]++

	one.Labelled, one.Futures, one.Gain = 1, int64(o.Futures()), fixed(gain)
	one.PassiveBest, one.Clear = oneIf(o.PassiveBest()), oneIf(isClear)
	one.ClearExpected = oneIf(isClear && m.Diagnosis == vocab.Expected)
	s.Futures.at(strconv.Itoa(o.Futures())).merge(one)
	if m.Diagnosis != "" {
		best := string(o.Best)
		if o.PassiveBest() {
			best = string(vocab.PassiveTier)
		}
		s.Best.at(string(m.Diagnosis)).add(best, 1)
	}
}

func answerName(q serialize.Question, label serialize.Label) string {
	if q.Type == serialize.Noul {
		return strconv.FormatBool(label.Dist.Top() == 0)
	}
	return strconv.Itoa(label.Dist.Top())
}

// AddCounters adds the counters of a scenario.
func (s *Stats) AddCounters(counters map[string]int64) { s.Counters.merge((*Counts)(&counters)) }

// Merge adds everything that other has counted, and shares no memory with it afterwards.
func (s *Stats) Merge(other *Stats) {
	s.All.merge(&other.All)
	s.Triggers.merge(other.Triggers, (*Trigger).merge)
	s.Splits.merge(other.Splits, (*Tally).merge)
	s.Diagnoses.merge(other.Diagnoses, (*Tally).merge)
	s.Causes.merge(other.Causes, (*Tally).merge)
	s.Subjects.merge(other.Subjects, (*Tally).merge)
	s.Chaos.merge(other.Chaos, (*Tally).merge)
	s.Personas.merge(other.Personas, (*Tally).merge)
	s.Budgets.merge(other.Budgets, (*Tally).merge)
	s.Futures.merge(other.Futures, (*Tally).merge)
	s.Best.merge(other.Best, (*Counts).merge)
	s.Answers.merge(other.Answers, (*Counts).merge)
	s.Domains.merge(other.Domains, (*BySplit).merge)
	s.Families.merge(other.Families, (*BySplit).merge)
	s.Features.merge(other.Features, (*BySplit).merge)
	s.Patterns.merge(&other.Patterns)
	s.Counters.merge(&other.Counters)
}

func (t *Tally) merge(other *Tally) {
	t.Rows += other.Rows
	t.Clean += other.Clean
	t.Explored += other.Explored
	t.Labelled += other.Labelled
	t.PassiveBest += other.PassiveBest
	t.Clear += other.Clear
	t.ClearExpected += other.ClearExpected
	t.Futures += other.Futures
	t.Gain += other.Gain
}

func (t *Trigger) merge(other *Trigger) {
	t.Tally.merge(&other.Tally)
	t.Diagnoses.merge(other.Diagnoses, (*Tally).merge)
	t.Actions.merge(other.Actions, (*Action).merge)
	for bin, n := range other.Gains {
		t.Gains[bin] += n
	}
}

func (a *Action) merge(other *Action) {
	a.Offered += other.Offered
	a.Best += other.Best
	a.Clear += other.Clear
	a.Cost += other.Cost
	a.Needless += other.Needless
	a.Harm += other.Harm
	a.Harmful += other.Harmful
}

func (b *BySplit) merge(other *BySplit) {
	for split, n := range other {
		b[split] += n
	}
}

// format writes the version of the JSON form, and refuses to read another.
type format struct{}

func (format) MarshalJSON() ([]byte, error) { return json.Marshal(countsFormat) }

func (*format) UnmarshalText(text []byte) error {
	if string(text) != countsFormat {
		return fmt.Errorf("statistics of format %q cannot be read, only %q", text, countsFormat)
	}
	return nil
}

func fixed(x float64) int64 { return int64(math.Round(x * unit)) }

func oneIf(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}
