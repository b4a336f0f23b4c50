package miner

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

const (
	maxRelations = 1024
	// maxLapse is how many changes a relation may stay broken through before snapshots go on without it. One that
	// held by chance never mends, and must not pin the last consistent state to the distant past.
	maxLapse = 3
)

// Miner holds the candidates and the learned relations. The zero Miner is ready.
type Miner struct {
	relations []*Relation
	// unchecked are the stores with changes that some relation has not seen.
	unchecked trace.StoreSet
	doubtful  trace.StoreSet
	discovery
}

// Changed reports that a store was written.
func (m *Miner) Changed(store trace.StoreID) { m.unchecked |= store.Set() }

// Expect adds a developer's invariant, learned from the start. Without stores it is about all of them.
func (m *Miner) Expect(e Expectation) (remove func()) {
	r := &Relation{Template: Expected, Expectation: &e, Learned: true}
	for _, store := range e.Stores {
		r.stores |= store.Set()
	}
	if e.Stores == nil {
		r.stores = ^r.stores
	}
	m.relations = append(m.relations, r)
	return func() { m.relations = slices.DeleteFunc(m.relations, func(other *Relation) bool { return other == r }) }
}

// Check looks at what has changed in the settled stores, and returns the learned relations that have just broken.
func (m *Miner) Check(t *trace.Trace, settled trace.StoreSet) (broken []*Relation) {
	changed := m.unchecked
	if changed&settled == 0 {
		return nil
	}
	m.discover(t, changed&settled, settled)
	m.unchecked &^= settled
	m.doubtful = 0
	dropped := false
	for _, r := range m.relations {
		switch {
		case r.stores&changed == 0:
		case r.stores&^settled != 0:
			if r.Expectation != nil || r.checked != r.hash(t) {
				m.unchecked |= r.stores & changed
				r.waiting = true
			}
		case r.check(t):
			broken = append(broken, r)
		}
		dropped = dropped || r.dropped
		if r.Learned && !r.dropped && (r.waiting || r.Broken && r.lapse < maxLapse) {
			m.doubtful |= r.stores
		}
	}
	if dropped || broken != nil {
		broken = slices.DeleteFunc(broken, m.dropIfExplained)
		m.relations = slices.DeleteFunc(m.relations, func(r *Relation) bool { return r.dropped })
	}
	return broken
}

func (r *Relation) hash(t *trace.Trace) uint64 {
	return value.Mix(t.Fields[r.A].Value.Hash(), t.Fields[r.B].Value.Hash())
}

// check reports whether a violation begins.
func (r *Relation) check(t *trace.Trace) bool {
	var a, b value.Value
	var result verdict
	r.waiting = false
	if r.Expectation != nil {
		result = judge(r.Check())
	} else {
		a, b = t.Fields[r.A].Value, t.Fields[r.B].Value
		hash := r.hash(t)
		if hash == r.checked {
			return false
		}
		r.checked, result = hash, r.evaluate(a, b)
	}
	switch {
	case result != violated:
		if r.Broken {
			r.Broken, r.Lasted = false, t.Now-r.BrokenAt
		}
		if result == held {
			r.credit(a, b)
		}
	case !r.Learned:
		r.dropped = true
	case r.Broken:
		r.lapse = min(r.lapse+1, maxLapse)
	default:
		r.Broken, r.BrokenAt, r.lapse = true, t.Now, 0
		r.Breaks++
		return true
	}
	return false
}

// dropIfExplained drops a broken relation while another over the same fields still holds. The two could not be told
// apart until now, as a length and a sum of quantities cannot while every quantity is 1.
func (m *Miner) dropIfExplained(r *Relation) bool {
	r.dropped = r.Template < CountByGroup && slices.ContainsFunc(m.relations, func(other *Relation) bool {
		return other.Template < CountByGroup && other.A == r.A && other.B == r.B && !other.Broken && !other.dropped
	})
	return r.dropped
}

// Doubtful are the stores whose state cannot be called consistent: a learned relation over them is broken, or waits
// for another store to settle.
func (m *Miner) Doubtful() trace.StoreSet { return m.doubtful }

// Broken lists the learned relations that do not hold at present.
func (m *Miner) Broken() (broken []*Relation) {
	for _, r := range m.relations {
		if r.Broken {
			broken = append(broken, r)
		}
	}
	return broken
}
