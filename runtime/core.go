package runtime

import (
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Core is the runtime. The zero Core observes nothing and passes everything through.
//
// Its state has two halves. Execution is what can change the app, and is small enough to copy at every decision.
// Observation only feeds situations: without it no moment is raised, and the app runs as if each were passed at once.
type Core struct {
	execution
	observer *observer
}

type execution struct {
	stores    StoreID
	fields    FieldID
	lastOp    OpID
	lastWrite WriteID
	lastTimer TimerID
	// holdUserWrites decides which writes queue, so a clone needs it too.
	holdUserWrites bool

	open    []openMoment
	writes  []heldWrite
	flights []flight
	// effects before taken have been handed to the host.
	effects []Effect
	taken   int
}

// New makes a core that observes, unless o.Off is set.
func New(o Options) *Core {
	c := &Core{}
	if !o.Off {
		c.holdUserWrites, c.observer = o.HoldUserWrites, newObserver(o)
	}
	return c
}

// Observing reports whether c keeps a trace and raises moments.
func (c *Core) Observing() bool { return c.observer != nil }

// CloneInto gives dst the execution state of c, reusing its buffers. dst observes nothing.
func (c *Core) CloneInto(dst *Core) {
	old := dst.execution
	*dst = Core{execution: c.execution}
	dst.open = append(old.open[:0], c.open...)
	dst.writes = append(old.writes[:0], c.writes...)
	dst.flights = append(old.flights[:0], c.flights...)
	dst.effects, dst.taken = append(old.effects[:0], c.effects[c.taken:]...), 0
}

// Idle reports that nothing is held, deferred, shared, hedged or timed, and that no moment or effect is waiting.
func (c *Core) Idle() bool { return c.steersNothing() && len(c.effects) == 0 }

func (c *Core) steersNothing() bool { return len(c.open)|len(c.writes)|len(c.flights) == 0 }

// HasEffect reports whether NextEffect has something to give.
func (c *Core) HasEffect() bool { return len(c.effects) > 0 }

// NextEffect takes the oldest effect that the host has not carried out.
func (c *Core) NextEffect() (Effect, bool) {
	if len(c.effects) == 0 {
		return Effect{}, false
	}
	e := c.effects[c.taken]
	if c.taken++; c.taken == len(c.effects) {
		c.effects, c.taken = c.effects[:0], 0
	}
	return e, true
}

func (c *Core) emit(e Effect) { c.effects = append(c.effects, e) }

func (c *Core) setTimer(at Millis) TimerID {
	c.lastTimer++
	c.emit(Effect{Kind: SetTimer, Timer: c.lastTimer, At: at})
	return c.lastTimer
}

// Fire reports that the time of a SetTimer effect has come. A timer that is no longer needed does nothing.
func (c *Core) Fire(now Millis, timer TimerID) {
	for i := range c.flights {
		if c.flights[i].timer == timer {
			c.launch(now, i)
			return
		}
	}
	for i := range c.writes {
		if w := &c.writes[i]; w.state == deferred && w.timer == timer {
			w.state = due
			c.release(now)
			return
		}
	}
}

// AddStore registers a store.
func (c *Core) AddStore(s Store) StoreID {
	if c.observer != nil {
		c.observer.trace.AddStore(s)
	}
	c.stores++
	return c.stores - 1
}

// AddField registers a field of a store. Its path leaves out the store's name, and is empty for the whole store.
func (c *Core) AddField(store StoreID, path string, initial value.Value) FieldID {
	if c.observer != nil {
		c.observer.trace.AddField(store, path, initial)
	}
	c.fields++
	return c.fields - 1
}

// SetRoute reports the page that the user is on.
func (c *Core) SetRoute(now Millis, route string) {
	if c.observer != nil {
		c.observer.at(now).Navigate(route)
	}
}

// SetOnline reports that the platform has lost or regained its network, as a browser's offline and online events do.
func (c *Core) SetOnline(now Millis, online bool) {
	if o := c.observer; o != nil && o.at(now).Offline == online {
		o.trace.Offline, o.trace.ConnectivityAt = !online, o.trace.Now
	}
}

// User reports a user action. What its handler does has the returned operation as its cause.
func (c *Core) User(now Millis, action UserAction) OpID {
	c.lastOp++
	if o := c.observer; o != nil {
		o.awaitSettling(o.at(now).User(c.lastOp, action))
	}
	return c.lastOp
}

// Instant reports an operation that takes no time: a timer's tick, a pushed message, or an event such as a page load.
func (c *Core) Instant(now Millis, kind OpKind, name string, detail value.Value, cause OpID) OpID {
	c.lastOp++
	if c.observer != nil {
		c.observer.at(now).Instant(c.lastOp, kind, name, detail, cause)
	}
	return c.lastOp
}

// Begin reports the start of a long task. The host must call End.
func (c *Core) Begin(now Millis, name string, detail value.Value, cause OpID) OpID {
	c.lastOp++
	if c.observer != nil {
		c.observer.at(now).Begin(c.lastOp, name, detail, cause)
	}
	return c.lastOp
}

// End reports the end of a task from Begin.
func (c *Core) End(now Millis, op OpID, failed bool) {
	outcome := trace.OK
	if failed {
		outcome = trace.Failed
	}
	if c.observer != nil {
		c.observer.ended(now, op, outcome)
	}
	c.stopWaitingFor(op)
	c.release(now)
}

// ReportError reports an error that the app did not catch.
func (c *Core) ReportError(now Millis, cause OpID, message string) {
	if c.observer != nil {
		c.raise(c.observer.threw(now, cause, message))
	}
}

// NextWake is when the host must next call Wake. Any call into the core may change it.
func (c *Core) NextWake() (Millis, bool) {
	if c.observer == nil {
		return 0, false
	}
	at := c.observer.wake
	if len(c.open) > 0 {
		at = min(at, c.open[0].deadline)
	}
	return at, at != never
}

// Wake runs what observation has due: hold budgets, stalls and settled points. It raises at most one moment, and
// NextWake stays at now while more is due.
func (c *Core) Wake(now Millis) {
	o := c.observer
	if o == nil {
		return
	}
	o.at(now)
	for len(c.open) > 0 && c.open[0].deadline <= now {
		c.Pass(now, c.open[0].ID)
	}
	c.release(now)
	if !c.asking() {
		c.raise(o.due(c.heldStores()))
	}
	o.schedule()
	if c.hasDueWrite() {
		o.wakeBy(now)
	}
}
