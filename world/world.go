// Package world steps an app, its users, its server and the network between them through virtual time, and hosts the
// runtime core in it. A world is plain data, so it can be copied at any decision. The package names no feature or
// domain, and touches no clock, file or global random source.
package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// The event cap. Both limits depend on the present alone, so a forked and a replayed branch hit them together.
const (
	maxStepsPerInstant = 20_000
	maxTasks           = 400
)

// entriesPerIntent is about how much a detailed journal holds in the end, which saves growing it.
const entriesPerIntent = 16

// drainLimitMs ends the drain of an app that never comes to rest.
const drainLimitMs = 10_000

// World is one run of a scenario. Whatever can change the app's future must be copied by CloneInto and hashed by
// Fingerprint.
type World struct {
	plain
	// env holds the client's fields and variables and the server's data.
	env     expr.Env
	replica []value.Value
	queue   queue
	tasks   []task
	flights []flight
	held    []heldWrite
	// ready tasks run before the next event, and awaiting ones when their test holds.
	ready, awaiting []int32
	// stuck lists the intents that the screen does not yet allow.
	stuck []int32
	core  *runtime.Core

	journal []Entry
	// witness is nil unless the run has a runtime or a detailed journal. A clone has neither.
	witness  *witness
	detailed bool
	scratch  expr.Locals
	changes  []runtime.Change
}

// plain is the part of a world that assignment copies.
type plain struct {
	*Scenario
	code []app.Instruction
	now  Millis
	// luck keys every draw about the network and about people's reactions. Redraw changes it.
	luck       keyed.Luck
	nextIntent int
	running    int32
	// notices are the places where an error is showing.
	notices  uint64
	weather  [WeatherCount]spell
	limiter  limiter
	receipts *receipt
	backlog  [backlogLength]message
	// drainFrom is when input stopped, or 0 while it goes on.
	drainFrom Millis
	steps     int
	capped    string
	events    int64
}

const none = -1

// Options say how a run is watched. They never change what the app does.
type Options struct {
	// Runtime is nil for a run without the runtime.
	Runtime *runtime.Options
	// Detailed adds to the journal the hidden truth that diagnoses and explanations need.
	Detailed bool
}

// New starts a scenario at time zero.
func New(s *Scenario, o Options) *World {
	p := s.Program
	w := &World{plain: plain{Scenario: s, code: p.Code(), luck: keyed.Luck{Key: s.Key.Named("luck")}, running: none}}
	w.env.Vars = append(w.env.Vars, p.Vars...)
	for _, f := range p.Fields {
		w.env.Fields = append(w.env.Fields, f.Initial)
	}
	for _, r := range p.Resources {
		w.env.Data = append(w.env.Data, r.Initial)
	}
	if s.Network != nil && s.Network.ReplicaLagMs > 0 {
		w.replica = append(w.replica, w.env.Data...)
	}
	if o.Detailed || o.Runtime != nil {
		w.witness, w.detailed = &witness{}, o.Detailed
	}
	if o.Detailed {
		w.journal = make([]Entry, 0, entriesPerIntent*len(s.Script))
	}
	w.host(o.Runtime)
	w.startWeather()
	w.announce(app.Event{Kind: app.Load}, s.Key.Named("load"))
	return w
}

// Run advances through the time until, and returns nil. If the runtime wants a decision first, Run stops there and
// returns the moment: settle it with Pass, Force or Answer, and run on.
func (w *World) Run(until Millis) *runtime.Moment {
	for w.capped == "" {
		switch {
		case w.core.HasEffect():
			effect, _ := w.core.NextEffect()
			if effect.Kind == runtime.AskModel {
				return effect.Moment
			}
			w.carryOut(&effect)
		case w.running != none:
			w.execute()
		case len(w.ready) > 0:
			w.running = w.ready[0]
			w.ready = w.ready[:copy(w.ready, w.ready[1:])]
		case len(w.awaiting) > 0 && w.releaseOne():
		case !w.advance(until):
			return nil
		}
	}
	return nil
}

// Drain stops input and runs until what was under way has ended. Like Run, it stops at each decision.
func (w *World) Drain() *runtime.Moment {
	if w.drainFrom == 0 {
		w.drainFrom = w.now
		w.queue.remove(func(e *event) bool { return e.kind.isInput() })
	}
	return w.Run(w.drainFrom + drainLimitMs)
}

// advance handles the next event, and reports false if there is none up to until.
func (w *World) advance(until Millis) bool {
	next, scripted := w.queue.nextAt(), false
	if w.drainFrom != 0 && next == never {
		return false
	}
	if w.drainFrom == 0 && w.nextIntent < len(w.Script) && w.Script[w.nextIntent].At < next {
		next, scripted = w.Script[w.nextIntent].At, true
	}
	// The runtime's own timers go after the app's events of the same instant, and never shift one.
	if wake, ok := w.core.NextWake(); ok && wake < next && wake <= until {
		w.moveTo(wake)
		w.core.Wake(w.now)
		return true
	}
	if next > until {
		w.moveTo(until)
		return false
	}
	w.moveTo(next)
	w.events++
	if scripted {
		w.nextIntent++
		w.intend(int32(w.nextIntent - 1))
	} else {
		w.handle(w.queue.pop())
	}
	return true
}

func (w *World) moveTo(t Millis) {
	if t > w.now {
		w.now, w.env.NowMs, w.steps = t, int64(t), 0
	}
}

func (w *World) handle(e event) {
	switch e.kind {
	case wakeEvent:
		w.running = e.ref
	case tickEvent:
		w.tick(e.ref)
	case legEvent:
		w.endLeg(e.ref)
	case deadlineEvent:
		w.settle(e.ref, 0, runtime.Response{Status: runtime.TimedOut}, nil)
	case pushEvent:
		w.receive(e)
	case replicaEvent:
		w.replica[e.ref] = e.value
	case weatherStartEvent, weatherEndEvent:
		w.turnWeather(e)
	case stuckEvent:
		w.retryStuck()
	case slipEvent, doubleClickEvent, impatienceEvent, insistEvent:
		w.react(e)
	case timerEvent:
		w.core.Fire(w.now, runtime.TimerID(e.key))
	case answerEvent:
		w.deliverAnswer(runtime.MomentID(e.key))
	}
}

func (w *World) schedule(delay Millis, e event) {
	if w.drainFrom == 0 || !e.kind.isInput() {
		e.at = w.now + delay
		w.queue.push(e)
	}
}

// Now is the virtual time.
func (w *World) Now() Millis { return w.now }

// Fields are the values of the client's fields. Do not change them.
func (w *World) Fields() []value.Value { return w.env.Fields }

// Data are the values of the server's resources. Do not change them.
func (w *World) Data() []value.Value { return w.env.Data }

// Events counts the events handled since the start, or since the world was cloned.
func (w *World) Events() int64 { return w.events }

// Capped says why the run hit the event cap, or is empty.
func (w *World) Capped() string { return w.capped }
