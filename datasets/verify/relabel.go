package verify

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const (
	// fixedFutures is what upstream GenClass labels with, and our first stage.
	fixedFutures = 3
	worstListed  = 10
)

// Relabelled compares stored labels with those from fresh futures.
type Relabelled struct {
	Futures int `json:"futures"`
	// All is a uniform sample of the labelled rows, and Clear a uniform sample of the clear ones.
	All      Agreement                   `json:"all"`
	Clear    Agreement                   `json:"clear"`
	Triggers map[vocab.Trigger]Agreement `json:"triggers"`
	Bias     map[vocab.Action]Bias       `json:"bias"`
	// Worst are the disagreements where following the stored label loses most.
	Worst []Disagreement `json:"worst"`
}

// Agreement counts the rows where the fresh futures agree on whether to act at all.
type Agreement struct {
	Rows int `json:"rows"`
	// Stored is for the label as stored, and FirstThree for the label that its first three futures alone would give.
	Stored     int `json:"stored"`
	FirstThree int `json:"first_three"`
}

// Bias is the mean of an action's stored gain less its fresh gain, with that mean's standard error.
type Bias struct {
	Rows int     `json:"rows"`
	Mean float64 `json:"mean"`
	SE   float64 `json:"se"`
	// FirstThree is the mean for the gain of the first three futures alone.
	FirstThree float64 `json:"first_three"`
}

// Disagreement is a row on which one label acts and the other does not.
type Disagreement struct {
	ID      string       `json:"id"`
	Stored  vocab.Action `json:"stored"`
	Fresh   vocab.Action `json:"fresh"`
	Futures int          `json:"stored_futures"`
	Regret  float64      `json:"regret"`
}

func (s *scan) relabel(ctx context.Context) (*Relabelled, error) {
	labelled, clear := s.labelled.Items(), s.clear.Items()
	if len(labelled) == 0 {
		return nil, fmt.Errorf("%s has no row with an action label, so nothing can be relabelled", s.data.Path)
	}
	entries := slices.Concat(labelled, clear)
	slices.SortFunc(entries, func(a, b *datasets.Entry) int { return cmp.Compare(placeOf(a), placeOf(b)) })
	entries = slices.Compact(entries)
	outcomes, err := simulate(ctx, entries, s.Progress, func(ctx context.Context, e *datasets.Entry) (*rows.Outcome, error) {
		fresh, err := s.Relabel(ctx, e.Row)
		if err != nil {
			return nil, fmt.Errorf("relabelling %s: %w", placeOf(e), err)
		}
		return fresh, nil
	})
	if err != nil {
		return nil, err
	}
	r := &Relabelled{Futures: outcomes[0].Futures(), Triggers: map[vocab.Trigger]Agreement{}, Worst: []Disagreement{}}
	fresh := map[*datasets.Entry]*rows.Outcome{}
	for i, e := range entries {
		stored, now := e.Row.Meta.Outcome, outcomes[i]
		if fresh[e] = now; stored.PassiveBest() != now.PassiveBest() {
			regret := now.NetGain(now.Best) - now.NetGain(stored.Best)
			r.Worst = append(r.Worst, Disagreement{e.Row.ID, stored.Best, now.Best, stored.Futures(), regret})
		}
	}
	slices.SortStableFunc(r.Worst, func(a, b Disagreement) int { return cmp.Compare(b.Regret, a.Regret) })
	r.Worst = r.Worst[:min(len(r.Worst), worstListed)]
	for _, e := range labelled {
		m := &e.Row.Meta
		r.All, r.Triggers[m.Trigger] = r.All.with(m.Outcome, fresh[e]), r.Triggers[m.Trigger].with(m.Outcome, fresh[e])
	}
	for _, e := range clear {
		r.Clear = r.Clear.with(e.Row.Meta.Outcome, fresh[e])
	}
	r.Bias = biases(labelled, fresh)
	return r, nil
}

func (a Agreement) with(stored, fresh *rows.Outcome) Agreement {
	a.Rows++
	if stored.PassiveBest() == fresh.PassiveBest() {
		a.Stored++
	}
	if stored.First(fixedFutures).PassiveBest() == fresh.PassiveBest() {
		a.FirstThree++
	}
	return a
}

func biases(labelled []*datasets.Entry, fresh map[*datasets.Entry]*rows.Outcome) map[vocab.Action]Bias {
	all, firstThree := map[vocab.Action][]float64{}, map[vocab.Action][]float64{}
	for _, e := range labelled {
		stored := e.Row.Meta.Outcome
		first := stored.First(fixedFutures)
		for _, cost := range stored.Actions {
			if action := cost.Action; action != stored.Passive {
				all[action] = append(all[action], stored.NetGain(action)-fresh[e].NetGain(action))
				firstThree[action] = append(firstThree[action], first.NetGain(action)-fresh[e].NetGain(action))
			}
		}
	}
	found := map[vocab.Action]Bias{}
	for action, excess := range all {
		bias := Bias{Rows: len(excess), Mean: stat.Mean(excess, nil), FirstThree: stat.Mean(firstThree[action], nil)}
		if len(excess) > 1 {
			bias.SE = stat.StdDev(excess, nil) / math.Sqrt(float64(len(excess)))
		}
		found[action] = bias
	}
	return found
}

func (r *Relabelled) section() page.Section {
	agreement := page.Table{Title: "Agreement on whether to act", Columns: []string{"", "rows", "as stored", "first three futures"}}
	add := func(name string, a Agreement) {
		if percent := 100 / float64(a.Rows); a.Rows > 0 {
			agreement.Add(name, strconv.Itoa(a.Rows),
				fmt.Sprintf("%.1f%%", float64(a.Stored)*percent), fmt.Sprintf("%.1f%%", float64(a.FirstThree)*percent))
		}
	}
	add("labelled rows", r.All)
	for _, trigger := range slices.Sorted(maps.Keys(r.Triggers)) {
		add("  "+string(trigger), r.Triggers[trigger])
	}
	add("clear rows", r.Clear)
	bias := page.Table{
		Title:   "Bias of gain: stored less fresh",
		Columns: []string{"action", "rows", "as stored", "standard error", "first three futures"},
	}
	for _, action := range slices.Sorted(maps.Keys(r.Bias)) {
		b := r.Bias[action]
		bias.Add(string(action), strconv.Itoa(b.Rows), fmt.Sprintf("%+.3f", b.Mean), fmt.Sprintf("%.3f", b.SE), fmt.Sprintf("%+.3f", b.FirstThree))
	}
	section := page.Section{Title: "Relabelled with " + counted(r.Futures, "fresh future"), Blocks: []page.Block{agreement, bias}}
	if len(r.Worst) > 0 {
		worst := page.Table{Title: "Costliest disagreements", Columns: []string{"id", "stored", "its futures", "fresh", "cost lost"}}
		for _, d := range r.Worst {
			worst.Add(d.ID, string(d.Stored), strconv.Itoa(d.Futures), string(d.Fresh), fmt.Sprintf("%.2f", d.Regret))
		}
		section.Blocks = append(section.Blocks, worst)
	}
	return section
}
