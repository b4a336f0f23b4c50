package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("ticker", "One watched item that follows a busy channel, on which the others' updates arrive too.", ticker)
}

func ticker(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 3, 3)
	items.OthersEdit(b)
	items.OthersEdit(b)
	s := b.Store("ticker", "watch", "monitor")
	watched, latest := s.Input(nil, "watching", "symbol"), s.Record(items.Data, "latest", "quote")
	worth := Mul(Get(latest, items.Amount), Get(latest, items.Quantity))
	total := s.Derived(worth, "worth", "exposure")

	show := func(item Expr) Step {
		return b.StillWanted(Eq(ID(item), watched), b.Newer(item, And(Eq(ID(latest), ID(item)), latest), Set(latest, item, total, worth)))
	}
	load := If(watched, b.Request(kit.Request{Endpoint: items.Read(b), Payload: items.Ref(watched), Shows: s.Progress("loading", "switching"), Then: show(Reply)}))
	s.OnResync(load)
	b.Subscribe(items.Changes(b), load, show(Arg))

	choice := kit.Offer("watch", "Watch", items.Any())
	choice.Text = Get(Arg, items.Label)
	watch := b.Control(choice, Set(watched, ID(Arg)), load)
	b.Habit(2, kit.Click(watch), kit.Pause(3000))
	b.Habit(1, kit.Several(watch), kit.Pause(2000))
}
