package kit

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Request is a request with all that an app does around it.
type Request struct {
	Endpoint *app.Endpoint
	// Payload is computed once the guards have let the request through, and kept in Sent.
	Payload    any
	Credential expr.Expr
	// Guards go around the request and its retries, the first outermost.
	Guards []Guard
	// Shows is where progress and errors appear. Without it, the request is silent.
	Shows *Progress
	// Then runs after a success, and Else after a failure, before the error is shown.
	Then, Else app.Step
	// Expected is a status that Else deals with, such as 409, so that no error is shown.
	Expected int
	// Via, if set, stands in for the one fetch: several in parallel, say. Endpoint is then the chief of them.
	Via app.Step
}

// Request is fetch-then-set, with the feature's options for deadlines, retries, idempotency keys and errors. It uses
// the locals Sent and Attempt.
func (b *Builder) Request(r Request) app.Step {
	var busy, idle, recovered, report app.Step
	if r.Shows != nil {
		busy, idle, recovered = app.Set(r.Shows.Busy, true), app.Set(r.Shows.Busy, false), r.Shows.Recover()
		report = b.report(r)
	}
	if r.Expected != 0 {
		report = app.If(expr.Ne(expr.Status, r.Expected), report)
	}
	call := app.Call{Endpoint: r.Endpoint, Credential: r.Credential}
	var prepare app.Step
	if r.Payload != nil {
		prepare, call.Payload = app.Let(expr.Sent, r.Payload), expr.Sent
	}
	fetch := r.Via
	if fetch.Node == nil {
		fetch = b.Persist(call)
	}
	return app.Do(
		Around(app.Do(busy, prepare, fetch), r.Guards...),
		app.If(expr.OK(), r.Then, recovered, idle).Else(r.Else, idle, report),
	)
}

// Chain makes each request after the one before it has succeeded. A payload may read that one's Reply.
func (b *Builder) Chain(first Request, rest ...Request) app.Step {
	if len(rest) == 0 {
		return b.Request(first)
	}
	return app.Do(b.Request(first), app.If(expr.OK(), b.Chain(rest[0], rest[1:]...)))
}

// Parallel runs branches side by side, as all or as allSettled. Reply then lists their replies.
func (b *Builder) Parallel(branches ...app.Step) app.Step {
	if b.Choose("join", "Whether parallel requests are all awaited, or given up at the first failure.", "all-settled", "all") == "all" {
		return app.All(branches...)
	}
	return app.AllSettled(branches...)
}

func (b *Builder) report(r Request) app.Step {
	if b.Choose("on-error", "What the app does with a failure that it has no answer to.", "show", "!throw") == "throw" {
		// The user is left without an answer, which is no better than a message.
		return app.Do(app.Defect("the failure is not caught"), r.Shows.Notice.Show(), app.Throw("Unhandled rejection: request failed"))
	}
	if len(r.Endpoint.Writes) == 0 {
		return r.Shows.Fail(b.Word("Could not load", "Failed to fetch", "Something went wrong"))
	}
	return r.Shows.Fail(b.Word("Could not save", "Request failed", "Something went wrong"))
}

// longJobAllowance multiplies the deadline of a request that the app knows may take long.
const longJobAllowance = 5

// longStorm outlasts an outage, as a loop without a limit would. A model can block every request in no time, so there
// must be a limit within the event cap. A higher one changes hardly a label, and makes some sessions very slow to replay.
const longStorm = 300

// Persist is a fetch with the feature's deadline, idempotency key and retries. It uses the local Attempt.
func (b *Builder) Persist(call app.Call) app.Step {
	call.DeadlineMs = b.Number("deadline", "How long the app waits for a response, in ms; 0 for ever. A long job gets five times this.", 0, 0, 4000, 8000)
	if call.Endpoint.WorkMs != nil {
		call.DeadlineMs *= longJobAllowance
	}
	if call.Endpoint.Method == "GET" {
		switch b.Choose("read-retry", "How failed reads are repeated.", "none", "backoff", "!storm") {
		case "backoff":
			return b.Backoff(call, expr.Retryable())
		case "storm":
			limit := b.Number("storm-limit", "How many times a storm repeats a request.", 25, longStorm)
			return app.Do(app.Defect("any failure is repeated at once"), repeat(call, expr.Not(expr.OK()), limit, app.Step{}))
		}
		return app.Fetch(call)
	}
	safe := call.Endpoint.Idempotent()
	if !safe && b.Flag("key", "Writes that are not idempotent carry one idempotency key per intent.") {
		safe, call = true, b.withKey(call)
	}
	switch policy := b.Choose("write-retry", "How failed writes are repeated.", "none", "backoff", "!blind"); {
	case policy == "none":
		return app.Fetch(call)
	case policy == "blind":
		return app.Do(app.Defect("a write is repeated whether or not it may have committed"), b.Backoff(call, expr.Retryable()))
	case safe:
		return b.Backoff(call, expr.Retryable())
	}
	return b.Backoff(call, expr.Or(expr.Eq(expr.Status, 429), expr.Eq(expr.Status, 503)))
}

// withKey gives a call an idempotency key. The payload tells apart the writes that one intent makes to one endpoint.
func (b *Builder) withKey(call app.Call) app.Call {
	if call.IdempotencyKey = expr.IntentKey(); call.Payload != nil {
		call.IdempotencyKey = expr.Add(call.IdempotencyKey, expr.Hash(call.Payload))
	}
	if feature := b.part.Feature.Name; !slices.Contains(b.Keyed, feature) {
		b.Keyed = append(b.Keyed, feature)
	}
	return call
}

// Backoff is a fetch that is repeated twice at most while again holds, after waits that double or that the server
// has asked for.
func (b *Builder) Backoff(call app.Call, again expr.Expr) app.Step {
	base := b.Number("backoff", "The first wait before a retry, in ms.", 400, 1000)
	asked := expr.And(expr.Eq(expr.Status, 429), expr.Reply)
	return repeat(call, again, 2, app.Sleep(expr.Or(asked, expr.Doubled(base, expr.Attempt))))
}

func repeat(call app.Call, again expr.Expr, limit int, wait app.Step) app.Step {
	return app.Do(
		app.Let(expr.Attempt, 0),
		app.Fetch(call),
		app.While(expr.And(again, expr.Lt(expr.Attempt, limit)), wait, app.Let(expr.Attempt, expr.Add(expr.Attempt, 1)), app.Fetch(call)),
	)
}

// Complete runs steps if the response holds data, or regardless where the app does not check.
func (b *Builder) Complete(data expr.Expr, steps ...app.Step) app.Step {
	const unchecked = "a response that lacks its data is stored as it is"
	if b.Lacks("check-shape", unchecked) {
		return app.Do(app.Defect(unchecked), app.Do(steps...))
	}
	return app.If(data, steps...)
}
