// Package sim generates GenClass training rows inside a Go program, with no files involved.
//
// It keeps no global state and writes no output. It needs neither cgo, Parquet nor Arrow, and builds for WebAssembly.
// Package training/batches turns its rows into Arrow record batches, and package datasets writes and reads datasets.
package sim

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

// Options say which rows to make. With only Seed and Rows set, they are those of
// `genclass-sim stream --seed S --rows N`.
type Options struct {
	// Seed is 0 to 2^26 - 1. Different seeds share no scenario. The command's default is 1.
	Seed int
	// Rows is how many rows to yield, after Split and Rank have had their say. With 0, rows come until the loop ends.
	Rows int
	// Split keeps the rows of one split. The others are still simulated. Empty keeps all.
	Split rows.Split
	// Rank and WorldSize give each process of a distributed job rows of its own, which no other simulates.
	Rank, WorldSize int

	// Recipe is the built-in one if nil. Your own domains go in its Domains.
	Recipe *recipe.Recipe
	// Features are your own, drawn beside the built-in ones.
	Features []programs.Feature
	// Policy, if set, steers each session through the gate.
	Policy *counterfactual.Policy
	// Unlabeled yields every decision with its diagnosis, and tries no actions.
	Unlabeled bool

	// PartRows is 25,000 if 0. It changes which rows are drawn.
	PartRows int
	// Workers is one per core if 0. It never changes the rows.
	Workers int
}

// Rows yields rows in an order that depends only on the options. Workers simulate a little ahead of the loop, and
// have stopped by the time it ends. An error, such as that of a cancelled context, is the last thing yielded.
func Rows(ctx context.Context, o Options) iter.Seq2[rows.Row, error] {
	return func(yield func(rows.Row, error) bool) {
		if err := o.each(ctx, func(row rows.Row) bool { return yield(row, nil) }); err != nil {
			yield(rows.Row{}, err)
		}
	}
}

// maxSkipped is how many rows in a row may belong to other splits before the wanted one is taken to be empty.
const maxSkipped = 100_000

func (o Options) each(ctx context.Context, yield func(rows.Row) bool) error {
	job, err := o.job()
	if err != nil {
		return err
	}
	if o.Split != "" {
		if o.Split, err = rows.ParseSplit(string(o.Split)); err != nil {
			return err
		}
	}
	given, skipped := 0, 0
	for row, err := range draw.Each(ctx, job, func(row rows.Row) rows.Row { return row }) {
		if err != nil {
			return err
		}
		if o.Split != "" && row.Split != o.Split {
			if skipped++; skipped == maxSkipped {
				return fmt.Errorf("none of %d rows was in the split %s: check the recipe's splits", skipped, o.Split)
			}
			continue
		}
		if given, skipped = given+1, 0; !yield(row) || given == o.Rows {
			return nil
		}
	}
	return fmt.Errorf("seed %d has no more rows for rank %d after %d: go on with another seed", o.Seed, o.Rank, given)
}

func (o Options) job() (draw.Job, error) {
	job := draw.Job{
		Layout:  draw.Layout{Seed: o.Seed, Rows: o.Rows, PartRows: cmp.Or(o.PartRows, draw.DefaultPartRows)},
		Shard:   draw.Shard{Index: o.Rank, Count: cmp.Or(o.WorldSize, 1)},
		Workers: o.Workers,
	}
	if o.Rows == 0 || o.Rows > 0 && (o.Split != "" || o.WorldSize > 1) {
		job.Rows = job.MaxRows() // The loop decides where to stop.
	}
	if o.Recipe == nil {
		o.Recipe = recipe.Default()
	}
	var err error
	job.Source, err = counterfactual.New(o.Recipe, counterfactual.Options{
		Engine: counterfactual.Fork, Unlabeled: o.Unlabeled, Features: o.Features, Policy: o.Policy,
	})
	return job, err
}
