package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("counter", "A number that each click adds one to, so that identical requests are meant.", counter)
}

func counter(b *kit.Builder) {
	e := b.Entity()
	stored := b.Document(e.Singular+b.Word("-count", "-tally"), e.Quantity, b.Draw("start", 0, 20))
	s := b.Store("counter", "stepper", "tally")
	count, version := b.Mirror(s.Data(0, e.Quantity, "count", "value"), stored.Data, e.Quantity), s.Detail(0, b.VersionKey())
	saving := s.Progress("saving", "pending")

	adopt := b.Newer(Reply, Obj(b.VersionKey(), version), Set(count, Get(Reply, e.Quantity), version, b.Version(Reply)))
	load := b.Request(kit.Request{Endpoint: stored.Read(), Shows: saving, Then: adopt})
	b.OnLoad(load)
	s.OnResync(load)
	add := b.Control(kit.Insistent(kit.Button("add", b.Word("Add one", "+1", "Count"))),
		b.Request(kit.Request{Endpoint: stored.Increment(b.Word("increment", "add", "bump"), e.Quantity, 1), Shows: saving, Then: adopt}))
	b.Habit(1, kit.Click(add))
	b.Habit(2, kit.Again(add))
}
