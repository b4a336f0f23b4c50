// Package app describes a simulated app and its server as immutable data: stores, endpoints, controls, and handlers
// made of steps. Package world runs it, and Listing prints it.
package app

import (
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Limits of one program. Sets of fields, groups and notices are single words, and counts per endpoint or feature
// are arrays, which keeps a branch cheap to copy.
const (
	MaxFields    = 64
	MaxEndpoints = 64
	MaxFeatures  = 8
	MaxGroups    = 64
	MaxNotices   = 64
)

// Program is an app with its server. Its ideal twin has the same stores, fields, resources, endpoints and controls,
// in the same order.
type Program struct {
	Title, Route string
	// Features names the parts of the app. Whatever has a Feature number belongs to one of them.
	Features  []string
	Stores    []Store
	Fields    []FieldSpec
	Vars      []value.Value
	Relations []Relation
	Controls  []*Control
	Handlers  []Handler
	Resources []Resource
	Endpoints []*Endpoint
	Channels  []string
	// IDKey and VersionKey are the keys under which items keep their id and version.
	IDKey, VersionKey value.Value

	code      []Instruction
	listeners map[Event][]int
	watched   uint64
}

// Store is a group of fields that are written together.
type Store struct {
	Name    string
	Feature int
}

// How much a wrong field matters, in hundredths.
const (
	DataWeight  = 100
	InputWeight = 50
	FlagWeight  = 20
)

// FieldSpec describes a field of a store.
type FieldSpec struct {
	*expr.Field
	// Path is the name within the store.
	Path    string
	Initial value.Value
	Weight  int
	// Mirrors is the resource that the field shows, if any. For a scalar, MirrorKey says which of its keys.
	Mirrors   *expr.Data
	MirrorKey value.Value
	// Prose is text that the user writes, where every lost character counts.
	Prose bool
}

// Relation is something that the app means to keep true.
type Relation struct {
	Holds expr.Expr
	// Derived is the field that follows from the others, if any.
	Derived *expr.Field
}

// Control is something a person can operate.
type Control struct {
	Index, Feature int
	// Name is what scenario files call it.
	Name string
	// Kind and Target are what the runtime is told, such as click and `button "Save"`.
	Kind, Target string
	// Choose picks the logical target, which becomes Arg, from the screen the user meant to have. If it gives null
	// there is nothing to act on, and the intent is dropped.
	Choose expr.Expr
	// Ready says whether the screen allows the action. An intent waits until it does.
	Ready expr.Expr
	// Done says that the screen already shows what the user wants, so that they do nothing.
	Done expr.Expr
	// Text is what the runtime sees of the input or the item.
	Text expr.Expr
	// Insistent controls are operated again by someone who sees an error or tires of waiting.
	Insistent bool
	// Spinner is true while the screen shows progress, which makes people patient.
	Spinner expr.Expr
	// Remote makes this another user's control: it calls the endpoint directly, with Arg as the payload.
	Remote *Endpoint
}

// EventKind is a kind of occasion on which handlers run.
type EventKind uint8

// The kinds of event, each with what its Index counts.
const (
	Load EventKind = iota
	Focus
	Online
	Offline
	SocketOpen
	SocketClose
	// Use is the use of a control.
	Use
	// Message is a push on a channel.
	Message
	// Change is a change to a field.
	Change
	// Resync is the runtime's request to reload a store.
	Resync
	// Signal is raised by the app itself, with Emit.
	Signal
)

// Event is an occasion on which handlers run.
type Event struct {
	Kind  EventKind
	Index int
}

// Handler is the code that runs on an event.
type Handler struct {
	On      Event
	Feature int
	Steps   []Step
	// Entry is where its compiled code starts.
	Entry int32
}

// ResourceKind says how differences in a resource are counted.
type ResourceKind uint8

// The kinds of resource.
const (
	// Collection is a list of items with ids.
	Collection ResourceKind = iota
	// Document is one object.
	Document
	// Tally lists the intent behind each unit added to a counter, so that a lost unit and a doubled one cannot cancel.
	Tally
	// Scratch is data that no user cares about, such as tokens.
	Scratch
)

// Resource is data on the server.
type Resource struct {
	*expr.Data
	Kind    ResourceKind
	Initial value.Value
	// Tallied are keys whose differences a Tally already counts.
	Tallied []value.Value
	// Prose is the key of a document that holds text the user writes, if any.
	Prose value.Value
}

// Endpoint is what the server does with one kind of request. Its expressions read the payload as Arg and the
// credential as Ticket, and are evaluated in the order of these fields.
type Endpoint struct {
	Index, Feature int
	// Name is what scenario files call it.
	Name string
	// Path may hold :id, which stands for the payload's first value.
	Method, Path string
	// Reject gives an error status, or a falsy value to go on.
	Reject expr.Expr
	// Prepare gives the value of Item.
	Prepare expr.Expr
	Writes  []Commit
	Reply   expr.Expr
	// Publish is pushed on Channel after a commit.
	Publish expr.Expr
	Channel int

	// Degraded turns Reply into a 200 with data missing.
	Degraded expr.Expr
	// Partial endpoints can fail for some of their items: see expr.Spared.
	Partial bool
	// Replica endpoints only read, and may see data that lags behind.
	Replica bool
	// Once marks a call that one request serves for all callers, so that a second at the same time is a duplicate.
	Once bool
	// Effort scales the server's usual time, in percent. WorkMs adds time that the payload rightly needs.
	Effort int
	WorkMs expr.Expr
}

// Commit gives a resource a new value.
type Commit struct {
	To    *expr.Data
	Value expr.Expr
}

// Signature is the method and path.
func (e *Endpoint) Signature() string { return e.Method + " " + e.Path }

// Idempotent reports whether the method promises that a repeat changes nothing more.
func (e *Endpoint) Idempotent() bool { return e.Method != "POST" && e.Method != "PATCH" }
