package counterfactual

import (
	"context"
	"fmt"

	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// A trial runs this long after people have stopped, so that the slowest poll can catch up.
const settleMs = 12_000

// Trial is one scenario played under each mode, with the same luck.
type Trial struct {
	Clean bool
	// Dropped says that a run hit the event cap, so that the sessions mean nothing.
	Dropped                   bool
	Off, Observe, Guard, Heal Session
}

// Session is how one run of a trial ended.
type Session struct {
	// Bug says that, at rest, client or server data differ from the twin's or an app relation is broken.
	Bug bool
	// Terms are those of a branch's cost, over the whole session, and Cost is their weighted sum.
	Terms                    rows.Terms
	Cost                     float64
	Decisions, Interventions int
	// Fingerprint hashes everything that the app and the server did, and when.
	Fingerprint uint64
}

// Trial plays the scenario that a seed gives in a split, without the runtime and then with a model in each mode. Each
// answer takes the policy's latency, while the app goes on.
func (g *Generator) Trial(ctx context.Context, seed uint64, split rows.Split, p Policy) (Trial, error) {
	scenario, err := g.space.DrawIn(split, seed)
	if err != nil {
		return Trial{}, err
	}
	t := newTrial(scenario, g.recipe.Weights)
	t.policy, t.budget = p, keyed.Pick(t.Key().Named("budget"), g.recipe.Budgets)
	result := Trial{Clean: scenario.Clean}
	for i, session := range []*Session{&result.Off, &result.Observe, &result.Guard, &result.Heal} {
		if *session, err = t.play(ctx, []vocab.Mode{"", vocab.Observe, vocab.Guard, vocab.Heal}[i]); err != nil {
			return Trial{}, fmt.Errorf("trial %d: %w", seed, err)
		}
	}
	result.Dropped = t.capped != ""
	return result, nil
}

type trial struct {
	*stage
	policy  Policy
	weights rows.Terms
	budget  int
	until   world.Millis
	rest    *cost.Target
}

func newTrial(sc *programs.Scenario, weights rows.Terms) *trial {
	t := &trial{stage: newStage(sc), weights: weights, until: sc.End + settleMs}
	t.rest = t.target(0, t.until)
	return t
}

// play runs one session. Without a mode, it has no runtime.
func (t *trial) play(ctx context.Context, mode vocab.Mode) (s Session, err error) {
	var options world.Options
	if mode != "" {
		options.Runtime = &runtime.Options{Mode: mode, Gate: t.policy.Gate}
	}
	w := world.New(&t.actual, options)
	for _, run := range []func() *runtime.Moment{func() *runtime.Moment { return w.Run(t.until) }, w.Drain} {
		for m := run(); m != nil; m = run() {
			situation := w.Situation(m, t.budget)
			answers, err := t.policy.Decider.Decide(ctx, situation)
			if err != nil {
				return s, err
			}
			s.Decisions++
			w.AnswerAfter(world.Millis(t.policy.LatencyMs), m, situation, answers)
		}
	}
	if mode != "" {
		s.Interventions = w.Interventions()
	}
	t.judge(w, &s)
	return s, ctx.Err()
}

// judge fills in how a drained world has ended.
func (t *trial) judge(w *world.World, s *Session) {
	t.account(w, "")
	meter := t.twin.NewMeter()
	meter.Open(t.until, t.until)
	meter.Follow(w.Journal(), max(w.Now(), t.until))
	score := meter.Close(t.rest)
	s.Terms = score.Terms(t.rest)
	s.Bug, s.Cost = score.Bug(), cost.Total(s.Terms, t.weights)
	var h keyed.Key
	for _, e := range w.Journal() {
		h = h.With(uint64(e.At)<<8 | uint64(e.Kind)).With(uint64(e.Index)).With(e.Value.Hash())
	}
	s.Fingerprint = uint64(h)
}
