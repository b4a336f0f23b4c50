// Package exchange reads HTTP for the hosts, so that the Go and the JavaScript one tell the core the same things. It
// does not import net/http, which would triple the size of the WebAssembly file.
package exchange

import (
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const (
	// MaxBody is the longest body, in bytes, that a host reads. A longer request is never repeated or shared, and a
	// longer response never reused.
	MaxBody = trace.MaxKeptSize
	// BodyWait is how long after its headers a response may take to arrive whole. A slower one is passed on as a stream.
	BodyWait runtime.Millis = 100
	// Header marks a response that the runtime made, reused or fetched again.
	Header = "X-Genclass"
)

// Request describes an HTTP request. A URL under origin loses that prefix. With oneShot the body was not read.
func Request(origin, method, url string, header map[string][]string, body []byte, oneShot bool) *runtime.Request {
	if path, under := strings.CutPrefix(url, strings.TrimSuffix(origin, "/")); under && strings.HasPrefix(path, "/") {
		url = path
	}
	// The bytes count as well as the value, in which two numbers too long for a float would be one.
	r := &runtime.Request{Method: method, URL: url, Body: value.FromBody(body), OneShot: oneShot, Variant: value.HashString(string(body))}
	for name, values := range header {
		text := strings.Join(values, ", ")
		switch name = strings.ToLower(name); name {
		case "idempotency-key", "x-idempotency-key":
			r.IdempotencyKey = max(r.IdempotencyKey, text)
		case "traceparent", "tracestate", "baggage", "sentry-trace", "x-request-id", "x-correlation-id":
			// These differ in every request, and never change the answer.
		default:
			r.Variant += value.Mix(value.HashString(name), value.HashString(text))
		}
	}
	return r
}

// Response describes an HTTP response. Unless complete is set, the body was not read.
func Response(status int, retryAfter string, body []byte, complete bool, native any) runtime.Response {
	r := runtime.Response{Status: status, Body: value.FromBody(body), Size: len(body), Unshared: !complete, Native: native}
	if seconds, err := strconv.ParseUint(strings.TrimSpace(retryAfter), 10, 31); err == nil {
		r.RetryAfter = runtime.Millis(seconds) * 1000
	}
	return r
}

// Expired is the outcome of a request whose caller's deadline has passed. Requests that were to share its response
// have deadlines of their own, and are sent.
func Expired() runtime.Response {
	return runtime.Response{Status: runtime.TimedOut, Final: true, Unshared: true}
}

// Mark is the value of Header for a response delivered by this action, or by the given attempt. It is empty for a
// response that the runtime had no part in.
func Mark(action vocab.Action, attempt int) string {
	switch {
	case action == vocab.Block:
		return "blocked"
	case action == vocab.ServeCached:
		return "cached"
	case action == vocab.Coalesce:
		return "coalesced"
	case attempt > 0:
		return "resent"
	}
	return ""
}
