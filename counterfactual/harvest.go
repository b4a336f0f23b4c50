package counterfactual

import (
	"context"
	"fmt"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// An exploring session takes a random action at this many decisions in a thousand, up to a limit.
const (
	exploreChance = 90
	exploreLimit  = 4
)

// harvest plays the session through and returns its sampled rows.
func (s *session) harvest(ctx context.Context) (made []rows.Row, err error) {
	coin := s.sampler()
	explores := !s.Clean && s.Key().Named("explores").Chance(int(s.recipe.Explore*1000))
	pauses := int(s.lastDecision()/askEveryMs) + 1
	for pause := 1; pause <= pauses && s.capped == ""; pause++ {
		until := min(s.pauseAt(pause), s.lastDecision())
		for d := s.next(until); d != nil; d = s.next(until) {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			if s.options.Policy != nil {
				if made, err = s.steer(ctx, d, coin, made); err != nil {
					return nil, err
				}
				continue
			}
			if weight, ok := coin.sample(d, 1); ok {
				made = append(made, s.row(d, s.trunk, s.trunk.Situation(d.Moment, s.budget(d.key)).State, weight))
			}
			action := d.Actions[0]
			if key := d.key.Named("explore"); explores && len(s.earlier) < exploreLimit && key.Chance(exploreChance) {
				action = keyed.Pick(key.With(1), d.Actions)
			}
			s.settle(d, action)
		}
		if weight, ok := coin.sampleAsk(s.askKey(pause), pauses); ok && until < s.lastDecision() {
			if row, asked := s.askRow(pause, weight); asked {
				made = append(made, row)
			}
		}
	}
	return made, nil
}

// steer lets the policy settle a decision. It favours as rows those where the model acted, or let a problem pass.
func (s *session) steer(ctx context.Context, d *decision, coin *sampler, made []rows.Row) ([]rows.Row, error) {
	situation := s.trunk.Situation(d.Moment, s.budget(d.key))
	answers, err := s.options.Policy.Decider.Decide(ctx, situation)
	if err != nil {
		return nil, fmt.Errorf("scenario %d, decision %d: %w", s.Seed, d.number, err)
	}
	s.trunk.CloneInto(&s.bench.before)
	action := s.trunk.Answer(d.Moment, situation, answers)
	s.remember(d, action)
	favour := int64(1)
	if action != d.Actions[0] {
		favour = 4
	} else if d.Diagnosis != vocab.Expected {
		favour = 2
	}
	if weight, ok := coin.sample(d, favour); ok {
		made = append(made, s.row(d, &s.bench.before, situation.State, weight))
	}
	return made, nil
}
