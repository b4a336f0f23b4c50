package eval

import (
	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// harmfulLoss is the cost above the passive action's that counts as harm.
const harmfulLoss = 1

// actingModes are the modes in which a model can intervene.
func actingModes() []vocab.Mode { return []vocab.Mode{vocab.Guard, vocab.Heal} }

// decision is a row with costs, in a mode that permits at least one of its actions.
type decision struct {
	*answered
	gateCase gate.Case
	// best is the permitted action with the largest net gain, or the passive one if none gains.
	best vocab.Action
	// clear is the action that wins clearly, or "".
	clear vocab.Action
}

func (a *answered) decision(mode vocab.Mode) (decision, bool) {
	outcome := a.Meta.Outcome
	if outcome == nil {
		return decision{}, false
	}
	d, permitted := decision{answered: a, best: outcome.Passive}, false
	answer := a.answers[serialize.FindQuestion(a.Questions, vocab.ActionQuestion)]
	offers := make([]gate.Offer, len(outcome.Actions))
	for i, cost := range outcome.Actions {
		offers[i] = gate.Offer{Action: cost.Action, Tier: cost.Tier, Probability: answer[i]}
		if mode.Permits(cost.Tier) {
			permitted = true
			if outcome.NetGain(cost.Action) > outcome.NetGain(d.best) {
				d.best = cost.Action
			}
		}
	}
	d.gateCase = gate.Case{Trigger: a.Meta.Trigger, Mode: mode, Offers: offers, Diagnosis: a.diagnosis()}
	d.clear, _ = outcome.Clear(mode)
	return d, permitted
}

func decisionsOf(answers []*answered, mode vocab.Mode) []decision {
	var decisions []decision
	for _, a := range answers {
		if d, ok := a.decision(mode); ok {
			decisions = append(decisions, d)
		}
	}
	return decisions
}

// loss is what an action costs beyond the passive one.
func (d *decision) loss(action vocab.Action) float64 {
	outcome := d.Meta.Outcome
	return outcome.Cost(action).Mean - outcome.Cost(outcome.Passive).Mean
}

// isFalse reports whether running the action is a false intervention.
func (d *decision) isFalse(action vocab.Action) bool {
	return action != d.Meta.Outcome.Passive && d.Meta.Outcome.PassiveBest()
}

// policy picks the action to run.
type policy func(*decision) vocab.Action

func gated(g gate.Gate) policy {
	return func(d *decision) vocab.Action { return g.Decide(d.gateCase).Action }
}

func alwaysPassive(d *decision) vocab.Action { return d.Meta.Outcome.Passive }

func oracle(d *decision) vocab.Action { return d.best }

// ModeCounts is what a policy did on the rows where its mode permits an action.
type ModeCounts struct {
	// False counts interventions among rows where the passive action is best, and Harm harmful ones among all rows.
	False tally.Rate `json:"false"`
	Harm  tally.Rate `json:"harm"`

	Rows        tally.Sums `json:"rows"`
	Fired       tally.Sums `json:"fired"`
	PassiveBest tally.Sums `json:"passive_best"`
	FiredFalse  tally.Sums `json:"fired_false"`
	Clear       tally.Sums `json:"clear"`
	Recalled    tally.Sums `json:"recalled"`
	Available   tally.Sums `json:"gain_available"`
	Captured    tally.Sums `json:"gain_captured"`
	Cost        tally.Sums `json:"cost"`
}

// weigher says how much a row counts.
type weigher func(*answered) float64

func equally(*answered) float64 { return 1 }

func countMode(decisions []decision, pick policy, weigh weigher) *ModeCounts {
	c := new(ModeCounts)
	for i := range decisions {
		d := &decisions[i]
		action, outcome, weight := pick(d), d.Meta.Outcome, weigh(d.answered)
		add := func(sums *tally.Sums, x float64) { sums.Add(d.scenario, float64(x*weight)) }
		if outcome.PassiveBest() {
			c.False.Add(d.scenario, d.isFalse(action), weight)
			add(&c.PassiveBest, 1)
			add(&c.FiredFalse, indicator(d.isFalse(action)))
		}
		c.Harm.Add(d.scenario, d.loss(action) >= harmfulLoss, weight)
		add(&c.Rows, 1)
		add(&c.Fired, indicator(action != outcome.Passive))
		add(&c.Clear, indicator(d.clear != ""))
		add(&c.Recalled, indicator(d.clear == action))
		add(&c.Available, outcome.NetGain(d.best))
		add(&c.Captured, outcome.NetGain(action))
		add(&c.Cost, outcome.Cost(action).Mean)
	}
	return c
}

func indicator(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func (c *ModeCounts) fir() tally.Statistic          { return tally.Ratio(&c.FiredFalse, &c.PassiveBest) }
func (c *ModeCounts) recall() tally.Statistic       { return tally.Ratio(&c.Recalled, &c.Clear) }
func (c *ModeCounts) gainCaptured() tally.Statistic { return tally.Ratio(&c.Captured, &c.Available) }
func (c *ModeCounts) meanCost() tally.Statistic     { return tally.Ratio(&c.Cost, &c.Rows) }

// ModeFigures are the cost-based metrics of one mode. Bounds are one-sided and intervals two-sided, both at 95%.
type ModeFigures struct {
	Rows               float64 `json:"rows"`
	Fired              float64 `json:"fired"`
	FalseInterventions float64 `json:"false_interventions"`
	ClearRows          float64 `json:"clear_rows"`

	FIR                  tally.Figure   `json:"fir"`
	FIRLower             tally.Figure   `json:"fir_lower"`
	FIRUpper             tally.Figure   `json:"fir_upper"`
	Harm                 tally.Figure   `json:"harm"`
	HarmLower            tally.Figure   `json:"harm_lower"`
	HarmUpper            tally.Figure   `json:"harm_upper"`
	Recall               tally.Figure   `json:"recall"`
	RecallInterval       tally.Interval `json:"recall_interval"`
	GainCaptured         tally.Figure   `json:"gain_captured"`
	GainCapturedInterval tally.Interval `json:"gain_captured_interval"`
	MeanCost             tally.Figure   `json:"mean_cost"`

	// Weighted counts each row by its weight, and so describes the decisions that sessions meet.
	Weighted *ModeFigures `json:"weighted,omitempty"`
}

func (c *ModeCounts) figures(r *tally.Resampler) *ModeFigures {
	return &ModeFigures{
		Rows: c.Rows.Total(), Fired: c.Fired.Total(), FalseInterventions: c.False.Events, ClearRows: c.Clear.Total(),
		FIR: c.False.Value(), FIRLower: c.False.Lower(), FIRUpper: c.False.Upper(),
		Harm: c.Harm.Value(), HarmLower: c.Harm.Lower(), HarmUpper: c.Harm.Upper(),
		Recall: c.recall().Value(), RecallInterval: r.Interval(c.recall()),
		GainCaptured: c.gainCaptured().Value(), GainCapturedInterval: r.Interval(c.gainCaptured()),
		MeanCost: c.meanCost().Value(),
	}
}
