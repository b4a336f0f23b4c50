package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("cart", "A cart whose lines and total the server changes one click at a time.", cart)
}

func cart(b *kit.Builder) {
	e := b.Entity()
	catalogue := b.CollectionOf(e, 3, 5)
	name := b.Word("cart", "basket", "selection", "order")
	path, lines := b.Path(name), b.Resource(Collection, name, List())
	line := Or(ByID(lines, ID(Arg)), With(catalogue.Target(), e.Quantity, 0))
	add := b.Endpoint(Endpoint{
		Name: "add", Method: "POST", Path: path + "/lines", Reply: lines,
		Writes: []Commit{{To: lines, Value: Upsert(lines, With(line, e.Quantity, Add(Get(line, e.Quantity), 1)))}, b.Tally(lines, e.Quantity)},
	})
	remove := b.Endpoint(Endpoint{
		Name: "remove", Method: "DELETE", Path: path + "/lines/:id", Reply: lines,
		Writes: []Commit{{To: lines, Value: Without(lines, ID(Arg))}},
	})
	read := b.Endpoint(Endpoint{Name: "read", Method: "GET", Path: path, Reply: lines})

	s := b.Store(name)
	shown := s.List(lines, "lines", "items", "contents")
	sum := Sum(shown, Mul(Get(It, e.Amount), Get(It, e.Quantity)))
	total, updating := s.Derived(sum, "total", "subtotal", "sum"), s.Progress("updating", "busy", "syncing")
	queue, store := b.Queue(), Set(shown, Reply, total, sum)
	request := func(to *Endpoint, payload any, then Step) Step {
		return b.Request(kit.Request{Endpoint: to, Payload: payload, Guards: []kit.Guard{queue}, Shows: updating, Then: then})
	}
	s.OnResync(request(read, nil, store))

	plus := kit.Button("add", b.Word("Add one", "Add to "+name, "+1"))
	plus.Choose, plus.Text, plus.Insistent = catalogue.Any(), Get(Arg, e.Label), true
	adds := b.Control(plus, request(add, catalogue.Ref(ID(Arg)), store))

	bin := kit.Button("remove", b.Word("Remove", "Delete"))
	bin.Choose, bin.Ready, bin.Text, bin.Insistent = OneOf("line", shown), ByID(shown, ID(Arg)), Get(Arg, e.Label), true
	retotal := b.Guarded("derive", "removing a line leaves the total as it was", Set(total, sum))
	removes := b.Control(bin, request(remove, catalogue.Ref(ID(Arg)), Do(Set(shown, Reply), retotal)))

	b.Habit(3, kit.Click(adds))
	b.Habit(2, kit.Again(adds))
	b.Habit(1, kit.Several(adds))
	b.Habit(2, kit.Click(removes))
}
