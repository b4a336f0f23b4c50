// Package trace records what a host reports: operations and their causes, field versions, endpoints, recent responses
// and events. It answers questions about them and changes nothing in the app. Everything it keeps is bounded.
package trace

import "github.com/genclass-dev/genclass-sim/runtime/delta"

// Trace is the record of one app session. Readers must not change it.
type Trace struct {
	// Began is the time of the first report and Now that of the latest.
	Began, Now Millis
	// Route was entered at event RouteSeq.
	Route    string
	RouteSeq int64
	// Offline is what the platform has reported since ConnectivityAt, which is 0 if it has reported nothing.
	Offline        bool
	ConnectivityAt Millis

	Stores []StoreState
	Fields []Field

	// InFlight holds the requests and tasks that have not ended, oldest first.
	InFlight []*Op
	// Gestures are the latest user actions and Submissions the latest requests that write, oldest first.
	Gestures, Submissions []*Op
	// Signatures are in order of first use.
	Signatures []*Signature
	// Errors are the latest uncaught errors, oldest first.
	Errors []Error

	started    bool
	ops        []*Op
	signatures map[uint64]*Signature
	log        log
	responses  responses
	cells      []delta.Cell
}

// New starts a trace that keeps the last history events.
func New(route string, history int) *Trace {
	return &Trace{Route: route, log: log{limit: history}, signatures: map[uint64]*Signature{}}
}

// Advance moves the trace's clock, which never runs backwards.
func (t *Trace) Advance(now Millis) {
	if !t.started {
		t.started, t.Began, t.Now = true, now, now
	}
	t.Now = max(t.Now, now)
}

// slide appends an item and drops the oldest beyond limit.
func slide[T any](items []T, item T, limit int) []T {
	if len(items) == limit {
		copy(items, items[1:])
		items[limit-1] = item
		return items
	}
	if items == nil {
		items = make([]T, 0, min(limit, 8))
	}
	return append(items, item)
}
