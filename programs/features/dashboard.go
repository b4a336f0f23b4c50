package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("dashboard", "Tiles that poll in parallel, and whose queries grow heavy when the range is widened.", dashboard)
}

func dashboard(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 4, 7)
	items.OthersEdit(b)
	days := Get(Arg, "days")
	stats := b.Endpoint(Endpoint{
		Name: "stats", Method: "GET", Path: items.Path + b.Word("/stats", "/metrics", "/summary"), Replica: true,
		Reply:  Obj("days", days, items.Amount, Mul(days, Sum(items.Data, Get(It, items.Amount)))),
		WorkMs: Mul(days, b.Number("work-per-day", "The server time that each day of the range adds to a query, in ms.", 8, 25)),
	})
	top := b.Endpoint(Endpoint{
		Name: "top", Method: "GET", Path: items.Path + "/top", Degraded: Of(nil), Replica: true,
		Reply: Slice(Reverse(SortBy(items.Data, Get(It, items.Amount))), 0, 3),
	})

	s := b.Store("dashboard", "overview", "report")
	span, totals, leaders := s.Input(1, "days", "range", "window"), s.Data(nil, "totals", "stats"), s.List(items.Data, "top", "leaders")
	load := b.Request(kit.Request{
		Endpoint: stats, Guards: []kit.Guard{b.Latest()}, Shows: s.Progress("refreshing", "loading"),
		Via:  b.Parallel(b.Persist(Call{Endpoint: stats, Payload: Obj("days", span)}), b.Persist(Call{Endpoint: top})),
		Then: b.Complete(At(Reply, 1), Set(totals, At(Reply, 0), leaders, At(Reply, 1))),
	})
	s.OnResync(load)
	b.OnLoad(load, b.Poll(b.Period(3000, 2000, 5000), load))
	widen := b.Control(kit.Select("range", "Range", span, List(1, 7, 30, 90)), Set(span, Arg), load)
	b.Habit(2, kit.Click(widen), kit.Pause(2500))
	b.RefreshButton(load)
}
