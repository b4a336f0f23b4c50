package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("presence", "Who else is here, from pushes of joins and leaves, with a heartbeat of the user's own.", presence)
}

func presence(b *kit.Builder) {
	e := b.Records("viewer", b.Word("viewers", "participants", "collaborators"), "handle")
	e.Names = []string{"guest", "editor", "reviewer", "owner", "visitor", "admin"}
	people := b.CollectionOf(e, 2, 4)
	people.OthersAdd(b)
	people.OthersRemove(b)
	room := people.Results(b, "presence", "room")
	online := room.Derived(Len(room.Items), "online", "count")
	load := room.All(b, online, Len(room.Items))

	const steps = "the count is stepped by each push, even one that changes nothing"
	left, count := Get(Arg, "deleted"), Len(room.Items)
	if b.Lacks("recount", steps) {
		count = Add(online, Cond(left, -1, 1))
	}
	b.Subscribe(people.Changes(b), load, b.Guarded("recount", steps),
		Set(room.Items, Cond(left, Without(room.Items, ID(Arg)), Upsert(room.Items, Arg)), online, count))

	status := b.Store("me", "self", "status").Input("active", "state", "mode")
	beat := Fetch(Call{Endpoint: b.Endpoint(Endpoint{Name: "heartbeat", Method: "PUT", Path: people.Path + "/me"}), Payload: Obj("state", status)})
	b.OnLoad(kit.Interval(b.Period(8000, 5000), beat))
	set := b.Control(kit.Select("status", "Status", status, List("active", "busy", "away")), Set(status, Arg), beat)
	b.Habit(1, kit.Click(set), kit.Pause(3000))
	b.RefreshButton(load)
}
