package cost

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// whole is the distance between two values that have nothing in common.
const whole = 1000

// perCharacter is what each wrong character of prose adds after the first. Without it, a text that has lost one word
// could lose every other for free.
const perCharacter = 200

// ruler measures distances between the values of one program.
type ruler struct{ id, version value.Value }

func rulerOf(p *app.Program) ruler { return ruler{p.IDKey, p.VersionKey} }

// distance is 0 or whole for scalars, the mean over keys for objects, and for lists the number of items that only one
// has, over the longer length. Ids and versions do not count.
func (r ruler) distance(a, b value.Value) int64 {
	switch {
	case a.Equal(b):
		return 0
	case a.Kind() != b.Kind():
	case a.Kind() == value.ListKind:
		return min(whole, whole*r.unmatched(a.Items(), b.Items())/int64(max(a.Len(), b.Len())))
	case a.Kind() == value.ObjectKind:
		var sum, keys int64
		r.eachKey(a, b, func(_, x, y value.Value) { sum, keys = sum+r.distance(x, y), keys+1 })
		return sum / max(1, keys)
	}
	return whole
}

// eachKey visits the keys that either object has, but for the id and the version.
func (r ruler) eachKey(a, b value.Value, visit func(key, x, y value.Value)) {
	for i, key := range a.Keys() {
		if !key.Equal(r.id) && !key.Equal(r.version) {
			visit(key, a.Items()[i], b.Get(key))
		}
	}
	for i, key := range b.Keys() {
		if !key.Equal(r.id) && !key.Equal(r.version) && a.Index(key) < 0 {
			visit(key, value.Value{}, b.Items()[i])
		}
	}
}

// unmatched is the size of the difference between two multisets.
func (r ruler) unmatched(a, b []value.Value) int64 {
	a, b = trimEqual(a, b)
	var roomA, roomB [24]uint64
	x, y := r.sortedContents(roomA[:0], a), r.sortedContents(roomB[:0], b)
	var n int64
	for len(x) > 0 && len(y) > 0 {
		switch {
		case x[0] < y[0]:
			x, n = x[1:], n+1
		case x[0] > y[0]:
			y, n = y[1:], n+1
		default:
			x, y = x[1:], y[1:]
		}
	}
	return n + int64(len(x)+len(y))
}

// trimEqual drops what two lists have in common at either end, which is most of them as a rule.
func trimEqual(a, b []value.Value) (restA, restB []value.Value) {
	for len(a) > 0 && len(b) > 0 && a[0].Equal(b[0]) {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1].Equal(b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	return a, b
}

func (r ruler) sortedContents(hashes []uint64, items []value.Value) []uint64 {
	for _, item := range items {
		hashes = append(hashes, item.HashWithout(r.id, r.version))
	}
	slices.Sort(hashes)
	return hashes
}

// proseDistance is whole for any difference, and more for each further character that only one text has.
func proseDistance(a, b value.Value) int64 {
	if a.Equal(b) {
		return 0
	}
	if a.IsNull() || b.IsNull() {
		return whole
	}
	x, y := a.Text(), b.Text()
	for x != "" && y != "" && x[0] == y[0] {
		x, y = x[1:], y[1:]
	}
	var counts [64]int32
	for i := range len(x) {
		counts[x[i]%64]++
	}
	for i := range len(y) {
		counts[y[i]%64]--
	}
	var wrong int64
	for _, n := range counts {
		wrong += int64(max(n, -n))
	}
	return whole + perCharacter*max(0, wrong-1)
}
