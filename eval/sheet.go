package eval

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"hash"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/internal/parallel"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Watcher is told how a long job goes. Either function may be nil.
type Watcher struct {
	// Stage announces a stage in one sentence, with the plural of what it counts.
	Stage func(sentence, unit string)
	// Progress gives the count within the stage. The total is 0 if unknown. It is called from several goroutines.
	Progress func(done, total int)
}

func (w Watcher) stage(unit, format string, args ...any) {
	if w.Stage != nil {
		w.Stage(fmt.Sprintf(format, args...), unit)
	}
}

func (w Watcher) progress(done, total int) {
	if w.Progress != nil {
		w.Progress(done, total)
	}
}

// counter reports that none of total are done, and returns what a worker calls for each one. Results arrive in
// rounds, so counting those would leave a slow model's progress standing for minutes.
func (w Watcher) counter(total int) (finished func()) {
	var done atomic.Int64
	w.progress(0, total)
	return func() { w.progress(int(done.Add(1)), total) }
}

// sheet is a model's answers to one split, with the rows of each scenario together.
type sheet struct {
	rows      []*answered
	scenarios int
	// hash identifies the rows.
	hash string
}

// answered is a row and a model's answers to it. Its text is dropped, since it is most of a row's size.
type answered struct {
	rows.Row
	scenario int
	logits   [][]float64
	answers  []serialize.Answer
}

// answerSplit asks the model about every row of a split. keepText says which rows keep their state.
func answerSplit(ctx context.Context, m *Model, data *datasets.Dataset, split rows.Split, w Watcher, keepText func(*answered) bool) (*sheet, error) {
	total, err := announce(ctx, m, data, split, w)
	if err != nil {
		return nil, err
	}
	digest := newRowDigest()
	entries := func(yield func(datasets.Entry, error) bool) {
		for entry, err := range data.Entries(ctx, split) {
			if digest.add(entry); !yield(entry, err) {
				return
			}
		}
	}
	finished := w.counter(total)
	ask := func(entry datasets.Entry) (*answered, error) {
		defer finished()
		a := &answered{Row: entry.Row}
		var err error
		if a.logits, a.answers, err = m.answer(ctx, &a.Row); err != nil {
			return nil, fmt.Errorf("row %s: %w", a.ID, err)
		}
		a.dropText(keepText(a))
		return a, nil
	}

	s := &sheet{}
	ids, scenarios := map[string]bool{}, map[string]int{}
	for a, err := range parallel.Map(entries, m.workers, ask) {
		if err != nil {
			return nil, err
		}
		if ids[a.ID] {
			return nil, fmt.Errorf("%s holds row %s twice, which would overstate the evidence: remove one", data.Path, a.ID)
		}
		ids[a.ID] = true
		key := a.scenarioKey()
		if _, ok := scenarios[key]; !ok {
			scenarios[key] = len(scenarios)
		}
		a.scenario = scenarios[key]
		s.rows = append(s.rows, a)
	}
	if len(s.rows) == 0 {
		return nil, emptySplit(data, split)
	}
	slices.SortStableFunc(s.rows, func(a, b *answered) int { return cmp.Compare(a.scenario, b.scenario) })
	s.scenarios, s.hash = len(scenarios), digest.String()
	return s, nil
}

func emptySplit(data *datasets.Dataset, split rows.Split) error {
	return fmt.Errorf("%s has no labelled rows in the %s split: generate more rows, or give data that has some", data.Path, split)
}

// announce starts the stage and returns the number of rows, or 0 if that is not known. Requests to a hosted model
// cost money, so for one the rows are always counted first.
func announce(ctx context.Context, m *Model, data *datasets.Dataset, split rows.Split, w Watcher) (int, error) {
	total := data.Count(split)
	if !isURL(m.name) {
		w.stage("rows", "Answering the %s rows of %s.", split, data.Path)
		return total, nil
	}
	if data.Manifest == nil {
		for _, err := range data.Rows(ctx, split) {
			if err != nil {
				return 0, err
			}
			total++
		}
	}
	w.stage("rows", "Sending %d requests to %s, one for each %s row of %s.", total, m.name, split, data.Path)
	return total, nil
}

// rowDigest hashes rows as they are stored, in order.
type rowDigest struct{ hash.Hash }

func newRowDigest() rowDigest { return rowDigest{sha256.New()} }

func (d rowDigest) add(entry datasets.Entry) { d.Write(entry.JSON) }

func (d rowDigest) String() string { return fmt.Sprintf("%x", d.Sum(nil)) }

func (a *answered) dropText(keepState bool) {
	if !keepState {
		a.State = nil
	}
	a.Meta.Features, a.Meta.Patterns, a.Meta.Defects = nil, nil, nil
	for _, q := range a.Questions {
		for i := range q.Options {
			q.Options[i].Description = ""
		}
	}
}

// scenarioKey falls back on the id, sim-<seed>-d<k>, for rows whose meta has no seed.
func (a *answered) scenarioKey() string {
	if a.Meta.Seed != 0 {
		return strconv.FormatUint(a.Meta.Seed, 10)
	}
	if end := strings.LastIndexByte(a.ID, '-'); end > len("sim") && strings.HasPrefix(a.ID, "sim-") {
		return a.ID[:end]
	}
	return a.ID
}

// weight is 1 for a row that states none.
func (a *answered) weight() float64 { return cmp.Or(a.Meta.Weight, 1) }

// diagnosis is the model's most probable one, or "" if it was not asked.
func (a *answered) diagnosis() vocab.Diagnosis {
	i := serialize.FindQuestion(a.Questions, vocab.DiagnosisQuestion)
	if i < 0 || a.Questions[i].Type != serialize.Choice {
		return ""
	}
	return vocab.Diagnosis(a.Questions[i].Options[a.answers[i].Top()].Label)
}
