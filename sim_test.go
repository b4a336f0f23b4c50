package sim_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	sim "github.com/genclass-dev/genclass-sim"
	"github.com/genclass-dev/genclass-sim/rows"
)

func collect(ctx context.Context, o sim.Options) (all []rows.Row, err error) {
	for row, err := range sim.Rows(ctx, o) {
		if err != nil {
			return all, err
		}
		all = append(all, row)
	}
	return all, nil
}

func ids(t *testing.T, o sim.Options, keep func(index int, row rows.Row) bool) (kept []string) {
	t.Helper()
	all, err := collect(t.Context(), o)
	if err != nil || len(all) != o.Rows {
		t.Fatalf("%+v gave %d rows, %v", o, len(all), err)
	}
	for i, row := range all {
		if keep(i, row) {
			kept = append(kept, row.ID)
		}
	}
	return kept
}

func TestARankGetsItsOwnPartsOfOneSplit(t *testing.T) {
	const partRows = 20
	want := ids(t, sim.Options{Rows: 12 * partRows, PartRows: partRows}, func(i int, row rows.Row) bool {
		return i/partRows%3 == 1 && row.Split == rows.Train
	})
	got := ids(t, sim.Options{Rows: len(want), PartRows: partRows, Split: "TRAIN", Rank: 1, WorldSize: 3},
		func(int, rows.Row) bool { return true })
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestCancellingEndsAnEndlessStream(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last error
	for _, last = range sim.Rows(ctx, sim.Options{}) {
		cancel()
	}
	if !errors.Is(last, context.Canceled) {
		t.Errorf("the stream ended with %v", last)
	}
}

func TestBadOptions(t *testing.T) {
	for fragment, o := range map[string]sim.Options{
		"at least 1":   {Rows: -1},
		"out of range": {Seed: 1 << 26},
		"2/2":          {Rank: 2, WorldSize: 2},
		"1/1":          {Rank: 1},
		"holdout":      {Split: "holdout"},
		"-5 rows":      {PartRows: -5},
	} {
		if _, err := collect(t.Context(), o); err == nil || !strings.Contains(err.Error(), fragment) {
			t.Errorf("%+v gave %v, want an error with %q", o, err, fragment)
		}
	}
}
