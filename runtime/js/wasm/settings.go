//go:build js && wasm

package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"syscall/js"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/exchange"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// settings are the options of createRuntime that reach the core.
type settings struct {
	Mode                      vocab.Mode
	App, Route, Origin, Model string
	Triage                    string
	Detect                    runtime.Certainty
	KillSwitch                runtime.KillSwitch
	Budget, HistorySize       int
	Gate                      gate.Gate
	Vocabulary                struct {
		// Diagnoses is an object, whose order is that of the options.
		Diagnoses value.Value
		Actions   map[vocab.Action]string
	}
	Policy struct {
		Thresholds          struct{ Report, Guard, Heal *float64 }
		Allow, Deny         []vocab.Action
		HoldBudgetMs        *runtime.Millis
		HoldUserWrites      bool
		MaxActionsPerMinute *int
		RequireDiagnosis    *bool
	}
}

// check refuses what the core would quietly take for its default.
func (s *settings) check() error {
	switch p := s.Policy; {
	case !slices.Contains([]string{"", "salient", "always"}, s.Triage):
		return fmt.Errorf("unknown triage %q: use salient or always", s.Triage)
	case !slices.Contains([]runtime.Certainty{"", runtime.Likely, runtime.Possible}, s.Detect):
		return fmt.Errorf("unknown detect %q: use likely or possible", s.Detect)
	case p.HoldBudgetMs != nil && *p.HoldBudgetMs < 1 || p.MaxActionsPerMinute != nil && *p.MaxActionsPerMinute < 1:
		return errors.New("holdBudgetMs and maxActionsPerMinute must be at least 1: to hold and change nothing, use observe mode")
	}
	return nil
}

// start makes the core, and returns what the host needs to know of it.
func (b *bridge) start(s settings, sensitive js.Value) (any, error) {
	mode, err := s.KillSwitch.Mode(s.Mode)
	if err = errors.Join(err, s.check()); err != nil {
		return nil, err
	}
	p := s.Policy
	o := runtime.Options{
		Off: s.KillSwitch.Off(), Mode: mode, Gate: s.Gate, App: s.App, Route: s.Route, Budget: s.Budget, Model: s.Model,
		HoldBudget: *cmp.Or(p.HoldBudgetMs, new(runtime.Millis)), MaxActionsPerMinute: *cmp.Or(p.MaxActionsPerMinute, new(int)),
		HoldUserWrites: p.HoldUserWrites, Allow: p.Allow, Deny: p.Deny, IgnoreDiagnosis: p.RequireDiagnosis != nil && !*p.RequireDiagnosis,
		Detect: s.Detect, AskAlways: s.Triage == "always", History: s.HistorySize,
		Wording: vocab.Wording{Diagnoses: map[vocab.Diagnosis]string{}, Actions: s.Vocabulary.Actions},
	}
	for i, label := range s.Vocabulary.Diagnoses.Keys() {
		o.Diagnoses = append(o.Diagnoses, vocab.Diagnosis(label.Text()))
		o.Wording.Diagnoses[o.Diagnoses[i]] = s.Vocabulary.Diagnoses.Items()[i].Text()
	}
	if t := p.Thresholds; t.Report != nil {
		o.Gate.Report, o.Detect = *t.Report, cmp.Or(o.Detect, runtime.Likely)
	}
	if t := p.Thresholds; t.Guard != nil {
		o.Gate.Guard = gate.Thresholds{Default: t.Guard}
	}
	if t := p.Thresholds; t.Heal != nil {
		o.Gate.Heal = gate.Thresholds{Default: t.Heal}
	}
	if sensitive.Type() == js.TypeFunction {
		o.Sensitive = func(name string) bool { return sensitive.Invoke(name).Truthy() }
	}
	b.core, b.origin, b.killSwitch = runtime.New(o), s.Origin, s.KillSwitch
	return map[string]any{
		"off": o.Off, "maxBody": exchange.MaxBody, "bodyWait": exchange.BodyWait, "header": exchange.Header, "resent": exchange.Mark("", 1),
	}, nil
}

// plugin is a plugin without its functions.
type plugin struct {
	Name    string
	Actions []struct {
		Name        vocab.Action
		Description string
		On          []vocab.Trigger
		Tier        vocab.Tier
	}
	Questions []struct {
		On []vocab.Trigger
		// Keyed is an object with the question under its id.
		Keyed json.RawMessage
	}
	Diagnoses [][2]string
}

// forCore joins a plugin to its functions: one for facts, then one for each action's applicability. Each takes a
// sketch as JSON, and the first returns JSON.
func (p plugin) forCore(functions js.Value) (runtime.Plugin, error) {
	out := runtime.Plugin{Name: p.Name, Facts: func(s runtime.Sketch) (facts []string) {
		if json.Unmarshal([]byte(functions.Index(0).Invoke(encode(s)).String()), &facts) != nil {
			return nil
		}
		return facts
	}}
	for i, a := range p.Actions {
		out.Actions = append(out.Actions, runtime.PluginAction{
			Name: a.Name, Description: a.Description, On: a.On, Tier: a.Tier,
			Applies: func(s runtime.Sketch) bool { return functions.Index(i + 1).Invoke(encode(s)).Truthy() },
		})
	}
	for _, q := range p.Questions {
		parsed, err := serialize.ParseQuestions(q.Keyed)
		if err != nil {
			return out, err
		}
		for _, question := range parsed {
			out.Questions = append(out.Questions, runtime.StandingQuestion{On: q.On, Question: question})
		}
	}
	for _, d := range p.Diagnoses {
		out.Diagnoses = append(out.Diagnoses, serialize.Option{Label: d[0], Description: d[1]})
	}
	return out, nil
}
