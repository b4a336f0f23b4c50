package counterfactual

import (
	"context"

	"github.com/genclass-dev/genclass-sim/rows"
)

// Oracle plays the scenario of a trial without the runtime, and again taking the labelled best action at every
// decision. It knows what no model can, so it shows how much of a session's trouble is within the actions' reach.
// Where it never intervenes, no decision offered an action that helps.
func (g *Generator) Oracle(ctx context.Context, seed uint64, split rows.Split) (off, steered Session, err error) {
	scenario, err := g.space.DrawIn(split, seed)
	if err != nil {
		return off, steered, err
	}
	t, s := newTrial(scenario, g.recipe.Weights), g.open(scenario)
	defer s.close()
	if off, err = t.play(ctx, ""); err != nil {
		return off, steered, err
	}
	for d := s.next(s.lastDecision()); d != nil && ctx.Err() == nil; d = s.next(s.lastDecision()) {
		best := d.Actions[0]
		if len(d.Actions) > 1 {
			best = s.label(d, s.trunk, d.Actions, d.key.Named("futures"), s.recipe.Futures).Best
		}
		s.settle(d, best)
	}
	playOut(s.trunk, t.until)
	steered.Decisions, steered.Interventions = s.decisions, len(s.earlier)
	t.judge(s.trunk, &steered)
	return off, steered, ctx.Err()
}
