package world

import (
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// EntryKind is a kind of thing that happened.
type EntryKind uint8

// The kinds of entry, each with what its Index and Value hold. Costs follow from the first seven alone.
const (
	Wrote     EntryKind = iota // field, its new value
	Committed                  // resource, its new value
	Sent                       // endpoint
	Showed
	Threw
	Waiting // change in the number of requests that a person waits for
	Busy    // feature, change in the number of its tasks that serve an intent

	// Only a detailed journal has the rest.
	Acted     // control, its argument
	Requested // endpoint, payload
	Settled   // endpoint, body
	Delivered // endpoint
	Aborted   // endpoint
	Received  // channel, message
	Proposed
	Dropped
	Turned // weather, whether it is on
)

// Entry is one thing that happened.
type Entry struct {
	At    Millis
	Kind  EntryKind
	Index int32
	Value value.Value
	// Detail is nil unless the journal is detailed, and for Waiting and Busy.
	Detail *Detail
}

// Detail is the hidden truth about an entry.
type Detail struct {
	Origin
	// Op is the request, message or action itself, or else the cause. A commit by another user has none.
	Op    runtime.OpID
	Write runtime.WriteID
	// Step and Changes describe a proposed write.
	Step    *app.Node
	Changes []runtime.Change
	Text    string
	// Receipt is not 0 for a request with an idempotency key.
	Receipt         uint64
	Status, Attempt int
	Fault           Fault
	// Committed says that the server carried out the write, whatever the response says.
	Committed bool
	// AsOf is when the data in a response or message was current.
	AsOf Millis
}

// witness is what a watched run remembers besides its journal. None of it changes what the app does.
type witness struct {
	details       []Detail
	faults        [FaultCount]bool
	publishedAt   map[keyed.Key]Millis
	lastClick     *Intent
	lastClickAt   Millis
	clicks        int
	answers       map[runtime.MomentID]lateAnswer
	interventions int
}

// Journal is what has happened since the start, the cloning or the last ClearJournal.
func (w *World) Journal() []Entry { return w.journal }

// ClearJournal lets the world reuse the journal's memory.
func (w *World) ClearJournal() { w.journal = w.journal[:0] }

func (w *World) note(e Entry) {
	e.At = w.now
	w.journal = append(w.journal, e)
}

// detail is small enough to inline, so an unwatched run never builds d.
func (w *World) detail(th *thread, d Detail) *Detail {
	if !w.detailed {
		return nil
	}
	return w.witness.keep(th, d)
}

func (wit *witness) keep(th *thread, d Detail) *Detail {
	if len(wit.details) == cap(wit.details) {
		wit.details = make([]Detail, 0, 64)
	}
	d.Origin, d.Op = th.Origin, th.cause
	wit.details = append(wit.details, d)
	return &wit.details[len(wit.details)-1]
}

func (w *World) noteWaiting(t *task, change int32) {
	if t.Foreground {
		w.note(Entry{Kind: Waiting, Index: change})
	}
}

func (w *World) noteBusy(t *task, change int64) {
	if t.Intent != none {
		w.note(Entry{Kind: Busy, Index: int32(t.Feature), Value: value.Int(change)})
	}
}

func (w *World) witnessFault(f Fault) {
	if w.witness != nil {
		w.witness.faults[f] = true
	}
}

func (wit *witness) published(key keyed.Key, now Millis) {
	if wit.publishedAt == nil {
		wit.publishedAt = map[keyed.Key]Millis{}
	}
	wit.publishedAt[key] = now
}

// placeOf tells apart the copies of a control, one to each item, whatever the items now hold.
func placeOf(intent *Intent) value.Value { return delta.ID(intent.Arg) }

// countClick counts clicks as a browser does, by time and place alone.
func (wit *witness) countClick(intent *Intent, now Millis) int {
	last := wit.lastClick
	if last == nil || last.Control != intent.Control || !placeOf(last).Equal(placeOf(intent)) || now-wit.lastClickAt > gestureMs {
		wit.clicks = 0
	}
	wit.lastClick, wit.lastClickAt = intent, now
	wit.clicks++
	return wit.clicks
}
