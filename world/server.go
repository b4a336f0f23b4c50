package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// receipt is the stored reply to a write with an idempotency key. Receipts form a list that clones share.
type receipt struct {
	key   uint64
	reply value.Value
	// sum covers the keys of this receipt and all earlier ones, in any order.
	sum     uint64
	earlier *receipt
}

func (r *receipt) total() uint64 {
	if r == nil {
		return 0
	}
	return r.sum
}

func (w *World) serverEnv(payload, credential value.Value, purpose keyed.Key) *expr.Env {
	w.scratch = expr.Locals{expr.Arg: payload, expr.Ticket: credential}
	w.env.Locals, w.env.Intent, w.env.Task = &w.scratch, purpose, purpose
	return &w.env
}

// serve computes a flight's response, and commits its writes.
func (w *World) serve(f *flight, mishap keyed.Key) {
	e := f.call.Endpoint
	f.asOf = w.now
	if f.receipt != 0 {
		for r := w.receipts; r != nil; r = r.earlier {
			if r.key == f.receipt {
				f.response = runtime.Response{Status: 200, Body: r.reply}
				return
			}
		}
	}
	env := w.serverEnv(f.payload, f.credential, f.purpose)
	if e.Replica && len(w.replica) > 0 {
		w.readReplica(f, env)
		return
	}
	env.Mishap = mishap
	f.response = w.call(e, env, f.op)
	env.Mishap = 0
	f.committed = len(e.Writes) > 0 && f.response.Status == 200
	if f.committed && f.receipt != 0 {
		reply := f.response.Body
		w.receipts = &receipt{f.receipt, reply, w.receipts.total() + value.Mix(f.receipt, reply.Hash()), w.receipts}
	}
}

func (w *World) readReplica(f *flight, env *expr.Env) {
	primary := env.Data
	env.Data = w.replica
	f.response = w.call(f.call.Endpoint, env, f.op)
	env.Data = primary
	if w.detailed && !w.call(f.call.Endpoint, env, f.op).Body.Equal(f.response.Body) {
		w.blame(f, FaultReplicaLag)
		f.asOf -= w.Network.ReplicaLagMs
	}
}

// call runs an endpoint. op is 0 for another user's call.
func (w *World) call(e *app.Endpoint, env *expr.Env, op runtime.OpID) runtime.Response {
	if status := optional(e.Reject, env); status.Truthy() {
		return runtime.Response{Status: int(status.Int())}
	}
	w.scratch[expr.Item] = optional(e.Prepare, env)
	for _, write := range e.Writes {
		i, next := write.To.Index, write.Value.Eval(env)
		if env.Data[i].Equal(next) {
			continue
		}
		env.Data[i] = next
		w.note(Entry{Kind: Committed, Index: int32(i), Value: next, Detail: w.detail(&thread{cause: op}, Detail{})})
		if len(w.replica) > 0 {
			w.schedule(w.Network.ReplicaLagMs, event{kind: replicaEvent, ref: int32(i), value: next})
		}
	}
	if e.Publish != nil {
		body := e.Publish.Eval(env)
		w.publish(message{int32(e.Channel), env.Intent.With(body.Hash()), body})
	}
	return runtime.Response{Status: 200, Body: e.Reply.Eval(env)}
}

func (w *World) degrade(e *app.Endpoint, reply value.Value) value.Value {
	env := w.serverEnv(value.Value{}, value.Value{}, 0)
	w.scratch[expr.Reply] = reply
	return e.Degraded.Eval(env)
}
