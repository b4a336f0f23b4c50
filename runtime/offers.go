package runtime

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/miner"
	"github.com/genclass-dev/genclass-sim/runtime/situation"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// This file makes the moment of each trigger: it offers the actions that can do something, and freezes what they need.

const (
	maxStalls = 2
	// maxAttempts keeps a model that always says retry from sending one request for ever.
	maxAttempts = 8
)

// sighting is what only the observer reads of a moment.
type sighting struct {
	at    Millis
	about situation.Subject
	// store and native are those of a write.
	store  StoreID
	native any
	// draft is written in advance where the subject goes ahead at once, so that the text is the same in every mode.
	draft *situation.Draft
	// fixed marks a subject that cannot wait in any mode.
	fixed bool
	// room holds the built-in actions, to save an allocation.
	room [5]vocab.Action
}

// moment starts a moment that offers only its passive action. It is nil while the core is paused.
func (o *observer) moment(about situation.Subject, passive vocab.Action, why string) *Moment {
	if o.paused {
		return nil
	}
	m := &Moment{Trigger: about.Trigger, Why: why, sighting: sighting{at: o.trace.Now, about: about}}
	m.Actions = append(m.room[:0], passive)
	if m.Subject.Fields = about.Fields; about.Op != nil {
		m.Subject.Op = about.Op.ID
	}
	return m
}

func (m *Moment) offer(action vocab.Action, applies bool) {
	if applies {
		m.Actions = append(m.Actions, action)
	}
}

// prepare numbers a moment, adds the plugins' actions and settles whether its subject waits.
func (o *observer) prepare(m *Moment) {
	o.lastMoment++
	m.ID, m.deadline = o.lastMoment, m.at+o.HoldBudget+1
	o.raised[m.ID%MomentID(len(o.raised))] = m
	o.offerPluginActions(m)
	m.Actions = slices.Clip(m.Actions)
	m.held = slices.ContainsFunc(m.Actions[1:], func(a vocab.Action) bool { return o.Mode.Permits(o.tier(a)) && o.allows(a) })
	if !m.held && (m.Trigger == vocab.Mutation || m.Trigger == vocab.Request || m.Trigger == vocab.Failure) {
		m.draft = o.draft(m, situation.FullBudget)
	}
}

func (o *observer) writeMoment(id WriteID, w *Write, cause *trace.Op, defers int, why string) *Moment {
	about := situation.Subject{Trigger: vocab.Mutation, Op: cause, Changes: slices.Clone(w.Changes), Defers: defers}
	about.Fields = make([]FieldID, len(w.Changes))
	for i, change := range w.Changes {
		about.Fields[i] = change.Field
	}
	m := o.moment(about, vocab.Apply, why)
	if m == nil {
		return nil
	}
	m.Subject.Write, m.store, m.native = id, w.Store, w.Native
	if m.fixed = o.trace.Stores[w.Store].NoHold; m.fixed {
		return m
	}
	related := 0
	for _, op := range slices.Backward(o.trace.InFlight) {
		// A task may be waiting for this very write, and a cause or its root would then never end.
		ownChain := cause != nil && (op == cause || op == cause.Origin || op == cause.Root)
		if related < len(m.related) && !ownChain && (op.Touches()&w.Store.Set() != 0 || cause != nil && op.Signature == cause.Signature) {
			m.related[related] = op.ID
			related++
		}
	}
	m.offer(vocab.Discard, true)
	m.offer(vocab.Defer, related > 0)
	return m
}

func (o *observer) requestMoment(op *trace.Op, why string) *Moment {
	m := o.moment(situation.Subject{Trigger: vocab.Request, Op: op}, vocab.Send, why)
	if m == nil {
		return nil
	}
	if twin := op.Twin(); twin != nil && twin.Outcome == trace.Pending {
		m.twin = twin.ID
	} else if twin != nil {
		m.shared = responseOf(o.trace.JustFinished(twin))
	}
	m.streak, m.cached = op.Signature.Outcomes.Streak, responseOf(o.trace.Cached(op))
	m.offer(vocab.Coalesce, m.twin != 0 || m.shared != nil)
	m.offer(vocab.Delay, true)
	m.offer(vocab.Block, true)
	m.offer(vocab.ServeCached, m.cached != nil)
	return m
}

