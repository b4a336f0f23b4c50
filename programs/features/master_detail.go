package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("master-detail", "A list beside a pane that loads and edits the selected item.", masterDetail)
}

func masterDetail(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 4, 7)
	master := items.Results(b, "sidebar", "index", "browser")
	master.All(b)
	selected := master.Selected(master.Items, "selectedId", "activeId", "openId")

	pane := b.Store("detail", "pane", "inspector")
	shown, saving := pane.Record(items.Data, "item", "current", items.Singular), pane.Progress("saving", "updating")
	load := If(selected, b.Request(kit.Request{
		Endpoint: items.Read(b), Payload: items.Ref(selected), Guards: []kit.Guard{b.Latest()},
		Shows: pane.Progress("loading", "opening"), Then: b.Complete(Reply, Set(shown, Reply)),
	}))
	pane.OnResync(load)
	open := b.Control(master.Pick("open", "Open"), Set(selected, ID(Arg)), load)

	edit := b.Locked(kit.When(And(selected, Eq(ID(shown), selected)), kit.Offer("edit", "Set "+items.Amount, kit.SomeAmount())), saving,
		b.Request(kit.Request{
			Endpoint: items.Update(b), Payload: items.Ref(ID(shown), items.Amount, Arg), Shows: saving,
			Then: b.Guarded("update-list", "the list keeps the old values of an edited item", Set(master.Items, Patch(master.Items, Reply))),
		}), load)
	b.Habit(2, kit.Click(open))
	b.Habit(3, kit.Several(open))
	b.Habit(2, kit.Click(edit), kit.Click(open))
}
