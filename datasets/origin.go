package datasets

import (
	"encoding/json"
	"fmt"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/runtime"
)

// NewOrder orders the job's rows from the simulator, as Parquet. The model hash identifies the decider of
// options.Policy, and is not used without one.
func NewOrder(job draw.Job, r *recipe.Recipe, options counterfactual.Options, modelHash string) (Order, error) {
	generator, err := counterfactual.New(r, options)
	if err != nil {
		return Order{}, err
	}
	recipeJSON, err := json.Marshal(r)
	if err != nil {
		return Order{}, err
	}
	job.Source = generator
	order := Order{Job: job, Probes: generator.Probes, Formats: []rowfile.Format{rowfile.Parquet}, Origin: Origin{
		GeneratorVersion: counterfactual.Version,
		SituationVersion: runtime.SituationVersion,
		Unlabeled:        options.Unlabeled,
		Recipe:           recipeJSON,
	}}
	for _, feature := range options.Features {
		order.Origin.OwnFeatures = append(order.Origin.OwnFeatures, feature.Name)
	}
	if policy := options.Policy; policy != nil {
		order.Origin.Policy = &Policy{Model: modelHash, Gate: policy.Gate}
	}
	return order, nil
}

// Generator rebuilds the generator behind a dataset, to simulate its rows again. It needs no policy, since each row
// records the actions that were taken. It refuses a dataset of another generator version.
func (o Origin) Generator() (*counterfactual.Generator, error) {
	r, err := o.ParseRecipe()
	if err != nil {
		return nil, err
	}
	return counterfactual.New(r, counterfactual.Options{Engine: counterfactual.Fork, Unlabeled: o.Unlabeled})
}

// ParseRecipe returns the dataset's recipe, unless this program could not make the same rows from it.
func (o Origin) ParseRecipe() (*recipe.Recipe, error) {
	if o.GeneratorVersion != counterfactual.Version {
		return nil, fmt.Errorf("the dataset was written by generator version %d, and this is version %d: "+
			"it can be read and evaluated, but only that version of genclass-sim can simulate it again",
			o.GeneratorVersion, counterfactual.Version)
	}
	if len(o.OwnFeatures) > 0 {
		return nil, fmt.Errorf("the dataset has the features %q, which are not built in: only the program that wrote it can simulate it again", o.OwnFeatures)
	}
	r := new(recipe.Recipe)
	if err := json.Unmarshal(o.Recipe, r); err != nil {
		return nil, fmt.Errorf("the dataset's recipe is damaged: %w", err)
	}
	return r, nil
}

// HasDefaultRecipe reports whether the dataset was made without a recipe of the user's.
func (o Origin) HasDefaultRecipe() bool {
	found, err := differences(o.Recipe, recipe.Default())
	return err == nil && len(found) == 0
}
