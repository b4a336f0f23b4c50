package runtime

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/miner"
	"github.com/genclass-dev/genclass-sim/runtime/situation"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// Plugin extends what a model is told and offered. Its functions run inside calls to the core, and must not call it.
type Plugin struct {
	Name string
	// Facts adds sentences to a situation. It may be nil.
	Facts     func(Sketch) []string
	Actions   []PluginAction
	Questions []StandingQuestion
	Diagnoses []serialize.Option
}

// PluginAction is an action that the host runs on a RunAction effect. The subject then takes its passive course.
type PluginAction struct {
	Name        vocab.Action
	Description string
	On          []vocab.Trigger
	// Tier defaults to heal.
	Tier vocab.Tier
	// Applies may be nil, for always.
	Applies func(Sketch) bool
}

// StandingQuestion is asked at every moment of some triggers. Its answer is in the Decision.
type StandingQuestion struct {
	On       []vocab.Trigger
	Question serialize.Question
}

// Sketch tells a plugin what a situation is about.
type Sketch struct {
	Trigger vocab.Trigger `json:"trigger"`
	// Op describes the request, or the cause of the write or error, such as "GET /items?page=2".
	Op string `json:"op"`
	// Fields are dotted paths.
	Fields []string `json:"fields"`
	Error  string   `json:"error,omitempty"`
}

// Use adds a plugin. It refuses one that reuses the name of an action, a question or a diagnosis.
func (c *Core) Use(p Plugin) (remove func(), err error) {
	o := c.observer
	if o == nil {
		return func() {}, nil
	}
	if err := o.checkNames(&p); err != nil {
		return nil, fmt.Errorf("plugin %q: %w", p.Name, err)
	}
	o.plugins = append(o.plugins, &p)
	return func() { o.plugins = slices.DeleteFunc(o.plugins, func(other *Plugin) bool { return other == &p }) }, nil
}

func (o *observer) checkNames(added *Plugin) error {
	type name struct{ kind, text string }
	taken := map[name]bool{{"question", vocab.DiagnosisQuestion}: true, {"question", vocab.ActionQuestion}: true}
	var errs []error
	claim := func(kind, text string, builtIn bool) {
		if text == "" || builtIn || taken[name{kind, text}] {
			errs = append(errs, fmt.Errorf("the %s name %q is empty or already in use: choose another", kind, text))
		}
		taken[name{kind, text}] = true
	}
	for _, p := range append(slices.Clip(o.plugins), added) {
		for _, a := range p.Actions {
			claim("action", string(a.Name), a.Name.Description() != "")
			if a.Tier != "" && a.Tier != vocab.GuardTier && a.Tier != vocab.HealTier {
				errs = append(errs, fmt.Errorf("the action %q has the tier %q: use guard or heal", a.Name, a.Tier))
			}
		}
		for _, q := range p.Questions {
			claim("question", q.Question.ID, false)
		}
		for _, d := range p.Diagnoses {
			claim("diagnosis", d.Label, slices.Contains(o.Diagnoses, vocab.Diagnosis(d.Label)))
		}
	}
	return errors.Join(errs...)
}

// Expect adds an invariant over some stores, or over all where none is named. It counts as learned from the start.
// The predicate runs inside Wake, and must not call the core.
func (c *Core) Expect(name string, holds func() bool, stores ...StoreID) (remove func()) {
	if c.observer == nil {
		return func() {}
	}
	return c.observer.miner.Expect(miner.Expectation{Name: name, Check: holds, Stores: append([]StoreID(nil), stores...)})
}

// Sketch describes a moment of c as a plugin sees it.
func (c *Core) Sketch(m *Moment) Sketch { return c.observer.sketch(m) }

func (o *observer) sketch(m *Moment) Sketch {
	s := Sketch{Trigger: m.Trigger, Error: o.printer().Text(m.about.Message), Fields: make([]string, len(m.Subject.Fields))}
	if m.about.Op != nil {
		s.Op = situation.Describe(o.printer(), m.about.Op)
	}
	for i, field := range m.Subject.Fields {
		s.Fields[i] = o.trace.FieldName(field)
	}
	return s
}

func (o *observer) pluginFacts(m *Moment) (facts []string) {
	for _, p := range o.plugins {
		if p.Facts != nil {
			facts = append(facts, p.Facts(o.sketch(m))...)
		}
	}
	return slices.DeleteFunc(facts, func(fact string) bool { return fact == "" })
}

func (o *observer) offerPluginActions(m *Moment) {
	for _, p := range o.plugins {
		for _, a := range p.Actions {
			m.offer(a.Name, !m.fixed && slices.Contains(a.On, m.Trigger) && (a.Applies == nil || a.Applies(o.sketch(m))))
		}
	}
}

func (o *observer) tier(action vocab.Action) vocab.Tier {
	for _, p := range o.plugins {
		for _, a := range p.Actions {
			if a.Name == action && a.Tier != "" {
				return a.Tier
			}
		}
	}
	return action.Tier()
}

// questions are the standing questions of a moment, the plugins' last.
func (o *observer) questions(m *Moment, budget int) []serialize.Question {
	if len(o.plugins) == 0 {
		return vocab.Questions(m.Trigger, m.Actions, o.Diagnoses, o.Wording, budget)
	}
	diagnoses := slices.Clone(o.Diagnoses)
	wording := vocab.Wording{Diagnoses: map[vocab.Diagnosis]string{}, Actions: map[vocab.Action]string{}}
	var standing []serialize.Question
	for _, p := range o.plugins {
		for _, d := range p.Diagnoses {
			diagnoses = append(diagnoses, vocab.Diagnosis(d.Label))
			wording.Diagnoses[vocab.Diagnosis(d.Label)] = d.Description
		}
		for _, a := range p.Actions {
			wording.Actions[a.Name] = a.Description
		}
		for _, q := range p.Questions {
			if slices.Contains(q.On, m.Trigger) {
				standing = append(standing, q.Question)
			}
		}
	}
	maps.Copy(wording.Diagnoses, o.Wording.Diagnoses)
	maps.Copy(wording.Actions, o.Wording.Actions)
	return append(vocab.Questions(m.Trigger, m.Actions, diagnoses, wording, budget), standing...)
}
