package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("work-queue", "A short polled queue that the user and others empty, from a server that may omit an empty array.", workQueue)
}

func workQueue(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 1, 4)
	items.OthersAdd(b)
	items.OthersRemove(b)
	sent := Of(items.Data)
	if b.Flag("omit-empty", "The server leaves the array out when it is empty.") {
		sent = Cond(Len(items.Data), items.Data, nil)
	}
	list, rows := items.Query(b, "list", b.Word("/pending", "/queue", "/open"), sent, "ok", true)

	queue := items.Results(b, "queue", "backlog", "triage")
	waiting := queue.Derived(Len(queue.Items), "waiting", "count")
	const absent = "a missing array is stored as null"
	if !b.Lacks("default-empty", absent) {
		rows = Or(rows, List())
	}
	load := b.Request(kit.Request{
		Endpoint: list, Guards: []kit.Guard{b.Latest()}, Shows: queue.Loading,
		Then: Do(b.Guarded("default-empty", absent), Set(queue.Items, rows, waiting, Len(queue.Items))),
	})
	b.OnLoad(load, b.Poll(b.Period(2000, 3000), load))
	queue.OnResync(load)
	b.RefreshButton(load)

	working := queue.Progress("working", "saving")
	finish := b.Control(queue.Pick("finish", b.Word("Resolve", "Approve")),
		b.Request(kit.Request{Endpoint: items.Remove(b), Payload: items.Ref(ID(Arg)), Shows: working}), load)
	add := b.Control(kit.Offer("add", items.Verb, items.SomeName()),
		b.Request(kit.Request{Endpoint: items.Create(b), Payload: Obj(items.Label, Arg), Shows: working}), load)
	b.Habit(2, kit.Click(finish))
	b.Habit(2, kit.Click(add))
}
