package runtime

import (
	"math"

	"github.com/genclass-dev/genclass-sim/runtime/miner"
	"github.com/genclass-dev/genclass-sim/runtime/preview"
	"github.com/genclass-dev/genclass-sim/runtime/situation"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const never Millis = math.MaxInt64

// observer is the half of a Core that watches. It feeds the trace and finds moments, and changes nothing in the app.
type observer struct {
	Options
	paused  bool
	trace   *trace.Trace
	miner   miner.Miner
	plugins []*Plugin
	// wake is never later than the next stall or settled point. It may be earlier, which costs one idle Wake.
	wake Millis
	settling
	records
}

func newObserver(o Options) *observer {
	o = o.withDefaults()
	return &observer{Options: o, trace: trace.New(o.Route, o.History), wake: never, settling: settling{settleAt: never}}
}

func (o *observer) at(now Millis) *trace.Trace {
	o.trace.Advance(now)
	return o.trace
}

func (o *observer) printer() preview.Printer { return preview.Printer{Sensitive: o.Sensitive} }

func (o *observer) source() situation.Source {
	return situation.Source{App: o.App, Trace: o.trace, Printer: o.printer()}
}

func (o *observer) wakeBy(at Millis) { o.wake = min(o.wake, at) }

func (o *observer) schedule() {
	o.wake = o.settleAt
	for _, op := range o.trace.InFlight {
		if op.IsRequest() && op.StallAt != 0 {
			o.wakeBy(op.StallAt)
		}
	}
}

// due is the next stall, inconsistency or transition, or nil.
func (o *observer) due(held trace.StoreSet) *Moment {
	now := o.trace.Now
	for _, op := range o.trace.InFlight {
		if op.IsRequest() && op.StallAt != 0 && op.StallAt <= now {
			op.StallAt = 0
			if op.Stalls++; op.Stalls < maxStalls {
				op.StallAt = now + max(2*(now-op.Sent), 2000)
			}
			return o.stallMoment(op)
		}
	}
	if o.settleAt <= now {
		return o.settle(held)
	}
	return nil
}

// pending is the operation with this id if it has not ended, and nil otherwise.
func (o *observer) pending(now Millis, id OpID) *trace.Op {
	if op := o.at(now).Op(id); op != nil && op.Outcome == trace.Pending {
		return op
	}
	return nil
}

func (o *observer) proposed(now Millis, id WriteID, w *Write) *Moment {
	cause := o.at(now).Op(w.Cause)
	if len(w.Changes) == 0 || cause != nil && cause.Root.Is(GenClassOp) {
		return nil
	}
	if why := o.salience(triageWrite(o.trace, w, cause)); why != "" {
		return o.writeMoment(id, w, cause, 0, why)
	}
	return nil
}

func (o *observer) proposedAgain(now Millis, m *Moment) *Moment {
	o.at(now)
	w := Write{Store: m.store, Cause: m.Subject.Op, Changes: m.about.Changes, Native: m.native}
	return o.writeMoment(m.Subject.Write, &w, m.about.Op, m.about.Defers+1, "deferred")
}

func (o *observer) applied(now Millis, w *Write) {
	t := o.at(now)
	cause := t.Op(w.Cause)
	if t.Apply(w, cause) {
		o.miner.Changed(w.Store)
		o.unsnapped |= w.Store.Set()
	}
	o.stir(w.Store.Set())
	if cause != nil && cause.Outcome != trace.Pending && cause.Shape.Writes > 0 {
		o.awaitSettling(cause)
	}
}

func (o *observer) requested(now Millis, id, cause OpID, r *Request) *Moment {
	op := o.at(now).Request(id, cause, r)
	if op.Root.Is(GenClassOp) {
		return nil
	}
	if why := o.salience(triageRequest(o.trace, op)); why != "" {
		return o.requestMoment(op, why)
	}
	return nil
}

func (o *observer) salience(why string) string {
	if why == "" && o.AskAlways {
		return "always"
	}
	return why
}

func (o *observer) sent(now Millis, id OpID, attempt int) {
	if op := o.pending(now, id); op.IsRequest() {
		o.trace.Send(op, attempt)
		o.wakeBy(op.StallAt)
	}
}

func (o *observer) answered(now Millis, id OpID, attempt int, r *Response) {
	if op := o.pending(now, id); op.IsRequest() {
		o.trace.Answer(op, attempt, r)
	}
}

func (o *observer) failed(id OpID, r *Response) *Moment {
	if op := o.pending(o.trace.Now, id); op.IsRequest() {
		return o.failureMoment(op, *r)
	}
	return nil
}

func (o *observer) delivered(now Millis, id OpID, r *Response, action vocab.Action) {
	op := o.pending(now, id)
	switch {
	case !op.IsRequest():
	case action == vocab.Block:
		op.Status, op.Reused = r.Status, true
		o.ended(now, id, trace.Blocked)
	default:
		o.trace.Deliver(op, r, action != "")
		o.stir(op.Touches())
		o.awaitSettling(op)
		o.schedule()
	}
}

func (o *observer) ended(now Millis, id OpID, outcome trace.Outcome) {
	if op := o.pending(now, id); op != nil {
		o.trace.End(op, outcome)
		o.stir(op.Touches())
		if op.IsRequest() {
			op.Flying, op.Profiled = false, true // It did not complete, so it has no shape to learn.
		}
		o.awaitSettling(op)
		o.schedule()
	}
}

func (o *observer) threw(now Millis, cause OpID, message string) *Moment {
	op := o.at(now).Op(cause)
	o.trace.Throw(op, message)
	return o.errorMoment(op, message)
}

func (o *observer) acted(now Millis, m *Moment, action vocab.Action) {
	o.at(now).Record(trace.Event{Kind: trace.Acted, Op: m.about.Op, Value: value.String(string(action))})
	if m.Trigger == vocab.Mutation {
		o.stir(m.store.Set()) // A dropped write may have been all that kept its store from settling.
	}
}
