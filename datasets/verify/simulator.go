package verify

import (
	"context"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

// UseOrigin is UseRecipe for the recipe in a manifest. If this program cannot simulate such a dataset, it records why
// instead, unless futures were asked for.
func (o *Options) UseOrigin(origin datasets.Origin, futures int) error {
	r, err := origin.ParseRecipe()
	if err == nil {
		return o.UseRecipe(r, origin.Unlabeled, futures)
	}
	if foreign := origin.GeneratorVersion != counterfactual.Version || len(origin.OwnFeatures) > 0; !foreign || futures > 0 {
		return err
	}
	o.WhyNoRemake = err.Error()
	return nil
}

// UseRecipe sets the label rule and the simulator. Rows are made again by the replay engine, which takes none of the
// shortcuts of the engine that made them. With futures above 0 they are also relabelled, by the faster one.
func (o *Options) UseRecipe(r *recipe.Recipe, unlabeled bool, futures int) error {
	replay, err := counterfactual.New(r, counterfactual.Options{Engine: counterfactual.Replay, Unlabeled: unlabeled})
	if err != nil {
		return err
	}
	o.Rule, o.Remake = rows.LabelRule(r.Label), replay.Remake
	if futures == 0 {
		return nil
	}
	fork, err := counterfactual.New(r, counterfactual.Options{Engine: counterfactual.Fork})
	o.Relabel = func(ctx context.Context, row rows.Row) (*rows.Outcome, error) { return fork.Relabel(ctx, row, futures) }
	return err
}
