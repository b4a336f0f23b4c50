package counterfactual

import (
	"context"
	"fmt"
	"slices"

	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// Remake simulates a row again. From the row it takes only what a policy may have had a hand in: the weight, the
// earlier actions, and which decision it is.
func (g *Generator) Remake(ctx context.Context, row rows.Row) (rows.Row, error) {
	s, d, err := g.revisit(ctx, &row)
	if err != nil {
		return rows.Row{}, err
	}
	defer s.close()
	if d == nil {
		again, _ := s.askRow(int(row.Meta.TimeMs/askEveryMs), row.Meta.Weight)
		return again, nil
	}
	return s.row(d, s.trunk, s.trunk.Situation(d.Moment, s.budget(d.key)).State, row.Meta.Weight), nil
}

// Relabel runs a row's actions over a number of futures that its label has not seen.
func (g *Generator) Relabel(ctx context.Context, row rows.Row, futures int) (*rows.Outcome, error) {
	if row.Meta.Outcome == nil {
		return nil, fmt.Errorf("row %s has no action label", row.ID)
	}
	if futures < 1 || futures > recipe.MaxFutures {
		return nil, fmt.Errorf("cannot relabel with %d futures: use 1 to %d", futures, recipe.MaxFutures)
	}
	s, d, err := g.revisit(ctx, &row)
	if err != nil {
		return nil, err
	}
	defer s.close()
	if d == nil || len(d.Actions) < 2 {
		return nil, notOurs(&row)
	}
	return s.label(d, s.trunk, offered(d), d.key.Named("fresh futures"), []int{futures}), nil
}

// revisit opens a row's session and runs it to the row's decision, which is nil for an ask row.
func (g *Generator) revisit(ctx context.Context, row *rows.Row) (*session, *decision, error) {
	scenario, err := g.space.Draw(row.Meta.Seed)
	if err != nil {
		return nil, nil, err
	}
	s, asks := g.open(scenario), row.Meta.Trigger == vocab.Ask
	until := min(world.Millis(row.Meta.TimeMs), s.lastDecision())
	for d := s.next(until); d != nil && ctx.Err() == nil; d = s.next(until) {
		if !asks && d.number == row.Meta.Decision {
			return s, d, nil
		}
		action := takenAt(row.Meta.Earlier, d.number, d.Moment)
		if !slices.Contains(d.Actions, action) {
			return nil, nil, notOurs(row)
		}
		s.settle(d, action)
	}
	if err := ctx.Err(); err != nil {
		return nil, nil, err
	}
	if !asks {
		return nil, nil, notOurs(row)
	}
	return s, nil, nil
}

func notOurs(row *rows.Row) error {
	return fmt.Errorf("row %s: its scenario has no such decision under this recipe: the row was edited, or belongs to another dataset", row.ID)
}
