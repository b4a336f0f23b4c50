package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("prefetch", "Details that are fetched on hover into a cache, which a click then reads.", prefetch)
}

func prefetch(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 5, 8)
	list, cache := items.Results(b, "links", "gallery", "index"), b.Cache()
	list.All(b)
	s := b.Store("preview", "page", "viewer")
	wanted, shown, saving := s.Input(nil, "id", "openId"), s.Record(items.Data, "item", "current"), s.Progress("saving", "updating")
	show := If(wanted, cache.Read(wanted, kit.Request{Endpoint: items.Read(b), Payload: items.Ref(Item), Shows: s.Progress("loading", "opening")},
		Reply, func(item Expr) Step { return Set(shown, item) }))
	s.OnResync(cache.Invalidate(), show)

	link := list.Pick("hover", "Open")
	link.Kind = "hover"
	hover := b.Control(link, cache.Warm(ID(Arg), kit.Request{Endpoint: items.Read(b), Payload: items.Ref(Item)}, Reply))
	open := b.Control(list.Pick("open", "Open"), Set(wanted, ID(Arg)), show)
	edit := b.Locked(kit.When(wanted, kit.Offer("edit", "Set "+items.Amount, kit.SomeAmount())), saving, b.Request(kit.Request{
		Endpoint: items.Update(b), Payload: items.Ref(wanted, items.Amount, Arg), Shows: saving, Then: Set(list.Items, Patch(list.Items, Reply)),
	}), cache.Invalidate(), show)
	b.Habit(3, kit.OnOne(hover, open))
	b.Habit(1, kit.Several(hover), kit.OnOne(hover, open))
	b.Habit(1, kit.Several(open))
	b.Habit(2, kit.Click(edit))
}