func responseOf(kept *trace.Kept) *Response {
	if kept == nil {
		return nil
	}
	return new(kept.Response)
}

func (o *observer) failureMoment(op *trace.Op, r Response) *Moment {
	m := o.moment(situation.Subject{Trigger: vocab.Failure, Op: op}, vocab.Deliver, "failure")
	if m == nil {
		return nil
	}
	if m.fixed = r.Final; m.fixed {
		return m
	}
	m.failure, m.attempt, m.cached = new(r), op.Attempt, responseOf(o.trace.Cached(op))
	m.offer(vocab.Retry, op.CanRepeat(maxAttempts))
	m.offer(vocab.ServeCached, m.cached != nil)
	return m
}

func (o *observer) stallMoment(op *trace.Op) *Moment {
	m := o.moment(situation.Subject{Trigger: vocab.Stall, Op: op}, vocab.Wait, "stall")
	if m == nil {
		return nil
	}
	m.attempt, m.cached = op.Attempt, responseOf(o.trace.Cached(op))
	m.offer(vocab.Hedge, op.Signature.Verb == "GET" && !op.Hedged && op.CanRepeat(maxAttempts))
	m.offer(vocab.ServeCached, m.cached != nil)
	return m
}

func (o *observer) inconsistencyMoment(broken []*miner.Relation) *Moment {
	// The simplest relation leads, and a developer's own before any.
	slices.SortStableFunc(broken, func(a, b *miner.Relation) int {
		return int((a.Template+1)%(miner.Expected+1)) - int((b.Template+1)%(miner.Expected+1))
	})
	about := situation.Subject{Trigger: vocab.Inconsistency, Relations: broken}
	latest := int64(0)
	for _, r := range broken {
		for _, field := range r.Fields(o.trace) {
			about.Fields = appendNew(about.Fields, field)
			if last := o.trace.Fields[field].LastChange(); last != nil && last.Seq > latest {
				about.Op, latest = last.Writer, last.Seq
			}
		}
	}
	return o.stateMoment(about)
}

func (o *observer) transitionMoment(op *trace.Op, odd *learn.Oddity) *Moment {
	fields := appendWritten(appendWritten(nil, &odd.Shape), &odd.Usual)
	if fields == nil {
		return nil
	}
	return o.stateMoment(situation.Subject{Trigger: vocab.Transition, Op: op, Oddity: odd, Fields: fields})
}

func (o *observer) errorMoment(op *trace.Op, message string) *Moment {
	about := situation.Subject{Trigger: vocab.Error, Op: op, Message: message}
	if op != nil {
		about.Fields = appendWritten(appendWritten(nil, &op.Shape), &op.Origin.Shape)
	}
	return o.stateMoment(about)
}

// stateMoment offers to roll back or reload the stores of the subject's fields, and no others.
func (o *observer) stateMoment(about situation.Subject) *Moment {
	m := o.moment(about, vocab.Ignore, string(about.Trigger))
	if m == nil {
		return nil
	}
	for _, store := range o.trace.StoresOf(about.Fields) {
		if changes := o.trace.SinceSnapshot(store); changes != nil {
			m.snapshots = append(m.snapshots, snapshot{store, changes})
		}
		if o.trace.Stores[store].Resync && about.Trigger != vocab.Error {
			m.resyncs = append(m.resyncs, store)
		}
	}
	m.offer(vocab.Rollback, m.snapshots != nil)
	m.offer(vocab.Resync, m.resyncs != nil)
	return m
}

func appendWritten(fields []FieldID, shape *learn.Shape) []FieldID {
	for _, mark := range shape.Marks() {
		fields = appendNew(fields, FieldID(mark.Field))
	}
	return fields
}

func appendNew(fields []FieldID, field FieldID) []FieldID {
	if slices.Contains(fields, field) {
		return fields
	}
	return append(fields, field)
}
