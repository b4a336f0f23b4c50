package rows

import (
	"fmt"
	"math"
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

const (
	// An action whose mean cost is within tieLimit of the passive one changed nothing, and is charged tiePenalty.
	tieLimit   = 0.05
	tiePenalty = 1.5
	// softTemperature is the gap that costs a factor of e in the soft label, before noise widens it.
	softTemperature = 0.1
	gainClip        = 30
	// clearLead is the mean net gain that makes a unanimous winner clear.
	clearLead    = 2
	costDecimals = 4
)

// Premium is what an action of this tier must save before it is worth taking.
func Premium(tier vocab.Tier) float64 {
	switch tier {
	case vocab.PassiveTier:
		return 0
	case vocab.GuardTier:
		return 0.25
	}
	return 0.5
}

// NewOutcome rounds costs[action][future] and derives everything but Parts from the rounded values, so that anyone
// can derive the same from a row. It keeps no reference to its arguments. It panics unless one action is passive and
// all have the same number of futures, at least one.
func NewOutcome(actions []vocab.Action, costs [][]float64) *Outcome {
	o := &Outcome{Actions: make([]ActionCost, len(actions))}
	for i, action := range actions {
		futures := make([]float64, len(costs[i]))
		for f, cost := range costs[i] {
			futures[f] = portable.Round(cost, costDecimals)
		}
		o.Actions[i] = ActionCost{Action: action, Tier: action.Tier(), Futures: futures}
		if action.Tier() == vocab.PassiveTier {
			o.Passive = action
		}
	}
	if err := o.checkShape(); err != nil {
		panic(fmt.Sprintf("outcome of %v: %v", actions, err))
	}
	o.derive()
	return o
}

// First is the outcome that the first few futures alone would have given.
func (o *Outcome) First(futures int) *Outcome {
	first := &Outcome{Passive: o.Passive, Actions: slices.Clone(o.Actions)}
	for i := range first.Actions {
		first.Actions[i].Futures = first.Actions[i].Futures[:min(futures, o.Futures())]
	}
	first.derive()
	return first
}

// Cost is the entry for an action, or nil if it was not offered.
func (o *Outcome) Cost(action vocab.Action) *ActionCost {
	for i := range o.Actions {
		if o.Actions[i].Action == action {
			return &o.Actions[i]
		}
	}
	return nil
}

// Futures is the number of futures that every action was run on.
func (o *Outcome) Futures() int { return len(o.Actions[0].Futures) }

// PassiveBest reports whether it is best to leave the app alone.
func (o *Outcome) PassiveBest() bool { return o.Best == o.Passive }

// NetGain is the mean cost that an action saves against the passive one, less its premium. It is 0 for an action that
// was not offered.
func (o *Outcome) NetGain(action vocab.Action) float64 {
	cost := o.Cost(action)
	if cost == nil {
		return 0
	}
	return cost.Gain - Premium(cost.Tier)
}

// SoftLabel spreads probability over the actions by how far each trails the best, forgiving gaps that are noisy.
func (o *Outcome) SoftLabel() serialize.Answer {
	best, bestCharge := o.charged(o.Cost(o.Best))
	weights := make(serialize.Answer, len(o.Actions))
	for i := range o.Actions {
		futures, charge := o.charged(&o.Actions[i])
		gap, se := pairedDifference(futures, best)
		weights[i] = portable.Exp(-max(0, gap+charge-bestCharge) / (softTemperature + se))
	}
	return normalized(weights, 4)
}

// GainLabel is the softmax of the actions' net gains, so that a log ratio of two probabilities is a cost saved.
func (o *Outcome) GainLabel() serialize.Answer {
	passive := o.Cost(o.Passive).Mean
	weights := make(serialize.Answer, len(o.Actions))
	for i, action := range o.Actions {
		weights[i] = portable.Exp(min(max(passive-action.Mean-Premium(action.Tier), -gainClip), gainClip))
	}
	return normalized(weights, 6)
}

// Clear returns the action that mode permits and that is cheapest in every future, premium included, if it also leads
// the passive action by 2 on average. Within a future, a tie goes to the passive action and then to the earlier one.
func (o *Outcome) Clear(mode vocab.Mode) (vocab.Action, bool) {
	passive := o.Cost(o.Passive)
	var winner *ActionCost
	for f, least := range passive.Futures {
		cheapest := passive
		for i := range o.Actions {
			action := &o.Actions[i]
			if paid := action.Futures[f] + Premium(action.Tier); paid < least && mode.Permits(action.Tier) {
				cheapest, least = action, paid
			}
		}
		if cheapest == passive || f > 0 && cheapest != winner {
			return "", false
		}
		winner = cheapest
	}
	if mean(passive.Futures)-mean(winner.Futures)-Premium(winner.Tier) < clearLead-1e-12 {
		return "", false
	}
	return winner.Action, true
}

// checkShape states what every method of Outcome relies on.
func (o *Outcome) checkShape() error {
	if o.Cost(o.Passive) == nil {
		return fmt.Errorf("the passive action %q is not among those offered", o.Passive)
	}
	for _, action := range o.Actions {
		if len(action.Futures) == 0 {
			return fmt.Errorf("the action %q is offered but has no cost", action.Action)
		}
		if len(action.Futures) != o.Futures() {
			return fmt.Errorf("%q has %d futures and %q has %d",
				o.Actions[0].Action, o.Futures(), action.Action, len(action.Futures))
		}
	}
	return nil
}

// derive fills in what follows from the futures.
func (o *Outcome) derive() {
	passive := o.Cost(o.Passive)
	o.Best = o.Passive
	least := mean(passive.Futures)
	for i := range o.Actions {
		action := &o.Actions[i]
		gain, se := pairedDifference(passive.Futures, action.Futures)
		action.Mean = portable.Round(mean(action.Futures), costDecimals)
		action.Gain, action.GainSE = portable.Round(gain, costDecimals), portable.Round(se, costDecimals)
		if futures, charge := o.charged(action); mean(futures)+charge < least-1e-12 {
			o.Best, least = action.Action, mean(futures)+charge
		}
	}
}

// charged is an action's adjusted cost: these futures, each raised by charge.
func (o *Outcome) charged(action *ActionCost) (futures []float64, charge float64) {
	passive := o.Cost(o.Passive)
	if action != passive && math.Abs(mean(action.Futures)-mean(passive.Futures)) < tieLimit {
		return passive.Futures, tiePenalty
	}
	return action.Futures, Premium(action.Tier)
}

func mean(values []float64) float64 {
	sum := 0.0
	for _, x := range values {
		sum += x
	}
	return sum / float64(len(values))
}

// pairedDifference is the mean of a[f]-b[f] and its standard error. It does not use a statistics library, whose sums
// differ between processors.
func pairedDifference(a, b []float64) (difference, se float64) {
	n := float64(len(a))
	for f := range a {
		difference += a[f] - b[f]
	}
	difference /= n
	if n == 1 {
		return difference, 0
	}
	squares := 0.0
	for f := range a {
		deviation := a[f] - b[f] - difference
		squares += float64(deviation * deviation)
	}
	return difference, math.Sqrt(squares / (n - 1) / n)
}

func normalized(weights serialize.Answer, decimals int) serialize.Answer {
	sum := 0.0
	for _, weight := range weights {
		sum += weight
	}
	for i, weight := range weights {
		weights[i] = portable.Round(weight/sum, decimals)
	}
	return weights
}
