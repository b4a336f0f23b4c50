package runtime

import (
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Triage is a cost filter. It says whether a write or a request is worth a model's time, and never what it is or what
// to do about it. Failures, stalls, errors and broken relations always are.

const (
	// quickRepeat is how soon an identical read must follow another to stand out.
	quickRepeat Millis = 1500
	// minPollGap tells a timer's regular beat from two timers that nearly coincide.
	minPollGap Millis = 400
	// freshStreak is how long a failure makes the endpoint's next request salient.
	freshStreak Millis = 30_000
)

// triageWrite names what is out of the ordinary about a write, or nothing.
func triageWrite(t *trace.Trace, w *Write, cause *trace.Op) string {
	if cause == nil {
		return ""
	}
	why, changesData := "", false
	for _, change := range w.Changes {
		f := &t.Fields[change.Field]
		if f.Value.Equal(change.Value) {
			continue
		}
		isData := trace.Weight(f.Value, change.Value) > 0
		if rival := f.Rival(cause); rival != nil && (isData || rival.Writer == nil || rival.Writer.ID > cause.ID) {
			return "overwrite"
		}
		changesData = changesData || isData
		if why == "" {
			why = triageCells(t, f, change.Value, cause)
		}
	}
	if why == "" && changesData {
		return triageCause(t, w.Store, cause)
	}
	return why
}

func triageCells(t *trace.Trace, f *trace.Field, after value.Value, cause *trace.Op) string {
	cells := t.Cells(f.Value, after)
	if submission, undone := t.LocalWrite(f, cells, cause); submission != nil &&
		(submission.Outcome == trace.Pending || undone && !cause.IsSubmission()) {
		return "local-write"
	}
	if added, _ := trace.RepeatedItem(f.Value, after, cells); added != nil {
		return "repeated-item"
	}
	if cause.Is(MessageOp) || cause.IsRequest() && cause.Polled() {
		for i := range cells {
			if f.BreaksClimb(&cells[i]) {
				return "falling-number"
			}
		}
	}
	return ""
}

func triageCause(t *trace.Trace, store StoreID, cause *trace.Op) string {
	if cause.Is(MessageOp) || cause.IsSubmission() {
		if twin := cause.Twin(); twin != nil && (cause.Is(MessageOp) || twin.Outcome == trace.Pending || cause.Start-twin.End < quickRepeat) {
			return "repeated-cause"
		}
	}
	if !cause.IsRequest() {
		return ""
	}
	if next := cause.Successor(); next != nil && (next.Text == cause.Text || cause.Signature.Reads && next.Origin != cause.Origin) {
		return "superseded"
	}
	if e := t.Event(t.RouteSeq); e != nil && e.At > cause.Start {
		return "navigated"
	}
	for _, id := range t.Stores[store].Fields {
		if last := t.Fields[id].Last(); last != nil && last.InHandler && last.Seq > cause.Seq && !cause.SameChain(last.Writer) {
			return "input-moved"
		}
	}
	return ""
}

// triageRequest names what is out of the ordinary about a request, or nothing.
func triageRequest(t *trace.Trace, op *trace.Op) string {
	endpoint := op.Signature.Endpoint
	if twin := op.Twin(); twin != nil && twin.Outcome != trace.Aborted {
		onTheBeat := op.Polled() && (op.Chained || op.Origin != twin.Origin) && twin.Outcome == trace.OK && op.Start-twin.Start >= minPollGap
		if twin.Outcome == trace.Pending || !onTheBeat && (op.IsSubmission() || op.Start-twin.End < quickRepeat) {
			return "identical"
		}
	}
	if endpoint.Outcomes.Streak > 0 && t.Now-endpoint.Outcomes.LastFailure < freshStreak {
		return "streak"
	}
	if op.IsSubmission() && t.Collision(op) != nil {
		return "collision"
	}
	if recent := endpoint.Rate.Within(t.Now, learn.Window); recent >= 10 {
		if usual, known := endpoint.Rate.Usual(t.Began, t.Now); known && recent >= 3*usual || !known && endpoint.Rate.Within(t.Now, 2000) >= 10 {
			return "rate"
		}
	}
	return ""
}
