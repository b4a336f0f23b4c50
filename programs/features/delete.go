package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("delete", "A list whose rows are copied and deleted, at once or when the server has confirmed.", deleteRows)
}

func deleteRows(b *kit.Builder) {
	items := b.Collection(5, 8)
	view := items.View(b)
	working := view.Progress("deleting", "working", "pending")

	erase := view.Delete(b, working)
	if b.Flag("optimistic", "A row goes before the server has confirmed.") {
		erase = Do(Let(Item, view.Target()), view.Optimistic(b, Without(view.Items, ID(Item)), Upsert(view.Items, Item), kit.Request{
			Endpoint: items.Remove(b), Payload: items.Ref(ID(Item)), Shows: working,
		}))
	}
	remove := b.Control(kit.Insistent(view.Pick("delete", b.Word("Delete", "Remove", "Discard"))), erase)
	duplicate := b.Control(view.Pick("copy", b.Word("Duplicate", "Copy")), view.Write(b, kit.Request{
		Endpoint: items.Create(b), Payload: Obj(items.Label, Get(Arg, items.Label)), Shows: working, Then: view.Put(Upsert(view.Items, Reply)),
	}))
	b.Habit(2, kit.Click(remove))
	b.Habit(1, kit.Several(remove))
	b.Habit(5, kit.Click(duplicate))
}
