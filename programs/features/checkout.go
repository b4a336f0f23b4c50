package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("checkout", "A local basket that is priced by one request and ordered by the next.", checkout)
}

func checkout(b *kit.Builder) {
	goods := b.CollectionOf(b.Entity(), 3, 5)
	e := b.Records("order", b.Word("orders", "purchases"), "reference")
	e.Amount = b.Word("charged", "paid")
	orders := b.CollectionOf(e, 0, 2)
	history := orders.View(b, "sum", "count")
	price := b.Endpoint(Endpoint{
		Name: "price", Method: "GET", Path: b.Path("checkout") + b.Word("/quote", "/totals"),
		Reply: Obj("due", Add(Get(Arg, "subtotal"), b.Draw("fee", 2, 9))),
	})

	s := b.Store("checkout", "basket", "bag")
	lines := s.Data(value.List(), "lines", "items")
	sum := Sum(lines, Mul(Get(It, goods.Amount), Get(It, goods.Quantity)))
	subtotal, placing := s.Derived(sum, "subtotal", "total"), s.Progress("placing", "ordering", "submitting")
	s.OnResync(Set(subtotal, sum))

	plus := kit.When(Not(placing.Busy), kit.Offer("add", "Add", goods.Any()))
	plus.Text = Get(Arg, goods.Label)
	add := b.Control(plus, Set(lines, Upsert(lines, goods.Plus(Or(ByID(lines, ID(Arg)), With(Arg, goods.Quantity, 0)), 1)), subtotal, sum))
	place := b.Locked(kit.When(And(Len(lines), history.Loaded()), kit.Button("place", b.Word("Place order", "Buy now"))), placing, b.Chain(
		kit.Request{Endpoint: price, Payload: Obj("subtotal", subtotal), Shows: placing},
		kit.Request{
			Endpoint: orders.Create(b), Payload: Obj(e.Label, Get(At(lines, 0), goods.Label), e.Amount, Get(Reply, "due")),
			Guards: []kit.Guard{history.Writing()}, Shows: placing,
			Then: Do(history.Put(Upsert(history.Items, Reply)), b.SetDeriving(lines, List(), subtotal, sum)),
		}))
	b.Habit(2, kit.Several(add), kit.Click(place))
	b.Habit(1, kit.Click(add))
}
