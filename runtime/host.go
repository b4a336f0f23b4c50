// Package runtime is the GenClass core, a state machine without I/O. A host tells a Core what happened and carries
// out the effects it returns. The package reads no clock, knows nothing of the simulator, and never maps a fact to a
// diagnosis or an action.
package runtime

import (
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// SituationVersion changes whenever the wording or content of situations does, since a model is tied to it.
const SituationVersion = 1

// Millis is a time or a duration on the host's monotonic clock.
type Millis int64

// OpID names an operation. They count from 1, and 0 means none.
type OpID int64

// WriteID names a proposed write. They count from 1.
type WriteID int64

// MomentID names a moment that awaits a decision. They count from 1.
type MomentID int64

// TimerID names a timer that the host keeps for the core.
type TimerID int64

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
}

// Write is a change to the fields of one store. The core does not keep Changes, so a host may reuse the slice.
type Write struct {
	Store   StoreID
	Cause   OpID
	Changes []Change
	// InHandler marks a write made synchronously in a user's handler.
	InHandler bool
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
}

// Subject identifies what a moment is about, for tests and simulators. A model never sees it.
type Subject struct {
	// Op is the request, or the cause of the write, error or state change.
	Op    OpID
	Write WriteID
	// Fields are those written, or those in the broken relation or the unusual change.
	Fields []FieldID
}

// Moment is a salient trigger that awaits a decision.
type Moment struct {
	ID      MomentID
	Trigger vocab.Trigger
	Subject Subject
	// Actions are those that apply, the passive one first.
	Actions []vocab.Action
}

// EffectKind says what a host must do.
type EffectKind uint8

// The effects, each with the fields of Effect that it uses.
const (
	// ApplyWrite (Write): apply the held write to the current state, then call Applied.
	ApplyWrite EffectKind = iota + 1
	// DropWrite (Write): forget the held write.
	DropWrite
	// SendRequest (Op, Attempt): put the request on the network, then call Settled. The first attempt is 0.
	SendRequest
	// DeliverResponse (Op, Response, Action): give the app this response and cancel the request's other attempts.
	DeliverResponse
	// SetTimer (Timer, At): call Fire at that time.
	SetTimer
	// RestoreState (Store, Changes, Op): write these values, then call Applied with Op as the cause.
	RestoreState
	// ResyncStore (Store, Op): run the store's resync handler with Op as the cause.
	ResyncStore
	// AskModel (Moment): get a decision, then call Answer, Force or Pass.
	AskModel
)

// Effect is one thing that the core wants its host to do.
type Effect struct {
	Kind     EffectKind
	Op       OpID
	Attempt  int
	Write    WriteID
	Store    StoreID
	Changes  []Change
	Response Response
	// Action is the non-passive action behind a delivery, for the x-genclass header.
	Action vocab.Action
	Timer  TimerID
	At     Millis
	Moment *Moment
}
