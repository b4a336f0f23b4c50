package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
)

// A simulation keeps little alive and makes much garbage, so the collector may let the heap grow several times over,
// within a limit that rises with the workers.
const (
	gcPercent       = 800
	baseHeapBytes   = 256 << 20
	workerHeapBytes = 40 << 20
)

// jobFlags are the flags of the commands that simulate a dataset's rows.
type jobFlags struct {
	job                    draw.Job
	engine, recipe, policy string
	unlabeled              bool
	model                  eval.OpenOptions
}

func (f *jobFlags) declare(cmd *cobra.Command) {
	f.job.Seed, f.job.PartRows = 1, draw.DefaultPartRows
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.Var((*count)(&f.job.Rows), "rows", "how many rows, such as 300000, 300k or 1.5M")
	flags.Var((*count)(&f.job.Seed), "seed", fmt.Sprintf("a `number` from 0 to %d; different seeds share no scenario", draw.MaxSeed))
	flags.StringVar(&f.recipe, "recipe", "", "a YAML `file` that changes the built-in recipe")
	flags.BoolVar(&f.unlabeled, "unlabeled", false, "give every decision with its diagnosis, and try no actions")
	flags.StringVar(&f.policy, "policy", "", "a `model` directory or URL that steers each session through its balanced gate")
	flags.Var((*count)(&f.job.Workers), "workers", "scenarios to run at once (default one per core); never changes the output")
	flags.Var((*count)(&f.job.PartRows), "part-rows", "rows in one part; changes which rows are drawn")
	flags.Func("shard", "`I/N` makes only the parts whose number is I modulo N", f.setShard)
	flags.StringVar(&f.engine, "engine", string(counterfactual.Fork), "the `engine`: fork, or replay as a slow check on it; never changes the output")
	addModelFlags(cmd, &f.model)
	_ = cmd.MarkFlagRequired("rows")
}

func (f *jobFlags) setShard(text string) error {
	i, n, _ := strings.Cut(text, "/")
	index, indexErr := strconv.Atoi(i)
	total, totalErr := strconv.Atoi(n)
	if indexErr != nil || totalErr != nil || total < 1 {
		return errors.New("want I/N, such as 0/4")
	}
	f.job.Shard = draw.Shard{Index: index, Count: total}
	return nil
}

// with calls run with the order that the flags describe.
func (f *jobFlags) with(cmd *cobra.Command, run func(datasets.Order) error) error {
	if err := f.job.Check(); err != nil {
		return usageError{err}
	}
	options := counterfactual.Options{Engine: counterfactual.Engine(strings.ToLower(f.engine)), Unlabeled: f.unlabeled}
	if options.Engine != counterfactual.Fork && options.Engine != counterfactual.Replay {
		return usagef("unknown engine %q: use fork or replay", f.engine)
	}
	r, err := recipeAt(f.recipe)
	if err != nil {
		return err
	}
	var modelHash string
	if f.policy != "" {
		model, err := eval.Open(f.policy, f.model)
		if err != nil {
			return err
		}
		defer closeModel(model, cmd.ErrOrStderr())
		decider, err := model.Decider()
		if err != nil {
			return err
		}
		options.Policy, modelHash = &counterfactual.Policy{Decider: decider, Gate: model.Gate(gate.Balanced)}, model.Hash()
	}
	order, err := datasets.NewOrder(f.job, r, options, modelHash)
	if err != nil {
		return err
	}
	defer tuneRuntime(cmp.Or(f.job.Workers, runtime.GOMAXPROCS(0)))()
	return run(order)
}

// tuneRuntime suits the process to its workers, unless the user has tuned it, and returns a function that undoes that.
// Fewer workers than cores leave the other cores alone, for compression and garbage collection too.
func tuneRuntime(workers int) (restore func()) {
	cores := runtime.GOMAXPROCS(min(workers, runtime.GOMAXPROCS(0)))
	if os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" {
		return func() { runtime.GOMAXPROCS(cores) }
	}
	percent, limit := debug.SetGCPercent(gcPercent), debug.SetMemoryLimit(baseHeapBytes+int64(workers)*workerHeapBytes)
	return func() {
		runtime.GOMAXPROCS(cores)
		debug.SetGCPercent(percent)
		debug.SetMemoryLimit(limit)
	}
}
