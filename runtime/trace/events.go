package trace

import (
	"strconv"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// EventKind says what an Event records.
type EventKind uint8

// The kinds of event.
const (
	Started EventKind = iota
	Answered
	Ended
	Wrote
	Threw
	Navigated
	Emitted
	Decided
	Acted
)

// Event is one entry of the log.
type Event struct {
	At Millis
	// Op is the operation, or the cause of the event. It may be nil.
	Op *Op
	// Value is what was written, the text of an error, route, decision or action, or a custom event's name and data.
	Value value.Value
	// Field is the most telling field that a write changed, and More the number of others.
	Field  FieldID
	Status int16
	More   uint8
	Kind   EventKind
}

type log struct {
	events []Event
	limit  int
	seq    int64
}

// Record adds an event at the current time.
func (t *Trace) Record(e Event) {
	l := &t.log
	e.At = t.Now
	switch {
	case len(l.events) == l.limit:
		l.events[l.seq%int64(l.limit)] = e
	case len(l.events) == cap(l.events):
		l.events = append(append(make([]Event, 0, min(max(4*len(l.events), 32), l.limit)), l.events...), e)
	default:
		l.events = append(l.events, e)
	}
	l.seq++
}

// Seq is the number of the latest event. They count from 1, and order what happened within one millisecond.
func (t *Trace) Seq() int64 { return t.log.seq }

// Event is the event with this number, or nil where the log no longer has it.
func (t *Trace) Event(seq int64) *Event {
	if l := &t.log; seq <= l.seq && seq > l.seq-int64(len(l.events)) {
		return &l.events[(seq-1)%int64(l.limit)]
	}
	return nil
}

// abridge replaces a large value by a few words. Hundreds of events and operations are kept, only to be previewed.
func abridge(v value.Value) value.Value {
	const maxBytes, keptText = 16 << 10, 256
	switch {
	case roughSize(v) <= maxBytes:
		return v
	case v.Kind() == value.StringKind:
		return value.String(v.Text()[:keptText] + "…")
	case v.Kind() == value.ListKind:
		return value.String(strconv.Itoa(v.Len()) + " items")
	}
	return value.String("a large object")
}

// roughSize takes a list's first item for all of them, so that its cost does not grow with the list.
func roughSize(v value.Value) int64 {
	size := int64(16 + len(v.Text()))
	if v.Len() > 0 && (v.Kind() == value.ListKind || v.Len() > 64) {
		return min(size+int64(v.Len())*roughSize(v.Items()[0]), 1<<30)
	}
	for _, item := range v.Items() {
		size += roughSize(item)
	}
	return min(size, 1<<30)
}

// Emit records the app's own event.
func (t *Trace) Emit(cause *Op, name string, data value.Value) {
	t.Record(Event{Kind: Emitted, Op: cause, Value: value.List(value.String(name), abridge(data))})
}

// Error is an uncaught error.
type Error struct {
	At      Millis
	Message string
}

// Throw records an uncaught error.
func (t *Trace) Throw(cause *Op, message string) {
	t.Errors = slide(t.Errors, Error{t.Now, message}, 16)
	t.Record(Event{Kind: Threw, Op: cause, Value: abridge(value.String(message))})
}

// Navigate records a change of route.
func (t *Trace) Navigate(route string) {
	if route != t.Route {
		t.Record(Event{Kind: Navigated, Value: value.String(route)})
		t.Route, t.RouteSeq = route, t.Seq()
	}
}
