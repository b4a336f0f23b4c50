package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("offset-paging", "Numbered pages that the user flips through faster than they load.", offsetPaging)
}

func offsetPaging(b *kit.Builder) {
	size := b.PageSize(3, 4)
	items := b.CollectionOf(b.Entity(), 3*size, 4*size)
	items.OthersEdit(b)
	pager := items.Results(b, "pager", "listing", "directory")
	page, total := pager.Input(0, "page", "pageIndex"), pager.Total(b)
	load := pager.Query(b, kit.Query{
		Name: "page", Payload: Obj("offset", Mul(page, size), "limit", size), Rows: Slice(items.Data, Get(Arg, "offset"), size),
		Beside: []kit.Beside{total},
	})
	b.OnLoad(load)
	b.OnChange(page, load)

	next := b.Control(kit.When(Lt(Mul(Add(page, 1), size), total.Field), kit.Button("next", "Next")), Set(page, Add(page, 1)))
	previous := b.Control(kit.When(page, kit.Button("previous", "Previous")), Set(page, Sub(page, 1)))
	b.Habit(2, kit.Click(next))
	b.Habit(2, kit.Again(next))
	b.Habit(1, kit.Click(previous))
	b.Habit(2, kit.Again(previous))
}
