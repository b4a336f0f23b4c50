package datasets

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"strings"

	"github.com/gofrs/flock"
	"golang.org/x/sync/errgroup"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/rowfile"
)

// Order is a request to write a dataset, or one shard of it.
type Order struct {
	draw.Job
	// Origin must identify Job.Source: it is all that keeps two sources out of one directory.
	Origin Origin
	// Probes, if set, lists the "reached/" counters that the source can give. That is slow, and a stream never asks.
	Probes  func() []string
	Formats []rowfile.Format
	// Progress, if set, is told how many of the rows that this run has to make are done.
	Progress func(done, total int)
}

// These counters measure the engine's effort and not the rows, so they stay out of a dataset's files.
const branchesCounter, eventsCounter = "branches", "events"

// Outcome is what Generate did.
type Outcome struct {
	// Made and Kept count the rows that were written now, and those that an earlier run had finished.
	Made, Kept int
	// Branches and Events are what the simulator ran for the rows that were made.
	Branches, Events int64
	// Manifest is nil for one of several shards, which Merge joins.
	Manifest *Manifest
}

// Generate writes the parts of the order that dir does not hold yet. However it is stopped, the finished parts stay
// whole, and the same call goes on from them. It refuses a directory that holds anything else.
func Generate(ctx context.Context, dir string, order Order) (Outcome, error) {
	if err := order.Check(); err != nil {
		return Outcome{}, err
	}
	if len(order.Formats) == 0 {
		return Outcome{}, errors.New("no format is given: use parquet, jsonl or jsonl.zst")
	}
	run := &run{store: store(dir), Order: order, locks: map[int]*flock.Flock{}}
	defer run.unlock()
	if err := run.begin(ctx); err != nil {
		return Outcome{}, explain(dir, err)
	}
	if err := run.write(ctx); err != nil {
		return Outcome{}, explain(dir, err)
	}
	if order.Shard.Count > 1 {
		return run.outcome, nil
	}
	var err error
	run.outcome.Manifest, err = Merge(ctx, dir)
	return run.outcome, err
}

// explain adds the way forward to an error of the file system.
func explain(dir string, err error) error {
	if _, ok := errors.AsType[*fs.PathError](err); !ok {
		return err
	}
	return fmt.Errorf("cannot write %s: %w\nNothing that was finished is lost. "+
		"Make room or fix the path or its permissions, then run the same command again", dir, err)
}

// run is one call of Generate.
type run struct {
	store store
	Order
	todo    []draw.Part
	locks   map[int]*flock.Flock
	outcome Outcome
}

// begin agrees on the plan with the directory and locks the parts to be made. It changes nothing if it refuses.
func (r *run) begin(ctx context.Context) error {
	if err := r.store.prepare(); err != nil {
		return err
	}
	lock, err := r.store.lockPlan(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()

	asked := storedPlan{versioned: versioned{formatVersion}, Plan: Plan{r.Layout, r.Formats, r.Origin}}
	var stored storedPlan
	if err := readVersioned(r.store.planPath(), &stored); err == nil {
		if err := r.checkResumes(stored.Plan, asked.Plan); err != nil {
			return err
		}
	} else if !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	for _, part := range r.Parts(r.Shard) {
		if err := r.claim(part); err != nil {
			return err
		}
	}
	if stored.Rows != asked.Rows {
		if r.Probes != nil {
			asked.Probes = r.Probes()
		}
		if err := writeJSON(r.store.scratch(), r.store.planPath(), asked); err != nil {
			return err
		}
	}
	if err := os.MkdirAll(r.store.path(dataName), 0o777); err != nil {
		return err
	}
	return syncDir(r.store.path())
}

func (r *run) checkResumes(stored, asked Plan) error {
	stored.Rows = asked.Rows // A dataset may grow.
	found, err := differences(stored, asked)
	if err != nil {
		return err
	}
	if stored.GeneratorVersion != asked.GeneratorVersion {
		return fmt.Errorf("%s was written by generator version %d, and this is version %d: use that version of genclass-sim, or choose a new directory",
			r.store, stored.GeneratorVersion, asked.GeneratorVersion)
	}
	if len(found) > 0 {
		return fmt.Errorf("%s holds another dataset, written with %s: pass the same settings, or choose a new directory",
			r.store, strings.Join(found, "; "))
	}
	return r.store.checkKeepsAll(asked.Layout)
}

// claim puts a part on the list unless it is finished. All locks are taken at the start, so that of two processes
// on the same parts it is the second that is refused.
func (r *run) claim(part draw.Part) error {
	lock, err := r.store.lockPart(part.Number)
	if err != nil {
		return err
	}
	r.locks[part.Number] = lock
	done, err := r.store.receipt(part.Number)
	if err != nil {
		return err
	}
	if done != nil && done.Rows == part.Rows {
		r.outcome.Kept += part.Rows
		return lock.Close()
	}
	r.todo = append(r.todo, part)
	r.outcome.Made += part.Rows
	return nil
}

func (r *run) unlock() {
	for _, lock := range r.locks {
		_ = lock.Close()
	}
}

// write makes the parts on the list. This goroutine only sorts rows into blocks: the workers encode them, and each
// block and the end of each part have a goroutine of their own.
func (r *run) write(ctx context.Context) error {
	background, ctx := errgroup.WithContext(ctx)
	background.SetLimit(cmp.Or(r.Workers, runtime.GOMAXPROCS(0)) + len(splits))
	var writer *partWriter
	err := func() error {
		done := 0
		for scenario, err := range draw.Scenarios(ctx, r.Job, r.todo, prepareRow) {
			if err != nil {
				return err
			}
			if writer == nil {
				writer = newPartWriter(r.store, scenario.Part, r.Formats, background)
			}
			if err := writer.add(scenario); err != nil {
				return err
			}
			r.outcome.Branches += scenario.Counters[branchesCounter]
			r.outcome.Events += scenario.Counters[eventsCounter]
			if scenario.Last {
				writer.finish()
				writer = nil
			}
			if done += len(scenario.Rows); r.Progress != nil {
				r.Progress(done, r.outcome.Made)
			}
		}
		return nil
	}()
	err = cmp.Or(background.Wait(), err)
	if writer != nil {
		writer.discard()
	}
	return err
}
