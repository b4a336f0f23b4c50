package cost

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// What a difference on the server costs, and how many new ones count in one resource.
const (
	itemCost   = 25
	changeCost = 6
	itemCap    = 5
	fieldCap   = 3
)

// damage is how far a resource is from the twin's, in thousandths of an item that is extra or missing, and of a
// changed item, field or unit.
type damage struct{ items, changes int64 }

func (r ruler) damage(res *app.Resource, actual, ideal value.Value) (d damage) {
	switch {
	case actual.Equal(ideal):
	case res.Kind == app.Tally:
		d.changes = whole * r.unmatched(actual.Items(), ideal.Items())
	case res.Kind == app.Document:
		r.eachKey(actual, ideal, func(key, x, y value.Value) {
			if key.Equal(res.Prose) {
				d.changes += proseDistance(x, y)
			} else if !x.Equal(y) && !slices.ContainsFunc(res.Tallied, key.Equal) {
				d.changes += whole
			}
		})
	case res.Kind == app.Collection:
		d = r.collectionDamage(res, actual.Items(), ideal.Items())
	}
	return d
}

func (r ruler) collectionDamage(res *app.Resource, actual, ideal []value.Value) (d damage) {
	actual, ideal = differing(actual, ideal)
	ignored := append(append(make([]value.Value, 0, 4), r.version), res.Tallied...)
	matched := 0
	for _, item := range actual {
		if i := expr.IndexOf(ideal, expr.IDOf(item)); i >= 0 {
			if matched++; item.HashWithout(ignored...) != ideal[i].HashWithout(ignored...) {
				d.changes += whole
			}
		}
	}
	d.items = whole * int64(len(actual)+len(ideal)-2*matched)
	return d
}

// charge is the cost of d in thousandths. The caps apply to what is new since before: harm from earlier in the session
// must not make later harm free. A tally has none, as a user who double-clicks often would reach it in every branch.
func (d damage) charge(kind app.ResourceKind, before damage) int64 {
	switch kind {
	case app.Collection:
		d = damage{min(d.items, before.items+itemCap*whole), min(d.changes, before.changes+itemCap*whole)}
	case app.Document:
		d.changes = min(d.changes, before.changes+fieldCap*whole)
	}
	return itemCost*d.items + changeCost*d.changes
}
