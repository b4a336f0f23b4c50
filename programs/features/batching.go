package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("batching", "Cell edits that are collected for a moment and sent in one request.", batching)
}

func batching(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 4, 7)
	sheet := items.Results(b, "sheet", "grid", "worksheet")
	sum := Sum(sheet.Items, Get(It, items.Amount))
	total := sheet.Derived(sum, "total", "sum")
	load := sheet.All(b, total, sum)

	reload := b.Guarded("reload-on-failure", "edits that were not saved stay on screen", Go(load))
	change := items.Ref(ID(Arg), items.Amount, kit.SomeAmount())
	edit := b.Control(sheet.Pick("edit", "Edit "+items.Amount), Set(sheet.Items, Patch(sheet.Items, change), total, sum),
		b.Batch(change, b.Request(kit.Request{
			Endpoint: items.UpdateMany(b, "PATCH", b.Word("/batch", "/cells")), Payload: Obj("changes", Item),
			Guards: []kit.Guard{b.Queue()}, Shows: sheet.Progress("saving", "flushing"),
			Then: If(Lt(Len(Reply), Len(Item)), reload), Else: reload,
		})))
	b.Habit(3, kit.Several(edit))
	b.Habit(1, kit.Again(edit))
	b.Habit(1, kit.Click(edit))
}
