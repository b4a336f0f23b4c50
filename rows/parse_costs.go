package rows

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// statedCosts gathers the keys of meta that make up an Outcome.
type statedCosts struct {
	passive, best               vocab.Action
	passiveBest, hasPassiveBest bool
	futures                     int
	actions                     []statedAction
}

type statedAction struct {
	ActionCost
	hasMean, hasGain, hasGainSE bool
}

func (s *statedCosts) read(d *jsonio.Decoder, key []byte) {
	switch string(key) {
	case "passive":
		s.passive = vocab.Action(d.Text())
	case "best":
		s.best = vocab.Action(d.Text())
	case "passive_best":
		s.passiveBest, s.hasPassiveBest = d.Bool(), true
	case "futures":
		s.futures = int(d.Whole())
	case "tiers":
		s.perAction(d, func(a *statedAction) {
			if a.Tier = vocab.Tier(d.Text()); a.Tier != vocab.PassiveTier && a.Tier != vocab.GuardTier {
				a.Tier = vocab.HealTier
			}
		})
	case "costs":
		s.perAction(d, func(a *statedAction) { a.Mean, a.hasMean = d.Number(), true })
	case "gain":
		s.perAction(d, func(a *statedAction) { a.Gain, a.hasGain = d.Number(), true })
	case "gain_se":
		s.perAction(d, func(a *statedAction) { a.GainSE, a.hasGainSE = d.Number(), true })
	case "cost_futures":
		s.perAction(d, func(a *statedAction) { a.Futures = d.Numbers() })
	case "cost_parts":
		s.perAction(d, func(a *statedAction) { readTerms(d, &a.Parts) })
	default:
		d.Raw()
	}
}

func (s *statedCosts) perAction(d *jsonio.Decoder, read func(*statedAction)) {
	if s.actions == nil {
		s.actions = make([]statedAction, 0, 5)
	}
	d.Object(func(name []byte) {
		action := s.find(string(name))
		if action == nil {
			if len(s.actions) == jsonio.MaxKeys {
				d.Failf("more than %d actions", jsonio.MaxKeys)
			}
			s.actions = append(s.actions, statedAction{ActionCost: ActionCost{Action: vocab.Action(name)}})
			action = &s.actions[len(s.actions)-1]
		}
		read(action)
	})
}

func (s *statedCosts) find(name string) *statedAction {
	for i := range s.actions {
		if string(s.actions[i].Action) == name {
			return &s.actions[i]
		}
	}
	return nil
}

func readTerms(d *jsonio.Decoder, t *Terms) {
	terms := t.named()
	d.Object(func(key []byte) {
		for i := range terms {
			if terms[i].name == string(key) {
				*terms[i].value = d.Number()
				return
			}
		}
		d.Raw()
	})
}

// outcome lines the costs up with the options of q. What the row states is kept as it is, for Check to doubt; only
// what it omits is derived. It is nil if no cost is stated.
func (s *statedCosts) outcome(q serialize.Question) (*Outcome, error) {
	o := &Outcome{Passive: s.passive, Actions: make([]ActionCost, len(q.Options))}
	costed := false
	for i, option := range q.Options {
		action := &o.Actions[i]
		action.Action = vocab.Action(option.Label)
		if stated := s.find(option.Label); stated != nil {
			if *action = stated.ActionCost; action.Futures == nil && stated.hasMean {
				action.Futures, s.futures = []float64{action.Mean}, 0
			}
		}
		if action.Tier = cmp.Or(action.Tier, action.Action.Tier()); action.Tier == vocab.PassiveTier {
			o.Passive = cmp.Or(o.Passive, action.Action)
		}
		costed = costed || action.Futures != nil
	}
	if !costed {
		return nil, nil
	}
	if err := o.checkShape(); err != nil {
		return nil, err
	}
	o.derive()
	for _, stated := range s.actions {
		action := o.Cost(stated.Action)
		if action == nil {
			// Only upstream hides options after running them, and it states no gains.
			if stated.hasGain {
				return nil, fmt.Errorf("%q has a gain but is not offered", stated.Action)
			}
			continue
		}
		if stated.hasMean {
			action.Mean = stated.Mean
		}
		if stated.hasGain {
			action.Gain = stated.Gain
		}
		if stated.hasGainSE {
			action.GainSE = stated.GainSE
		}
	}
	switch o.Best = cmp.Or(s.best, o.Best); {
	case o.Cost(o.Best) == nil:
		return nil, fmt.Errorf("the best action %q is not among those offered", o.Best)
	case s.hasPassiveBest && s.passiveBest != o.PassiveBest():
		return nil, errors.New("passive_best disagrees with best")
	case s.futures != 0 && s.futures != o.Futures():
		return nil, fmt.Errorf("futures is %d, but cost_futures has %d", s.futures, o.Futures())
	}
	return o, nil
}
