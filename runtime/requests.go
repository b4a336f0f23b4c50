package runtime

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// flight is a request that an action is steering: it is coalescing, waiting to be sent, retried or hedged.
type flight struct {
	op OpID
	// leader is the request whose response this one will share.
	leader OpID
	// timer sends attempt next.
	timer TimerID
	next  int
	// awaited has a bit for each attempt whose answer counts.
	awaited uint64
}

// Request reports a request that the app is about to send; r may be nil when c is not observing. If sendNow is set
// the host sends it as attempt 0. Otherwise a SendRequest or DeliverResponse effect follows.
func (c *Core) Request(now Millis, cause OpID, r *Request) (op OpID, sendNow bool) {
	c.lastOp++
	op = c.lastOp
	if o := c.observer; o != nil {
		if c.raise(o.requested(now, op, cause, r)) {
			return op, false
		}
		o.sent(now, op, 0)
	}
	return op, true
}

// Settled reports the outcome of an attempt, or with TimedOut that the app's deadline has passed. If deliverNow is
// set the host gives the app this response. Otherwise it is held for a decision, or another attempt is awaited.
// Once a request is delivered or aborted the host cancels its other attempts and reports no more of them.
func (c *Core) Settled(now Millis, op OpID, attempt int, r Response) (deliverNow bool) {
	return c.observer == nil && c.steersNothing() || c.settle(now, op, attempt, &r)
}

func (c *Core) settle(now Millis, op OpID, attempt int, r *Response) (deliverNow bool) {
	o := c.observer
	if o != nil {
		o.answered(now, op, attempt, r)
	}
	if r.Failed() {
		if f := c.flightOf(op); f != nil && r.Status != TimedOut && !r.Final {
			if f.awaited &^= 1 << attempt; f.awaited != 0 || f.timer != 0 {
				return false
			}
		}
		c.stopSteering(op)
		if o != nil && c.raise(o.failed(op, r)) {
			return false
		}
	}
	c.finish(now, op, r, "")
	c.release(now)
	return true
}

// Abort reports that the app gave up on a request. Those that were to share its response are sent.
func (c *Core) Abort(now Millis, op OpID) {
	if c.observer != nil {
		c.observer.ended(now, op, trace.Aborted)
	}
	if !c.steersNothing() {
		c.handOn(now, op, nil)
		c.release(now)
	}
}

func (c *Core) flightOf(op OpID) *flight {
	for i := range c.flights {
		if c.flights[i].op == op {
			return &c.flights[i]
		}
	}
	return nil
}

// stopSteering forgets a request's flight and closes the moments that hold it.
func (c *Core) stopSteering(op OpID) {
	c.flights = slices.DeleteFunc(c.flights, func(f flight) bool { return f.op == op })
	c.open = slices.DeleteFunc(c.open, func(m openMoment) bool {
		return m.Subject.Op == op && (m.Trigger == vocab.Request || m.Trigger == vocab.Failure || m.Trigger == vocab.Stall)
	})
}

func (c *Core) send(now Millis, op OpID, attempt int) {
	c.emit(Effect{Kind: SendRequest, Op: op, Attempt: attempt})
	if c.observer != nil {
		c.observer.sent(now, op, attempt)
	}
}

func (c *Core) sendLater(at Millis, op OpID, attempt int) {
	c.flights = append(c.flights, flight{op: op, timer: c.setTimer(at), next: attempt})
}

// launch sends the flight whose wait is over.
func (c *Core) launch(now Millis, at int) {
	f := c.flights[at]
	if f.next == 0 {
		c.flights = slices.Delete(c.flights, at, at+1)
	} else { // An attempt that outlived the app's deadline may still fail, and must not end this one.
		c.flights[at] = flight{op: f.op, awaited: 1 << f.next}
	}
	c.send(now, f.op, f.next)
}

func (c *Core) hedge(now Millis, op OpID, attempt int) {
	if c.flightOf(op) == nil {
		c.flights = append(c.flights, flight{op: op, awaited: 1 << attempt})
	}
	c.flightOf(op).awaited |= 2 << attempt
	c.send(now, op, attempt+1)
}

func (c *Core) coalesce(now Millis, m openMoment) {
	switch op := m.Subject.Op; {
	case m.leader != 0:
		c.flights = append(c.flights, flight{op: op, leader: m.leader})
	case m.result != nil:
		c.deliver(now, op, m.result, vocab.Coalesce)
	default: // The leader was aborted while the model thought.
		c.send(now, op, 0)
	}
}

func (c *Core) deliver(now Millis, op OpID, r *Response, action vocab.Action) {
	c.emit(Effect{Kind: DeliverResponse, Op: op, Response: *r, Action: action})
	c.finish(now, op, r, action)
}

// finish ends a request with the response that the app gets.
func (c *Core) finish(now Millis, op OpID, r *Response, action vocab.Action) {
	if c.observer != nil {
		c.observer.delivered(now, op, r, action)
	}
	if r.Unshared {
		r = nil
	}
	if !c.steersNothing() {
		c.handOn(now, op, r)
	}
}

// handOn gives the result of an ended request to whatever waits for it. r is nil where there is nothing to share.
func (c *Core) handOn(now Millis, op OpID, r *Response) {
	c.stopSteering(op)
	c.stopWaitingFor(op)
	for i := range c.open {
		if m := &c.open[i]; m.leader == op {
			m.leader = 0
			if r != nil {
				m.result = new(*r)
			}
		}
	}
	for {
		at := slices.IndexFunc(c.flights, func(f flight) bool { return f.leader == op })
		switch {
		case at < 0:
			return
		case r == nil:
			c.launch(now, at)
		default:
			c.deliver(now, c.flights[at].op, r, vocab.Coalesce)
		}
	}
}
