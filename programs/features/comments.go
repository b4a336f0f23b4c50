package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("comments", "Threads that the user switches between while a reply to one is still being posted.", comments)
}

func comments(b *kit.Builder) {
	e := b.Records("comment", b.Word("comments", "remarks", "reviews"), "body")
	e.Group, e.Groups, e.Names = "thread", e.Names[:3], b.Phrases()
	all := b.CollectionOf(e, 4, 7)
	pane := all.Results(b, "thread", "discussion", "conversation")
	thread, count := pane.Input(e.Groups[0], "topic", "subject"), pane.Derived(Len(pane.Items), "replies", "count")
	load := pane.Query(b, kit.Query{
		Name: "list", Payload: Obj(e.Group, thread), Rows: Filter(all.Data, Eq(Get(It, e.Group), Get(Arg, e.Group))), Derive: []any{count, Len(pane.Items)},
	})
	b.OnLoad(load)

	open := b.Control(kit.Select("thread", "Thread", thread, value.Strings(e.Groups...)), Set(thread, Arg), load)
	posting := pane.Progress("posting", "sending")
	post := b.Locked(kit.Offer("post", b.Word("Reply", "Comment"), OneOf("text", value.Strings(e.Names...))), posting, b.Request(kit.Request{
		Endpoint: all.Create(b), Payload: Obj(e.Label, Arg, e.Group, thread), Shows: posting,
		Then: b.StillWanted(Eq(thread, Get(Reply, e.Group)), b.SetDeriving(pane.Items, Upsert(pane.Items, Reply), count, Len(pane.Items))),
	}), If(pane.Loading.Busy, load))
	b.Habit(2, kit.Click(post), kit.Click(open))
	b.Habit(1, kit.Click(post))
	b.Habit(2, kit.Several(open))
}
