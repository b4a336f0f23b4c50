package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("booking", "Slots from a polled list that others may take first, so that an optimistic claim is rightly undone.", booking)
}

func booking(b *kit.Builder) {
	e := b.Entity()
	e.Group, e.Groups = b.Word("holder", "bookedBy"), []string{"nobody", "you", "someone"}
	slots := b.CollectionOf(e, 6, 9)
	holder := Get(slots.Target(), e.Group)
	claim := slots.Change(b, "claim", "PUT", "/"+e.Group, Merge(slots.Target(), Arg))
	claim.Reject = Or(claim.Reject, And(And(Eq(Get(Arg, e.Group), "you"), Eq(holder, "someone")), 409))
	theirs := OneOf("slot", Filter(slots.Data, Ne(Get(It, e.Group), "you")))
	b.Others("other-books", claim, And(theirs, slots.Ref(ID(theirs), e.Group, Cond(Eq(Get(theirs, e.Group), "nobody"), "someone", "nobody"))))
	view := slots.View(b, "in-group")
	b.OnLoad(b.Poll(b.Period(5000, 8000), view.Reload(b)))

	saving, queue := view.Progress("booking", "saving"), b.Queue()
	hand := func(name, label, from, to string) *Control {
		held := func(by string) Expr { return slots.Ref(ID(Arg), e.Group, by) }
		return b.Control(kit.Insistent(view.Pick(name, label, Eq(Get(It, e.Group), from))),
			view.Optimistic(b, Patch(view.Items, held(to)), Patch(view.Items, held(from)), kit.Request{
				Endpoint: claim, Payload: held(to), Guards: []kit.Guard{queue}, Shows: saving, Else: If(Eq(Status, 409), view.Invalidate()),
			}))
	}
	book, cancel := hand("book", b.Word("Book", "Reserve"), "nobody", "you"), hand("cancel", "Cancel", "you", "nobody")
	b.Habit(2, kit.Click(book))
	b.Habit(1, kit.Click(cancel))
	b.Habit(1, kit.Click(book), kit.Click(cancel))
}
