package draw_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/datasets/draw"
	"github.com/genclass-dev/genclass-sim/datasets/draw/drawtest"
	"github.com/genclass-dev/genclass-sim/rows"
)

// counted is a source whose scenarios have only ids, as many as the function says.
type counted func(seed uint64) int

func (c counted) Scenario(_ context.Context, seed uint64) (rows.Scenario, error) {
	made := make([]rows.Row, c(seed))
	for i := range made {
		made[i].ID = fmt.Sprint(seed, "-", i)
	}
	return rows.Scenario{Rows: made}, nil
}

func ids(ctx context.Context, job draw.Job) (all []string, err error) {
	for id, err := range draw.Each(ctx, job, func(r rows.Row) string { return r.ID }) {
		if err != nil {
			return all, err
		}
		all = append(all, id)
	}
	return all, nil
}

func TestPartsAreTheFirstRowsOfTheirScenarios(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		yields := append(rapid.SliceOfN(rapid.IntRange(0, 40), 0, 9).Draw(t, "yields"), 1)
		source := counted(func(seed uint64) int { return yields[seed%uint64(len(yields))] })
		job := draw.Job{Source: source, Workers: rapid.IntRange(1, 64).Draw(t, "workers"), Layout: draw.Layout{
			Seed:     rapid.IntRange(0, draw.MaxSeed).Draw(t, "seed"),
			Rows:     rapid.IntRange(1, 600).Draw(t, "rows"),
			PartRows: rapid.IntRange(1, 200).Draw(t, "part rows"),
		}}
		job.Shard.Count = rapid.IntRange(1, 4).Draw(t, "shards")
		job.Shard.Index = rapid.IntRange(0, job.Shard.Count-1).Draw(t, "shard")

		var want []string
		for part := job.Shard.Index; part*job.PartRows < job.Rows; part += job.Shard.Count {
			end := len(want) + min(job.PartRows, job.Rows-part*job.PartRows)
			for seed := uint64(job.Seed<<27 + part<<14); len(want) < end; seed++ {
				for i := range source(seed) {
					want = append(want, fmt.Sprint(seed, "-", i))
				}
			}
			want = want[:end]
		}
		if got, err := ids(t.Context(), job); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v; want %v", got, err, want)
		}
	})
}

func TestTheLastSeedFitsIn53Bits(t *testing.T) {
	layout := draw.Layout{Seed: draw.MaxSeed, PartRows: 1 << 14}
	layout.Rows = layout.MaxRows()
	parts := len(layout.Parts(draw.Shard{}))
	got, err := ids(t.Context(), draw.Job{Source: counted(func(uint64) int { return 1 }), Layout: layout,
		Shard: draw.Shard{Index: parts - 1, Count: parts}})
	if want := fmt.Sprint(1<<53-1, "-0"); err != nil || got[len(got)-1] != want {
		t.Errorf("the last row is %v, %v; want %s", got[len(got)-1:], err, want)
	}
	if layout.Rows++; layout.Check() == nil {
		t.Error("a row beyond the last seed was accepted")
	}
}

func TestOneSlowScenarioStallsNobodyAndMemoryIsBounded(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var started atomic.Int64
		release := make(chan struct{})
		job := draw.Job{Workers: 2, Layout: draw.Layout{Rows: 20_000, PartRows: 300}, Source: counted(func(seed uint64) int {
			if started.Add(1); seed == 0 {
				<-release
			}
			return 8
		})}
		go func() {
			if got, err := ids(t.Context(), job); err != nil || len(got) != job.Rows {
				t.Errorf("got %d rows, %v", len(got), err)
			}
		}()
		synctest.Wait()
		if n := started.Load(); n < 200 || n > 300 {
			t.Errorf("%d scenarios ran behind a stuck one, want some 230", n)
		}
		close(release)
		synctest.Wait()
	})
}

func TestASmallJobRunsLittleMoreThanItNeeds(t *testing.T) {
	var started atomic.Int64
	job := draw.Job{Workers: 2, Layout: draw.Layout{Rows: 96, PartRows: draw.DefaultPartRows},
		Source: counted(func(uint64) int { started.Add(1); return 8 })}
	if _, err := ids(t.Context(), job); err != nil || started.Load() > 14 {
		t.Errorf("%d scenarios ran for 12 scenarios' rows, %v", started.Load(), err)
	}
}

func TestStopping(t *testing.T) {
	layout := draw.Layout{Rows: 10_000, PartRows: 5000}
	// synctest fails each case if a worker outlives the loop.
	for name, test := range map[string]func(*testing.T){
		"break": func(t *testing.T) {
			for range draw.Each(t.Context(), draw.Job{Source: drawtest.Source{}, Layout: layout}, func(rows.Row) int { return 0 }) {
				break
			}
		},
		"cancel": func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			source := drawtest.Source{Before: func(ctx context.Context, _ uint64) error { cancel(); <-ctx.Done(); return nil }}
			if _, err := ids(ctx, draw.Job{Source: source, Layout: layout}); !errors.Is(err, context.Canceled) {
				t.Errorf("got %v", err)
			}
		},
		"the first error in order": func(t *testing.T) {
			source := drawtest.Source{Before: func(_ context.Context, seed uint64) error {
				if seed >= 5 {
					return errors.New("broken")
				}
				return nil
			}}
			if _, err := ids(t.Context(), draw.Job{Source: source, Layout: layout, Workers: 16}); err == nil || err.Error() != "scenario 5: broken" {
				t.Errorf("got %v", err)
			}
		},
		"no rows": func(t *testing.T) { wantTooFew(t, layout, func(uint64) int { return 0 }) },
		"too few rows": func(t *testing.T) {
			wantTooFew(t, layout, func(seed uint64) int { return int(seed % 10 / 9) })
		},
	} {
		t.Run(name, func(t *testing.T) { synctest.Test(t, test) })
	}
}

func wantTooFew(t *testing.T, layout draw.Layout, source counted) {
	if _, err := ids(t.Context(), draw.Job{Source: source, Layout: layout}); err == nil || !strings.Contains(err.Error(), "too few rows") {
		t.Errorf("got %v", err)
	}
}

func TestDigestIsASumOfHashes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var got, read draw.Digest
		sum := new(big.Int)
		for _, line := range rapid.SliceOf(rapid.SliceOf(rapid.Byte())).Draw(t, "lines") {
			one := draw.DigestOf(line)
			got.Add(one)
			sum.Add(sum, new(big.Int).SetBytes(one[:]))
		}
		want := fmt.Sprintf("%064x", sum.Mod(sum, new(big.Int).Lsh(big.NewInt(1), 256)))
		if err := read.UnmarshalText([]byte(want)); err != nil || got.String() != want || read != got {
			t.Fatalf("got %s, read %s, %v; want %s", got, read, err, want)
		}
	})
}
