package live

import (
	"context"
	"reflect"
	"sync/atomic"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// chain is one line of work. Its cause moves on to each request that it completes, so that a write made after a
// request with the same context is known to come from that request.
type chain struct {
	cause     atomic.Int64
	inHandler atomic.Bool
}

type chainKey struct{}

func chainOf(ctx context.Context) *chain {
	c, _ := ctx.Value(chainKey{}).(*chain)
	return c
}

func withCause(ctx context.Context, op runtime.OpID) context.Context {
	c := &chain{}
	c.cause.Store(int64(op))
	return context.WithValue(ctx, chainKey{}, c)
}

func (c *chain) current() (cause runtime.OpID, inHandler bool) {
	if c == nil {
		return 0, false
	}
	return runtime.OpID(c.cause.Load()), c.inHandler.Load()
}

func (c *chain) moveTo(op runtime.OpID) {
	if c != nil {
		c.inHandler.Store(false)
		c.cause.Store(int64(op))
	}
}

// Cause is the operation that a write or a request made with ctx would come from, or 0.
func Cause(ctx context.Context) runtime.OpID {
	cause, _ := chainOf(ctx).current()
	return cause
}

// Branch starts a separate line of work with the cause that ctx has now. Give one to each goroutine that makes its
// own requests, or their writes will be credited to whichever request ended last.
func Branch(ctx context.Context) context.Context { return withCause(ctx, Cause(ctx)) }

// User records a user action and runs its handler. Writes made before the handler returns or completes a request are
// never held.
func (r *Runtime) User(ctx context.Context, action runtime.UserAction, handler func(context.Context)) {
	r.do(func() { ctx = withCause(ctx, r.core.User(r.now, action)) })
	c := chainOf(ctx)
	c.inHandler.Store(true)
	defer c.inHandler.Store(false)
	handler(ctx)
}

// Tick records the tick of a timer, and returns the context for the work that it starts.
func (r *Runtime) Tick(ctx context.Context, name string) context.Context {
	return r.instant(ctx, runtime.TimerOp, name, nil)
}

// Message records a message pushed to the app, and returns the context for handling it.
func (r *Runtime) Message(ctx context.Context, channel string, payload any) context.Context {
	return r.instant(ctx, runtime.MessageOp, channel, payload)
}

// Event records something that starts work, such as the app's start or a reconnection, and returns its context.
func (r *Runtime) Event(ctx context.Context, name string) context.Context {
	return r.instant(ctx, runtime.TaskOp, name, nil)
}

func (r *Runtime) instant(ctx context.Context, kind runtime.OpKind, name string, detail any) context.Context {
	converted := valueOf(reflect.ValueOf(detail))
	r.do(func() { ctx = withCause(ctx, r.core.Instant(r.now, kind, name, converted, Cause(ctx))) })
	return ctx
}

// Task runs a long operation that is in flight until work returns.
func (r *Runtime) Task(ctx context.Context, name string, work func(context.Context) error) error {
	var op runtime.OpID
	r.do(func() { op = r.core.Begin(r.now, name, value.Value{}, Cause(ctx)) })
	failed := true
	defer r.do(func() { r.core.End(r.now, op, failed) })
	err := work(withCause(ctx, op))
	failed = err != nil
	return err
}

// Emit adds the app's own event to the history.
func (r *Runtime) Emit(ctx context.Context, name string, data any) {
	converted := valueOf(reflect.ValueOf(data))
	r.do(func() { r.core.Emit(r.now, Cause(ctx), name, converted) })
}

// ReportError reports an error that the app did not handle. A nil error is ignored.
func (r *Runtime) ReportError(ctx context.Context, err error) {
	if err != nil {
		message := err.Error()
		r.do(func() { r.core.ReportError(r.now, Cause(ctx), message) })
	}
}

// Navigate reports the page or screen that the user is on.
func (r *Runtime) Navigate(route string) { r.do(func() { r.core.SetRoute(r.now, route) }) }

// SetOnline reports that the device has lost or regained its network, where the platform says so.
func (r *Runtime) SetOnline(online bool) { r.do(func() { r.core.SetOnline(r.now, online) }) }
