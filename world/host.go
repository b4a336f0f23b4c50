package world

import (
	"fmt"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// host installs the runtime, telling it no more than a real app would.
func (w *World) host(options *runtime.Options) {
	if options == nil {
		w.core = new(runtime.Core)
		return
	}
	p, o := w.Program, *options
	o.App, o.Route = p.Title, p.Route
	w.core = runtime.New(o)
	for i, store := range p.Stores {
		w.core.AddStore(runtime.Store{Name: store.Name, Resync: len(p.Listeners(app.Event{Kind: app.Resync, Index: i})) > 0})
	}
	for _, f := range p.Fields {
		w.core.AddField(runtime.StoreID(f.Store), f.Path, f.Initial)
	}
}

func (w *World) carryOut(e *runtime.Effect) {
	switch e.Kind {
	case runtime.ApplyWrite, runtime.DropWrite:
		w.release(e.Write, e.Kind == runtime.ApplyWrite)
	case runtime.SendRequest:
		if slot := w.taskOf(e.Op); slot != none {
			w.send(slot, e.Attempt)
		}
	case runtime.DeliverResponse:
		if slot := w.taskOf(e.Op); slot != none {
			if t := &w.tasks[slot]; e.Action == vocab.Block {
				t.tries.takeBack(t.request.call.Endpoint)
			}
			w.deliver(slot, e.Response)
		}
	case runtime.SetTimer:
		w.schedule(e.At-w.now, event{kind: timerEvent, key: keyed.Key(e.Timer)})
	case runtime.RestoreState:
		w.apply(0, runtime.Write{Store: e.Store, Cause: e.Op, Changes: e.Changes}, w.onBehalf(e))
	case runtime.ResyncStore:
		w.dispatch(app.Event{Kind: app.Resync, Index: int(e.Store)}, w.onBehalf(e), value.Value{})
	}
}

// onBehalf is the thread of work that the runtime itself asks for.
func (w *World) onBehalf(e *runtime.Effect) thread {
	th := w.background(w.Key.Named("runtime").With(uint64(w.now)).With(uint64(e.Store)), e.Op)
	th.Feature = int16(w.Program.Stores[e.Store].Feature)
	return th
}

// Situation is what a model would be shown of a moment that has not been settled yet.
func (w *World) Situation(m *runtime.Moment, budget int) runtime.Situation {
	return w.core.Situation(m, budget)
}

// Overview is what a model would be shown if a developer asked it a question now.
func (w *World) Overview(budget int) runtime.Situation { return w.core.SituationAt(w.now, budget) }

// Pass settles a moment with its passive action.
func (w *World) Pass(m *runtime.Moment) { w.core.Pass(w.now, m.ID) }

// Force settles a moment with an action, whatever the gate would say.
func (w *World) Force(m *runtime.Moment, action vocab.Action) { w.core.Force(w.now, m.ID, action) }

// Answer settles a moment through the gate, and returns the action that ran.
func (w *World) Answer(m *runtime.Moment, s runtime.Situation, answers []serialize.Answer) vocab.Action {
	return w.core.Answer(w.now, m.ID, s, answers)
}

// AnswerAfter is Answer for a model that takes time. The app goes on meanwhile.
func (w *World) AnswerAfter(latency Millis, m *runtime.Moment, s runtime.Situation, answers []serialize.Answer) {
	if w.witness.answers == nil {
		w.witness.answers = map[runtime.MomentID]lateAnswer{}
	}
	w.witness.answers[m.ID] = lateAnswer{s, answers}
	w.schedule(latency, event{kind: answerEvent, key: keyed.Key(m.ID)})
}

// Interventions counts the answers given to AnswerAfter that have led to a non-passive action.
func (w *World) Interventions() int { return w.witness.interventions }

type lateAnswer struct {
	situation runtime.Situation
	answers   []serialize.Answer
}

func (w *World) deliverAnswer(id runtime.MomentID) {
	late := w.witness.answers[id]
	delete(w.witness.answers, id)
	if action := w.core.Answer(w.now, id, late.situation, late.answers); action != "" && action.Tier() != vocab.PassiveTier {
		w.witness.interventions++
	}
}

// impossible stops everything, since carrying on would produce wrong labels.
func (w *World) impossible(rule string) {
	panic(fmt.Sprintf("scenario %d at %d ms: %s", w.Key, w.now, rule))
}
