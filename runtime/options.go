package runtime

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Options configure a Core. The zero value observes with the default of each field.
type Options struct {
	// Off is the kill switch: the core observes nothing and passes everything through.
	Off bool
	// Mode defaults to observe, which never holds or changes anything.
	Mode vocab.Mode
	Gate gate.Gate
	// App is the app's title, and Route the page it starts on.
	App, Route string
	// Budget is the size of a situation's state in characters, where a call gives none. The default is 2,400.
	Budget int
	// Model names the decider in records.
	Model string

	// HoldBudget is how long a subject waits for the model before the passive action runs. The default is 300 ms.
	HoldBudget Millis
	// HoldUserWrites lets writes made in a user's handler be held too.
	HoldUserWrites bool
	// MaxActionsPerMinute limits non-passive actions. The default is 60.
	MaxActionsPerMinute int
	// Deny lists actions that never run. Where Allow is not nil, no others do.
	Allow, Deny []vocab.Action
	// IgnoreDiagnosis lets an action run even where the model's diagnosis is "expected".
	IgnoreDiagnosis bool
	// Detect is the least certain tier of detection that is reported. See Decision.Detection.
	Detect Certainty

	// AskAlways turns triage off, so that every write and request is a moment.
	AskAlways bool
	// Settle is how long a store must be left alone to count as settled. The default is 60 ms.
	Settle Millis
	// ProfileAfter is how many completions an operation needs before a rare one is a moment. The default is 20.
	ProfileAfter int
	// History is how many events are kept. The default is 500.
	History int
	// Sensitive says which keys, parameters and inputs have their values hidden. The default is preview.Sensitive.
	Sensitive func(name string) bool
	// Diagnoses replaces the default labels. vocab.Expected is always the first.
	Diagnoses []vocab.Diagnosis
	Wording   vocab.Wording
}

func (o Options) withDefaults() Options {
	o.Mode = cmp.Or(o.Mode, vocab.Observe)
	o.Budget = positiveOr(o.Budget, 2400)
	o.HoldBudget = positiveOr(o.HoldBudget, 300)
	o.MaxActionsPerMinute = positiveOr(o.MaxActionsPerMinute, 60)
	o.Settle = positiveOr(o.Settle, 60)
	o.ProfileAfter = positiveOr(o.ProfileAfter, 20)
	o.History = positiveOr(o.History, 500)
	if o.Diagnoses == nil {
		o.Diagnoses = vocab.Diagnoses()
	} else {
		others := slices.DeleteFunc(slices.Clone(o.Diagnoses), func(d vocab.Diagnosis) bool { return d == vocab.Expected })
		o.Diagnoses = slices.Insert(others, 0, vocab.Expected)
	}
	return o
}

func positiveOr[T int | Millis](n, fallback T) T {
	if n > 0 {
		return n
	}
	return fallback
}
