package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
)

func init() {
	register("live-list", "A list that others add to, edit and delete from, all by push, while the user edits it too.", liveList)
}

func liveList(b *kit.Builder) {
	items := b.Collection(3, 6)
	items.OthersEdit(b)
	items.OthersAdd(b)
	items.OthersRemove(b)
	view := items.View(b)
	view.Live(b)
	edit := b.Control(view.Pick("edit", "Set "+items.Amount), view.Edit(b, items.Amount, kit.SomeAmount(), view.Progress("saving", "updating")))
	b.Habit(2, kit.Click(edit), kit.Pause(1000))
	b.Habit(1, kit.Again(edit))
}
