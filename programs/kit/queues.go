package kit

import (
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Batch collects items, the later of two with one id winning, and runs flush once a window after the first. flush
// finds them in Item.
func (b *Builder) Batch(item any, flush ...app.Step) app.Step {
	window := b.Number("batch-window", "How long changes are collected before they are sent together, in ms.", 600, 250, 1200)
	pending := b.Var("batch", value.List())
	send := []app.Step{app.Keep(pending, value.List()), app.Do(flush...)}
	const late = "the batch is emptied after its response, with whatever was added meanwhile"
	if b.Lacks("take-batch", late) {
		send = []app.Step{send[1], app.Defect(late), send[0]}
	}
	add := app.Keep(pending, expr.Upsert(pending, item))
	return app.If(expr.Len(pending), add).Else(add, app.Sleep(window), app.Let(expr.Item, pending), app.Do(send...))
}

// outboxRetries is how often an outbox repeats a write before it gives up.
const outboxRetries = 4

// Outbox sends writes one at a time, and holds them while the browser is offline.
type Outbox struct {
	b       *Builder
	online  *expr.Field
	waiting *expr.Field
	turn    Guard
}

// Outbox adds an offline queue, with a store that shows the connection and the number of waiting writes.
func (b *Builder) Outbox() *Outbox {
	s := b.Store("outbox", "sync", "connection")
	o := &Outbox{b, s.Detail(true, "online", "connected"), s.Detail(0, "waiting", "unsent", "queued"), b.Queue()}
	b.On(app.Event{Kind: app.Offline}, app.Set(o.online, false))
	b.On(app.Event{Kind: app.Online}, app.Set(o.online, true))
	return o
}

// Send is a fetch through the outbox, for a Request's Via. It uses the local Attempt.
func (o *Outbox) Send(call app.Call) app.Step {
	const unkeyed = "a write that may have committed is sent again without a key"
	if call.DeadlineMs = 8000; !o.b.Lacks("outbox-key", unkeyed) {
		call = o.b.withKey(call)
	}
	connected := o.b.Guarded("wait-online", "writes use up their retries while the browser is offline", app.Await(o.online))
	count := Guard{app.Set(o.waiting, expr.Add(o.waiting, 1)), app.Set(o.waiting, expr.Sub(o.waiting, 1))}
	pause := app.Do(app.Sleep(expr.Doubled(250, expr.Attempt)), connected, o.b.Guarded("outbox-key", unkeyed))
	return Around(app.Do(connected, repeat(call, expr.Retryable(), outboxRetries, pause)), count, o.turn)
}
