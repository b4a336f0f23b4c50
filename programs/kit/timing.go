package kit

import (
	"github.com/genclass-dev/genclass-sim/world/app"
)

// Debounce goes on only after a quiet time, which is one of these numbers of milliseconds. 0 goes on at once.
func (b *Builder) Debounce(ms ...int) app.Step {
	wait := b.Number("debounce", "The quiet time before the app acts on input, in ms.", ms...)
	if wait == 0 {
		return app.Step{}
	}
	g := b.Group("timer")
	return app.Do(g.Cancel(), g.Enter(), app.Sleep(wait), g.Leave())
}

// Throttle goes on at most once in a period, at its end.
func (b *Builder) Throttle(ms ...int) app.Step {
	period := b.Number("throttle", "The least time between two runs, in ms.", ms...)
	due := b.Var("throttled", false)
	return app.Do(app.If(due, app.Return()), app.Keep(due, true), app.Sleep(period), app.Keep(due, false))
}

// Period is the feature's polling period, one of these numbers of milliseconds.
func (b *Builder) Period(ms ...int) int {
	return max(100, b.Number("period", "The time between polls, in ms; at least 100.", ms...))
}

// Interval starts steps at every tick, for ever, without waiting for them.
func Interval(periodMs int, steps ...app.Step) app.Step {
	return app.While(true, app.Tick(periodMs), app.Go(steps...))
}

// Chained runs steps at the next tick after the last run has ended, as long as test holds.
func Chained(periodMs int, test any, steps ...app.Step) app.Step {
	return app.While(test, app.Tick(periodMs), app.AllSettled(app.Do(steps...)))
}

// Poll repeats steps for ever: chained, or on an interval that lets slow runs pile up.
func (b *Builder) Poll(periodMs int, steps ...app.Step) app.Step {
	const piles = "each tick polls, even if the last poll has not ended"
	if b.Lacks("chained", piles) {
		return app.Do(app.Defect(piles), Interval(periodMs, steps...))
	}
	return Chained(periodMs, true, steps...)
}
