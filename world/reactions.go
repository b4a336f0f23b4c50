package world

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// maxRepeats is how often someone reacts to one intent.
const maxRepeats = 2

// Every occasion for a reaction is scheduled, and its coin is tossed only when it comes. A label must not depend on a
// second click that has yet to happen, and this way each future tosses its own.

func (w *World) mayReact(th *thread) bool {
	return w.Network != nil && th.Intent != none && th.Repeat < maxRepeats && w.controlOf(th.Intent).Insistent
}

// considerInsisting gives a person who has just been shown an error the occasion to try again.
func (w *World) considerInsisting(t *task) {
	if w.mayReact(&t.thread) && w.Temper.Persistence > 0 {
		delay := t.Purpose.With(uint64(t.Repeat)).Between(900, 3000)
		w.schedule(Millis(delay), event{kind: insistEvent, ref: t.Intent, count: t.Repeat + 1, key: t.tries.key, value: value.Int(int64(t.tries.counts))})
	}
}

// react repeats an intent, if the person is so inclined and the screen allows it at once.
func (w *World) react(e event) {
	intent, c := &w.Script[e.ref], w.controlOf(e.ref)
	chance := 1000
	switch e.kind {
	case doubleClickEvent:
		chance = w.Temper.DoubleClicks
	case insistEvent:
		chance = w.Temper.Persistence
	case impatienceEvent:
		if chance = w.Temper.Impatience; !w.atWorkOn(e.ref) {
			return
		}
		if w.ask(c.Spinner, intent, false) {
			chance /= 4
		}
	}
	if !w.luck.With(uint64(intent.Key)+uint64(e.kind)<<8+uint64(e.count)).Chance(chance) || !w.ask(c.Ready, intent, true) {
		return
	}
	if deliberate := e.count <= maxRepeats; deliberate && (w.ask(c.Done, intent, false) || w.movedOn(e.ref)) {
		return
	}
	first := len(w.ready)
	if w.operate(e.ref, e.count); e.kind == insistEvent && first < len(w.ready) {
		w.tasks[w.ready[first]].tries = tries{e.key, uint64(e.value.Int())}
	}
}

func (w *World) atWorkOn(intent int32) bool {
	for i := range w.tasks {
		if w.tasks[i].live && w.tasks[i].Intent == intent {
			return true
		}
	}
	return false
}

// movedOn reports whether the person has since used another control of an intent's feature, so that repeating the
// intent would no longer mean the same.
func (w *World) movedOn(intent int32) bool {
	c := w.controlOf(intent)
	for later := intent + 1; int(later) < w.nextIntent; later++ {
		if w.Script[later].Control == Refocus || slices.Contains(w.stuck, later) {
			continue
		}
		if other := w.controlOf(later); other != c && other.Feature == c.Feature && other.Remote == nil {
			return true
		}
	}
	return false
}
