package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("toggle", "A mark on list items that flips at once and is saved behind the scenes.", toggle)
}

func toggle(b *kit.Builder) {
	items := b.Collection(3, 6)
	view, flag := items.View(b), items.Flag
	saving := view.Progress("saving", "updating", "syncing")

	var echo Step
	if b.Choose("echo", "What the app does with the saved item that comes back.", "ignore", "!overwrite") == "overwrite" {
		echo = Do(Defect("the saved item replaces any later flip"), view.Put(Replace(view.Items, ID(Reply), Reply)))
	}
	mark := view.Pick("flip", kit.Title(flag))
	mark.Insistent, mark.Done = true, Ne(Get(view.Target(), flag), Get(Arg, flag))
	flip := b.Control(mark,
		Let(Item, items.Ref(ID(Arg), flag, Not(Get(view.Target(), flag)))),
		view.Optimistic(b, Patch(view.Items, Item), Patch(view.Items, With(Item, flag, Not(Get(Item, flag)))), kit.Request{
			Endpoint: items.Update(b), Payload: Item, Guards: []kit.Guard{b.Queue()}, Shows: saving, Then: echo,
		}))
	b.Habit(3, kit.Click(flip))
	b.Habit(1, kit.Again(flip))
	b.Habit(2, kit.Several(flip))
}
