package trace

import (
	"cmp"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Exchange is the part of an Op that only requests have.
type Exchange struct {
	// Key is the hash of the idempotency key, and 0 without one.
	Key uint64
	// Result is the hash of the response's body, and Listing that of the first list in it, as in an envelope.
	Result, Listing uint64
	// Attempt is the latest one, put on the network at Sent. Flying is set until it is answered.
	Attempt int
	Sent    Millis
	Flying  bool
	// Status and RetryAfter are those of the latest answer.
	Status     int
	RetryAfter Millis
	OneShot    bool
	// Chained is set where the answer to an earlier request to the same endpoint led, after a pause, to this one.
	Chained bool
	// Hedged is set while two attempts race. Reused is set where the response was not the request's own.
	Hedged, Reused bool
	// Stalls counts the stall moments raised for this attempt. The next is due at StallAt, or never where that is 0.
	Stalls  uint8
	StallAt Millis
}

const (
	keptSubmissions = 16
	// minPause tells a polling loop from a run of pages or retries.
	minPause Millis = 400
)

// Request records a request that has not been sent yet.
func (t *Trace) Request(id, cause OpID, r *Request) *Op {
	signature := t.endpoint(cmp.Or(strings.ToUpper(r.Method), "GET"), r.URL)
	both := &struct {
		Op
		exchange Exchange
	}{Op: Op{ID: id, Signature: signature, Text: r.URL, Detail: abridge(r.Body)}, exchange: Exchange{OneShot: r.OneShot}}
	op := &both.Op
	op.Exchange = &both.exchange
	op.Identity = value.Mix(signature.key+value.HashString(r.URL), r.Body.Hash()+r.Variant)
	if r.OneShot {
		op.Identity = value.Mix(op.Identity, uint64(id)) // Nobody has read the body, so it equals no other.
	}
	if r.IdempotencyKey != "" {
		op.Key = value.HashString(r.IdempotencyKey) | 1
	}
	t.launch(t.start(op, cause))
	if before := t.Op(op.Follows); before != nil {
		op.Chained = before.Signature == signature && op.Start-before.End >= minPause && (signature.Reads || before.Outcome == OK)
	}
	signature.Rate.Add(t.Now)
	if !signature.Reads {
		t.Submissions = slide(t.Submissions, op, keptSubmissions)
	}
	if signature.Resends.Failures > 0 {
		op.countResend()
	}
	return op
}

func (op *Op) countResend() {
	twin, resends := op.Twin(), &op.Signature.Resends
	switch {
	case twin == nil || twin.Outcome != Failed:
	case op.Root.Is(UserOp) && op.Root != twin.Root:
		resends.ByUser++
	default:
		resends.ByApp++
		resends.Gap = op.Start - twin.End
	}
}

// Send records that an attempt went on the network.
func (t *Trace) Send(op *Op, attempt int) {
	op.Hedged = op.Flying
	op.Attempt, op.Sent, op.Flying, op.Stalls = attempt, t.Now, true, 0
	op.StallAt = t.Now + op.Signature.Latency.StallAfter()
}

// Answer records the outcome of an attempt, which the app may never see.
func (t *Trace) Answer(op *Op, attempt int, r *Response) {
	endpoint := op.Signature.Endpoint
	op.Status, op.RetryAfter = r.Status, r.RetryAfter
	if !op.Hedged || r.Status == TimedOut {
		op.Flying, op.StallAt = false, 0
	}
	op.Hedged = false
	endpoint.Outcomes.Add(t.Now, r.Status, r.Succeeded())
	switch {
	case r.Succeeded() && attempt == op.Attempt:
		endpoint.Latency.Add(t.Now - op.Sent)
	case r.Status == TimedOut:
		endpoint.Deadline = t.Now - op.Start
	}
	if !r.Succeeded() {
		t.Record(Event{Kind: Answered, Op: op, Status: int16(r.Status)})
	}
}

// Deliver records the response that the app got. A reused one came from another request, or from the runtime.
func (t *Trace) Deliver(op *Op, r *Response, reused bool) {
	op.Status, op.Result, op.Reused, op.Flying = r.Status, r.Body.Hash(), reused, false
	if !r.Succeeded() {
		op.Signature.Resends.Failures++
		t.doubtAfterFailure(op)
		t.End(op, Failed)
		return
	}
	if r.Body.Kind() == value.ObjectKind {
		if at := slices.IndexFunc(r.Body.Items(), func(v value.Value) bool { return v.Kind() == value.ListKind }); at >= 0 {
			op.Listing = r.Body.Items()[at].Hash()
		}
	}
	t.End(op, OK)
	if !reused {
		t.responses.keep(op, r)
	}
}

// Related reports whether two requests concern the same data: they touch a store in common, or name one resource.
func (op *Op) Related(other *Op) bool {
	return op.Touches()&other.Touches() != 0 || op.Signature.Resource == other.Signature.Resource
}

// Successor is the latest later request to the same endpoint that was not aborted, or nil.
func (op *Op) Successor() *Op {
	if last := op.Signature.Last(); last != nil && last.ID > op.ID && last.Outcome != Aborted {
		return last
	}
	return nil
}

// Overlapped is the latest earlier request to the same endpoint that was in flight when op started, or nil.
func (op *Op) Overlapped() *Op {
	for _, other := range slices.Backward(op.Signature.Recent) {
		if other.ID < op.ID && (other.Outcome == Pending || other.Outcome != Aborted && other.End > op.Start) {
			return other
		}
	}
	return nil
}

// Returned reports whether v is the response to op as it came, rather than something merged from it.
func (op *Op) Returned(v value.Value) bool {
	return op.IsRequest() && !v.IsNull() && (v.Hash() == op.Result || v.Hash() == op.Listing)
}

// Polled reports whether op may be a beat of a polling loop, whether an interval or each answer starts the next.
func (op *Op) Polled() bool { return op.Chained || op.Origin.Is(TimerOp) && !op.Root.IsTyping() }

// CanRepeat reports whether the request can be sent again without passing a limit on attempts.
func (op *Op) CanRepeat(limit int) bool { return !op.OneShot && op.Attempt+1 < limit }
