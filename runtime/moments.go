package runtime

import (
	"fmt"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// frozen is what a moment's actions take from observation. It is fixed when the moment is raised, so that a clone
// which observes nothing can run any of them.
type frozen struct {
	// held is false where the subject went ahead, so that only the passive action is left.
	held     bool
	deadline Millis

	// related are the operations that a deferred write would wait for.
	related opSet
	// twin is the identical request in flight. Where it is 0, shared may be the response of one that just finished.
	twin           OpID
	shared, cached *Response
	failure        *Response
	attempt        int
	streak         int

	snapshots []snapshot
	resyncs   []StoreID
}

// snapshot holds the changes that take a store back to an earlier state.
type snapshot struct {
	store   StoreID
	changes []Change
}

// openMoment awaits a decision. Clones share the Moment, so what changes in the meantime is kept beside it.
type openMoment struct {
	*Moment
	// leader and result start as the moment's twin and shared, and follow the twin to its end.
	leader OpID
	result *Response
}

// raise opens m, which may be nil, and reports whether its subject now waits for the decision.
func (c *Core) raise(m *Moment) (held bool) {
	if m == nil {
		return false
	}
	c.observer.prepare(m)
	c.open = append(c.open, openMoment{m, m.twin, m.shared})
	c.emit(Effect{Kind: AskModel, Moment: m})
	return m.held
}

// asking reports whether the host has yet to take an AskModel effect.
func (c *Core) asking() bool {
	for i := c.taken; i < len(c.effects); i++ {
		if c.effects[i].Kind == AskModel {
			return true
		}
	}
	return false
}

// take closes a moment. It is false where the hold budget ran out or the subject is gone.
func (c *Core) take(id MomentID) (openMoment, bool) {
	for i, m := range c.open {
		if m.ID == id {
			c.open = slices.Delete(c.open, i, i+1)
			return m, true
		}
	}
	return openMoment{}, false
}

// Pass runs a moment's passive action at once, and keeps no record.
func (c *Core) Pass(now Millis, id MomentID) {
	if m, ok := c.take(id); ok {
		c.run(now, m, m.Actions[0])
	}
}

// Force runs an action without asking the gate. It panics if the moment does not offer the action, or if the core's
// mode let the subject go ahead: a branch that ran something else would be given the wrong label.
func (c *Core) Force(now Millis, id MomentID, action vocab.Action) {
	m, ok := c.take(id)
	if !ok {
		return
	}
	if !slices.Contains(m.Actions, action) || !m.held && action != m.Actions[0] {
		panic(fmt.Sprintf("runtime: cannot force %s at a %s moment (offered %v, held %t): force an offered action in heal mode",
			action, m.Trigger, m.Actions, m.held))
	}
	c.run(now, m, action)
}

func (c *Core) run(now Millis, m openMoment, action vocab.Action) {
	if m.held {
		if action != m.Actions[0] && c.observer != nil {
			c.observer.acted(now, m.Moment, action)
		}
		c.act(now, m, action)
	}
	c.release(now)
}

func (c *Core) act(now Millis, m openMoment, action vocab.Action) {
	if !slices.Contains(m.Trigger.Actions(), action) {
		c.emit(Effect{Kind: RunAction, Action: action, Moment: m.Moment, Op: c.ownOp(now, string(action))})
		action = m.Actions[0] // A plugin's action adds to the passive one, or the subject would wait for ever.
	}
	op := m.Subject.Op
	switch action {
	case vocab.Apply, vocab.Discard, vocab.Defer:
		c.decideWrite(now, m.Subject.Write, action)
	case vocab.Send:
		c.send(now, op, 0)
	case vocab.Coalesce:
		c.coalesce(now, m)
	case vocab.Delay:
		c.sendLater(now+m.delay(), op, 0)
	case vocab.Block:
		c.deliver(now, op, &Response{Status: 503}, action)
	case vocab.ServeCached:
		c.deliver(now, op, m.cached, action)
	case vocab.Deliver:
		c.deliver(now, op, m.failure, "")
	case vocab.Retry:
		c.sendLater(now+m.retryDelay(), op, m.attempt+1)
	case vocab.Hedge:
		c.hedge(now, op, m.attempt)
	case vocab.Rollback:
		c.restore(now, string(action), m.snapshots)
	case vocab.Resync:
		cause := c.ownOp(now, string(action))
		for _, store := range m.resyncs {
			c.emit(Effect{Kind: ResyncStore, Store: store, Op: cause})
		}
	}
}

func (f *frozen) delay() Millis      { return min(Millis(250)<<min(f.streak, 16), 8000) }
func (f *frozen) retryDelay() Millis { return min(Millis(200)<<f.attempt, 5000) }

func (c *Core) restore(now Millis, name string, snapshots []snapshot) {
	cause := c.ownOp(now, name)
	for _, s := range snapshots {
		c.emit(Effect{Kind: RestoreState, Store: s.store, Changes: s.changes, Op: cause})
	}
}

// ownOp starts an operation of the runtime's own. Nothing that it causes is held.
func (c *Core) ownOp(now Millis, name string) OpID {
	return c.Instant(now, GenClassOp, name, value.Value{}, 0)
}
