package sim_test

import (
	"context"
	"fmt"
	"log"
	"os"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

// Every rank yields the same number of rows, so all take the same number of steps.
func Example_batches() {
	source := sim.Rows(context.Background(), sim.Options{Seed: 7, Rows: 64, Split: rows.Train, Rank: 1, WorldSize: 4})
	for batch, err := range batches.Shuffled(source, batches.Options{Size: 32}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(batch.NumRows(), "rows with", batch.ColumnName(3), batch.ColumnName(4), batch.ColumnName(5))
	}
	// Output:
	// 32 rows with state questions labels
	// 32 rows with state questions labels
}

func Example_dataset() {
	ctx := context.Background()
	dir, err := os.MkdirTemp("", "dataset")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	job := draw.Job{Layout: draw.Layout{Seed: 7, Rows: 50, PartRows: draw.DefaultPartRows}}
	order, err := datasets.NewOrder(job, recipe.Default(), counterfactual.Options{}, "")
	if err != nil {
		log.Fatal(err)
	}
	if _, err := datasets.Generate(ctx, dir, order); err != nil {
		log.Fatal(err)
	}

	data, err := datasets.Open(dir)
	if err != nil {
		log.Fatal(err)
	}
	count := 0
	for _, err := range data.Rows(ctx) {
		if err != nil {
			log.Fatal(err)
		}
		count++
	}
	fmt.Println(count, "rows")
	// Output: 50 rows
}
