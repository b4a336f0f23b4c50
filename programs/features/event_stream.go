package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("event-stream", "A log fed by a socket that can drop, miss events and replay them when it reconnects.", eventStream)
}

func eventStream(b *kit.Builder) {
	events := b.CollectionOf(b.Entity(), 1, 3)
	stream := b.Channel(b.Word("activity", "events", "timeline"))
	emit := events.Create(b)
	emit.Publish, emit.Channel = Obj("event", Item, "total", Len(events.Data)), stream.Index
	events.OthersAdd(b)
	since, rows := events.Query(b, "list", "", kit.After(events.Data, Get(Arg, "after"), Len(events.Data)))

	log := events.Results(b, "activity", "log", "timeline")
	total, connected := log.Derived(Len(log.Items), "total", "count"), b.Store("socket", "connection").Detail(true, "connected", "live")
	fetch := func(after, next any) Step {
		return b.Request(kit.Request{
			Endpoint: since, Payload: Obj("after", after), Shows: log.Loading, Then: b.Complete(rows, Set(log.Items, next, total, Len(log.Items))),
		})
	}
	fill := fetch(nil, MergeByID(log.Items, rows))
	b.OnLoad(fill)
	log.OnResync(fetch(nil, rows))

	merged, defect := b.Merged(log.Items, List(Get(Arg, "event")))
	receive := Set(log.Items, merged, total, Len(log.Items))
	switch b.Choose("total", "Whether the app counts events itself, shows the total that pushes carry, or also fills the gaps that it reveals.",
		"counted", "pushed", "fills-gaps") {
	case "pushed":
		receive = Set(log.Items, merged, total, Max(total, Get(Arg, "total")))
	case "fills-gaps":
		receive = Do(receive, If(Lt(total, Get(Arg, "total")), fill))
	}
	b.Subscribe(stream, fetch(ID(At(log.Items, -1)), MergeByID(log.Items, rows)), defect, receive)
	b.On(Event{Kind: SocketOpen}, Set(connected, true))
	b.On(Event{Kind: SocketClose}, Set(connected, false))

	// The user's own actions reach the log by the socket alone.
	run := b.Control(kit.Offer("run", events.Verb, events.SomeName()), b.Request(kit.Request{Endpoint: emit, Payload: Obj(events.Label, Arg)}))
	b.Habit(1, kit.Click(run), kit.Pause(1500))
}
