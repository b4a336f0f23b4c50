package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("inventory", "Stock levels that the user and others step up and down, shown at once and polled.", inventory)
}

func inventory(b *kit.Builder) {
	items := b.Collection(3, 5)
	view := items.View(b, "sum-of-products")
	adjust := items.Adjust(b, "adjust", Get(Arg, "by"))
	b.Others("other-restocks", adjust, Cond(items.Any(), items.Ref(ID(items.Any()), "by", Roll("units", 1, 4)), nil))
	b.OnLoad(b.Poll(b.Period(4000, 6000), view.Reload(b)))

	saving := view.Progress("adjusting", "saving")
	step := func(name, label string, by int, test ...any) *Control {
		moved := func(by int) Expr { return Replace(view.Items, ID(Arg), items.Plus(view.Target(), by)) }
		return b.Control(kit.Insistent(view.Pick(name, label, test...)), view.Optimistic(b, moved(by), moved(-by), kit.Request{
			Endpoint: adjust, Payload: items.Ref(ID(Arg), "by", by), Shows: saving, Then: b.Overwrites(view.Put(view.Echo(items.Quantity))),
		}))
	}
	take, give := step("take", b.Word("Take one", "-1"), -1, Gt(Get(It, items.Quantity), 0)), step("add", b.Word("Add one", "+1"), 1)
	b.Habit(2, kit.Click(take))
	b.Habit(2, kit.Again(take))
	b.Habit(2, kit.Again(give))
}
