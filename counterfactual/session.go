package counterfactual

import (
	"cmp"

	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/counterfactual/diagnosis"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

const (
	// A branch runs for horizonMs after its decision, and its divergence is summed over the first areaMs.
	horizonMs = 15_000
	areaMs    = 10_000
	// Decisions count until lingerMs after people have stopped, since their last requests are still under way.
	lingerMs = 3000
)

// stage is a scenario whose ideal twin has been played.
type stage struct {
	*programs.Scenario
	actual, ideal world.Scenario
	twin          *cost.Twin
	// ahead is the twin again, run up to the latest horizon, to be stopped there and drained.
	ahead  *world.World
	rested world.World
	// capped says why a run of the scenario has hit the event cap, if one has.
	capped string
	events int64
}

func newStage(sc *programs.Scenario) *stage {
	s := &stage{Scenario: sc, ideal: world.Scenario{Key: sc.Key(), Program: sc.Ideal, Script: sc.Script}}
	script, twin := world.Rehearse(s.ideal, s.lastDecision()+horizonMs, world.Options{})
	s.ideal.Script = script
	s.actual = world.Scenario{Key: sc.Key(), Program: sc.Program, Script: script, Temper: sc.Temper, Network: sc.Network}
	s.twin, s.ahead = cost.NewTwin(sc.Program, twin.Journal()), world.New(&s.ideal, world.Options{})
	s.account(twin, "twin-")
	return s
}

func (s *stage) lastDecision() world.Millis { return s.End + lingerMs }

// account notes the work that a run has done, and whether it hit the cap.
func (s *stage) account(w *world.World, who string) {
	if s.events += w.Events(); w.Capped() != "" {
		s.capped = cmp.Or(s.capped, who+w.Capped())
	}
}

// target is where the twin comes to rest if input stops at until. It is valid until the next call, and until must not
// go back.
func (s *stage) target(from, until world.Millis) *cost.Target {
	s.ahead.Run(until)
	s.ahead.ClearJournal()
	s.ahead.CloneInto(&s.rested)
	s.rested.Drain()
	s.account(&s.rested, "twin-")
	return s.twin.Target(from, until, &s.rested)
}

// session is the run of a scenario that meets its decisions.
type session struct {
	*stage
	*Generator
	bench *bench
	trunk *world.World
	meter *cost.Meter
	// followed is how much of the trunk's journal the meter has taken in.
	followed  int
	decisions int
	branches  int64
	// earlier are the non-passive actions that the trunk has taken.
	earlier []rows.Taken
	// meta is what all the session's rows share.
	meta rows.Meta
}

// decision is a moment of the trunk, with the truth about it.
type decision struct {
	*runtime.Moment
	diagnosis.Finding
	number  int
	at      world.Millis
	key     keyed.Key
	earlier []rows.Taken
}

func (g *Generator) open(sc *programs.Scenario) *session {
	s := &session{stage: newStage(sc), Generator: g, bench: g.benches.Get().(*bench)}
	s.trunk, s.meter = s.observed(true), s.twin.NewMeter()
	if g.options.Engine == Fork {
		for _, w := range []*world.World{s.trunk, s.ahead, &s.rested, &s.bench.branch} {
			w.Remember(&s.bench.memo)
		}
	}
	s.meta = rows.Meta{
		Seed: sc.Seed, Domain: sc.Domain, Family: sc.Family(), Features: sc.Program.Features, Patterns: sc.Patterns(),
		Defects: sc.Defects(), Persona: sc.Persona, Chaos: sc.Chaos, Clean: sc.Clean, HeldOut: sc.HeldOut,
	}
	return s
}

func (s *session) close() { s.benches.Put(s.bench) }

// observed starts the scenario under a runtime that holds each subject until it is decided.
func (s *session) observed(detailed bool) *world.World {
	options := &runtime.Options{Mode: vocab.Heal}
	if s.options.Policy != nil {
		options.Gate = s.options.Policy.Gate
	}
	return world.New(&s.actual, world.Options{Runtime: options, Detailed: detailed})
}

// next runs the trunk to its next decision, which the caller must settle. It is nil if there is none up to until.
func (s *session) next(until world.Millis) *decision {
	m := s.trunk.Run(until)
	if m == nil {
		s.capped = cmp.Or(s.capped, s.trunk.Capped())
		return nil
	}
	journal := s.trunk.Journal()
	s.meter.Follow(journal[s.followed:], s.trunk.Now())
	s.followed = len(journal)
	s.decisions++
	return &decision{
		Moment: m, Finding: diagnosis.Of(s.trunk, m, s.meter), number: s.decisions - 1, at: s.trunk.Now(),
		key: s.Key().Named("decision").With(uint64(s.decisions)), earlier: s.earlier[:len(s.earlier):len(s.earlier)],
	}
}

// settle takes an action in the trunk.
func (s *session) settle(d *decision, action vocab.Action) {
	take(s.trunk, d.Moment, action)
	s.remember(d, action)
}

func (s *session) remember(d *decision, action vocab.Action) {
	if action != d.Actions[0] {
		s.earlier = append(s.earlier, rows.Taken{Decision: d.number, Action: action})
	}
}

func take(w *world.World, m *runtime.Moment, action vocab.Action) {
	if action == m.Actions[0] {
		w.Pass(m)
	} else {
		w.Force(m, action)
	}
}

// takenAt is the action that earlier lists for a decision, or else the passive one.
func takenAt(earlier []rows.Taken, number int, m *runtime.Moment) vocab.Action {
	for _, taken := range earlier {
		if taken.Decision == number {
			return taken.Action
		}
	}
	return m.Actions[0]
}
