package counterfactual

import (
	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// engine scores each action in one future. The scores are valid until the next call.
type engine func(future keyed.Luck) []cost.Score

// checkpoints are the times after a decision at which a branch looks whether it has rejoined another.
var checkpoints = [...]world.Millis{0, 400, 900, 1600, 2600, 4000, 6000, 8500, 11_500, horizonMs}

// bench is the memory that forks reuse.
type bench struct {
	before, future, branch world.World
	opened, meter          cost.Meter
	memo                   expr.Memo
	trails                 []trail
	scores                 []cost.Score
}

// trail is where a branch stood at each checkpoint that it reached. A fingerprint of 0 matches nothing.
type trail struct {
	fingerprints [len(checkpoints)]uint64
	sums         [len(checkpoints)]cost.Sums
}

// forked is the fork engine for a decision. It leaves at unchanged.
func (s *session) forked(d *decision, at *world.World, actions []vocab.Action, target *cost.Target) engine {
	b := s.bench
	s.meter.CloneInto(&b.opened)
	b.opened.Open(areaMs, horizonMs)
	if len(b.trails) < len(actions) {
		b.trails = make([]trail, len(actions))
	}
	return func(future keyed.Luck) []cost.Score {
		at.CloneInto(&b.future)
		b.future.Redraw(future)
		b.scores = b.scores[:0]
		for _, action := range actions {
			b.future.CloneInto(&b.branch)
			b.opened.CloneInto(&b.meter)
			take(&b.branch, d.Moment, action)
			b.scores = append(b.scores, b.finish(d.at, target))
			s.account(&b.branch, "branch-")
		}
		return b.scores
	}
}

// finish runs the branch to its end, or until it is in the state that an earlier branch of this future was in at the
// same time. The rest of the two must then be equal.
func (b *bench) finish(from world.Millis, target *cost.Target) cost.Score {
	w, own := &b.branch, &b.trails[len(b.scores)]
	clear(own.fingerprints[:])
	for i, after := range checkpoints {
		w.Run(from + after)
		b.meter.Follow(w.Journal(), w.Now())
		w.ClearJournal()
		fingerprint, ok := w.Fingerprint()
		if !ok {
			continue
		}
		for j := range b.scores {
			if other := &b.trails[j]; other.fingerprints[i] == fingerprint {
				return b.scores[j].Splice(&b.meter.Sums, &other.sums[i])
			}
		}
		own.fingerprints[i], own.sums[i] = fingerprint, b.meter.Sums
	}
	w.Drain()
	b.meter.Follow(w.Journal(), w.Now())
	return b.meter.Close(target)
}
