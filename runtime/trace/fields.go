package trace

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/delta"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// StoreSet is a set of stores. Past 64 stores some share a place, which only makes more of them look related.
type StoreSet uint64

// Set holds this store alone.
func (id StoreID) Set() StoreSet { return 1 << (id & 63) }

// StoreState is a store and its fields.
type StoreState struct {
	Store
	Fields []FieldID
	// SnapshotSeq is the event at which its fields' Snapshot values were taken, at SnapshotAt. It is 0 before the first.
	SnapshotSeq int64
	SnapshotAt  Millis
}

// Field is one versioned value.
type Field struct {
	Store   StoreID
	Path    string
	Value   value.Value
	Initial value.Value
	Version int
	// History has the latest revisions, oldest first. It is empty until the first write.
	History []Revision
	// Snapshot is the value at the store's last consistent settled point.
	Snapshot value.Value
	// Native and snapshotNative are the host's own forms of Value and Snapshot.
	Native, snapshotNative any
	// TypedInto is the last input whose text was copied here, or nil.
	TypedInto *Signature
	// Doubt is the latest reason, since a read last set the field in good order, to think that it may differ from its source.
	Doubt Doubt

	trends []trend
}

// Revision is one write to a field.
type Revision struct {
	Value value.Value
	// Writer may be nil.
	Writer  *Op
	Seq     int64
	At      Millis
	Version int32
	// Same marks a write that confirmed the value without changing it.
	Same      bool
	InHandler bool
}

const (
	keptRevisions = 8
	keptFields    = 8
)

// AddStore registers a store.
func (t *Trace) AddStore(s Store) { t.Stores = append(t.Stores, StoreState{Store: s}) }

// AddField registers a field.
func (t *Trace) AddField(store StoreID, path string, initial value.Value) {
	if t.Fields == nil {
		t.Fields = make([]Field, 0, 16)
	}
	t.Stores[store].Fields = append(t.Stores[store].Fields, FieldID(len(t.Fields)))
	t.Fields = append(t.Fields, Field{Store: store, Path: path, Value: initial, Initial: initial, Snapshot: initial})
}

// FieldName is the dotted path of a field, store first.
func (t *Trace) FieldName(id FieldID) string {
	f := &t.Fields[id]
	if f.Path == "" {
		return t.Stores[f.Store].Name
	}
	return t.Stores[f.Store].Name + "." + f.Path
}

// Weight ranks values by how much they tell: 0 for a flag, 1 for another scalar, 2 for a list or an object.
func Weight(before, after value.Value) int {
	switch kind := max(before.Kind(), after.Kind()); {
	case kind >= value.ListKind:
		return 2
	case kind > value.BoolKind:
		return 1
	}
	return 0
}

// Notices reports whether giving the field this value counts as writing it. A real host cannot tell that a scalar was
// set to what it already was, so no host's report of that counts: a model must meet the same text in all of them.
func (f *Field) Notices(v value.Value) bool { return v.Kind() >= value.ListKind || !f.Value.Equal(v) }

// Apply records a write and reports whether it changed anything.
func (t *Trace) Apply(w *Write, cause *Op) bool {
	event, weight, written, changed := Event{Kind: Wrote, Op: cause}, -1, 0, 0
	for _, change := range w.Changes {
		f := &t.Fields[change.Field]
		if !f.Notices(change.Value) {
			continue
		}
		if written++; cause != nil {
			cause.noteWritten(change, f.Value)
		}
		t.weigh(f, change.Value, cause)
		if f.Value.Equal(change.Value) {
			if cause.IsRequest() {
				f.revise(Revision{Value: f.Value, Writer: cause, Seq: t.Seq(), At: t.Now, Same: true})
			}
			continue
		}
		if heavier := Weight(f.Value, change.Value); heavier > weight || heavier == weight && change.Field < event.Field {
			event.Field, event.Value, weight = change.Field, change.Value, heavier
		}
		changed++
		t.learnTrends(f, change.Value)
		if cause.IsTyping() && cause.Text != "" && change.Value.Text() == cause.Text {
			f.TypedInto = cause.Signature
		}
		f.Version++
		f.revise(Revision{Value: change.Value, Writer: cause, Seq: t.Seq() + 1, At: t.Now, InHandler: w.InHandler})
		f.Value, f.Native = change.Value, change.Native
	}
	if cause != nil && written > 0 {
		cause.Stores |= w.Store.Set()
		cause.Signature.Stores |= w.Store.Set()
		cause.Shape.CountWrite()
		if root := cause.profiledRoot(); root != nil {
			root.Shape.CountWrite()
		}
	}
	if changed > 0 {
		event.Value, event.More = abridge(event.Value), uint8(min(changed-1, 255))
		t.Record(event)
	}
	return changed > 0
}

// profiledRoot is the user action whose shape takes in what op writes, or nil.
func (op *Op) profiledRoot() *Op {
	if op.Root != op && !op.Root.Profiled && op.Root.Is(UserOp) {
		return op.Root
	}
	return nil
}

