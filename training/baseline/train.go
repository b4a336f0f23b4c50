package baseline

import (
	"cmp"
	"context"
	"errors"
	"iter"
	goruntime "runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/genclass-dev/genclass-sim/internal/parallel"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// DefaultEpochs is how often training goes through the rows unless told otherwise.
const DefaultEpochs = 6

// MaxEpochs is far more than can help.
const MaxEpochs = 1000

const (
	// members are trained side by side, each on one core, which keeps the result the same for any number of cores.
	// Their mean is also less often confidently wrong than either alone.
	members = 2
	// vocabularyRows is how many rows are held as hashes while the vocabulary is chosen from them.
	vocabularyRows = 60_000
	// reportEvery is the number of steps between looks at the context and calls of Progress.
	reportEvery = 1024
)

// Options are the settings of training. The zero value is right for most uses.
type Options struct {
	// Epochs is DefaultEpochs if zero.
	Epochs int
	// Seed draws the first weights and the order of the rows.
	Seed uint64
	// Progress, if set, is told the steps done and their total, which is 0 while rows are still being read. It is
	// called from several goroutines.
	Progress func(done, total int)
}

// ErrNoRows is Train's error for rows without a single label.
var ErrNoRows = errors.New("no labelled rows to train on")

// Train fits a model to the labels of the rows. The result depends only on the rows, their order and the options.
func Train(ctx context.Context, labelled iter.Seq2[rows.Row, error], o Options) (*Model, error) {
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	known, examples, err := readExamples(labelled, o.Progress)
	if err != nil {
		return nil, err
	}
	if len(examples) == 0 {
		return nil, ErrNoRows
	}

	m := &Model{vocabulary: known}
	steps := cmp.Or(o.Epochs, DefaultEpochs) * len(examples)
	var done atomic.Int64
	var training errgroup.Group
	for member := range uint64(members) {
		l := newLearner(len(known.features), o.Seed, member)
		m.networks = append(m.networks, l.network)
		training.Go(func() error {
			return l.fit(ctx, examples, steps, func() { o.Progress(int(done.Add(reportEvery))/members, steps) })
		})
	}
	if err := training.Wait(); err != nil {
		return nil, err
	}
	return m, nil
}

func (l *learner) fit(ctx context.Context, examples []example, steps int, report func()) error {
	order := make([]int32, len(examples))
	for i := range order {
		order[i] = int32(i)
	}
	for step := range steps {
		if step%len(order) == 0 {
			l.shuffle(order)
		}
		l.learn(&examples[order[step%len(order)]], float32(steps-step)/float32(steps))
		if (step+1)%reportEvery == 0 {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			report()
		}
	}
	return nil
}

// hashed is an example whose features have no numbers yet.
type hashed struct {
	bags[uint32]
	targets []serialize.Answer
}

// hashRow keeps the questions that have a label. The trigger is the one thing it takes from Meta, which is where a row
// stores what the runtime tells every decider.
func hashRow(row rows.Row) (hashed, error) {
	var h hashed
	s := runtime.Situation{Trigger: row.Meta.Trigger, State: row.State}
	for _, q := range row.Questions {
		if _, label, ok := row.Labelled(q.ID); ok {
			s.Questions, h.targets = append(s.Questions, q), append(h.targets, label.Dist)
		}
	}
	h.bags = readFeatures(s)
	return h, nil
}

func readExamples(labelled iter.Seq2[rows.Row, error], progress func(done, total int)) (vocabulary, []example, error) {
	var known vocabulary
	var waiting []hashed
	var examples []example
	keep := func(h hashed) {
		numbered := known.number(h.bags)
		numbered.features = slices.Clone(numbered.features) // Frees the room of the features that were dropped.
		examples = append(examples, example{numbered, h.targets})
	}
	counts := map[uint32]int32{}
	chooseVocabulary := func() {
		known = commonest(counts)
		for _, h := range waiting {
			keep(h)
		}
		waiting, counts = nil, nil
	}
	for h, err := range parallel.Map(labelled, goruntime.GOMAXPROCS(0), hashRow) {
		switch {
		case err != nil:
			return known, nil, err
		case len(h.targets) == 0:
		case counts == nil:
			keep(h)
		default:
			for _, feature := range h.features {
				counts[feature]++
			}
			if waiting = append(waiting, h); len(waiting) == vocabularyRows {
				chooseVocabulary()
			}
		}
		progress(len(waiting)+len(examples), 0)
	}
	if counts != nil {
		chooseVocabulary()
	}
	return known, examples, nil
}
