// Package rows defines a training row, its JSON form, and the rules that turn costs into labels. It imports only
// serialize and the runtime's vocabulary, so that readers of a dataset need no simulator.
package rows

import (
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Split is the part of a dataset that a row belongs to.
type Split string

// The splits.
const (
	Train Split = "train"
	Dev   Split = "dev"
	Test  Split = "test"
)

// Row is one labelled situation. A model reads State and Questions, and never Meta.
type Row struct {
	// ID is sim-<seed>-d<k> with an action label, -s<k> with only a diagnosis, and -a<i> for a developer's question.
	ID    string
	Split Split
	// Family is Meta.Family, a slash and the trigger.
	Family    string
	State     serialize.State
	Questions []serialize.Question
	Labels    []serialize.Label
	Meta      Meta
}

// Meta is the simulator's knowledge about a row.
type Meta struct {
	Seed    uint64        // seed
	Trigger vocab.Trigger // trigger
	TimeMs  int64         // t
	Budget  int           // budget
	// Decision numbers the scenario's decisions from 0, sampled or not.
	Decision int      // decision
	Domain   string   // domain
	Family   string   // family
	Features []string // features
	Patterns []string // patterns
	// Defects are the patterns that are defects.
	Defects []string // defects
	Persona string   // persona
	Chaos   string   // chaos
	Clean   bool     // clean
	// HeldOut says which of "domain", "family" and "feature" never occur in train.
	HeldOut []string // held_out
	Weight  float64  // weight
	// Earlier lists the non-passive actions taken before this decision, by exploration or by a policy.
	Earlier        []Taken         // earlier
	SubjectFeature string          // subject_feature
	Diagnosis      vocab.Diagnosis // diagnosis
	// Cause names the rule behind the diagnosis.
	Cause string // cause
	// Kinds names the kind of each question of an ask row.
	Kinds []string // kinds
	// Outcome is nil for a row without an action label. Its keys stand in meta beside the others.
	Outcome *Outcome
}

// Taken is an action that ran at a decision.
type Taken struct {
	Decision int          // decision
	Action   vocab.Action // action
}

// Outcome is what each offered action cost.
type Outcome struct {
	Passive vocab.Action // passive
	Best    vocab.Action // best, passive_best
	// Actions are in the order of the question's options.
	Actions []ActionCost // tiers, costs, cost_futures, futures, gain, gain_se, cost_parts
}

// ActionCost is the cost of one action.
type ActionCost struct {
	Action vocab.Action
	Tier   vocab.Tier
	// Futures has one cost per future, rounded to 4 decimals and paired by index across actions.
	Futures []float64
	// Mean is the mean of Futures, Gain the mean of the passive cost less this one, and GainSE its standard error.
	Mean, Gain, GainSE float64
	// Parts are the unweighted terms of the first future.
	Parts Terms
}

// Terms are the quantities that make up a cost, or the weights that they are given.
type Terms struct {
	Area          float64 `json:"area"           yaml:"area"`
	FinalClient   float64 `json:"final_client"   yaml:"final_client"`
	FinalServer   float64 `json:"final_server"   yaml:"final_server"`
	RelationS     float64 `json:"relation_s"     yaml:"relation_s"`
	RelationFinal float64 `json:"relation_final" yaml:"relation_final"`
	Errors        float64 `json:"errors"         yaml:"errors"`
	Uncaught      float64 `json:"uncaught"       yaml:"uncaught"`
	Wasted        float64 `json:"wasted"         yaml:"wasted"`
	LatencyS      float64 `json:"latency_s"      yaml:"latency_s"`
}
