package diagnosis

import (
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// A storm is this many requests for one purpose within stormMs, or within failingStormMs if they fail. Any slower, and
// it is an app that polls a job.
const (
	stormRequests  = 4
	stormMs        = 1000
	failingStormMs = 4000
)

// A request is slow after slowMs, and has just ended for justMs.
const (
	slowMs = 1000
	justMs = 2500
)

func (x examiner) request(r *world.Entry) verdict {
	if r == nil {
		return fine("ordinary")
	}
	streak, last := x.streak(r.Index)
	if x.repeats(r, stormMs) >= stormRequests || streak > 0 && x.repeats(r, failingStormMs) >= stormRequests {
		return verdict{vocab.Overload, "storm"}
	}
	if v, repeats := x.repetition(r); repeats {
		return v
	}
	hindrance := x.Hindrance(x.Program.Endpoints[r.Index].Feature)
	b, resends := x.backlogOf(r), streak == 1 && last.Detail.Purpose == r.Detail.Purpose
	switch {
	case hindrance == world.FaultOutage || hindrance == world.FaultOffline:
		return verdict{vocab.Failing, hindrance.String()}
	case x.RateLimited():
		return verdict{vocab.Overload, "rate-limit"}
	case streak >= 2 && last.Detail.Status == 429:
		return verdict{vocab.Overload, "rate-limit"}
	case streak >= 2:
		return verdict{vocab.Failing, "streak"}
	case b.pending >= 2 && !r.Detail.Foreground:
		return verdict{vocab.Overload, "pile-up"}
	case b.collides:
		return verdict{vocab.Conflict, "overlapping-writes"}
	case b.redundant:
		return verdict{vocab.Duplicate, "changes-nothing"}
	case b.slow || b.rereads && hindrance == world.FaultSlowdown:
		return verdict{vocab.Slow, "earlier-request-slow"}
	case resends && last.Detail.Fault == world.NoFault && x.WouldReject(r.Detail.Op):
		return verdict{vocab.Failing, "rejected-again"}
	case resends && last.At == x.Now():
		return verdict{vocab.Overload, "no-backoff"}
	case b.rereads && !r.Detail.Foreground:
		return verdict{vocab.Duplicate, "needless-read"}
	case resends:
		return fine("retry")
	case b.pending > 0:
		return fine("overlap")
	}
	return fine("ordinary")
}

// repeats counts how often one run of a handler has lately made a request.
func (x examiner) repeats(r *world.Entry, within world.Millis) (n int) {
	for e := range x.since(x.Now()-within, world.Requested) {
		if e.Index == r.Index && e.Detail.Purpose == r.Detail.Purpose && e.Detail.Repeat == r.Detail.Repeat && e.Value.Equal(r.Value) {
			n++
		}
	}
	return n
}

// repetition diagnoses a request that does again what an earlier one has done, or is doing, for the same intent.
func (x examiner) repetition(r *world.Entry) (v verdict, repeats bool) {
	d, endpoint := r.Detail, x.Program.Endpoints[r.Index]
	if d.Slip() {
		return verdict{vocab.Duplicate, "double-click"}, true
	}
	for e := range x.since(x.Now()-memoryMs, world.Requested) {
		same := e.Detail.Purpose == d.Purpose && (e.Value.Equal(r.Value) || e.Detail.Repeat != d.Repeat)
		if e == r || e.Index != r.Index || !same && !endpoint.Once {
			continue
		}
		pending := x.Pending(e.Detail.Op)
		if endpoint.Once && !same {
			if pending || e.Value.Equal(r.Value) && x.committed(e) {
				return verdict{vocab.Duplicate, "shared-call"}, true
			}
			continue
		}
		switch end := x.entryOf(e.Detail.Op, world.Delivered, world.Requested); {
		case d.Repeat != e.Detail.Repeat && (pending || end.Kind == world.Delivered && !failed(end.Detail.Status)):
			return verdict{vocab.Duplicate, "impatience"}, true
		case pending:
			return verdict{vocab.Duplicate, "sent-twice"}, true
		case x.committed(e) && d.Receipt != 0:
			return fine("keyed-retry"), true
		case x.committed(e) && !endpoint.Idempotent():
			return verdict{vocab.Duplicate, "resend-after-commit"}, true
		}
	}
	return v, false
}

func (x examiner) committed(request *world.Entry) bool {
	for e := range x.since(request.At, world.Committed) {
		if e.Detail.Op == request.Detail.Op {
			return true
		}
	}
	return false
}

// streak counts the failures in a row at an endpoint, and gives the latest response.
func (x examiner) streak(endpoint int32) (failures int, last *world.Entry) {
	for e := range x.since(x.Now()-memoryMs, world.Settled) {
		if e.Index != endpoint {
			continue
		}
		if last == nil {
			last = e
		}
		if !failed(e.Detail.Status) {
			break
		}
		failures++
	}
	return failures, last
}

// backlog is how a request stands to the earlier ones to its endpoint.
type backlog struct {
	pending int
	// collides says that a pending write sets the same thing to something else, and redundant that the last one has
	// just set it to the same.
	collides, redundant bool
	// rereads says that an equal read is pending, and slow that one is taking long or has just done so.
	rereads, slow bool
}

func (x examiner) backlogOf(r *world.Entry) (b backlog) {
	endpoint, latest := x.Program.Endpoints[r.Index], true
	reads, overwrites := len(endpoint.Writes) == 0, len(endpoint.Writes) == 1 && endpoint.Method != "POST"
	for e := range x.since(x.Now()-memoryMs, world.Requested) {
		if e == r || e.Index != r.Index {
			continue
		}
		equal, pending := e.Value.Equal(r.Value), x.Pending(e.Detail.Op)
		if pending {
			b.pending++
			b.rereads = b.rereads || equal && reads
			b.slow = b.slow || equal && reads && x.Now()-e.At > slowMs
			b.collides = b.collides || overwrites && !equal && sameTarget(endpoint, e.Value, r.Value)
		}
		if latest && equal {
			end := x.entryOf(e.Detail.Op, world.Delivered, world.Requested)
			justDone := end.Kind == world.Delivered && !failed(end.Detail.Status) && x.Now()-end.At < justMs
			b.redundant = overwrites && (pending || justDone)
			b.slow = b.slow || justDone && reads && end.At-e.At > slowMs
		}
		latest = false
	}
	return b
}

func sameTarget(e *app.Endpoint, a, b value.Value) bool {
	return !strings.Contains(e.Path, ":id") || expr.IDOf(a).Equal(expr.IDOf(b))
}

func (x examiner) failure(settled *world.Entry) verdict {
	if settled == nil {
		return verdict{vocab.Transient, "one-off"}
	}
	d := settled.Detail
	streak, _ := x.streak(settled.Index)
	switch {
	case d.Status == 429:
		return verdict{vocab.Overload, "rate-limit"}
	case d.Fault == world.FaultOutage || d.Fault == world.FaultOffline:
		return verdict{vocab.Failing, d.Fault.String()}
	case streak >= 2:
		return verdict{vocab.Failing, "streak"}
	case d.Status == runtime.TimedOut && (d.Fault == world.FaultSlowdown || d.Fault == world.FaultCrowding || d.Fault == world.NoFault):
		return verdict{vocab.Slow, "deadline"}
	case d.Committed:
		return verdict{vocab.Transient, "failed-after-commit"}
	case d.Fault == world.NoFault:
		return fine("rejected")
	}
	return verdict{vocab.Transient, "one-off"}
}

func (x examiner) stall(r *world.Entry) verdict {
	fault := x.Struggle(x.Subject.Op)
	if fault == world.NoFault {
		if r != nil && x.Program.Endpoints[r.Index].WorkMs != nil {
			return verdict{vocab.Slow, "large-job"}
		}
		return verdict{vocab.Slow, "tail"}
	}
	return verdict{vocab.Slow, fault.String()}
}
