package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("toggle", "A mark on list items that flips at once and is saved behind the scenes.", toggle)
}

func toggle(b *kit.Builder) {
	items := b.Collection(3, 6)
	view, flag := items.View(b), items.Flag
	saving := view.Progress("saving", "updating", "syncing")

	mark := view.Pick("flip", kit.Title(flag))
	mark.Insistent, mark.Done = true, Ne(Get(view.Target(), flag), Get(Arg, flag))
	flip := b.Control(mark, view.Edit(b, flag, Not(Get(view.Target(), flag)), saving))
	b.Habit(3, kit.Click(flip))
	b.Habit(1, kit.Again(flip))
	b.Habit(2, kit.Several(flip))
}