func (op *Op) noteWritten(change Change, before value.Value) {
	op.Shape.Set(int32(change.Field), before, change.Value)
	if root := op.profiledRoot(); root != nil {
		root.Shape.Set(int32(change.Field), before, change.Value)
	}
	if s := op.Signature; len(s.Fields) < keptFields && !slices.Contains(s.Fields, change.Field) {
		s.Fields = slide(s.Fields, change.Field, keptFields)
	}
}

func (f *Field) revise(r Revision) {
	r.Version = int32(f.Version)
	if f.History == nil {
		f.History = slide(f.History, Revision{Value: f.Initial}, keptRevisions)
	}
	if last := f.Last(); last.Same && r.Same {
		if last.Writer.ID < r.Writer.ID { // Only the newest confirmation matters.
			*last = r
		}
		return
	}
	f.History = slide(f.History, r, keptRevisions)
}

// Last is the latest revision, or nil.
func (f *Field) Last() *Revision {
	if len(f.History) == 0 {
		return nil
	}
	return &f.History[len(f.History)-1]
}

// LastChange is the latest revision that changed the value, or nil.
func (f *Field) LastChange() *Revision {
	for i := len(f.History) - 1; i >= 0; i-- {
		if r := &f.History[i]; !r.Same && r.Version > 0 {
			return r
		}
	}
	return nil
}

// At is the revision that was current at an event, or nil where the history does not reach it.
func (f *Field) At(seq int64) *Revision {
	for i := len(f.History) - 1; i >= 0; i-- {
		if r := &f.History[i]; r.Seq < seq {
			return r
		}
	}
	return nil
}

// Rival is the revision written outside op's chain since op started whose writer is the newest, or nil. A revision
// that changed nothing counts only if its writer is newer than op.
func (f *Field) Rival(op *Op) *Revision {
	var rival *Revision
	for i := len(f.History) - 1; i >= 0 && f.History[i].Seq >= op.Seq; i-- {
		r := &f.History[i]
		if op.SameChain(r.Writer) || r.Same && r.Writer.ID < op.ID {
			continue
		}
		if rival == nil || r.Writer != nil && rival.Writer != nil && r.Writer.ID > rival.Writer.ID {
			rival = r
		}
	}
	return rival
}

// Undone is the revision that cell would undo: the one that gave the cell its current content, in place of what the
// cell now goes back to. It is nil where the cell's new content is not one it has had.
func (f *Field) Undone(cell *delta.Cell) *Revision {
	i := len(f.History) - 1
	for i >= 0 && cell.WasIn(f.History[i].Value) {
		i--
	}
	for j := i; j >= 0 && i+1 < len(f.History); j-- {
		if cell.IsIn(f.History[j].Value) {
			return &f.History[i+1]
		}
	}
	return nil
}

// Cells are the differences between two values. They are valid until the next call.
func (t *Trace) Cells(before, after value.Value) []delta.Cell {
	t.cells = delta.Append(t.cells[:0], before, after)
	return t.cells
}

// RepeatedItem is an item that a growing list gains although it has one with the same id, or with the same content
// under another id. It is nil where there is none.
func RepeatedItem(before, after value.Value, cells []delta.Cell) (added *delta.Cell, sameID bool) {
	if after.Len() <= before.Len() || slices.ContainsFunc(cells, func(c delta.Cell) bool { return c.Kind == delta.Removed }) {
		return nil, false
	}
	for i := range cells[:min(len(cells), MaxExamined)] {
		cell := &cells[i]
		if cell.Kind != delta.Added || len(cell.After.Keys()) == 0 {
			continue
		}
		if !delta.Find(before, cell.ID).IsNull() {
			return cell, true
		}
		idKey := cell.After.Keys()[0]
		content := cell.After.HashWithout(idKey)
		if cell.After.Len() > 1 && slices.ContainsFunc(before.Items(), func(item value.Value) bool { return item.HashWithout(idKey) == content }) {
			return cell, false
		}
	}
	return nil, false
}

// TakeSnapshots makes the current values of these stores their last consistent ones.
func (t *Trace) TakeSnapshots(stores StoreSet) {
	for id := range t.Stores {
		if store := &t.Stores[id]; StoreID(id).Set()&stores != 0 {
			store.SnapshotSeq, store.SnapshotAt = t.Seq(), t.Now
			for _, field := range store.Fields {
				f := &t.Fields[field]
				f.Snapshot, f.snapshotNative = f.Value, f.Native
			}
		}
	}
}

// SinceSnapshot lists the changes that would take a store back to its snapshot.
func (t *Trace) SinceSnapshot(id StoreID) []Change {
	var changes []Change
	if store := &t.Stores[id]; store.SnapshotSeq > 0 {
		for _, field := range store.Fields {
			if f := &t.Fields[field]; !f.Value.Equal(f.Snapshot) {
				changes = append(changes, Change{field, f.Snapshot, f.snapshotNative})
			}
		}
	}
	return changes
}

// StoresOf lists the stores of some fields, each once.
func (t *Trace) StoresOf(fields []FieldID) []StoreID {
	var stores []StoreID
	for _, id := range fields {
		if store := t.Fields[id].Store; !slices.Contains(stores, store) {
			stores = append(stores, store)
		}
	}
	return stores
}
