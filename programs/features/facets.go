package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("facets", "Category chips that narrow a list, with counts that the server sends beside it.", facets)
}

func facets(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 7, 10)
	groups := value.Strings(items.Groups...)
	list := items.Results(b, "explore", "catalog", "facets")
	chips, ceiling := list.Input(value.List(), "selected", "chips", "active"), list.Input(250, "max"+kit.Title(items.Amount), "limit")

	affordable, wanted := Filter(items.Data, Lt(Get(It, items.Amount), Get(Arg, "max"))), Get(Arg, items.Group)
	matches := Filter(affordable, Or(Not(Len(wanted)), Contains(wanted, Get(It, items.Group))))
	counts := Map(groups, Obj("name", It, "count", Sum(affordable, Eq(Get(It, items.Group), Outer))))
	load := list.Query(b, kit.Query{
		Name: "search", Suffix: "/search", Payload: Obj(items.Group, chips, "max", ceiling), Rows: matches,
		Beside: []kit.Beside{
			{Field: list.Data(value.List(), "facets", "buckets"), Key: "facets", Value: counts},
			{Field: list.Derived(Len(list.Items), "hits", "found"), Key: "hits", Value: Len(matches)},
		},
	})
	b.OnLoad(load)

	search := Do(b.Debounce(0, 0, 200), load)
	chip := b.Control(kit.Offer("chip", kit.Title(items.Group), OneOf("chip", groups)), Set(chips, Toggled(chips, Arg)), search)
	limit := b.Control(kit.Select("limit", "Up to", ceiling, List(60, 120, 180, 250)), Set(ceiling, Arg), search)
	b.Habit(2, kit.Several(chip))
	b.Habit(1, kit.Click(chip), kit.Click(limit))
}
