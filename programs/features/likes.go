package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("likes", "Hearts with counts that change at once, while other people's likes arrive by push.", likes)
}

func likes(b *kit.Builder) {
	e := b.Entity()
	e.Flag, e.Quantity = b.Word("liked", "starred", "upvoted"), b.Word("likes", "stars", "votes")
	items := b.CollectionOf(e, 3, 6)
	b.Others("other-likes", items.Adjust(b, "cheer", 1), Cond(items.Any(), items.Ref(ID(items.Any())), nil))
	marked := func(item, to Expr) Expr { return With(items.Plus(item, Sub(to, Get(item, e.Flag))), e.Flag, to) }
	like := items.Change(b, "like", "PUT", "/"+e.Flag, marked(items.Target(), Get(Arg, e.Flag)))
	view := items.View(b, "flagged")
	view.Live(b)

	shown := func(to Expr) Expr { return Replace(view.Items, ID(Arg), marked(view.Target(), to)) }
	wish := Not(Get(Arg, e.Flag))
	heart := b.Control(kit.Insistent(view.Pick("like", b.Word("Like", "Star", "Upvote"))), view.Optimistic(b, shown(wish), shown(Not(wish)), kit.Request{
		Endpoint: like, Payload: items.Ref(ID(Arg), e.Flag, wish), Guards: []kit.Guard{b.Queue()}, Shows: view.Progress("saving", "pending"),
	}))
	b.Habit(3, kit.Click(heart))
	b.Habit(2, kit.Several(heart))
	b.Habit(1, kit.Again(heart))
}
