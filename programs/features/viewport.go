package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("viewport", "A map that loads the markers in view while it is panned and zoomed.", viewport)
}

func viewport(b *kit.Builder) {
	e := b.Entity()
	e.Amount = b.Word("lng", "x")
	markers := b.CollectionOf(e, 9, 12)
	area := markers.Results(b, "map", "nearby", "viewport")
	west, width := area.Input(60, "west", "left"), area.Input(120, "span", "width")
	at, visible := Get(It, e.Amount), area.Derived(Len(area.Items), "visible", "inView")
	load := area.Query(b, kit.Query{
		Name: "within", Suffix: b.Word("/within", "/nearby"), Payload: Obj("from", west, "to", Add(west, width)),
		Rows: Filter(markers.Data, And(Ge(at, Get(Arg, "from")), Lt(at, Get(Arg, "to")))), Derive: []any{visible, Len(area.Items)},
	})
	b.OnLoad(load)

	moved := Do(b.Throttle(150, 50, 400), load)
	pan := b.Control(Control{Name: "pan", Kind: "drag", Target: "map", Choose: Roll("west", 0, 180)}, Set(west, Arg), moved)
	zoom := b.Control(kit.Select("zoom", "Zoom", width, List(30, 60, 120)), Set(width, Arg), moved)
	b.Habit(3, kit.Several(pan))
	b.Habit(1, kit.Click(zoom), kit.Click(pan))
}
