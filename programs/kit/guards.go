package kit

import (
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Guard is what an app does before and after a step to make it safe. Either part may end the task, so a guard that
// must release something goes inside one that may end or cancel it.
type Guard struct{ Before, After app.Step }

// Around wraps a step in guards, the first outermost.
func Around(step app.Step, guards ...Guard) app.Step {
	for i := len(guards) - 1; i >= 0; i-- {
		step = app.Do(guards[i].Before, step, guards[i].After)
	}
	return step
}

// Latest lets only the newest run go on, by aborting older ones or by a request id. It uses the local Ticket.
func (b *Builder) Latest() Guard {
	switch b.Choose("latest", "How a newer request wins over an older one.", "abort", "request-id", "in-order", "!none") {
	case "abort":
		g := b.Group("pending")
		return Guard{app.Do(g.Cancel(), g.Enter()), g.Leave()}
	case "request-id":
		latest := b.Var("latestId", nil)
		return Guard{
			app.Do(app.Let(expr.Ticket, expr.FreshKey()), app.Keep(latest, expr.Ticket)),
			app.If(expr.Ne(expr.Ticket, latest), app.Return()),
		}
	case "in-order":
		issued, applied := b.Var("issued", 0), b.Var("applied", 0)
		return Guard{
			app.Do(app.Keep(issued, expr.Add(issued, 1)), app.Let(expr.Ticket, issued)),
			app.Do(app.If(expr.Lt(expr.Ticket, applied), app.Return()), app.Keep(applied, expr.Ticket)),
		}
	}
	return Guard{After: app.Defect("an older response can replace a newer one")}
}

// Queue runs one at a time, in order of arrival.
func (b *Builder) Queue() Guard {
	const parallel = "writes run side by side, so they can commit and answer in any order"
	if b.Lacks("queue", parallel) {
		return Guard{Before: app.Defect(parallel)}
	}
	return b.Mutex()
}

// Mutex is Queue without the option of leaving it out.
func (b *Builder) Mutex() Guard {
	busy := b.Var("inTurn", false)
	return Guard{app.Do(app.Await(expr.Not(busy)), app.Keep(busy, true)), app.Keep(busy, false)}
}

// SingleFlight ends a run that starts while another is under way.
func (b *Builder) SingleFlight() Guard {
	const overlaps = "a new run starts although the last has not ended"
	if b.Lacks("single-flight", overlaps) {
		return Guard{Before: app.Defect(overlaps)}
	}
	return b.once("inFlight")
}

func (b *Builder) once(name string) Guard {
	busy := b.Var(name, false)
	return Guard{app.Do(app.If(busy, app.Return()), app.Keep(busy, true)), app.Keep(busy, false)}
}

// Locked adds a control that is disabled while p is busy, unless the app forgets to. People who wait or see an error
// use it again.
func (b *Builder) Locked(c app.Control, p *Progress, steps ...app.Step) *app.Control {
	const live = "the control stays live while its request is pending"
	c.Insistent = true
	if b.Lacks("lock", live) {
		return b.Control(c, app.Defect(live), app.Do(steps...))
	}
	c.Spinner = p.Busy
	return b.Control(When(expr.Not(p.Busy), c), steps...)
}

// Newer runs steps unless incoming has a lower version than current.
func (b *Builder) Newer(incoming, current any, steps ...app.Step) app.Step {
	const unchecked = "an older version can replace a newer one"
	if b.Lacks("version-check", unchecked) {
		return app.Do(app.Defect(unchecked), app.Do(steps...))
	}
	return app.If(expr.Ge(b.Version(incoming), b.Version(current)), steps...)
}

// StillWanted runs steps if the screen still passes a test of what the response was for.
func (b *Builder) StillWanted(test any, steps ...app.Step) app.Step {
	const unchecked = "a response is shown although the user has moved on to something else"
	if b.Lacks("still-wanted", unchecked) {
		return app.Do(app.Defect(unchecked), app.Do(steps...))
	}
	return app.If(test, steps...)
}

// Overwrites is nothing, or in an app that trusts each response over later changes on screen, steps.
func (b *Builder) Overwrites(steps ...app.Step) app.Step {
	if b.Choose("echo", "What the app does with the saved data that comes back.", "ignore", "!overwrite") == "ignore" {
		return app.Step{}
	}
	return app.Do(app.Defect("the saved data replaces any later change"), app.Do(steps...))
}

// Merged is list with more added by id, or merely appended. The step marks the defect.
func (b *Builder) Merged(list, more any) (expr.Expr, app.Step) {
	const appends = "items are appended even if they are already there"
	if b.Lacks("merge-by-id", appends) {
		return expr.Join(list, more), app.Defect(appends)
	}
	return expr.MergeByID(list, more), app.Step{}
}
