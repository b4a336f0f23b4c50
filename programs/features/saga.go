package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("saga", "A hold, an approval and a confirmation in turn, where a failure must release the hold.", saga)
}

func saga(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 1, 3)
	name := b.Word("holds", "reservations", "locks")
	holds, path := b.Resource(Collection, name, List()), b.Path(name)
	released := Commit{To: holds, Value: Without(holds, Get(Arg, "hold"))}
	hold := b.Endpoint(Endpoint{
		Name: "hold", Method: "POST", Path: path, Prepare: items.Ref(b.NewID(holds), items.Label, Get(Arg, items.Label)),
		Writes: []Commit{{To: holds, Value: Append(holds, Item)}}, Reply: Item,
	})
	approve := b.Endpoint(Endpoint{Name: "approve", Method: "GET", Path: path + "/:id/approval", Reject: And(Eq(Roll("declined", 1, 6), 1), 402)})
	confirm := b.Endpoint(Endpoint{
		Name: "confirm", Method: "POST", Path: path + "/:id/confirm", Reject: And(Not(ByID(holds, ID(Arg))), 410),
		Prepare: items.Draft(ByID(holds, ID(Arg))), Writes: []Commit{released, {To: items.Data, Value: Upsert(items.Data, Item)}}, Reply: Item,
	})
	release := b.Endpoint(Endpoint{Name: "release", Method: "DELETE", Path: path + "/:id", Writes: []Commit{released}})

	view := items.View(b, "count", "sum")
	booking, held := b.Store("booking", "flow", "process").Progress("running", "booking"), Obj("hold", ID(Item))
	compensate := b.Guarded("compensate", "a hold is never released when a later step fails", Go(b.Request(kit.Request{Endpoint: release, Payload: held})))
	book := b.Locked(kit.When(view.Loaded(), kit.Offer("book", items.Verb, items.SomeName())), booking, b.Chain(
		kit.Request{Endpoint: hold, Payload: Obj(items.Label, Arg), Shows: booking, Then: Let(Item, Reply)},
		kit.Request{Endpoint: approve, Payload: held, Shows: booking, Else: compensate},
		kit.Request{
			Endpoint: confirm, Payload: held, Guards: []kit.Guard{view.Writing()}, Shows: booking,
			Then: view.PutOrForget(b, Upsert(view.Items, Reply)), Else: compensate,
		}))
	b.Habit(1, kit.Click(book), kit.Pause(1000))
}
