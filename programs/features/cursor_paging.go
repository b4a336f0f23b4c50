package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("cursor-paging", "Pages that each name the next by a cursor, with a stack of cursors to go back by.", cursorPaging)
}

func cursorPaging(b *kit.Builder) {
	size := b.PageSize(3, 4)
	items := b.CollectionOf(b.Entity(), 3*size+1, 4*size)
	pager := items.Results(b, "history", "archive", "ledger")
	trail, next := pager.Detail(value.List(), "cursors", "trail"), pager.Detail(nil, "nextCursor", "endCursor")
	page := pager.Derived(Add(Len(trail), 1), "page", "pageNumber")

	ahead := kit.After(items.Data, Get(Arg, "cursor"), size+1)
	load := pager.Query(b, kit.Query{
		Name: "page", Payload: Obj("cursor", At(trail, -1)), Rows: Slice(ahead, 0, size),
		Beside: []kit.Beside{{Field: next, Key: "next", Value: Cond(Gt(Len(ahead), size), ID(At(ahead, size-1)), nil)}},
	})
	b.OnLoad(load)

	older := b.Locked(kit.When(next, kit.Button("next", b.Word("Older", "Next"))), pager.Loading,
		Set(trail, Append(trail, next), page, Add(Len(trail), 1)), load)
	newer := b.Locked(kit.When(Len(trail), kit.Button("previous", b.Word("Newer", "Back"))), pager.Loading,
		b.SetDeriving(trail, Slice(trail, 0, Sub(Len(trail), 1)), page, Add(Len(trail), 1)), load)
	b.Habit(2, kit.Click(older))
	b.Habit(1, kit.Again(older))
	b.Habit(2, kit.Click(newer))
	b.Habit(1, kit.Again(newer))
}
