package counterfactual

import (
	"context"
	"fmt"

	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/world"
)

// maxPlayed is the most decisions that Play labels, which takes some seconds.
const maxPlayed = 2000

// Playthrough is a scenario played to its end with every decision labelled, and none acted on.
type Playthrough struct {
	Scenario *programs.Scenario
	// Rows and Marks have one for each decision. A row offers every action that applies, in the runtime's own words.
	Rows  []rows.Row
	Marks []Mark
	// Actual is the app as it is. Mended is the app without its defects, under the same faults, and is nil if it has none.
	Actual Ending
	Mended *Ending
	// Intended is the ideal twin.
	Intended Run

	generator *Generator
}

// Ending is a whole run, judged against the intended one as a trial's session is.
type Ending struct {
	Run
	Bug  bool
	Cost float64
}

// Play labels each decision of a scenario, such as one from a file. Of the recipe it uses the futures, the label rule,
// the weights and the last budget.
func (g *Generator) Play(ctx context.Context, sc *programs.Scenario) (*Playthrough, error) {
	s := g.open(sc)
	defer s.close()
	p := &Playthrough{Scenario: sc, generator: g}
	for d := s.next(sc.End); d != nil; d = s.next(sc.End) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if d.number == maxPlayed {
			return nil, fmt.Errorf("the scenario has met %d decisions by %d ms, which is the limit: shorten it", maxPlayed, d.at)
		}
		budget := s.recipe.Budgets[len(s.recipe.Budgets)-1]
		situation := s.trunk.Situation(d.Moment, budget)
		p.Rows = append(p.Rows, s.rowOf(d, s.trunk, situation.State, situation.Questions, d.Actions, budget, 1))
		s.settle(d, d.Actions[0])
	}
	p.Marks = s.marks()
	p.Intended = rested(world.New(&s.ideal, world.Options{Detailed: true}), sc.End)

	t := &trial{stage: newStage(sc), weights: s.recipe.Weights, until: sc.End}
	t.rest = t.target(0, sc.End)
	var err error
	if p.Actual, err = t.ending(ctx, s.trunk); err != nil {
		return nil, err
	}
	if len(sc.Defects()) > 0 {
		t.actual.Program, p.Mended = sc.Ideal, new(Ending)
		if *p.Mended, err = t.ending(ctx, world.New(&t.actual, world.Options{Detailed: true})); err != nil {
			return nil, err
		}
	}
	if capped := s.capped + t.capped; capped != "" {
		return nil, fmt.Errorf("the app never comes to rest (%s): check options that are 0, and loops that a fault keeps going", capped)
	}
	return p, nil
}

// ending runs on a detailed world of the trial's scenario.
func (t *trial) ending(ctx context.Context, w *world.World) (Ending, error) {
	judged, err := t.play(ctx, "")
	return Ending{rested(w, t.until), judged.Bug, judged.Cost}, err
}

// Explain gives all that is behind one of the decisions. future is as in Generator.Explain.
func (p *Playthrough) Explain(decision, future int) (*Explanation, error) {
	if decision < 0 || decision >= len(p.Rows) {
		return nil, fmt.Errorf("there is no decision %d: the scenario has %d, numbered from 0", decision, len(p.Rows))
	}
	s := p.generator.open(p.Scenario)
	defer s.close()
	d := s.next(p.Scenario.End)
	for ; d.number < decision; d = s.next(p.Scenario.End) {
		s.settle(d, d.Actions[0])
	}
	return s.explain(p.Rows[decision], d, future)
}
