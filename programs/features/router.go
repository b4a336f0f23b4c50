package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("router", "Routes whose screens load and poll into one outlet, and must stop when they unmount.", router)
}

func router(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 7, 10)
	items.OthersEdit(b)
	list, rows := items.Query(b, "list", "", Filter(items.Data, Eq(Get(It, items.Group), Get(Arg, items.Group))))
	page := items.Results(b, "route", "screen", "page")
	section, count := page.Input(items.Groups[0], "section", "segment"), page.Derived(Len(page.Items), "count", "size")
	fetch := func(of any) Step {
		return b.Request(kit.Request{
			Endpoint: list, Payload: Obj(items.Group, of), Shows: page.Loading, Then: b.Complete(rows, Set(page.Items, rows, count, Len(page.Items))),
		})
	}
	page.OnResync(fetch(section))

	outlet := b.Outlet()
	screen := fetch(Arg)
	if b.Flag("poll", "A screen polls for as long as it is mounted.") {
		screen = Do(screen, outlet.Poll(b.Period(3000, 5000), fetch(Arg)))
	}
	mount := outlet.Mount(Concat("/"+items.Plural+"/", Arg), screen)
	b.OnLoad(Let(Arg, section), mount)
	link := kit.Select("navigate", "", section, value.Strings(items.Groups...))
	link.Kind, link.Target = "navigate", "link"
	navigate := b.Control(link, Set(section, Arg), mount)
	b.Habit(2, kit.Click(navigate), kit.Pause(1500))
	b.Habit(1, kit.Several(navigate))
}
