package runtime

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const (
	maxDefers = 2
	// maxDeferWait bounds each deferral, since a related request may never end.
	maxDeferWait Millis = 5000
)

// opSet holds a few operations without allocating. Its empty places are 0.
type opSet [6]OpID

type writeState uint8

const (
	// ready writes wait only for earlier writes to their store.
	ready writeState = iota
	undecided
	deferred
	// due writes have waited out a deferral and are to be decided again.
	due
)

// heldWrite is a proposed write that the host has not been told to apply or drop.
type heldWrite struct {
	id     WriteID
	store  StoreID
	state  writeState
	defers uint8
	waits  opSet
	timer  TimerID
	// moment is the latest one raised for this write.
	moment *Moment
}

// Propose reports a write that the app wants to make. If applyNow is set the host applies it and calls Applied.
// Otherwise the host keeps it until an ApplyWrite or DropWrite effect.
func (c *Core) Propose(now Millis, w Write) (id WriteID, applyNow bool) {
	c.lastWrite++
	if w.InHandler && !c.holdUserWrites || c.observer == nil && len(c.writes)|len(c.effects) == 0 {
		return c.lastWrite, true
	}
	return c.lastWrite, c.admit(now, c.lastWrite, &w)
}

func (c *Core) admit(now Millis, id WriteID, w *Write) (applyNow bool) {
	if c.observer != nil {
		if m := c.observer.proposed(now, id, w); c.raise(m) {
			c.writes = append(c.writes, heldWrite{id: id, store: w.Store, state: undecided, waits: m.related, moment: m})
			return false
		}
	}
	if holdsStore(c.writes, w.Store) {
		c.writes = append(c.writes, heldWrite{id: id, store: w.Store})
		return false
	}
	for i := c.taken; i < len(c.effects); i++ {
		if e := &c.effects[i]; e.Kind == ApplyWrite && e.Store == w.Store { // Released, but not yet applied.
			c.emit(Effect{Kind: ApplyWrite, Write: id, Store: w.Store})
			return false
		}
	}
	return true
}

// Applied reports what a write really wrote. Its id is 0 after RestoreState and RedoWrite.
func (c *Core) Applied(now Millis, _ WriteID, w Write) {
	if c.observer != nil {
		c.observer.applied(now, &w)
	}
}

func holdsStore(writes []heldWrite, store StoreID) bool {
	for i := range writes {
		if writes[i].store == store {
			return true
		}
	}
	return false
}

func (c *Core) heldStores() (stores trace.StoreSet) {
	for i := range c.writes {
		stores |= c.writes[i].store.Set()
	}
	return stores
}

func (c *Core) hasDueWrite() bool {
	return slices.ContainsFunc(c.writes, func(w heldWrite) bool { return w.state == due })
}

func (c *Core) decideWrite(now Millis, id WriteID, action vocab.Action) {
	at := slices.IndexFunc(c.writes, func(w heldWrite) bool { return w.id == id })
	switch w := &c.writes[at]; action {
	case vocab.Apply:
		w.state = ready
	case vocab.Discard:
		c.emit(Effect{Kind: DropWrite, Write: id, Store: w.store})
		c.writes = slices.Delete(c.writes, at, at+1)
	case vocab.Defer:
		w.defers++
		w.state = due
		if w.waits != (opSet{}) {
			w.state, w.timer = deferred, c.setTimer(now+maxDeferWait)
		}
	}
}

// stopWaitingFor tells held writes that an operation has ended.
func (c *Core) stopWaitingFor(op OpID) {
	for i := range c.writes {
		w := &c.writes[i]
		if at := slices.Index(w.waits[:], op); at >= 0 {
			w.waits[at] = 0
			if w.state == deferred && w.waits == (opSet{}) {
				w.state = due
			}
		}
	}
}

// release lets through, in order, the writes that nothing holds any longer. It stops at a write that must be decided
// again and goes on when that is decided, so that the order is the same with and without an observer.
func (c *Core) release(now Millis) {
	kept := 0
	for i := range c.writes {
		w := &c.writes[i]
		if w.state == due && c.askAgain(now, w) {
			c.writes = slices.Delete(c.writes, kept, i)
			return
		}
		if w.state == ready && !holdsStore(c.writes[:kept], w.store) {
			c.emit(Effect{Kind: ApplyWrite, Write: w.id, Store: w.store})
			continue
		}
		c.writes[kept] = *w
		kept++
	}
	c.writes = slices.Delete(c.writes, kept, len(c.writes))
}

// askAgain reports whether a due write goes on waiting. If not, it is ready.
func (c *Core) askAgain(now Millis, w *heldWrite) bool {
	if o := c.observer; o != nil && w.defers < maxDefers {
		o.wakeBy(now) // The writes after this one must not wait for the model.
		if c.asking() {
			return true
		}
		if m := o.proposedAgain(now, w.moment); c.raise(m) {
			w.state, w.waits, w.moment = undecided, m.related, m
			return true
		}
	}
	w.state = ready
	return false
}
