package counterfactual

import (
	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// label runs every action over the same futures, stage by stage, until the answer is plain or the stages run out.
func (s *session) label(d *decision, at *world.World, actions []vocab.Action, luck keyed.Key, stages []int) *rows.Outcome {
	target := s.target(d.at, d.at+horizonMs)
	scoresOf := s.replayed(d, actions, target)
	if s.options.Engine == Fork {
		scoresOf = s.forked(d, at, actions, target)
	}
	costs, parts := make([][]float64, len(actions)), make([]rows.Terms, len(actions))
	for i := range costs {
		costs[i] = make([]float64, 0, stages[len(stages)-1])
	}
	var outcome *rows.Outcome
	for stage, futures := range stages {
		for future := len(costs[0]); future < futures; future++ {
			scores := scoresOf(keyed.Luck{Key: luck, Future: uint64(future)})
			for i := range scores {
				terms := scores[i].Terms(target)
				if costs[i] = append(costs[i], cost.Total(terms, s.recipe.Weights)); future == 0 {
					parts[i] = terms
				}
			}
			s.branches += int64(len(actions))
		}
		if outcome = rows.NewOutcome(actions, costs); plain(outcome, d, stage) {
			break
		}
	}
	for i := range parts {
		outcome.Actions[i].Parts = parts[i]
	}
	return outcome
}

// plain reports whether more futures are unlikely to change whether it is best to act.
func plain(o *rows.Outcome, d *decision, stage int) bool {
	if !o.PassiveBest() {
		// A few futures miss a one-in-ten disaster most of the time.
		risksAWrite := d.Writes && (o.Best == vocab.Retry || o.Best == vocab.Coalesce || o.Best == vocab.Block)
		return stage > 0 && !risksAWrite && o.NetGain(o.Best) > float64(3*o.Cost(o.Best).GainSE)
	}
	for _, a := range o.Actions {
		if a.Action != o.Passive && o.NetGain(a.Action)+float64(2.5*a.GainSE) > 0 {
			return false
		}
	}
	return true
}
