// Package miner learns relations that an app's state keeps, from templates that know nothing of any domain, and
// notices when a learned one breaks.
package miner

import (
	"math"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/trace"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Template is the form of a relation.
type Template uint8

// The templates. A and B are fields.
const (
	Length       Template = iota // A == len(B)
	Sum                          // A == sum(B[*].Key)
	SumProduct                   // A == sum(B[*].Key * B[*].Other)
	CountWhere                   // A == count(B where Key == Other)
	CountByGroup                 // A[g] == count(B where Key == g), for each key g of A
	Equal                        // A == B
	Member                       // A is one of B[*].Key
	Unique                       // A[*].Key has no repeats; Other says whether Key is the id
	NonNegative                  // A >= 0
	StableKind                   // A keeps the type of Other
	NotNull                      // A != null
	Expected                     // a developer's predicate
)

// Relation is a candidate or a learned invariant. In a template with one field, B equals A.
type Relation struct {
	Template   Template
	A, B       trace.FieldID
	Key, Other value.Value
	// HeldA and HeldB are the fields' values when the relation last held.
	HeldA, HeldB value.Value
	// Holds counts the settled points at which it held after a change, with Distinct different values, up to 6.
	Holds, Distinct int32
	// Breaks counts its violations, a current one included. The last that ended had lasted Lasted.
	Breaks           int32
	BrokenAt, Lasted trace.Millis
	Learned, Broken  bool
	*Expectation

	stores trace.StoreSet
	// checked is the hash of both fields at the last check.
	checked uint64
	seen    [6]uint32
	// rich is set by a value other than 0, 1 or empty, and jumped by a step other than one up or down.
	rich, jumped bool
	// waiting is set while a change cannot be checked because one of the stores has not settled.
	waiting, dropped bool
	// lapse counts the changes through which it has stayed broken.
	lapse uint8
	// growths counts the holds at which A was a longer list than before.
	growths uint8
}

// Expectation is a developer's own invariant over some stores.
type Expectation struct {
	Name   string
	Stores []trace.StoreID
	Check  func() bool
}

type verdict uint8

const (
	// vacuous is neither evidence nor a violation, as for a list that has not loaded.
	vacuous verdict = iota
	held
	violated
)

func judge(holds bool) verdict {
	if holds {
		return held
	}
	return violated
}

func (r *Relation) evaluate(a, b value.Value) verdict {
	switch {
	case r.Template == NotNull:
		return judge(!a.IsNull())
	case a.IsNull() || b.IsNull():
		return vacuous
	}
	switch r.Template {
	case Equal:
		return judge(a.Equal(b))
	case NonNegative:
		return judge(a.Float() >= 0)
	case StableKind:
		return judge(a.LooseKind() == r.Other.LooseKind())
	case Unique:
		if _, repeats := Repeated(a, r.Key); repeats {
			return violated
		}
		if a.Len() < 3 {
			return vacuous
		}
		return held
	case Member:
		if !a.Truthy() || b.Len() == 0 {
			return vacuous
		}
		return judge(count(b, r.Key, a) > 0)
	case CountByGroup:
		_, differs := r.WrongGroup(a, b)
		return judge(!differs)
	}
	return judge(a.IsNumber() && near(a.Float(), r.Measure(b)))
}

// near forgives the rounding of sums of money.
func near(a, b float64) bool { return math.Abs(a-b) < 0.00501 }

// Measure is the right-hand side of a Length, Sum, SumProduct or CountWhere relation.
func (r *Relation) Measure(list value.Value) float64 {
	switch r.Template {
	case Length:
		return float64(list.Len())
	case CountWhere:
		return float64(count(list, r.Key, r.Other))
	}
	total := 0.0
	for _, item := range list.Items() {
		term := item.Get(r.Key).Float()
		if r.Template == SumProduct {
			term = float64(term * item.Get(r.Other).Float()) // The conversion stops a fused multiply-add.
		}
		total += term
	}
	return total
}

// Group is one key of a CountByGroup relation, with what the object says and what the list holds.
type Group struct {
	Name, Stated value.Value
	Counted      int
}

// WrongGroup is the first group of a CountByGroup relation whose count is off.
func (r *Relation) WrongGroup(counts, list value.Value) (Group, bool) {
	for i, name := range counts.Keys() {
		if g := (Group{name, counts.Items()[i], count(list, r.Key, name)}); !g.Stated.Equal(value.Int(int64(g.Counted))) {
			return g, true
		}
	}
	return Group{}, false
}

// column is an item's value under key, or the item itself where key is null.
func column(item, key value.Value) value.Value {
	if key.IsNull() {
		return item
	}
	return item.Get(key)
}

func count(list, key, wanted value.Value) int {
	n := 0
	for _, item := range list.Items() {
		if column(item, key).Equal(wanted) {
			n++
		}
	}
	return n
}

// Repeated finds a value, other than null, that two items have under key.
func Repeated(list, key value.Value) (value.Value, bool) {
	var room [128]uint64
	table := room[:]
	if 2*list.Len() > len(table) {
		table = make([]uint64, 2*list.Len())
	}
	for _, item := range list.Items() {
		cell := column(item, key)
		if cell.IsNull() {
			continue
		}
		hash := cell.Hash() | 1
		at := int(hash >> 32 * uint64(len(table)) >> 32)
		for ; table[at] != 0; at = (at + 1) % len(table) {
			if table[at] == hash {
				return cell, true
			}
		}
		table[at] = hash
	}
	return value.Value{}, false
}

func trivial(v value.Value) bool {
	if v.Kind() >= value.ListKind {
		return v.Len() == 0
	}
	return !v.Truthy() || v.Int() == 1
}

// credit records that the relation held after a change, and promotes it once the evidence is enough.
func (r *Relation) credit(a, b value.Value) {
	if r.Holds > 0 && (!a.IsNumber() || math.Abs(a.Float()-r.HeldA.Float()) > 1) {
		r.jumped = true
	}
	if a.Len() > r.HeldA.Len() {
		r.growths = min(r.growths+1, enoughGrowths)
	}
	r.Holds++
	r.HeldA, r.HeldB = a, b
	r.rich = r.rich || !trivial(a)
	if hash := uint32(a.Hash() >> 32); int(r.Distinct) < len(r.seen) && !slices.Contains(r.seen[:r.Distinct], hash) {
		r.seen[r.Distinct] = hash
		r.Distinct++
	}
	r.Learned = r.Learned || r.convinces()
}

const enoughGrowths = 8

// convinces asks more evidence of the templates that hold by chance more easily.
func (r *Relation) convinces() bool {
	switch {
	case r.Holds < 3 || r.Distinct < 2 || !r.rich:
		return false
	case r.Template == Unique && !r.Other.Truthy(): // Titles and names differ by luck, so many must have been added.
		return r.growths == enoughGrowths
	case r.Template == Member: // A page number or a count steps through small ids without being one.
		return r.jumped && r.Distinct >= 3
	case r.Template == CountWhere && r.Other.Kind() != value.BoolKind, r.Template >= Equal:
		return r.Distinct >= 3
	}
	return true
}

// Fields are those in the relation, or in the stores of an expectation.
func (r *Relation) Fields(t *trace.Trace) []trace.FieldID {
	if r.Expectation == nil {
		return slices.Compact([]trace.FieldID{r.A, r.B})
	}
	var fields []trace.FieldID
	for id := range t.Fields {
		f := &t.Fields[id]
		if slices.Contains(r.Stores, f.Store) || r.Stores == nil && !f.Value.Equal(f.Snapshot) {
			fields = append(fields, trace.FieldID(id))
		}
	}
	return fields
}
