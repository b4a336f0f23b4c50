package cost

import (
	"math/bits"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Meter follows a run's journal beside the twin's, and sums what happens in a window.
type Meter struct {
	gauge
	fields, idealFields []value.Value
	data, idealData     []value.Value
	// seen is, for each field that mirrors a resource, the twin's resource when the twin last wrote the field.
	seen      []value.Value
	distances []int64
	// before is each resource's damage when the window opened.
	before []damage
	env    expr.Env
}

// gauge is the part of a meter that assignment copies.
type gauge struct {
	twin *Twin
	// next is the first of the twin's changes that lies ahead.
	next int
	now  world.Millis
	// stale fields need their distance computed again, and written ones their relations.
	stale, written uint64
	// wrong is a set of fields, broken of relations, and busy of features.
	wrong, broken, busy uint64
	tasks               [app.MaxFeatures]int32
	divergence, waiting int64
	areaUntil, until    world.Millis
	Sums
}

// NewMeter starts at time zero, with no window open.
func (t *Twin) NewMeter() *Meter {
	p := t.program
	m := &Meter{gauge: gauge{twin: t}, distances: make([]int64, len(p.Fields))}
	for _, f := range p.Fields {
		m.fields, m.idealFields = append(m.fields, f.Initial), append(m.idealFields, f.Initial)
		m.stale |= 1 << f.Index
		if m.seen = append(m.seen, value.Value{}); f.Mirrors != nil {
			m.seen[f.Index] = p.Resources[f.Mirrors.Index].Initial
		}
	}
	for _, r := range p.Resources {
		m.data, m.idealData = append(m.data, r.Initial), append(m.idealData, r.Initial)
	}
	m.written = m.stale
	return m
}

// CloneInto makes dst a copy of m, reusing its memory.
func (m *Meter) CloneInto(dst *Meter) {
	dst.gauge, dst.before = m.gauge, m.before
	dst.fields, dst.idealFields = append(dst.fields[:0], m.fields...), append(dst.idealFields[:0], m.idealFields...)
	dst.data, dst.idealData = append(dst.data[:0], m.data...), append(dst.idealData[:0], m.idealData...)
	dst.seen, dst.distances = append(dst.seen[:0], m.seen...), append(dst.distances[:0], m.distances...)
}

// Open starts a window now. Divergence and relations are summed for areaMs, and waiting for lengthMs.
func (m *Meter) Open(areaMs, lengthMs world.Millis) {
	m.refresh()
	m.Sums, m.areaUntil, m.until = Sums{}, m.now+areaMs, m.now+lengthMs
	m.before = make([]damage, len(m.data))
	for i := range m.data {
		m.before[i] = m.twin.damage(&m.twin.program.Resources[i], m.data[i], m.idealData[i])
	}
}

// Follow takes in the run's next entries, and moves on to now.
func (m *Meter) Follow(entries []world.Entry, now world.Millis) {
	for i := range entries {
		e := &entries[i]
		if e.At > m.now {
			m.advance(e.At)
		}
		switch e.Kind {
		case world.Wrote:
			m.fields[e.Index] = e.Value
			m.stale |= 1 << e.Index
			m.written |= 1 << e.Index
		case world.Committed:
			m.data[e.Index] = e.Value
			m.stale |= m.twin.mirrors[e.Index]
		case world.Waiting:
			m.waiting += int64(e.Index)
		case world.Busy:
			m.tasks[e.Index] += int32(e.Value.Int())
			if busy := m.tasks[e.Index] > 0; busy != (m.busy&(1<<e.Index) != 0) {
				m.busy ^= 1 << e.Index
				m.stale |= m.twin.affected[e.Index]
			}
		default:
			m.add(e)
		}
	}
	m.advance(now)
}

// advance takes in the twin's changes up to and including to.
func (m *Meter) advance(to world.Millis) {
	for changes := m.twin.changes; m.next < len(changes) && changes[m.next].At <= to; m.next++ {
		e := &changes[m.next]
		m.integrate(e.At)
		if e.Kind == world.Wrote {
			m.idealFields[e.Index] = e.Value
			m.stale |= 1 << e.Index
			if mirrors := m.twin.program.Fields[e.Index].Mirrors; mirrors != nil {
				m.seen[e.Index] = m.idealData[mirrors.Index]
			}
		} else {
			m.idealData[e.Index] = e.Value
			m.stale |= m.twin.mirrors[e.Index]
		}
	}
	m.integrate(to)
}

func (m *Meter) integrate(to world.Millis) {
	if to <= m.now {
		return
	}
	if span := int64(min(to, m.areaUntil) - m.now); span > 0 {
		if m.stale != 0 {
			m.refresh()
		}
		m.area += span * m.divergence
		m.relationMs += span * int64(bits.OnesCount64(m.broken))
	}
	if span := int64(min(to, m.until) - m.now); span > 0 {
		m.latencyMs += span * m.waiting
	}
	m.now = to
}

// Close scores the state at rest, after the drain's entries have been followed. It ends the meter's use.
func (m *Meter) Close(target *Target) Score {
	copy(m.idealFields, target.fields)
	copy(m.idealData, target.data)
	m.stale = 1<<len(m.fields) - 1
	m.refresh()
	s := Score{Sums: m.Sums, finalClient: m.divergence, finalRelations: int64(bits.OnesCount64(m.broken))}
	for i := range m.data {
		r := &m.twin.program.Resources[i]
		s.finalServer += m.twin.damage(r, m.data[i], m.idealData[i]).charge(r.Kind, m.before[i])
	}
	for _, f := range m.twin.program.Fields {
		s.wrongData = s.wrongData || f.Weight >= app.DataWeight && m.wrong&(1<<f.Index) != 0
	}
	return s
}
