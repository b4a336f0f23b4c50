// Package gate decides whether a model is sure enough for the runtime to act. The runtime, the evaluator and the
// threshold fitter all call it, so what is measured is what runs. It imports only the runtime's vocabulary and
// portable arithmetic.
package gate

import (
	"cmp"

	"github.com/genclass-dev/genclass-sim/internal/portable"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Kind is the quantity that a gate compares with its thresholds.
type Kind string

// The kinds of gate.
const (
	// Mass fires when the permitted actions together hold at least the threshold's probability.
	Mass Kind = "mass"
	// Gain fires when the cost that the candidate is expected to save exceeds the threshold. The estimate is in
	// units of cost only for a model trained on gain labels.
	Gain Kind = "gain"
)

// Never is the threshold at which a gate of this kind cannot fire.
func (k Kind) Never() float64 {
	if k == Gain {
		return 99
	}
	return 1
}

// Gate is the "gate" object of a model's meta.json. The zero value is the default mass gate: 0.9 for the guard tier,
// 0.8 for the heal tier, and 0.6 for a detection.
type Gate struct {
	Kind Kind `json:"kind,omitempty"`
	// TauGain is the temperature of the gain labels. Zero means 1.
	TauGain float64 `json:"tauGain,omitempty"`
	// Report is the probability that a diagnosis needs to be reported. Zero means 0.6.
	Report float64    `json:"report,omitempty"`
	Guard  Thresholds `json:"guard,omitzero"`
	Heal   Thresholds `json:"heal,omitzero"`
	// Profiles are whole gates. The fields above repeat the balanced one.
	Profiles map[Profile]Gate `json:"profiles,omitempty"`
}

// Offer is an action that applies to a decision, with the model's calibrated probability for it.
type Offer struct {
	Action      vocab.Action
	Tier        vocab.Tier
	Probability float64
}

// Case is one decision as the gate sees it.
type Case struct {
	Trigger vocab.Trigger
	Mode    vocab.Mode
	// Offers are in the order of the question's options, and include the passive action. Leave out denied actions.
	Offers []Offer
	// Diagnosis is the model's most probable one. Leave it empty to act whatever the diagnosis.
	Diagnosis vocab.Diagnosis
}

// Reason says why the passive action runs.
type Reason string

// The reasons, in the order in which they are checked.
const (
	NothingPermitted Reason = "the mode permits none of the actions"
	NothingWrong     Reason = "the diagnosis is expected"
	BelowThreshold   Reason = "the model is not sure enough"
)

// Ruling is the gate's answer.
type Ruling struct {
	// Action is what to run: the candidate if the gate fired, and otherwise the passive action.
	Action vocab.Action
	// Reason is empty if the gate fired.
	Reason Reason
	// Candidate is the first most probable permitted action. It is zero if there is none.
	Candidate Offer
	// Score is the mass or the gain, and Threshold what it was compared with.
	Score, Threshold float64
}

// Fired reports whether a non-passive action is to run.
func (r Ruling) Fired() bool { return r.Reason == "" }

// probabilityFloor keeps the gain finite when a model rounds a probability to zero.
const probabilityFloor = 1e-6

// Decide rules on one decision.
func (g Gate) Decide(c Case) Ruling {
	var passive, candidate Offer
	mass := 0.0
	for _, offer := range c.Offers {
		switch {
		case offer.Tier == vocab.PassiveTier:
			passive = offer
		case c.Mode.Permits(offer.Tier):
			mass += offer.Probability
			if candidate.Action == "" || offer.Probability > candidate.Probability {
				candidate = offer
			}
		}
	}
	if candidate.Action == "" {
		return Ruling{Action: passive.Action, Reason: NothingPermitted}
	}

	ruling := Ruling{Action: passive.Action, Candidate: candidate, Score: mass, Threshold: g.Threshold(candidate.Tier, c.Trigger)}
	// A saturated softmax reaches a mass of exactly 1, which must not pass the threshold that means never.
	sure := mass >= ruling.Threshold && ruling.Threshold < Mass.Never()
	if g.Kind == Gain {
		odds := max(candidate.Probability, probabilityFloor) / max(passive.Probability, probabilityFloor)
		ruling.Score = cmp.Or(g.TauGain, 1) * portable.Log(odds)
		sure = ruling.Score > ruling.Threshold && ruling.Threshold < Gain.Never()
	}
	switch {
	case c.Diagnosis == vocab.Expected:
		ruling.Reason = NothingWrong
	case !sure:
		ruling.Reason = BelowThreshold
	default:
		ruling.Action = candidate.Action
	}
	return ruling
}

// Threshold is the mass or margin that an action of this tier needs at this trigger.
func (g Gate) Threshold(tier vocab.Tier, trigger vocab.Trigger) float64 {
	thresholds := g.Heal
	if tier == vocab.GuardTier {
		thresholds = g.Guard
	}
	if value, ok := thresholds.ByTrigger[trigger]; ok {
		return max(value, 0)
	}
	switch {
	case thresholds.Default != nil:
		return max(*thresholds.Default, 0)
	case g.Kind == Gain:
		return 2
	case tier == vocab.GuardTier:
		return 0.9
	}
	return 0.8
}

// Detects reports whether a top diagnosis of this probability is worth telling the developer about.
func (g Gate) Detects(diagnosis vocab.Diagnosis, probability float64) bool {
	return diagnosis != vocab.Expected && probability >= cmp.Or(g.Report, 0.6)
}
