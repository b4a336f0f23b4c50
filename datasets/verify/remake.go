package verify

import (
	"bytes"
	"context"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/rows"
)

// remake simulates the sample again and compares the bytes.
func (s *scan) remake(ctx context.Context) (Check, error) {
	const name = "re-simulation"
	switch {
	case s.Remake == nil:
		return skipped(name, s.WhyNoRemake), nil
	case s.Sample == 0:
		return skipped(name, "the sample is empty"), nil
	}
	entries := s.any.Items()
	type fault struct{ rule, cause string }
	results, err := simulate(ctx, entries, s.Progress, func(ctx context.Context, e *datasets.Entry) (fault, error) {
		remade, err := s.Remake(ctx, e.Row)
		if err != nil {
			return fault{"the simulator cannot make a row again", ": " + err.Error()}, context.Cause(ctx)
		}
		if part := firstDifference(&e.Row, &remade); part != "" {
			return fault{rule: "a row differs from its re-simulation in " + part}, nil
		}
		return fault{}, nil
	})
	var found faults
	for i, result := range results {
		if result.rule != "" {
			found.add(result.rule, placeOf(entries[i])+result.cause)
		}
	}
	return found.check(name, counted(len(entries), "row")+" replayed from time zero"), err
}

// firstDifference names the first part in which two rows differ, and is empty if they are the same.
func firstDifference(a, b *rows.Row) string {
	aJSON, aParts := rows.AppendJSONParts(nil, a)
	bJSON, bParts := rows.AppendJSONParts(nil, b)
	switch {
	case !bytes.Equal(aParts.State, bParts.State):
		return "its state"
	case !bytes.Equal(aParts.Questions, bParts.Questions):
		return "its questions"
	case !bytes.Equal(aParts.Labels, bParts.Labels):
		return "its labels"
	case !bytes.Equal(aParts.Meta, bParts.Meta):
		return "its meta"
	case !bytes.Equal(aJSON, bJSON):
		return "its id, split or family"
	}
	return ""
}

// simulate calls run for each entry, on every core, and returns the results in order.
func simulate[T any](
	ctx context.Context, entries []*datasets.Entry, progress func(done, total int),
	run func(context.Context, *datasets.Entry) (T, error),
) ([]T, error) {
	var (
		mu   sync.Mutex
		done int
	)
	results := make([]T, len(entries))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, e := range entries {
		group.Go(func() (err error) {
			if ctx.Err() != nil {
				return context.Cause(ctx)
			}
			results[i], err = run(ctx, e)
			mu.Lock()
			defer mu.Unlock()
			done++
			progress(done, len(entries))
			return err
		})
	}
	return results, group.Wait()
}
