//go:build unix

package main

import (
	"context"
	"fmt"
	"iter"
	"os/exec"
	"runtime"
	"strconv"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

// calls use the library as a user's program would. Each makes that many rows, or reads or writes the dataset in dir.
var calls = map[string]func(ctx context.Context, rows int, dir string) error{
	"sim.Rows": func(ctx context.Context, rows int, _ string) error {
		return drain(sim.Rows(ctx, sim.Options{Seed: 1, Rows: rows, Workers: 2}))
	},
	"batches.Shuffled": func(ctx context.Context, rows int, _ string) error {
		return drain(batches.Shuffled(sim.Rows(ctx, sim.Options{Seed: 1, Rows: rows, Workers: 2}), batches.Options{}))
	},
	"datasets.Generate": func(ctx context.Context, rows int, dir string) error {
		job := draw.Job{Layout: draw.Layout{Seed: 1, Rows: rows, PartRows: draw.DefaultPartRows}, Workers: 2}
		order, err := datasets.NewOrder(job, recipe.Default(), counterfactual.Options{}, "")
		if err == nil {
			_, err = datasets.Generate(ctx, dir, order)
		}
		return err
	},
	"Dataset.Rows": func(ctx context.Context, _ int, dir string) error {
		data, err := datasets.Open(dir)
		if err != nil {
			return err
		}
		return drain(data.Rows(ctx))
	},
}

func drain[T any](items iter.Seq2[T, error]) error {
	for _, err := range items {
		if err != nil {
			return err
		}
	}
	return nil
}

// call is a process that makes one of the calls, and prints its allocations per row.
func (b *bench) call(name string, rows int, dir string) *exec.Cmd {
	return exec.CommandContext(b.ctx, b.self, "-call", name, "-rows", strconv.Itoa(rows), dir)
}

// makeCall is what that process does.
func makeCall(ctx context.Context, name string, rows int, dir string) error {
	if calls[name] == nil {
		return fmt.Errorf("unknown call %q", name)
	}
	if err := calls[name](ctx, rows, dir); err != nil {
		return err
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	fmt.Println(memory.Mallocs / uint64(rows))
	return nil
}
