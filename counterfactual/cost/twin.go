// Package cost measures how far a run is from its ideal twin. It reads journals and steps no world. Sums are whole
// numbers until the very end, so that one branch's can be spliced exactly onto another's.
package cost

import (
	"sort"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Twin is what the user meant to have at each moment of a scenario. Its meters share a memo, so they belong to one
// goroutine.
type Twin struct {
	ruler
	program *app.Program
	journal []world.Entry
	// changes are the journal's writes and commits.
	changes []world.Entry
	// mirrors are the fields that show each resource, and writers the features that can change it.
	mirrors, writers []uint64
	// affected are the fields that show what each feature can change.
	affected [app.MaxFeatures]uint64
	// inputs are the fields that each relation reads, and derivedBy is 1 more than the relation that derives a field.
	inputs    []uint64
	derivedBy []int
	memo      [memoSize]struct {
		key      uint64
		distance int64
	}
	updates [memoSize / 8]struct {
		key   uint64
		value value.Value
	}
}

// Branches compare the same few values over and over.
const memoSize = 1024

// NewTwin takes the actual program, and the journal of the ideal run.
func NewTwin(p *app.Program, journal []world.Entry) *Twin {
	t := &Twin{
		ruler: rulerOf(p), program: p, journal: journal, changes: make([]world.Entry, 0, len(journal)/2),
		mirrors: make([]uint64, len(p.Resources)), writers: make([]uint64, len(p.Resources)), derivedBy: make([]int, len(p.Fields)),
	}
	for _, e := range journal {
		if e.Kind != world.Wrote && e.Kind != world.Committed {
			continue
		}
		// A value that the twin replaces within the instant was never there to be seen.
		if n := len(t.changes) - 1; n >= 0 && t.changes[n].At == e.At && t.changes[n].Kind == e.Kind && t.changes[n].Index == e.Index {
			t.changes = t.changes[:n]
		}
		t.changes = append(t.changes, e)
	}
	for _, f := range p.Fields {
		if f.Mirrors != nil {
			t.mirrors[f.Mirrors.Index] |= 1 << f.Index
		}
	}
	for _, h := range p.Handlers {
		app.Walk(h.Steps, func(n *app.Node) {
			if n.Op == app.OpFetch {
				for _, w := range n.Call.Endpoint.Writes {
					t.writers[w.To.Index] |= 1 << h.Feature
					t.affected[h.Feature] |= t.mirrors[w.To.Index]
				}
			}
		})
	}
	for i, r := range p.Relations {
		t.inputs = append(t.inputs, expr.Reads(r.Holds))
		if r.Derived != nil {
			t.derivedBy[r.Derived.Index] = i + 1
		}
	}
	return t
}

// Target is where the twin comes to rest after a window, and what it did on the way.
type Target struct {
	fields, data []value.Value
	counts       Counts
}

// Target counts what the twin did from one time until another. rested is the twin, stopped at the second time and
// drained, with the journal of its drain. The result shares rested's values.
func (t *Twin) Target(from, until world.Millis, rested *world.World) *Target {
	target := &Target{fields: rested.Fields(), data: rested.Data()}
	first := sort.Search(len(t.journal), func(i int) bool { return t.journal[i].At >= from })
	for i := first; i < len(t.journal) && t.journal[i].At <= until; i++ {
		target.counts.add(&t.journal[i])
	}
	drain := rested.Journal()
	for i := range drain {
		target.counts.add(&drain[i])
	}
	return target
}
