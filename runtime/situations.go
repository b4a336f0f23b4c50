package runtime

import (
	"cmp"

	"github.com/genclass-dev/genclass-sim/runtime/situation"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Situation is what a model is given for m, within budget characters (0 for Options.Budget). Call it when m is
// raised, before deciding it. For a nil m it is SituationAt the latest time reported. It has no side effects.
func (c *Core) Situation(m *Moment, budget int) Situation {
	o := c.observer
	if o == nil || m == nil {
		return c.SituationAt(0, budget)
	}
	budget = cmp.Or(budget, o.Budget)
	draft := m.draft
	if draft == nil {
		draft = o.draft(m, budget)
	}
	return Situation{Trigger: m.Trigger, State: draft.Fit(budget), Questions: o.questions(m, budget), Subject: m.Subject}
}

func (o *observer) draft(m *Moment, budget int) *situation.Draft {
	return o.source().Draft(o.trace.Now, m.about, o.pluginFacts(m), budget)
}

// SituationAt is the situation for a developer's question about the whole app, without the question.
func (c *Core) SituationAt(now Millis, budget int) Situation {
	return c.SituationAbout(now, About{}, budget)
}

// About narrows a developer's question to an operation or a store. The zero value is the whole app.
type About struct {
	Op    OpID
	Store string
}

// SituationAbout is SituationAt for a part of the app. A core that does not observe has no state to give.
func (c *Core) SituationAbout(now Millis, about About, budget int) Situation {
	o := c.observer
	if o == nil {
		return Situation{Trigger: vocab.Ask}
	}
	budget = cmp.Or(budget, o.Budget)
	m := &Moment{Trigger: vocab.Ask, Subject: Subject{Op: about.Op}}
	for _, store := range o.trace.Stores {
		if store.Name == about.Store {
			m.Subject.Fields = store.Fields
		}
	}
	m.about = situation.Subject{Trigger: vocab.Ask, Op: o.trace.Op(about.Op), Fields: m.Subject.Fields, Relations: o.miner.Broken()}
	return Situation{Trigger: vocab.Ask, State: o.source().Draft(max(now, o.trace.Now), m.about, o.pluginFacts(m), budget).Fit(budget)}
}
