package eval

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/internal/parallel"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

const (
	// MaxSessions keeps the sessions' seeds far from those of a dataset's rows.
	MaxSessions = 10_000_000
	// seedsPerDataset is the range of scenario seeds that one dataset seed owns.
	seedsPerDataset = 1 << 53 / (draw.MaxSeed + 1)
)

// loop plays closed-loop sessions: test scenarios of the dataset's recipe, with the model deciding.
type loop struct {
	model     *Model
	options   Options
	generator *counterfactual.Generator
	policy    counterfactual.Policy
	// firstSeed is the last of the dataset's range. Sessions count down from it, and rows count up from its start.
	firstSeed uint64
}

// newLoop returns nil if no sessions are wanted.
func newLoop(m *Model, data *datasets.Dataset, o Options) (*loop, error) {
	switch {
	case o.Sessions == 0:
		return nil, nil
	case o.Sessions < 0 || o.Sessions > MaxSessions || o.LatencyMs < 0:
		return nil, fmt.Errorf("closed-loop trials take 1 to %d sessions and a latency of 0 or more", MaxSessions)
	}
	decider, err := m.Decider()
	if err != nil {
		return nil, err
	}
	l := &loop{
		model: m, options: o, firstSeed: seedsPerDataset - 1,
		policy: counterfactual.Policy{Decider: decider, Gate: m.Gate(o.Profile), LatencyMs: o.LatencyMs},
	}
	r := recipe.Default()
	if manifest := data.Manifest; manifest != nil {
		if manifest.GeneratorVersion != counterfactual.Version {
			return nil, fmt.Errorf("%s is from generator version %d and this is version %d, which may hold out other apps: generate the data again, or leave out --closed-loop",
				data.Path, manifest.GeneratorVersion, counterfactual.Version)
		}
		l.firstSeed += uint64(manifest.Seed) * seedsPerDataset
		r = new(recipe.Recipe)
		if err := json.Unmarshal(manifest.Recipe, r); err != nil {
			return nil, fmt.Errorf("the recipe of %s is damaged: %w", data.Path, err)
		}
	}
	l.generator, err = counterfactual.New(r, counterfactual.Options{Features: o.Features})
	return l, err
}

func (l *loop) run(ctx context.Context) (*TrialCounts, error) {
	o := l.options
	cost := either(isURL(l.model.name), ", with one request for each decision", "")
	o.stage("sessions", "Playing %d held-out sessions under off, observe, guard and heal%s.", o.Sessions, cost)
	seeds := func(yield func(uint64, error) bool) {
		for i := range uint64(o.Sessions) {
			if !yield(l.firstSeed-i, nil) {
				return
			}
		}
	}
	finished := o.counter(o.Sessions)
	play := func(seed uint64) (counterfactual.Trial, error) {
		defer finished()
		trial, err := l.generator.Trial(ctx, seed, rows.Test, l.policy)
		if err != nil {
			return trial, fmt.Errorf("the session of seed %d: %w", seed, err)
		}
		return trial, nil
	}
	c := &TrialCounts{FirstSeed: l.firstSeed, LatencyMs: o.LatencyMs, GeneratorVersion: counterfactual.Version}
	for trial, err := range parallel.Map(seeds, l.model.workers, play) {
		if err != nil {
			return nil, err
		}
		c.add(trial)
	}
	return c, nil
}

func (c *TrialCounts) add(t counterfactual.Trial) {
	number := c.Played
	if c.Played++; t.Dropped {
		c.Dropped++
		return
	}
	c.Sessions.Add(number, 1)
	c.Clean.Add(number, indicator(t.Clean))
	for i, s := range []counterfactual.Session{t.Off, t.Observe, t.Guard, t.Heal} {
		m := c.mode(trialModes()[i])
		worsened := s.Bug && !t.Off.Bug
		m.Decisions += s.Decisions
		m.Interventions += s.Interventions
		m.Mended += int(indicator(t.Off.Bug && !s.Bug))
		m.Worsened += int(indicator(worsened))
		m.Changed += int(indicator(s.Fingerprint != t.Off.Fingerprint || s.Cost != t.Off.Cost || s.Bug != t.Off.Bug))
		m.Bugs.Add(number, indicator(s.Bug))
		m.Cost.Add(number, s.Cost)
		if t.Clean {
			m.CleanInterventions.Add(number, float64(s.Interventions))
			m.CleanBroken.Add(number, worsened, 1)
		}
	}
}
