package cost

import (
	"math/bits"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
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
		d := m.distanceOf(i, m.fields[i], m.busy)
		m.divergence += weight * (d - m.distances[i])
		if m.distances[i], m.wrong = d, m.wrong&^(1<<i); d > 0 {
			m.wrong |= 1 << i
		}
	}
	m.stale, m.written = 0, 0
}

// distanceOf is how far a value of a field is from what it should now be. busy are the features at work on an intent.
func (m *Meter) distanceOf(i int, shown value.Value, busy uint64) int64 {
	t, ideal := m.twin, m.idealFields[i]
	f := &t.program.Fields[i]
	if relation := t.derivedBy[i] - 1; relation >= 0 {
		return m.derivedDistance(f, shown, relation)
	}
	if f.Mirrors == nil {
		return t.measure(f, shown, ideal, value.Value{}, value.Value{})
	}
	server, idealServer := m.servers(f.Mirrors.Index, busy)
	d := t.measure(f, shown, ideal, server, idealServer)
	// The twin may not have looked since others changed the data, and being fresher than it is no fault.
	if seen := m.seen[i]; d > 0 && !seen.Equal(idealServer) {
		d = min(d, t.measure(f, shown, t.updated(f, shown, ideal, idealServer, seen), server, idealServer))
	}
	return d
}

// servers are a resource as the screen should follow it, and as the twin has it. While a write is under way the screen
// may rightly be ahead of its own server.
func (m *Meter) servers(resource int, busy uint64) (server, idealServer value.Value) {
	if busy&m.twin.writers[resource] != 0 {
		return m.idealData[resource], m.idealData[resource]
	}
	return m.data[resource], m.idealData[resource]
}

// Due lists what each field should now show.
func (m *Meter) Due() []value.Value {
	due := slices.Clone(m.idealFields)
	for i := range due {
		if f := &m.twin.program.Fields[i]; f.Mirrors != nil {
			server, idealServer := m.servers(f.Mirrors.Index, m.busy)
			due[i] = truthful(f, m.fields[i], due[i], server, idealServer)
		}
	}
	return due
}

// derivedDistance is whole for a field that contradicts its sources. One that follows them is only as wrong as they are.
func (m *Meter) derivedDistance(f *app.FieldSpec, shown value.Value, relation int) (d int64) {
	if m.broken&(1<<relation) != 0 {
		return whole
	}
	for rest := m.twin.inputs[relation] &^ (1 << f.Index) & m.wrong; rest != 0; rest &= rest - 1 {
		d = max(d, m.distances[bits.TrailingZeros64(rest)])
	}
	if d == 0 {
		return 0
	}
	return min(d, m.twin.measure(f, shown, m.idealFields[f.Index], value.Value{}, value.Value{}))
}

// updated is what the twin would show if it looked at its server again.
func (t *Twin) updated(f *app.FieldSpec, shown, ideal, idealServer, seen value.Value) value.Value {
	key := value.Mix(value.Mix(shown.Hash()+uint64(f.Index), ideal.Hash())+idealServer.Hash(), seen.Hash())
	slot := &t.updates[key%uint64(len(t.updates))]
	if slot.key != key {
		slot.key, slot.value = key, truthful(f, shown, ideal, idealServer, seen)
	}
	return slot.value
}

// measure is the distance of shown from ideal, once that is changed as server differs from idealServer.
func (t *Twin) measure(f *app.FieldSpec, shown, ideal, server, idealServer value.Value) int64 {
	parted := !server.Equal(idealServer)
	if !parted {
		if shown.Equal(ideal) {
			return 0
		}
		if shown.Kind() < value.ListKind && !f.Prose {
			return whole
		}
	}
	key := value.Mix(shown.Hash()+uint64(f.Index), ideal.Hash())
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

// Worsens is positive if a change takes its field further from what it should be, and negative if nearer. It judges
// as if the writer's own task had ended, since that is no reason for the screen to be ahead of the server.
func (m *Meter) Worsens(c runtime.Change, writer world.Origin) int64 {
	m.refresh()
	i, busy := int(c.Field), m.busy
	if writer.Intent >= 0 && m.tasks[writer.Feature] == 1 {
		busy &^= 1 << writer.Feature
	}
	return m.distanceOf(i, c.Value, busy) - m.distanceOf(i, m.fields[i], busy)
}
