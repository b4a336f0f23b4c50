package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("quote", "A slider that the server prices as it moves, with a tip that the page adds by itself.", quote)
}

func quote(b *kit.Builder) {
	e := b.Entity()
	units := Get(Arg, e.Quantity)
	net := Mul(units, Sub(b.Draw("rate", 20, 60), Div(units, 4)))
	price := b.Endpoint(Endpoint{
		Name: "price", Method: "GET", Path: b.Path(e.Plural + b.Word("/estimate", "/pricing")), Reply: Obj("net", net), Degraded: Obj("net", nil),
	})

	s := b.Store("estimate", "calculator", "quote")
	wanted, base, extra := s.Input(1, e.Quantity, "units"), s.Data(0, "net", "base"), s.Input(0, "tip", "extra")
	total := s.Derived(Add(base, extra), "total", "due")
	b.OnChange(base, If(Eq(base, nil), Throw("TypeError: Cannot read properties of null (reading 'toFixed')")))
	load := b.Request(kit.Request{
		Endpoint: price, Payload: Obj(e.Quantity, wanted), Guards: []kit.Guard{b.Latest()}, Shows: s.Progress("pricing", "calculating"),
		Then: b.Complete(Get(Reply, "net"), Set(base, Get(Reply, "net"), total, Add(base, extra))),
	})
	b.OnLoad(load)
	s.OnResync(load)

	slider := Control{Name: "slide", Kind: "drag", Target: `slider "` + kit.Title(e.Quantity) + `"`, Choose: Roll("units", 1, 40), Text: Arg}
	slide := b.Control(slider, Set(wanted, Arg), b.Throttle(100, 300), load)
	tip := b.Control(kit.Select("tip", "Extra", extra, List(0, 5, 10)), b.SetDeriving(extra, Arg, total, Add(base, extra)))
	b.Habit(5, kit.Several(slide))
	b.Habit(1, kit.Click(tip))
}
