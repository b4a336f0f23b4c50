package counterfactual

import (
	"fmt"

	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// replayed is the replay engine for a decision: the check on the fork, and the baseline for its speed.
func (s *session) replayed(d *decision, actions []vocab.Action, target *cost.Target) engine {
	return func(future keyed.Luck) []cost.Score {
		scores := make([]cost.Score, len(actions))
		for i, action := range actions {
			w, meter := s.observed(false), s.twin.NewMeter()
			m := s.retrace(w, d)
			meter.Follow(w.Journal(), w.Now())
			meter.Open(areaMs, horizonMs)
			w.ClearJournal()
			w.Redraw(future)
			take(w, m, action)
			playOut(w, d.at+horizonMs)
			meter.Follow(w.Journal(), w.Now())
			scores[i] = meter.Close(target)
			s.account(w, "branch-")
		}
		return scores
	}
}

// retrace runs a new world to a decision of the trunk.
func (s *session) retrace(w *world.World, d *decision) *runtime.Moment {
	for number := 0; ; number++ {
		m := w.Run(d.at)
		if m == nil || number == d.number && (m.Trigger != d.Trigger || w.Now() != d.at) {
			panic(fmt.Sprintf("seed %d at %d ms: a replay did not meet decision %d again", s.Seed, d.at, d.number))
		}
		if number == d.number {
			return m
		}
		take(w, m, takenAt(d.earlier, number, m))
	}
}

// playOut passes every decision up to a time, and through the drain that follows.
func playOut(w *world.World, until world.Millis) {
	for m := w.Run(until); m != nil; m = w.Run(until) {
		w.Pass(m)
	}
	for m := w.Drain(); m != nil; m = w.Drain() {
		w.Pass(m)
	}
}
