package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("recent-items", "The newest page of a growing list, with a total that equals its length only while all fits.", recentItems)
}

func recentItems(b *kit.Builder) {
	size := b.PageSize(8, 6, 10)
	items := b.CollectionOf(b.Entity(), max(0, size-4), size-1)
	recent := items.Results(b, "recent", "latest", "overview")
	load := recent.Query(b, kit.Query{
		Name: "list", Payload: Obj("limit", size), Rows: Slice(Reverse(items.Data), 0, size), Beside: []kit.Beside{recent.Total(b)},
	})
	b.OnLoad(load)

	saving := recent.Progress("saving", "working")
	change := func(e *Endpoint, payload Expr) Step {
		return Do(b.Request(kit.Request{Endpoint: e, Payload: payload, Shows: saving}),
			b.Guarded("invalidate", "the list is not fetched again after a write", load))
	}
	add := b.Locked(kit.Offer("add", items.Verb, items.SomeName()), saving, change(items.Create(b), Obj(items.Label, Arg)))
	remove := b.Locked(recent.Pick("remove", "Remove"), saving, change(items.Remove(b), items.Ref(ID(Arg))))
	b.Habit(3, kit.Click(add))
	b.Habit(2, kit.Click(remove))
}
