package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("undo", "A delete with a toast whose Undo sends a restore that must not overtake it.", undo)
}

func undo(b *kit.Builder) {
	items := b.Collection(6, 9)
	view := items.View(b)
	restore := items.Announce(b.Endpoint(Endpoint{
		Name: "restore", Method: "PUT", Path: items.Path + "/:id/restore", Reply: Arg, Writes: []Commit{{To: items.Data, Value: Upsert(items.Data, Arg)}},
	}), Arg)
	toast := b.Store("toast", "snackbar", "undo")
	removed, working, queue := toast.Detail(nil, "removed", "last"), toast.Progress("working", "pending"), []kit.Guard{b.Queue()}
	gone, timer := Without(view.Items, ID(Item)), b.Group("toastTimer")

	remove := b.Control(view.Pick("delete", b.Word("Archive", "Dismiss", "Delete")), Let(Item, view.Target()), Set(removed, Item),
		Go(timer.Cancel(), timer.Enter(), Sleep(5000), Set(removed, nil)),
		view.Optimistic(b, gone, Upsert(view.Items, Item), kit.Request{Endpoint: items.Remove(b), Payload: items.Ref(ID(Item)), Guards: queue, Shows: working}))
	back, defect := b.Merged(view.Items, List(Item))
	regret := b.Control(kit.When(removed, kit.Button("undo", "Undo")), Let(Item, removed), Set(removed, nil), defect,
		view.Optimistic(b, back, gone, kit.Request{Endpoint: restore, Payload: Item, Guards: queue, Shows: working}))
	b.Habit(4, kit.Click(remove), kit.Click(regret))
	b.Habit(1, kit.Click(remove))
}
