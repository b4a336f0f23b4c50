// Package runtime is the GenClass core, a state machine without I/O. A host tells a Core what happened and carries
// out the effects it returns. The package reads no clock, knows nothing of the simulator, and never maps a fact to a
// diagnosis or an action.
//
// After each call a host takes every effect from NextEffect before it runs more of the app's code. A Core is not safe
// for concurrent use; package live is.
package runtime

import (
	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// SituationVersion changes whenever the wording or content of situations does, since a model is tied to it.
const SituationVersion = 1

// What a host reports. Package trace defines and documents them.
type (
	Millis     = trace.Millis
	OpID       = trace.OpID
	StoreID    = trace.StoreID
	FieldID    = trace.FieldID
	OpKind     = trace.OpKind
	Store      = trace.Store
	UserAction = trace.UserAction
	Change     = trace.Change
	Write      = trace.Write
	Request    = trace.Request
	Response   = trace.Response
)

// The kinds of operation.
const (
	UserOp     = trace.UserOp
	FetchOp    = trace.FetchOp
	MessageOp  = trace.MessageOp
	TaskOp     = trace.TaskOp
	TimerOp    = trace.TimerOp
	GenClassOp = trace.GenClassOp
)

// Statuses of a request that got no HTTP response.
const (
	NetworkError = trace.NetworkError
	TimedOut     = trace.TimedOut
)

// WriteID names a proposed write. They count from 1.
type WriteID int64

// MomentID names a moment that awaits a decision. They count from 1.
type MomentID int64

// TimerID names a timer that the host keeps for the core.
type TimerID int64

// Subject identifies what a moment is about, for tests and simulators. A model never sees it.
type Subject struct {
	// Op is the request, or the cause of the write, error or state change.
	Op    OpID    `json:"op,omitempty"`
	Write WriteID `json:"mutation,omitempty"`
	// Fields are those written, or those in the broken relation or the unusual change.
	Fields []FieldID `json:"fields,omitempty"`
}

// Moment is a salient trigger that awaits a decision.
type Moment struct {
	ID      MomentID
	Trigger vocab.Trigger
	Subject Subject
	// Actions are those that apply, the passive one first.
	Actions []vocab.Action
	// Why names what triage noticed, such as "overwrite" or "identical", for statistics. A model never sees it.
	Why string

	frozen
	sighting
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
	// RunAction (Action, Moment, Op): run a plugin's action with Op as the cause.
	RunAction
	// RedoWrite (Store, Native, Op): apply a discarded write after all, then call Applied with Op as the cause.
	RedoWrite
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
	Native any
}
