package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("reorder", "Rows that are dragged into a new order, whose positions are saved together after a pause.", reorder)
}

func reorder(b *kit.Builder) {
	e := b.Entity()
	e.Amount = b.Word("position", "rank", "sortKey")
	items := b.CollectionOf(e, 4, 6)
	place := Get(It, e.Amount)
	list := items.Results(b, "playlist", "agenda", "priorities")
	load := list.All(b, list.Items, SortBy(list.Items, place))

	saving := list.Progress("saving", "reordering")
	handle := list.Pick("drag", "Drag")
	handle.Kind = "drag"
	drag := b.Control(handle,
		Set(list.Items, SortBy(Patch(list.Items, items.Ref(ID(Arg), e.Amount, kit.SomeAmount())), place)),
		b.Debounce(0, 400, 900),
		b.Request(kit.Request{
			Endpoint: items.UpdateMany(b, "PUT", "/order"), Payload: Obj("changes", Map(list.Items, items.Ref(ID(It), e.Amount, place))),
			Guards: []kit.Guard{b.Queue()}, Shows: saving,
			Then: b.Overwrites(Set(list.Items, SortBy(PatchAll(list.Items, Reply), place))),
			Else: b.Guarded("reload-on-failure", "an order that was not saved stays on screen", Go(load)),
		}))
	b.Habit(1, kit.Click(drag))
	b.Habit(2, kit.Several(drag))
}
