package miner

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

const (
	// maxPartners caps the lists, and the fields that are compared with them.
	maxPartners = 64
	maxColumns  = 12
	maxGroups   = 6
	// maxSearched is the longest list in which sums and counts are looked for.
	maxSearched = 2000
)

// discovery proposes candidates. Each pair of fields is searched once, the first time both hold something, and only
// what is true then becomes a candidate. Whatever is false then would have been dropped anyway.
type discovery struct {
	fields []fieldState
	// subjects are the numbers, strings and objects that can stand on the left of a relation with one of the lists.
	subjects []subject
	lists    []list
}

type fieldState struct{ typed, enrolled bool }

type subject struct {
	field trace.FieldID
	// lists and peers have a bit for each list and each other subject that it has been compared with.
	lists, peers uint64
}

type list struct {
	field trace.FieldID
	// terms are the aggregates of the value that has this hash.
	hash  uint64
	terms []term
}

type term struct {
	template   Template
	key, other value.Value
	measure    float64
}

func (m *Miner) discover(t *trace.Trace, changed, settled trace.StoreSet) {
	if missing := len(t.Fields) - len(m.fields); missing > 0 {
		m.fields = append(m.fields, make([]fieldState, missing)...)
	}
	for id := range m.fields {
		if !m.fields[id].enrolled && t.Fields[id].Store.Set()&changed != 0 {
			m.enrol(t, trace.FieldID(id))
		}
	}
	usable := func(id trace.FieldID) bool {
		f := &t.Fields[id]
		return f.Store.Set()&settled != 0 && holdsSomething(f.Value)
	}
	allLists := uint64(1)<<len(m.lists) - 1
	for i := range m.subjects {
		s := &m.subjects[i]
		if s.lists == allLists && s.peers == 1<<i-1 || !usable(s.field) {
			continue
		}
		for j := range m.lists {
			if s.lists&(1<<j) == 0 && usable(m.lists[j].field) {
				s.lists |= 1 << j
				m.relateToList(t, s.field, &m.lists[j])
			}
		}
		for j, peer := range m.subjects[:i] {
			if s.peers&(1<<j) == 0 && usable(peer.field) {
				s.peers |= 1 << j
				if a := t.Fields[s.field].Value; a.Equal(t.Fields[peer.field].Value) && a.IsNumber() {
					m.propose(t, Relation{Template: Equal, A: peer.field, B: s.field})
				}
			}
		}
	}
}

func holdsSomething(v value.Value) bool {
	if v.Kind() >= value.ListKind {
		return v.Len() > 0
	}
	return v.Truthy()
}

// enrol proposes a field's own relations once its type is known, and lists it for pairing once it holds something.
func (m *Miner) enrol(t *trace.Trace, id trace.FieldID) {
	state, f := &m.fields[id], &t.Fields[id]
	v := f.Value
	if v.Kind() == value.BoolKind {
		state.enrolled = true // Two values are never evidence.
		return
	}
	if !state.typed && !v.IsNull() && f.Version > 0 {
		state.typed = true
		m.propose(t, Relation{Template: StableKind, A: id, B: id, Other: v})
		// A scalar that began as null is an error or a selection, and null is part of its life.
		if !f.Initial.IsNull() || v.Kind() == value.ListKind {
			m.propose(t, Relation{Template: NotNull, A: id, B: id})
		}
		if v.IsNumber() {
			m.propose(t, Relation{Template: NonNegative, A: id, B: id})
		}
	}
	if !state.typed || !holdsSomething(v) {
		return
	}
	state.enrolled = true
	if v.Kind() != value.ListKind {
		if len(m.subjects) < maxPartners {
			m.subjects = append(m.subjects, subject{field: id})
		}
		return
	}
	if len(m.lists) < maxPartners {
		m.lists = append(m.lists, list{field: id})
	}
	for i, key := range columns(v) {
		if i == 0 || column(v.Items()[0], key).Kind() == value.StringKind {
			m.propose(t, Relation{Template: Unique, A: id, B: id, Key: key, Other: value.Bool(i == 0 && !key.IsNull())})
		}
	}
}

// columns are the keys of a list's first item, or one null key where it is not an object.
func columns(list value.Value) []value.Value {
	if keys := list.Items()[0].Keys(); len(keys) > 0 {
		return keys[:min(len(keys), maxColumns)]
	}
	return []value.Value{{}}
}

func (m *Miner) relateToList(t *trace.Trace, id trace.FieldID, l *list) {
	a, b := t.Fields[id].Value, t.Fields[l.field].Value
	if b.Kind() != value.ListKind {
		return
	}
	if a.IsNumber() {
		for _, term := range l.aggregates(b) {
			if near(a.Float(), term.measure) {
				m.propose(t, Relation{Template: term.template, A: id, B: l.field, Key: term.key, Other: term.other})
			}
		}
	}
	for i, key := range columns(b) {
		r, isText := Relation{Template: Member, A: id, B: l.field, Key: key}, column(b.Items()[0], key).Kind() == value.StringKind
		if a.Kind() == value.ObjectKind {
			if r.Template = CountByGroup; isText && a.Len() <= maxColumns && slices.ContainsFunc(a.Items(), value.Value.Truthy) {
				m.propose(t, r)
			}
		} else if i == 0 || isText && a.Kind() == value.StringKind && names(b, key) {
			m.propose(t, r)
		}
	}
}

// names reports whether a column tells items apart. One that does not is a category, and a filter's value is among
// those only until the filter is cleared.
func names(list, key value.Value) bool {
	_, repeats := Repeated(list, key)
	return list.Len() > 2 && !repeats
}

// aggregates are the length, sums, sums of products and counts of a list.
func (l *list) aggregates(v value.Value) []term {
	if l.hash == v.Hash() {
		return l.terms
	}
	l.hash, l.terms = v.Hash(), slices.Grow(l.terms[:0], 8)
	add := func(template Template, key, other value.Value) {
		r := Relation{Template: template, Key: key, Other: other}
		l.terms = append(l.terms, term{template, key, other, r.Measure(v)})
	}
	add(Length, value.Value{}, value.Value{})
	if v.Len() > maxSearched {
		return l.terms
	}
	first, keys := v.Items()[0], columns(v)[1:]
	for i, key := range keys {
		if !first.Get(key).IsNumber() {
			var room [maxGroups]value.Value
			for _, group := range groups(room[:0], v, key) {
				add(CountWhere, key, group)
			}
			continue
		}
		add(Sum, key, value.Value{})
		for _, other := range keys[i+1:] {
			if first.Get(other).IsNumber() {
				add(SumProduct, key, other)
			}
		}
	}
	return l.terms
}

// groups are the different flags or strings in a column, and none where there are too many for it to be a category.
func groups(found []value.Value, list, key value.Value) []value.Value {
	for _, item := range list.Items() {
		cell := item.Get(key)
		if kind := cell.Kind(); kind != value.BoolKind && kind != value.StringKind || slices.ContainsFunc(found, cell.Equal) {
			continue
		}
		if len(found) == maxGroups {
			return nil
		}
		found = append(found, cell)
	}
	return found
}

// propose keeps a candidate unless it is already false.
func (m *Miner) propose(t *trace.Trace, r Relation) {
	a, b := &t.Fields[r.A], &t.Fields[r.B]
	if len(m.relations) < maxRelations && r.evaluate(a.Value, b.Value) != violated {
		r.stores = a.Store.Set() | b.Store.Set()
		m.relations = append(m.relations, new(r))
	}
}
