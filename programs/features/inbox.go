package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("inbox", "Items that arrive by push and are opened or deleted, with a badge of those unread.", inbox)
}

func inbox(b *kit.Builder) {
	e := b.Entity()
	e.Flag = b.Word("unread", "unseen", "isNew")
	items := b.CollectionOf(e, 6, 8)
	b.Others("other-adds", items.Create(b), Obj(e.Label, items.SomeName(), e.Flag, true))
	view := items.View(b, "flagged")
	view.Live(b)
	saving, queue := view.Progress("updating", "working"), b.Queue()

	mark := func(unread bool) Step {
		return view.Write(b, kit.Request{
			Endpoint: items.Update(b), Payload: items.Ref(ID(Arg), e.Flag, unread), Guards: []kit.Guard{queue}, Shows: saving,
			Then: view.Put(view.Echo(e.Flag)),
		})
	}
	open := b.Control(view.Pick("open", "Open", Get(It, e.Flag)), mark(false))
	keep := b.Control(view.Pick("mark-unread", "Mark as new", Not(Get(It, e.Flag))), mark(true))
	remove := b.Control(kit.Insistent(view.Pick("delete", b.Word("Delete", "Archive"))), view.Delete(b, saving, queue))
	b.Habit(3, kit.Click(open))
	b.Habit(3, kit.Click(keep))
	b.Habit(2, kit.Click(remove))
}
