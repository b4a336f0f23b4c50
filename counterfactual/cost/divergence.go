package cost

import (
	"math/bits"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// refresh brings up to date the relations and distances that depend on what has changed.
func (m *Meter) refresh() {
	t := m.twin
	m.env.Fields = m.fields
	for i, inputs := range t.inputs {
		r := &t.program.Relations[i]
		if inputs&m.written != 0 {
			if m.broken &^= 1 << i; !r.Holds.Eval(&m.env).Truthy() {
				m.broken |= 1 << i
			}
		}
		if r.Derived != nil && inputs&m.stale != 0 {
			m.stale |= 1 << r.Derived.Index
		}
	}
	// A derived field comes after its sources, so theirs are fresh by the time it is reached.
	for rest := m.stale; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros64(rest)
		weight := int64(t.program.Fields[i].Weight)
		if weight == 0 {
			continue
		}
		d := m.distanceOf(i, m.fields[i])
		m.divergence += weight * (d - m.distances[i])
		if m.distances[i], m.wrong = d, m.wrong&^(1<<i); d > 0 {
			m.wrong |= 1 << i
		}
	}
	m.stale, m.written = 0, 0
}

// distanceOf is how far a value of a field is from what it should now be.
func (m *Meter) distanceOf(i int, shown value.Value) int64 {
	t, ideal := m.twin, m.idealFields[i]
	f := &t.program.Fields[i]
	if relation := t.derivedBy[i] - 1; relation >= 0 {
		if m.broken&(1<<relation) != 0 {
			return whole
		}
		if t.inputs[relation]&^(1<<i)&m.wrong == 0 {
			return 0
		}
	}
	var server, idealServer value.Value
	// While a write is under way the screen may rightly be ahead of the server.
	if f.Mirrors != nil && m.busy&t.writers[f.Mirrors.Index] == 0 {
		server, idealServer = m.data[f.Mirrors.Index], m.idealData[f.Mirrors.Index]
	}
	parted := !server.Equal(idealServer)
	if !parted {
		if shown.Equal(ideal) {
			return 0
		}
		if shown.Kind() < value.ListKind && !f.Prose {
			return whole
		}
	}
	key := value.Mix(shown.Hash()+uint64(i), ideal.Hash())
	if parted {
		key = value.Mix(key+server.Hash(), idealServer.Hash())
	}
	slot := &t.memo[key%memoSize]
	if slot.key != key {
		if parted {
			ideal = truthful(f, shown, ideal, server, idealServer)
		}
		if slot.key = key; f.Prose {
			slot.distance = proseDistance(shown, ideal)
		} else {
			slot.distance = t.distance(shown, ideal)
		}
	}
	return slot.distance
}

// Divergence is the weighted distance of the client's fields from what they should be.
func (m *Meter) Divergence() float64 {
	m.refresh()
	return float64(m.divergence) / (100 * whole)
}

// Wrong is the set of fields that are not what they should be, one bit each.
func (m *Meter) Wrong() uint64 {
	m.refresh()
	return m.wrong
}

// Broken is the set of fields that are in a relation which does not hold.
func (m *Meter) Broken() (fields uint64) {
	m.refresh()
	for i, inputs := range m.twin.inputs {
		if m.broken&(1<<i) != 0 {
			fields |= inputs
		}
	}
	return fields
}

// Derived reports whether the app computes a field from others.
func (m *Meter) Derived(field runtime.FieldID) bool { return m.twin.derivedBy[field] > 0 }

// Worsens is positive if a change takes its field further from what it should be, and negative if nearer.
func (m *Meter) Worsens(c runtime.Change) int64 {
	m.refresh()
	return m.distanceOf(int(c.Field), c.Value) - m.distances[c.Field]
}
