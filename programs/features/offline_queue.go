package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("offline-queue", "Entries and corrections that wait in an outbox while the browser is offline.", offlineQueue)
}

func offlineQueue(b *kit.Builder) {
	items := b.Collection(2, 4)
	view, outbox := items.View(b), b.Outbox()
	syncing := view.Progress("syncing", "sending")
	through := func(e *Endpoint, payload Expr, then Step) kit.Request {
		return kit.Request{Endpoint: e, Via: outbox.Send(Call{Endpoint: e, Payload: payload}), Shows: syncing, Then: then}
	}

	fields, others := Obj(items.Label, Arg), Without(view.Items, ID(Item))
	add := b.Control(kit.When(view.Loaded(), kit.Offer("add", items.Verb, items.SomeName())), Let(Item, items.Provisional(fields)),
		view.Optimistic(b, Append(view.Items, Item), others, through(items.Create(b), fields, view.Put(Upsert(others, Reply)))))
	change := items.Ref(ID(Arg), items.Amount, kit.SomeAmount())
	correct := b.Control(view.Pick("correct", "Correct"), Let(Item, view.Target()),
		view.Optimistic(b, Patch(view.Items, change), Patch(view.Items, Item), through(items.Update(b), change, Step{})))
	b.Habit(2, kit.Click(add))
	b.Habit(2, kit.Click(correct))
	b.Habit(1, kit.Again(correct))
}
