package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("filters", "A list that the server filters by a category and a switch, some of which rightly match nothing.", filters)
}

func filters(b *kit.Builder) {
	items := b.Collection(8, 10)
	list := items.Results(b, "filter", "browse", "catalog")
	group, only := list.Input("all", items.Group, "category"), list.Input(false, items.Flag+"Only", "narrowed")
	shown := list.Derived(Len(list.Items), "matches", "count")

	wanted := Get(Arg, items.Group)
	matches := And(Or(Eq(wanted, "all"), Eq(Get(It, items.Group), wanted)), Or(Not(Get(Arg, items.Flag)), Get(It, items.Flag)))
	load := list.Query(b, kit.Query{
		Name: "list", Payload: Obj(items.Group, group, items.Flag, Or(only, nil)), Rows: Filter(items.Data, matches),
		Derive: []any{shown, Len(list.Items)},
	})
	b.OnLoad(load)

	groups := value.Strings(append([]string{"all", "other"}, items.Groups...)...)
	choose := b.Control(kit.Select("category", kit.Title(items.Group), group, groups), Set(group, Arg), load)
	narrow := b.Control(kit.Button("narrow", "Only "+items.Flag), Set(only, Not(only)), load)
	b.Habit(3, kit.Click(choose))
	b.Habit(2, kit.Several(choose))
	b.Habit(1, kit.Click(choose), kit.Click(narrow))
	b.RefreshButton(load)
}
