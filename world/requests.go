package world

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// request is a request as the app made it. The runtime may send it late, twice or never.
type request struct {
	op     runtime.OpID
	call   *app.Call
	key    keyed.Key
	madeAt Millis
	// receipt is the hash of the idempotency key, or 0.
	receipt             uint64
	payload, credential value.Value
}

func optional(x expr.Expr, env *expr.Env) value.Value {
	if x == nil {
		return value.Value{}
	}
	return x.Eval(env)
}

// fetch hands a request to the runtime and parks the running task.
func (w *World) fetch(t *task, call *app.Call, env *expr.Env) {
	slot, r := w.running, &t.request
	*r = request{call: call, key: t.tries.next(call.Endpoint), madeAt: w.now, payload: optional(call.Payload, env), credential: optional(call.Credential, env)}
	if key := optional(call.IdempotencyKey, env); !key.IsNull() {
		r.receipt = value.Mix(key.Hash(), uint64(call.Endpoint.Index))
	}
	var seen *runtime.Request
	if w.core.Observing() {
		if seen = onTheWire(call.Endpoint, r.payload, r.receipt); !r.credential.IsNull() {
			seen.Variant = r.credential.Hash()
		}
	}
	var now bool
	r.op, now = w.core.Request(w.now, t.cause, seen)
	t.cause = r.op
	if w.detailed {
		w.note(Entry{Kind: Requested, Index: int32(call.Endpoint.Index), Value: r.payload, Detail: w.detail(&t.thread, Detail{Receipt: r.receipt})})
	}
	w.noteWaiting(t, 1)
	if call.DeadlineMs > 0 {
		w.schedule(Millis(call.DeadlineMs), event{kind: deadlineEvent, ref: slot})
	}
	w.park()
	if now {
		w.send(slot, 0)
	}
}

// URL is the path and query of a request to an endpoint.
func URL(e *app.Endpoint, payload value.Value) string { return onTheWire(e, payload, 0).URL }

func onTheWire(e *app.Endpoint, payload value.Value, receipt uint64) *runtime.Request {
	r := &runtime.Request{Method: e.Method, URL: e.Path}
	keys, values := payload.Keys(), payload.Items()
	if before, after, found := strings.Cut(e.Path, ":id"); found && len(keys) > 0 {
		r.URL = before + url.PathEscape(expr.Plain(values[0])) + after
		keys, values = keys[1:], values[1:]
	}
	if receipt != 0 {
		r.IdempotencyKey = strconv.FormatUint(receipt, 16)
	}
	switch {
	case e.Method == "GET" || e.Method == "DELETE":
		separator := "?"
		for i, key := range keys {
			if !values[i].IsNull() {
				r.URL += separator + key.Text() + "=" + url.QueryEscape(expr.Plain(values[i]))
				separator = "&"
			}
		}
	case len(keys) == len(payload.Keys()):
		r.Body = payload
	case len(keys) > 0:
		r.Body = value.Object(value.List(keys...), values...)
	}
	return r
}

// settle tells the runtime how an attempt ended. f is nil when the app's own deadline has passed.
func (w *World) settle(slot int32, attempt int, response runtime.Response, f *flight) {
	t := &w.tasks[slot]
	if w.detailed {
		d := Detail{Status: response.Status, Attempt: attempt}
		if f == nil {
			f = w.flightOf(slot)
		}
		if f != nil {
			d.Fault, d.Committed, d.AsOf = f.fault, f.committed, f.asOf
		}
		w.note(Entry{Kind: Settled, Index: int32(t.request.call.Endpoint.Index), Value: response.Body, Detail: w.detail(&t.thread, d)})
	}
	if w.core.Settled(w.now, t.request.op, attempt, response) {
		w.deliver(slot, response)
	}
}

// deliver gives a task its response.
func (w *World) deliver(slot int32, response runtime.Response) {
	t := &w.tasks[slot]
	t.locals[expr.Status], t.locals[expr.Reply] = value.Int(int64(response.Status)), response.Body
	if response.RetryAfter > 0 {
		t.locals[expr.Reply] = value.Int(int64(response.RetryAfter))
	}
	w.endRequest(slot, Delivered, response.Status)
	w.ready = append(w.ready, slot)
}

func (w *World) abort(slot int32) {
	w.core.Abort(w.now, w.tasks[slot].request.op)
	w.endRequest(slot, Aborted, 0)
}

func (w *World) endRequest(slot int32, how EntryKind, status int) {
	t := &w.tasks[slot]
	if w.detailed {
		w.note(Entry{Kind: how, Index: int32(t.request.call.Endpoint.Index), Detail: w.detail(&t.thread, Detail{Status: status})})
	}
	if t.request.call.DeadlineMs > 0 {
		w.queue.remove(func(e *event) bool { return e.ref == slot && e.kind == deadlineEvent })
	}
	w.noteWaiting(t, -1)
	w.abandonFlights(slot)
	t.request = request{}
}

// taskOf finds the task that waits for an operation, or none if the app has aborted it meanwhile.
func (w *World) taskOf(op runtime.OpID) int32 {
	for i := range w.tasks {
		if w.tasks[i].live && w.tasks[i].request.op == op {
			return int32(i)
		}
	}
	return none
}
