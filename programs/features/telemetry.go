package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("telemetry", "Harmless background noise: beacons, a version check, a clock and a third party's errors.", telemetry)
}

func telemetry(b *kit.Builder) {
	received := b.Resource(Scratch, "beacons", false)
	collect := b.Endpoint(Endpoint{
		Name: "collect", Method: "POST", Path: b.Path(b.Word("events", "collect", "rum")), Writes: []Commit{{To: received, Value: Of(true)}},
	})
	health := b.Endpoint(Endpoint{Name: "health", Method: "GET", Path: b.Path(b.Word("version", "health", "ping")), Reply: Obj("build", b.Draw("build", 100, 999))})

	s := b.Store("ui", "chrome", "layout")
	checked, build := s.Detail(0, "checkedAt", "lastPing"), s.Detail(nil, "build", "release")
	depth, open := s.Detail(0, "scrollTop", "scrollY"), s.Flag("menuOpen", "drawerOpen", "expanded")
	b.OnLoad(kit.Interval(b.Period(5000, 3000, 10000), Fetch(Call{Endpoint: health}), If(OK(), Set(build, Get(Reply, "build"), checked, Now()))))

	beacon := func(name string) Step { return Fetch(Call{Endpoint: collect, Payload: Obj("event", name)}) }
	var widget Step
	if b.Flag("noisy-widget", "A third party's script throws now and then, to no effect.") {
		widget = If(Eq(Roll("noise", 1, 5), 1), Go(Sleep(30), Throw("ResizeObserver loop completed with undelivered notifications")))
	}
	menu := b.Control(kit.Button("menu", b.Word("Menu", "More")), Set(open, Not(open)), widget, beacon("menu"))
	scroll := b.Control(Control{Name: "scroll", Kind: "scroll", Target: "page"}, Set(depth, Roll("depth", 0, 2000)), b.Throttle(500, 1000), beacon("scroll"))
	b.Habit(1, kit.Click(menu), kit.Click(menu))
	b.Habit(2, kit.Several(scroll), kit.Pause(1500))
}
