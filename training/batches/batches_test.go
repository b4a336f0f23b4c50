package batches_test

import (
	"context"
	"errors"
	"iter"
	"slices"
	"testing"

	"github.com/apache/arrow/go/v17/arrow/array"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/draw/drawtest"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/training/batches"
)

func madeUpRows(ctx context.Context) iter.Seq2[rows.Row, error] {
	job := draw.Job{Source: drawtest.Source{}, Layout: draw.Layout{Rows: 150, PartRows: 100}}
	return draw.Each(ctx, job, func(r rows.Row) rows.Row { return r })
}

func TestShuffledGivesEveryRowOnceInAnOrderFixedByTheSeed(t *testing.T) {
	shuffled := func(buffer int, seed uint64) (ids []string) {
		var sizes []int64
		for record, err := range batches.Shuffled(madeUpRows(t.Context()), batches.Options{Size: 64, Buffer: buffer, Seed: seed}) {
			if err != nil {
				t.Fatal(err)
			}
			sizes = append(sizes, record.NumRows())
			for i := range int(record.NumRows()) {
				ids = append(ids, record.Column(0).(*array.String).Value(i))
			}
		}
		if !slices.Equal(sizes, []int64{64, 64, 22}) {
			t.Errorf("the batches hold %v rows", sizes)
		}
		return ids
	}
	var inOrder []string
	for row := range madeUpRows(t.Context()) {
		inOrder = append(inOrder, row.ID)
	}
	got := shuffled(40, 1)
	switch {
	case !slices.Equal(shuffled(1, 1), inOrder):
		t.Error("a buffer of 1 changed the order")
	case slices.Equal(got, inOrder) || slices.Equal(got, shuffled(40, 2)) || !slices.Equal(got, shuffled(40, 1)):
		t.Error("the order is not the seed's own")
	case !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(inOrder))):
		t.Error("rows were lost or repeated")
	}
}

func TestShuffledPassesErrorsOn(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var errs []error
	for _, err := range batches.Shuffled(madeUpRows(ctx), batches.Options{}) {
		errs = append(errs, err)
	}
	if len(errs) != 1 || !errors.Is(errs[0], context.Canceled) {
		t.Errorf("got %v", errs)
	}
}
