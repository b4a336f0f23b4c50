// Package vocab names the triggers, actions, diagnoses and modes of the GenClass runtime. It imports only serialize, so
// that rows, gates and reports can use the names without the core.
package vocab

// Trigger is a kind of moment that the runtime may ask a model about.
type Trigger string

// The triggers. Delivery occurs only in rows from upstream GenClass.
const (
	Mutation      Trigger = "mutation"
	Request       Trigger = "request"
	Failure       Trigger = "failure"
	Stall         Trigger = "stall"
	Inconsistency Trigger = "inconsistency"
	Transition    Trigger = "transition"
	Error         Trigger = "error"
	Ask           Trigger = "ask"
	Delivery      Trigger = "delivery"
)

// ActingTriggers lists the triggers at which the runtime can act.
func ActingTriggers() []Trigger {
	return []Trigger{Mutation, Request, Failure, Stall, Inconsistency, Transition, Error}
}

// Actions lists the built-in actions of t, the passive one first.
func (t Trigger) Actions() []Action {
	switch t {
	case Mutation:
		return []Action{Apply, Discard, Defer}
	case Delivery:
		return []Action{Deliver, Discard, Defer}
	case Request:
		return []Action{Send, Coalesce, Delay, Block, ServeCached}
	case Failure:
		return []Action{Deliver, Retry, ServeCached}
	case Stall:
		return []Action{Wait, Hedge, ServeCached}
	case Inconsistency, Transition:
		return []Action{Ignore, Rollback, Resync}
	case Error:
		return []Action{Ignore, Rollback}
	}
	return nil
}

// Action is something the runtime can do at a trigger.
type Action string

// The built-in actions.
const (
	Apply       Action = "apply"
	Discard     Action = "discard"
	Defer       Action = "defer"
	Send        Action = "send"
	Coalesce    Action = "coalesce"
	Delay       Action = "delay"
	Block       Action = "block"
	ServeCached Action = "serve_cached"
	Deliver     Action = "deliver"
	Retry       Action = "retry"
	Wait        Action = "wait"
	Hedge       Action = "hedge"
	Ignore      Action = "ignore"
	Rollback    Action = "rollback"
	Resync      Action = "resync"
)

// Tier says how far an action goes.
type Tier string

// The tiers.
const (
	PassiveTier Tier = "passive"
	GuardTier   Tier = "guard"
	HealTier    Tier = "heal"
)

// Tier is the tier of a built-in action. Any other action counts as heal.
func (a Action) Tier() Tier {
	switch a {
	case Apply, Send, Deliver, Wait, Ignore:
		return PassiveTier
	case Discard, Defer, Coalesce, Delay:
		return GuardTier
	}
	return HealTier
}

// Mode says which tiers may run.
type Mode string

// The modes.
const (
	Observe Mode = "observe"
	Guard   Mode = "guard"
	Heal    Mode = "heal"
)

// Permits reports whether a non-passive action of this tier may run in m.
func (m Mode) Permits(tier Tier) bool {
	return tier == GuardTier && m == Guard || tier != PassiveTier && m == Heal
}

// Diagnosis is a model's reading of a situation.
type Diagnosis string

// The default diagnoses.
const (
	Expected     Diagnosis = "expected"
	Stale        Diagnosis = "stale"
	Conflict     Diagnosis = "conflict"
	Duplicate    Diagnosis = "duplicate"
	Inconsistent Diagnosis = "inconsistent"
	Failing      Diagnosis = "failing"
	Slow         Diagnosis = "slow"
	Overload     Diagnosis = "overload"
	Unusual      Diagnosis = "unusual"
	Transient    Diagnosis = "transient"
)

// Diagnoses lists the default diagnoses, Expected first.
func Diagnoses() []Diagnosis {
	return []Diagnosis{Expected, Stale, Conflict, Duplicate, Inconsistent, Failing, Slow, Overload, Unusual, Transient}
}

// The ids of the standing questions.
const (
	DiagnosisQuestion = "diagnosis"
	ActionQuestion    = "action"
)
