package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("cached-tabs", "Tabs whose lists come from a client cache, which moving an item must invalidate.", cachedTabs)
}

func cachedTabs(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 7, 10)
	groups, cache := value.Strings(items.Groups...), b.Cache()
	if cache.Revalidates {
		items.OthersEdit(b)
	}
	list, rows := items.Query(b, "list", "", Filter(items.Data, Eq(Get(It, items.Group), Get(Arg, items.Group))))
	pane := items.Results(b, "tabs", "sections", "folders")
	tab, count := pane.Input(items.Groups[0], "tab", "active"), pane.Derived(Len(pane.Items), "count", "size")
	show := cache.Read(tab, kit.Request{Endpoint: list, Payload: Obj(items.Group, Item), Shows: pane.Loading}, rows,
		func(rows Expr) Step { return Set(pane.Items, rows, count, Len(pane.Items)) })
	b.OnLoad(show)
	pane.OnResync(cache.Invalidate(), show)

	open := b.Control(kit.Select("tab", kit.Title(items.Group), tab, groups), Set(tab, Arg), show)
	moving := pane.Progress("moving", "saving")
	move := b.Locked(pane.Pick("move", "Move"), moving, b.Request(kit.Request{
		Endpoint: items.Update(b), Payload: items.Ref(ID(Arg), items.Group, OneOf("group", groups)), Shows: moving,
	}), cache.Invalidate(), show)
	b.Habit(2, kit.Click(open))
	b.Habit(2, kit.Several(open))
	b.Habit(2, kit.Click(move), kit.Click(open))
}
