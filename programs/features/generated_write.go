package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("generated-write", "A write drawn straight from the combinators: request, timing, guard and how the screen follows.", generatedWrite)
}

func generatedWrite(b *kit.Builder) {
	items := b.Collection(3, 6)
	view := items.View(b)
	r := kit.Request{Shows: view.Progress("working", "pending", "saving")}

	// changed and undone are the list as the page itself would change it, and confirmed as the response has it.
	var changed, undone, confirmed Expr
	switch b.Choose("request", "What the write does to the item.", "update", "increment", "copy") {
	case "update":
		r.Endpoint, r.Payload = items.Update(b), items.Ref(ID(Arg), items.Amount, kit.SomeAmount())
		changed, confirmed = Patch(view.Items, r.Payload), view.Echo(items.Amount)
		undone = Patch(view.Items, items.Ref(ID(Arg), items.Amount, Get(Arg, items.Amount)))
	case "increment":
		r.Endpoint, r.Payload = items.Adjust(b, "bump", 1), items.Ref(ID(Arg))
		moved := func(by int) Expr { return Replace(view.Items, ID(Arg), items.Plus(view.Target(), by)) }
		changed, undone, confirmed = moved(1), moved(-1), view.Echo(items.Quantity)
	default:
		r.Endpoint, r.Payload = items.Create(b), Obj(items.Label, Get(Arg, items.Label))
		changed, undone = Append(view.Items, Item), Without(view.Items, ID(Item))
		confirmed = Upsert(undone, Reply)
		r.Then = view.Put(confirmed)
	}
	provisional := Let(Item, items.Provisional(Obj(items.Label, Get(Arg, items.Label))))

	send := b.Persist(Call{Endpoint: r.Endpoint, Payload: Sent})
	switch b.Choose("timing", "What comes between the click and the write.", "at-once", "delayed", "after-read") {
	case "delayed":
		r.Via = Do(Sleep(250), send)
	case "after-read":
		r.Via = Do(b.Persist(Call{Endpoint: items.Read(b), Payload: items.Ref(ID(Arg))}), If(OK(), send))
	}
	locks := b.Choose("guard", "What keeps two writes apart.", "queue", "lock") == "lock"
	if !locks {
		r.Guards = []kit.Guard{b.Queue()}
	}

	follow := b.Choose("write", "How the screen follows the write.", "optimistic", "response", "refetch", "push")
	switch follow {
	case "response":
		r.Then = view.PutOrForget(b, confirmed)
	case "refetch":
		r.Then = b.Guarded("invalidate", "the list is not fetched again after a write", view.Invalidate())
	case "push":
		r.Then = Step{}
		view.Live(b)
	}
	write := view.Write(b, r)
	if follow == "optimistic" {
		write = view.Optimistic(b, changed, undone, r)
	}

	button := kit.Insistent(view.Pick("act", b.Word("Apply", "Run", "Go")))
	var act *Control
	if locks {
		act = b.Locked(button, r.Shows, provisional, write)
	} else {
		act = b.Control(button, provisional, write)
	}
	b.Habit(3, kit.Click(act))
	b.Habit(1, kit.Again(act), kit.Pause(1500))
	b.Habit(1, kit.Several(act), kit.Pause(1500))
}
