package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("generated-read", "A read drawn straight from the combinators: trigger, timing, guard, request and write.", generatedRead)
}

func generatedRead(b *kit.Builder) {
	items := b.CollectionOf(b.Entity(), 7, 10)
	s := items.Results(b, "panel", "widget", "module", "section")
	param := b.Word("min", "from", "above")
	input, asked := s.Input(0, param, "threshold", "level"), Obj(param, Item)
	list, rows := items.Query(b, "list", b.Word("/query", "/lookup", ""), Filter(items.Data, Ge(Get(It, items.Quantity), Get(Arg, param))))

	fetch := b.Persist(Call{Endpoint: list, Payload: asked})
	if shape := b.Choose("request", "The requests that one read takes.", "single", "chain", "parallel"); shape != "single" {
		context := b.Persist(Call{Endpoint: b.Endpoint(Endpoint{Name: "context", Method: "GET", Path: items.Path + "/meta"}), Payload: asked})
		if shape == "chain" {
			fetch = Do(context, If(OK(), fetch))
		} else {
			fetch = Do(b.Parallel(fetch, context), Let(Reply, At(Reply, 0)))
		}
	}

	write := Set(s.Items, rows)
	switch b.Choose("write", "What a response is written as.", "list", "list-and-sum", "two-stores") {
	case "list-and-sum":
		sum := Sum(s.Items, Get(It, items.Amount))
		write = Set(s.Items, rows, s.Derived(sum, "sum", "total"), sum)
	case "two-stores":
		write = Set(s.Items, rows, b.Store("summary", "footer").Derived(Len(s.Items), "count", "size"), Len(s.Items))
	}

	r := kit.Request{Endpoint: list, Via: Do(Let(Item, input), fetch), Shows: s.Loading, Then: b.Complete(rows, write)}
	switch b.Choose("guard", "What keeps overlapping reads in order.", "latest", "queue", "still-wanted") {
	case "latest":
		r.Guards = []kit.Guard{b.Latest()}
	case "queue":
		r.Guards = []kit.Guard{b.Queue()}
	default:
		r.Then = b.StillWanted(Eq(Item, input), r.Then)
	}
	load := b.Request(r)
	b.OnLoad(load)
	s.OnResync(load)

	switch b.Choose("timing", "When the read follows its trigger.", "at-once", "debounced", "throttled") {
	case "debounced":
		load = Do(b.Debounce(200, 500), load)
	case "throttled":
		load = Do(b.Throttle(250, 600), load)
	}
	switch b.Choose("trigger", "What starts a read: the control, an effect on its field, or the control and a timer.", "control", "effect", "timer") {
	case "effect":
		b.OnChange(input, load)
		load = Step{}
	case "timer":
		items.OthersEdit(b)
		b.OnLoad(b.Poll(b.Period(3000, 5000), load))
	}
	set := b.Control(kit.Select("set", kit.Title(items.Quantity), input, List(0, 2, 3, 5, 7, 10)), Set(input, Arg), load)
	b.Habit(1, kit.Click(set))
	b.Habit(2, kit.Several(set))
}
