package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("quick-add", "A list that shows a new item at once, under a temporary id, and takes it back if saving fails.", quickAdd)
}

func quickAdd(b *kit.Builder) {
	items := b.Collection(0, 4)
	view := items.View(b)
	saving := view.Progress("adding", "saving", "pending")

	fields, others := Obj(items.Label, Arg), Without(view.Items, ID(Item))
	add := b.Control(kit.When(view.Loaded(), kit.Insistent(kit.Offer("add", items.Verb, items.SomeName()))),
		Let(Item, items.Provisional(fields)),
		view.Optimistic(b, Append(view.Items, Item), others, kit.Request{
			Endpoint: items.Create(b), Payload: fields, Shows: saving, Then: view.Put(Upsert(others, Reply)),
		}))
	remove := b.Control(view.Pick("remove", b.Word("Remove", "Done", "Clear")), view.Delete(b, saving))
	b.Habit(2, kit.Click(add))
	b.Habit(1, kit.Several(add))
	b.Habit(2, kit.Several(remove))
}
