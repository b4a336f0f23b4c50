package live

import (
	"fmt"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime"
)

// subscriptions run the app's callbacks one at a time, in order and without the lock, so they may call the runtime.
type subscriptions struct {
	queue       []func()
	dispatching bool

	onDecision registry[func(runtime.Decision)]
	onEvent    registry[func(runtime.Event)]
	teardowns  registry[func()]
	// published is the number of the last event that subscribers were told of.
	published int64
}

// registry is a list whose entries can remove themselves. It needs the runtime's lock.
type registry[F any] struct{ entries []*F }

func (g *registry[F]) add(r *Runtime, f F) (remove func()) {
	r.do(func() { g.entries = append(g.entries, &f) })
	return func() {
		r.do(func() { g.entries = slices.DeleteFunc(g.entries, func(other *F) bool { return other == &f }) })
	}
}

func (g *registry[F]) all() (all []F) {
	for _, entry := range g.entries {
		all = append(all, *entry)
	}
	return all
}

func notify[T any](r *Runtime, g *registry[func(T)], item T) {
	for _, entry := range g.entries {
		r.later(func() { (*entry)(item) })
	}
}

func (r *Runtime) later(f func()) { r.queue = append(r.queue, f) }

func (r *Runtime) claimDispatch() bool {
	if r.dispatching || len(r.queue) == 0 {
		return false
	}
	r.dispatching = true
	return true
}

func (r *Runtime) dispatch() {
	for warned := false; ; {
		r.mu.Lock()
		batch := r.queue
		r.queue, r.dispatching = nil, len(batch) > 0
		r.mu.Unlock()
		if len(batch) == 0 {
			return
		}
		for _, f := range batch {
			if err := catch(func() error { f(); return nil }); err != nil && !warned {
				warned = true // The warning goes to a subscriber too.
				r.do(func() { r.status(fmt.Sprintf("A subscriber failed: %v", err)) })
			}
		}
	}
}

func (r *Runtime) publishEvents() {
	if fresh := r.core.Seq() - r.published; fresh > 0 && len(r.onEvent.entries) > 0 {
		for _, event := range r.core.History(int(fresh)) {
			notify(r, &r.onEvent, event)
		}
	}
	r.published = r.core.Seq()
}

// OnEvent calls f with each new event of the history.
func (r *Runtime) OnEvent(f func(runtime.Event)) (unsubscribe func()) { return r.onEvent.add(r, f) }

// OnDecision calls f with each of the model's decisions.
func (r *Runtime) OnDecision(f func(runtime.Decision)) (unsubscribe func()) {
	return r.onDecision.add(r, f)
}

// OnDetection calls f with each decision whose diagnosis is worth reporting.
func (r *Runtime) OnDetection(f func(runtime.Decision)) (unsubscribe func()) {
	return r.OnDecision(func(d runtime.Decision) {
		if d.Detection == runtime.Likely || d.Detection == runtime.Possible && r.options.Detect == runtime.Possible {
			f(d)
		}
	})
}

// OnAction calls f with each non-passive action that runs.
func (r *Runtime) OnAction(f func(runtime.ActionRecord)) (unsubscribe func()) {
	return r.OnDecision(func(d runtime.Decision) {
		if d.Executed {
			f(*d.Intervention)
		}
	})
}
