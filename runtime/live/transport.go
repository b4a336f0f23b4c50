package live

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/exchange"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Transport watches the requests that go through base, which is http.DefaultTransport if nil. After a request, writes
// made with its context have it as their cause.
func (r *Runtime) Transport(base http.RoundTripper) http.RoundTripper {
	if base == nil {
		base = http.DefaultTransport
	}
	if r.options.Off {
		return base
	}
	return &transport{r, base}
}

type transport struct {
	r    *Runtime
	base http.RoundTripper
}

// call is one request of the app's, with all its attempts. But for done, it needs the runtime's lock.
type call struct {
	*transport
	op      runtime.OpID
	request *http.Request
	// attempts cancel the requests that went out, in order.
	attempts []context.CancelFunc
	done     chan result
}

type result struct {
	response *http.Response
	err      error
}

// reply is what one attempt came back with. Unless its body is a stream it can be handed out many times.
type reply struct {
	result
	op      runtime.OpID
	attempt int
	body    []byte
	stream  io.ReadCloser
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	r, ctx := t.r, request.Context()
	if r.life.Err() != nil {
		return t.base.RoundTrip(request)
	}
	c, described := &call{transport: t, request: request, done: make(chan result, 1)}, t.describe(request)
	r.do(func() {
		var sendNow bool
		c.op, sendNow = r.core.Request(r.now, Cause(ctx), described)
		if r.calls[c.op] = c; sendNow {
			c.send(0)
		}
	})
	var outcome result
	select {
	case outcome = <-c.done:
	case <-ctx.Done():
		r.do(c.giveUp)
		outcome = <-c.done
	}
	chainOf(ctx).moveTo(c.op)
	return outcome.response, outcome.err
}

// describe reads a copy of the body where there is one to be had. A stream is left alone.
func (t *transport) describe(request *http.Request) *runtime.Request {
	var body []byte
	oneShot := request.Body != nil && request.Body != http.NoBody
	if oneShot && request.GetBody != nil && request.ContentLength <= exchange.MaxBody {
		if copied, err := request.GetBody(); err == nil {
			body, err = io.ReadAll(io.LimitReader(copied, exchange.MaxBody+1))
			copied.Close()
			oneShot = err != nil || len(body) > exchange.MaxBody
		}
	}
	described := exchange.Request(t.r.options.Origin, request.Method, request.URL.String(), request.Header, body, oneShot)
	described.Variant += value.HashString(request.Host)
	return described
}

func (c *call) isOver() bool { return c.r.calls[c.op] != c }

func (c *call) send(attempt int) {
	ctx, cancel := context.WithCancel(c.request.Context())
	c.attempts = append(c.attempts, cancel)
	go func() {
		reply := &reply{op: c.op, attempt: attempt}
		reply.err = catch(func() error { return c.try(ctx, cancel, reply) })
		if reply.err != nil && expired(c.request.Context()) {
			return // RoundTrip is about to give up, and reports that itself.
		}
		response := reply.describe()
		c.r.do(func() {
			if !c.isOver() && c.r.core.Settled(c.r.now, c.op, attempt, response) {
				c.finish(reply, "")
			}
		})
	}()
}

func expired(ctx context.Context) bool {
	deadline, has := ctx.Deadline()
	return ctx.Err() != nil || has && !time.Now().Before(deadline)
}

func (c *call) try(ctx context.Context, cancel context.CancelFunc, reply *reply) (err error) {
	request := c.request.WithContext(ctx)
	if reply.attempt > 0 && request.GetBody != nil {
		if request.Body, err = request.GetBody(); err != nil {
			return err
		}
	}
	response, err := c.base.RoundTrip(request)
	if err != nil {
		return err
	}
	if reply.response = response; response.StatusCode == http.StatusSwitchingProtocols {
		reply.stream = response.Body // It is a connection now, and the app must be able to write to it.
	} else {
		reply.body, reply.stream = readAhead(ctx, cancel, response)
	}
	return nil
}

func (p *reply) describe() runtime.Response {
	if p.err == nil {
		return exchange.Response(p.response.StatusCode, p.response.Header.Get("Retry-After"), p.body, p.stream == nil, p)
	}
	if failure, ok := errors.AsType[net.Error](p.err); ok && failure.Timeout() {
		return runtime.Response{Status: runtime.TimedOut, Native: p}
	}
	return runtime.Response{Status: runtime.NetworkError, Native: p}
}

func (c *call) giveUp() {
	if c.isOver() {
		return
	}
	r, ctx := c.r, c.request.Context()
	if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		r.core.Settled(r.now, c.op, max(len(c.attempts)-1, 0), exchange.Expired())
	} else {
		r.core.Abort(r.now, c.op)
	}
	c.finish(&reply{result: result{err: context.Cause(ctx)}}, "")
}

// finish hands the app a reply, which is nil for a blocked request, and cancels every attempt that is not needed.
func (c *call) finish(p *reply, action vocab.Action) {
	delete(c.r.calls, c.op)
	if p == nil {
		p = &reply{result: result{response: &http.Response{
			Status: "503 Service Unavailable", StatusCode: http.StatusServiceUnavailable, Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1,
		}}}
	}
	for attempt, cancel := range c.attempts {
		if p.stream == nil || p.op != c.op || p.attempt != attempt {
			cancel()
		}
	}
	if body := c.request.Body; len(c.attempts) == 0 && body != nil {
		c.r.later(func() { body.Close() })
	}
	if p.err != nil {
		c.done <- result{err: p.err}
		return
	}
	response := *p.response
	response.Request, response.Header = c.request, p.response.Header.Clone()
	response.Body = cmp.Or(p.stream, io.NopCloser(bytes.NewReader(p.body)))
	if mark := exchange.Mark(action, p.attempt); mark != "" {
		if response.Header == nil {
			response.Header = http.Header{}
		}
		response.Header.Set(exchange.Header, mark)
	}
	c.done <- result{response: &response}
}
