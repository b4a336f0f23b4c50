package trace

import (
	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Millis is a time or a duration on the host's monotonic clock.
type Millis = learn.Millis

// OpID names an operation. They count from 1, and 0 means none.
type OpID int64

// StoreID names a store. They count from 0 in the order of AddStore.
type StoreID int32

// FieldID names a field. They count from 0 in the order of AddField, across all stores.
type FieldID int32

// OpKind is the kind of an operation.
type OpKind string

// The kinds of operation.
const (
	UserOp     OpKind = "user"
	FetchOp    OpKind = "fetch"
	MessageOp  OpKind = "ws"
	TaskOp     OpKind = "task"
	TimerOp    OpKind = "timer"
	GenClassOp OpKind = "genclass"
)

// Store describes a piece of app state.
type Store struct {
	Name string
	// Resync says that the app can reload this store from its source.
	Resync bool
	// NoHold keeps writes to this store from being held.
	NoHold bool
	// Describe, if not nil, sums up the store's current state in a situation. It must not call the core.
	Describe func() string
}

// UserAction is something a person did.
type UserAction struct {
	// Kind is click, type, select, scroll, drag, submit or navigate.
	Kind string
	// Target is the control as the person sees it, such as `button "Save"`.
	Target string
	// Text is the content of an input after typing, or the option or item chosen.
	Text string
	// Clicks is the browser's count of clicks in one gesture: 2 on the second click of a double click.
	Clicks int
}

// Change gives a field a new value.
type Change struct {
	Field FieldID
	Value value.Value
	// Native is the host's own form of the value, handed back when it is restored. It is nil for the initial value.
	Native any
}

// Write is a change to the fields of one store. The core does not keep Changes, so a host may reuse the slice.
type Write struct {
	Store   StoreID
	Cause   OpID
	Changes []Change
	// InHandler marks a write made synchronously in a user's handler.
	InHandler bool
	// Native is the host's own form of the write, handed back when its discarding is undone.
	Native any
}

// Request is a request that the app is about to send.
type Request struct {
	Method string
	// URL is the path and query, with or without an origin.
	URL  string
	Body value.Value
	// IdempotencyKey is the value of the header of that name, if any.
	IdempotencyKey string
	// OneShot marks a body that cannot be sent twice.
	OneShot bool
	// Variant is a hash of whatever else tells two requests apart, such as credentials, so that one caller never gets
	// another's response.
	Variant uint64
}

// Statuses of a request that got no HTTP response.
const (
	NetworkError = 0
	TimedOut     = -1
)

// Response is the outcome of a request.
type Response struct {
	// Status is an HTTP status, NetworkError or TimedOut.
	Status     int
	Body       value.Value
	RetryAfter Millis
	// Size is the body's length in bytes, where the host knows it.
	Size int
	// Native is the host's own immutable form of the response, handed back when the core reuses it.
	Native any
	// Unshared marks a response whose body can be read only once, such as a stream.
	Unshared bool
	// Final marks a failure that the app has already seen, so that it can be reported but not held.
	Final bool
}

// Succeeded reports whether the server answered with a status below 400.
func (r Response) Succeeded() bool { return succeeded(r.Status) }

// Failed reports a network error, a timeout, or a status of 5xx, 429 or 408.
func (r Response) Failed() bool {
	return r.Status <= NetworkError || r.Status >= 500 || r.Status == 429 || r.Status == 408
}

func succeeded(status int) bool { return status > NetworkError && status < 400 }
