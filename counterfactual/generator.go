// Package counterfactual labels the decisions of a scenario by what each action would have cost. It touches no files.
//
// One row's way: Generator.Scenario draws a scenario and opens a session on it; the session stops at each decision
// and diagnoses it; sampling picks some; label runs the offered actions over futures on an engine; row writes it down.
package counterfactual

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// Version changes whenever the same recipe and seed would give other rows.
const Version = 1

// Engine is a way of running branches. All give the same rows.
type Engine string

// The engines.
const (
	// Fork copies the world at the decision, and ends a branch that has rejoined another.
	Fork Engine = "fork"
	// Replay runs every branch from time zero to the end, with the runtime observing.
	Replay Engine = "replay"
)

// Options are the choices that are no part of a recipe.
type Options struct {
	// Engine is Fork if empty.
	Engine Engine
	// Unlabeled gives every decision with its diagnosis, and runs no branches.
	Unlabeled bool
	// Features join the built-in ones.
	Features []programs.Feature
	// Policy, if not nil, steers each session in heal mode.
	Policy *Policy
}

// Policy is a model behind the runtime's gate.
type Policy struct {
	Decider runtime.Decider
	Gate    gate.Gate
	// LatencyMs is the virtual time that a decision takes in a trial. While labelling, it takes none.
	LatencyMs int
}

// Generator makes the rows of a recipe. It is safe for concurrent use.
type Generator struct {
	recipe   recipe.Recipe
	options  Options
	space    *programs.Space
	triggers map[vocab.Trigger]int
	probes   func() []string
	// benches keeps the memory of branches between scenarios.
	benches sync.Pool
}

// New checks a recipe and returns its generator.
func New(r *recipe.Recipe, o Options) (*Generator, error) {
	if o.Engine = cmp.Or(o.Engine, Fork); o.Engine != Fork && o.Engine != Replay {
		return nil, fmt.Errorf("unknown engine %q: use %s or %s", o.Engine, Fork, Replay)
	}
	g := &Generator{recipe: *r, options: o}
	var err error
	if g.space, err = r.Space(o.Features); err != nil {
		return nil, fmt.Errorf("recipe: %w", err)
	}
	if g.triggers, err = r.TriggerWeights(); err != nil {
		return nil, fmt.Errorf("recipe: %w", err)
	}
	g.probes = sync.OnceValue(g.listProbes)
	g.benches.New = func() any { return new(bench) }
	return g, nil
}

// Probes lists every "reached/<probe>" counter that a scenario can report: each value of each option, and each fault.
func (g *Generator) Probes() []string { return g.probes() }

func (g *Generator) listProbes() (probes []string) {
	// A feature that cannot be built fails its scenarios, with the same error.
	patterns, _ := g.space.Patterns()
	for _, pattern := range patterns {
		probes = append(probes, "reached/"+pattern)
	}
	for f := world.NoFault + 1; f < world.FaultCount; f++ {
		probes = append(probes, faultProbe(f))
	}
	return probes
}

func faultProbe(f world.Fault) string { return "reached/fault:" + f.String() }

// Scenario gives the rows of one seed, in order of time. A scenario that hits the event cap gives none, and is counted.
func (g *Generator) Scenario(ctx context.Context, seed uint64) (rows.Scenario, error) {
	scenario, err := g.space.Draw(seed)
	if err != nil {
		return rows.Scenario{}, err
	}
	s := g.open(scenario)
	defer s.close()
	made, err := s.harvest(ctx)
	if err != nil {
		return rows.Scenario{}, err
	}
	counters := map[string]int64{"scenarios": 1, "decisions": int64(s.decisions), "branches": s.branches, "events": s.events + s.trunk.Events()}
	if s.capped != "" {
		counters["dropped/"+s.capped] = 1
		return rows.Scenario{Counters: counters}, nil
	}
	for _, pattern := range s.meta.Patterns[:len(scenario.Choices)] {
		counters["reached/"+pattern] = 1
	}
	for f := world.NoFault + 1; f < world.FaultCount; f++ {
		if s.trunk.Struck(f) {
			counters[faultProbe(f)] = 1
		}
	}
	return rows.Scenario{Rows: made, Counters: counters}, nil
}
