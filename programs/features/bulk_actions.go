package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("bulk-actions", "Ticked rows that one request changes together, and that may fail for some.", bulkActions)
}

func bulkActions(b *kit.Builder) {
	items := b.Collection(5, 8)
	view := items.View(b, "flagged", "in-group")
	s := b.Store("selection", "toolbar", "bulk")
	ticked, applying := s.Input(value.List(), "ids", "checked"), s.Progress("applying", "running")
	count := s.Derived(Len(ticked), "count", "size")

	tick := b.Control(kit.When(Not(applying.Busy), view.Pick("tick", "Select")), Set(ticked, Toggled(ticked, ID(Arg)), count, Len(ticked)))
	const trusts = "a 200 is taken to mean that every row has changed"
	asked, made := Get(Sent, "changes"), Of(Reply)
	if b.Lacks("read-results", trusts) {
		made = asked
	}
	many := items.UpdateMany(b, "POST", b.Word("/bulk", "/batch-update"))
	action := func(name, label, key string, to Expr) *Control {
		return b.Locked(kit.When(Len(ticked), kit.Offer(name, label, to)), applying, view.Write(b, kit.Request{
			Endpoint: many, Payload: Obj("changes", Map(ticked, items.Ref(It, key, Arg))), Shows: applying,
			Then: Do(b.Guarded("read-results", trusts), view.PutOrForget(b, PatchAll(view.Items, made)), Set(ticked, List(), count, 0)),
		}), If(And(OK(), Lt(Len(made), Len(asked))), applying.Fail("Some rows were not changed")))
	}
	mark := action("mark", "Set "+items.Flag, items.Flag, OneOf("mark", List(true, false)))
	move := action("move", "Move to", items.Group, OneOf("group", value.Strings(items.Groups...)))
	b.Habit(1, kit.Several(tick), kit.Click(mark))
	b.Habit(1, kit.Several(tick), kit.Click(move))
}
