// Package live runs the GenClass core in a Go program: typed atoms, a real clock, causality through contexts and an
// http.RoundTripper. Everything in it is safe for concurrent use. It holds no logic about facts or actions.
package live

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"math"
	"os"
	"sync"
	"time"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/report"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Options configure a Runtime.
type Options struct {
	runtime.Options
	// Decider is the model. Without one the runtime only keeps a history, and every action is the passive one.
	Decider runtime.Decider
	// Origin, such as "https://api.example.com", is left out of the URLs that the model reads.
	Origin string
	// Report receives a line for each detection and intervention. The default writes them to slog's default logger.
	Report func(report.Report)
	// Clock defaults to the real one.
	Clock Clock
}

// Clock tells the time and runs timers.
type Clock interface {
	Now() runtime.Millis
	// AfterFunc calls f after d, and never before it has itself returned.
	AfterFunc(d runtime.Millis, f func())
}

type realClock struct{ began time.Time }

func (c realClock) Now() runtime.Millis { return runtime.Millis(time.Since(c.began).Milliseconds()) }

func (realClock) AfterFunc(d runtime.Millis, f func()) { time.AfterFunc(duration(d), f) }

func duration(d runtime.Millis) time.Duration { return time.Duration(d) * time.Millisecond }

const unarmed runtime.Millis = math.MaxInt64

// Runtime watches one app.
type Runtime struct {
	options    Options
	killSwitch runtime.KillSwitch
	// life ends at Close.
	life context.Context
	end  context.CancelFunc

	mu       sync.Mutex
	core     *runtime.Core
	now      runtime.Millis
	wakeAt   runtime.Millis
	stores   []store
	held     map[runtime.WriteID]pendingWrite
	calls    map[runtime.OpID]*call
	actions  map[vocab.Action]Action
	thinking map[runtime.MomentID]bool
	reporter report.Reporter
	subscriptions
}

// New starts a runtime. The environment variable GENCLASS is its kill switch: "off" makes it pass everything through,
// and "observe" or "guard" lowers its mode.
func New(o Options) (*Runtime, error) {
	r := &Runtime{
		killSwitch: runtime.KillSwitch(os.Getenv("GENCLASS")), wakeAt: unarmed,
		held: map[runtime.WriteID]pendingWrite{}, calls: map[runtime.OpID]*call{},
		actions: map[vocab.Action]Action{}, thinking: map[runtime.MomentID]bool{},
	}
	var err error
	if o.Mode, err = r.killSwitch.Mode(o.Mode); err != nil {
		return nil, err
	}
	o.Off = o.Off || r.killSwitch.Off()
	o.Clock = cmp.Or[Clock](o.Clock, realClock{time.Now()})
	r.options, r.core = o, runtime.New(o.Options)
	r.life, r.end = context.WithCancel(context.Background())
	r.core.SetPaused(o.Decider == nil)
	if r.killSwitch.Off() {
		r.do(func() { r.status("Off, because GENCLASS=off.") })
	}
	return r, nil
}

// do runs one step under the lock, carries out the core's effects, and then tells subscribers without the lock.
func (r *Runtime) do(step func()) {
	if r.locked(step) {
		r.dispatch()
	}
}

func (r *Runtime) locked(step func()) (mustDispatch bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.now = r.options.Clock.Now()
	step()
	for r.core.HasEffect() {
		effect, _ := r.core.NextEffect()
		r.carryOut(&effect)
	}
	if at, due := r.core.NextWake(); due && at < r.wakeAt {
		r.wakeAt = at
		r.options.Clock.AfterFunc(max(at-r.now, 0), func() { r.wake(at) })
	}
	r.publishEvents()
	return r.claimDispatch()
}

func (r *Runtime) wake(armedFor runtime.Millis) {
	r.do(func() {
		if r.wakeAt == armedFor { // Otherwise an earlier timer has taken this one's place.
			r.wakeAt = unarmed
			r.core.Wake(r.now)
		}
	})
}

func (r *Runtime) carryOut(e *runtime.Effect) {
	switch e.Kind {
	case runtime.ApplyWrite:
		w := r.held[e.Write]
		delete(r.held, e.Write)
		r.shield("an update", func() { w.redo(e.Write, w.cause) })
	case runtime.DropWrite:
		delete(r.held, e.Write)
	case runtime.RedoWrite:
		r.shield("an update", func() { e.Native.(pendingWrite).redo(0, e.Op) })
	case runtime.RestoreState:
		r.shield("a rollback", func() { r.stores[e.Store].restore(e.Changes, e.Op) })
	case runtime.SendRequest:
		r.calls[e.Op].send(e.Attempt)
	case runtime.DeliverResponse:
		reply, _ := e.Response.Native.(*reply)
		r.calls[e.Op].finish(reply, e.Action)
	case runtime.SetTimer:
		timer := e.Timer
		r.options.Clock.AfterFunc(e.At-r.now, func() { r.do(func() { r.core.Fire(r.now, timer) }) })
	case runtime.ResyncStore:
		r.runHandler(e.Op, r.stores[e.Store].resync)
	case runtime.RunAction:
		action, sketch := r.actions[e.Action], r.core.Sketch(e.Moment)
		r.runHandler(e.Op, func(ctx context.Context) error { return action.Run(ctx, sketch) })
	case runtime.AskModel:
		r.consult(e.Moment)
	}
}

