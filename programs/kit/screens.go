package kit

import (
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// leakedScreens is how many screens back a leaked poll lives on. Without a bound, a long session would be little else.
const leakedScreens = 3

// Outlet is a place that shows one screen at a time.
type Outlet struct {
	b      *Builder
	tasks  app.Group
	visits *expr.Var
}

// Outlet adds a place for screens.
func (b *Builder) Outlet() *Outlet { return &Outlet{b, b.Group("screen"), b.Var("visits", 0)} }

// Mount goes to a route and runs steps as its screen's work. The last screen's requests and timers end, unless the
// app forgets to clean up.
func (o *Outlet) Mount(route any, steps ...app.Step) app.Step {
	return app.Do(
		o.b.Guarded("cleanup", "the requests and timers of a screen outlive it", o.tasks.Cancel()),
		o.tasks.Enter(), app.Keep(o.visits, expr.Add(o.visits, 1)), app.Navigate(route), app.Do(steps...))
}

// Poll repeats steps for as long as the screen is mounted. Of the locals, only Arg survives a tick, so the screen's
// parameter and its number travel there together. steps find the parameter as Arg.
func (o *Outlet) Poll(periodMs int, steps ...app.Step) app.Step {
	return app.Do(
		app.Let(expr.Arg, expr.Obj("param", expr.Arg, "visit", o.visits)),
		Chained(periodMs, expr.Lt(expr.Sub(o.visits, expr.Get(expr.Arg, "visit")), leakedScreens),
			app.Let(expr.Arg, expr.Get(expr.Arg, "param")), app.Do(steps...)))
}
