package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("export", "A download that is usually quick, and rightly takes seconds for a whole year.", export)
}

func export(b *kit.Builder) {
	e := b.Entity()
	days := Get(Arg, "days")
	build := b.Endpoint(Endpoint{
		Name: "export", Method: "GET", Path: b.Path(e.Plural + b.Word("/export", "/report", "/download")), WorkMs: Mul(days, 9),
		Reply: Obj("file", Concat(Concat(e.Plural+"-", days), "d.csv"), "rows", Mul(days, b.Draw("rows", 3, 40))), Degraded: Of(nil),
	})

	s := b.Store("export", "download", "report")
	file, exporting := s.Data(nil, "file", "result", "latest"), s.Progress("exporting", "preparing", "generating")
	spans := List(1, 1, 2, 3, 7, 7, 7, 14, 14, 365)
	run := b.Locked(kit.Offer("export", b.Word("Export", "Download CSV"), OneOf("days", spans)), exporting, b.Request(kit.Request{
		Endpoint: build, Payload: Obj("days", Arg), Shows: exporting, Then: b.Complete(Reply, Set(file, Reply)),
	}))
	b.Habit(1, kit.Click(run), kit.Pause(800))
}