// runHandler runs the app's part of an action in the background, and records its failure.
func (r *Runtime) runHandler(op runtime.OpID, handler func(context.Context) error) {
	go func() {
		if err := catch(func() error { return handler(withCause(r.life, op)) }); err != nil {
			r.do(func() {
				r.core.ActionFailed(op, err.Error())
				r.status("An action's handler failed: see the error in its record.")
			})
		}
	}()
}

// catch turns a panic in the app's or the model's code into an error.
func catch(f func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v", p)
		}
	}()
	return f()
}

// shield runs the app's code under the lock where no caller of the app's is there to take a panic.
func (r *Runtime) shield(what string, f func()) {
	if err := catch(func() error { f(); return nil }); err != nil {
		r.status(fmt.Sprintf("Skipped %s: %v", what, err))
	}
}

func (r *Runtime) status(message string) { r.report(r.reporter.Status(r.now, message)) }

func (r *Runtime) report(line report.Report, due bool) {
	receive := r.options.Report
	switch {
	case !due:
	case receive == nil:
		r.later(func() { log(line) })
	case !line.Quiet() || r.options.Detect == runtime.Possible:
		r.later(func() { receive(line) })
	}
}

func log(line report.Report) {
	switch {
	case line.Decision == nil:
		slog.Warn(line.Message)
	case line.Quiet():
		slog.Debug(line.Message, "explain", line.Decision.ID)
	default:
		slog.Warn(line.Message, "explain", line.Decision.ID)
		slog.Debug(line.Evidence)
	}
}

// SetMode changes which actions may run, as far as the kill switch allows.
func (r *Runtime) SetMode(mode vocab.Mode) error {
	mode, err := r.killSwitch.Mode(mode)
	if err == nil {
		r.do(func() { r.core.SetMode(mode) })
	}
	return err
}

// Pause stops consulting the model until Resume. The runtime goes on learning.
func (r *Runtime) Pause() { r.do(func() { r.core.SetPaused(true) }) }

// Resume ends a Pause.
func (r *Runtime) Resume() {
	r.do(func() { r.core.SetPaused(r.options.Decider == nil || r.life.Err() != nil) })
}

// Close lets through whatever waits for the model, stops observing and removes the plugins. Atoms and transports go
// on working without the runtime.
func (r *Runtime) Close() {
	r.end()
	var teardowns []func()
	r.do(func() {
		r.core.SetPaused(true)
		for id := range r.thinking {
			r.core.Pass(r.now, id)
		}
		teardowns = r.teardowns.all()
	})
	for _, teardown := range teardowns {
		teardown()
	}
	r.do(func() {
		unobserved := &runtime.Core{}
		r.core.CloneInto(unobserved)
		r.core = unobserved
	})
}

// Situation is what the model would see now, were it asked about the app. It has no side effects.
func (r *Runtime) Situation(about runtime.About) (s runtime.Situation) {
	r.do(func() { s = r.core.SituationAbout(r.now, about, 0) })
	return s
}

// Explain gives the evidence behind a decision or an action.
func (r *Runtime) Explain(id string) (e runtime.Explanation, found bool) {
	r.do(func() { e, found = r.core.Explain(id) })
	return e, found
}

// Undo reverses a discard or a rollback, named by its id or its decision's.
func (r *Runtime) Undo(id string) (err error) {
	r.do(func() { err = r.core.Undo(r.now, id) })
	return err
}

// History is the last n events, oldest first, or all that are kept for an n of 0.
func (r *Runtime) History(n int) (events []runtime.Event) {
	r.do(func() { events = r.core.History(n) })
	return events
}

// Decisions are the last n decisions, like History.
func (r *Runtime) Decisions(n int) (decisions []runtime.Decision) {
	r.do(func() { decisions = r.core.Decisions(n) })
	return decisions
}

// Interventions are the last n non-passive actions that ran, like History.
func (r *Runtime) Interventions(n int) (actions []runtime.ActionRecord) {
	r.do(func() { actions = r.core.Interventions(n) })
	return actions
}
