package trace

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/learn"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Outcome is how an operation ended.
type Outcome uint8

// The outcomes.
const (
	Pending Outcome = iota
	OK
	Failed
	Aborted
	Blocked
)

// Op is one operation.
type Op struct {
	ID, Cause OpID
	Signature *Signature
	// Origin is the nearest operation of the causal chain that is not a request, and Root the first. Either may be
	// the operation itself. No other pointer joins operations, so an endless chain does not pile up in memory.
	Origin, Root *Op
	// Follows is the nearest request up the chain.
	Follows OpID
	// Seq is the number of the event that started it.
	Seq        int64
	Start, End Millis
	// Text is a request's URL or what a user typed or chose. Detail is a body or a payload.
	Text   string
	Detail value.Value
	// Identity is equal for identical requests, messages or user actions.
	Identity uint64
	// Stores are those that it wrote.
	Stores StoreSet
	// Shape is what it wrote. That of a user action covers its whole chain.
	Shape learn.Shape
	// Open counts the pending operations of which it is the Root.
	Open   int32
	Clicks int32
	// Encore is nil unless this is a user action that repeats a recent one.
	Encore *Encore
	*Exchange
	// Latest is how the last request to end went, among those of which it is the Root. It is Pending before the first.
	Outcome, Latest Outcome
	// Profiled is set once its Shape has been learned, and Listed while that is awaited.
	Profiled, Listed bool
}

// Encore is how a user action stood when the user made it again.
type Encore struct {
	Of  OpID
	Gap Millis
	// Direct says that no other action came between, and Waiting that a request of the first was in flight.
	Direct, Waiting bool
	// Ended is the first's Latest at that time.
	Ended Outcome
}

// Kind is the kind of the operation.
func (op *Op) Kind() OpKind { return op.Signature.Kind }

// IsRequest reports whether op is a request, and so has an Exchange. It is false for nil.
func (op *Op) IsRequest() bool { return op != nil && op.Exchange != nil }

// IsSubmission reports whether op is a request that may change the server.
func (op *Op) IsSubmission() bool { return op.IsRequest() && !op.Signature.Reads }

// Is reports whether op is of this kind. It is false for nil.
func (op *Op) Is(kind OpKind) bool { return op != nil && op.Signature.Kind == kind }

// IsTyping reports whether op is a keystroke.
func (op *Op) IsTyping() bool { return op.Is(UserOp) && op.Signature.Verb == "type" }

// Touches are the stores that op is likely to write: those that its kind has written before, and those that the code
// which started it wrote.
func (op *Op) Touches() StoreSet { return op.Signature.Stores | op.Origin.Stores }

// SameChain reports whether other is op or a step that belongs with it. Two requests to one endpoint never do.
func (op *Op) SameChain(other *Op) bool {
	switch {
	case other == nil:
		return false
	case other == op || other == op.Root || other.ID == op.Follows:
		return true
	}
	return other.Origin == op.Origin && other.Signature != op.Signature
}

const (
	keptOps      = 1024
	keptGestures = 12
)

// Op finds an operation that is recent or in flight, and is nil otherwise.
func (t *Trace) Op(id OpID) *Op {
	if id <= 0 {
		return nil
	}
	if at := int((id - 1) % keptOps); at < len(t.ops) && t.ops[at] != nil && t.ops[at].ID == id {
		return t.ops[at]
	}
	for _, op := range t.InFlight {
		if op.ID == id {
			return op
		}
	}
	return t.responses.op(id)
}

// start fills in the common part of op, which has its ID and Signature.
func (t *Trace) start(op *Op, cause OpID) *Op {
	op.Cause, op.Start, op.Origin, op.Root = cause, t.Now, op, op
	if parent := t.Op(cause); parent != nil {
		op.Root, op.Follows = parent.Root, parent.Follows
		if parent.IsRequest() {
			op.Follows = parent.ID
		}
		if op.IsRequest() {
			op.Origin = parent.Origin
		}
	}
	at := int((op.ID - 1) % keptOps)
	for len(t.ops) <= at {
		t.ops = append(t.ops, nil)
	}
	t.ops[at] = op
	t.Record(Event{Kind: Started, Op: op})
	op.Seq = t.Seq()
	op.Signature.add(op)
	return op
}

// User records a user action.
func (t *Trace) User(id OpID, action UserAction) *Op {
	signature := t.named(UserOp, action.Kind, action.Target)
	op := t.start(&Op{
		ID: id, Signature: signature, Text: action.Text, Clicks: int32(action.Clicks), End: t.Now, Outcome: OK,
		Identity: value.Mix(signature.key, value.HashString(action.Text)),
	}, 0)
	if first := op.Twin(); first != nil && !op.IsTyping() {
		op.Encore = &Encore{first.ID, t.Now - first.Start, t.Gestures[len(t.Gestures)-1] == first, first.Open > 0, first.Latest}
	}
	if last := len(t.Gestures) - 1; op.IsTyping() && last >= 0 && t.Gestures[last].Signature == signature {
		t.Gestures[last] = op // A run of keystrokes must not crowd out everything else.
	} else {
		t.Gestures = slide(t.Gestures, op, keptGestures)
	}
	return op
}

// Instant records an operation that takes no time.
func (t *Trace) Instant(id OpID, kind OpKind, name string, detail value.Value, cause OpID) *Op {
	signature := t.named(kind, "", name)
	return t.start(&Op{
		ID: id, Signature: signature, Detail: abridge(detail), End: t.Now, Outcome: OK,
		Identity: value.Mix(signature.key, detail.Hash()),
	}, cause)
}

// Begin records the start of a long task.
func (t *Trace) Begin(id OpID, name string, detail value.Value, cause OpID) *Op {
	return t.launch(t.Instant(id, TaskOp, name, detail, cause))
}

func (t *Trace) launch(op *Op) *Op {
	op.Outcome = Pending
	op.Root.Open++
	t.InFlight = append(t.InFlight, op)
	return op
}

// End records the end of a pending operation.
func (t *Trace) End(op *Op, outcome Outcome) {
	op.End, op.Outcome = t.Now, outcome
	op.Root.Open--
	at := slices.Index(t.InFlight, op)
	t.InFlight = slices.Delete(t.InFlight, at, at+1)
	status := 0
	if op.IsRequest() {
		status, op.Root.Latest = op.Status, outcome
	}
	op.Shape.Finish(status, op.End-op.Start)
	t.Record(Event{Kind: Ended, Op: op})
}

// GestureAfter is the latest user action on the same control after the one that led to op, or nil.
func (op *Op) GestureAfter() *Op {
	if root := op.Root; root.Is(UserOp) {
		if last := root.Signature.Last(); last != nil && last.ID > root.ID && last.ID > op.Follows {
			return last
		}
	}
	return nil
}
