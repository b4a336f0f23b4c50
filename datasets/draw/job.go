// Package draw decides which scenarios make up a dataset and runs them side by side. It yields their rows in one
// order whatever the number of workers. It touches no file and knows no file format.
package draw

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/genclass-dev/genclass-sim/rows"
)

// A scenario's seed has 53 bits, so that JavaScript reads it exactly: the dataset's seed, then the scenario's number.
const (
	seedBits     = 26
	scenarioBits = 27
	// minStride gives small parts room for recipes that yield less than a row per scenario.
	minStride = 1 << 14
)

// MaxSeed is the largest seed of a dataset.
const MaxSeed = 1<<seedBits - 1

// DefaultPartRows is the usual size of a part.
const DefaultPartRows = 25_000

// Source simulates scenarios. Scenario is a pure function of the seed and is safe for concurrent use.
type Source interface {
	Scenario(ctx context.Context, seed uint64) (rows.Scenario, error)
}

// Layout says which rows of a Source a dataset holds: part after part, each the first rows of its own scenarios.
type Layout struct {
	Seed     int `json:"seed"`
	Rows     int `json:"rows"`
	PartRows int `json:"part_rows"`
}

// Part is the unit of storage, resumption and distribution. Only the last one may be short.
type Part struct{ Number, Rows int }

// Shard selects the parts whose number is Index modulo Count. The zero Shard selects all.
type Shard struct{ Index, Count int }

// Job is some of a dataset's parts and the means to make them.
type Job struct {
	Source Source
	Layout
	Shard Shard
	// Workers is how many scenarios run at once, or 0 for one per core. It never changes the rows.
	Workers int
}

// maxWorkers is far beyond any machine, and keeps a slip of the finger from exhausting memory.
const maxWorkers = 4096

// Check reports the first setting that is out of range.
func (j Job) Check() error {
	switch shard := j.Shard; {
	case j.Workers < 0 || j.Workers > maxWorkers:
		return fmt.Errorf("%d workers: use 1 to %d, or 0 for one per core", j.Workers, maxWorkers)
	case shard != Shard{} && (shard.Index < 0 || shard.Index >= shard.Count):
		return fmt.Errorf("there is no shard %d/%d: in I/N, N is at least 1 and I runs from 0 to N-1", shard.Index, shard.Count)
	}
	return j.Layout.Check()
}

// Check reports the first setting that is out of range.
func (l Layout) Check() error {
	switch {
	case l.Seed < 0 || l.Seed > MaxSeed:
		return fmt.Errorf("seed %d is out of range: use 0 to %d", l.Seed, MaxSeed)
	case l.PartRows < 1 || l.PartRows > 1<<scenarioBits:
		return fmt.Errorf("a part cannot hold %d rows: use 1 to %d", l.PartRows, 1<<scenarioBits)
	case l.Rows < 1:
		return errors.New("the number of rows must be at least 1")
	case l.Rows > l.MaxRows():
		return fmt.Errorf("one seed gives at most %d rows in parts of %d: ask for fewer, and make the rest with another seed",
			l.MaxRows(), l.PartRows)
	}
	return nil
}

// MaxRows is the most rows that one seed can give in parts of this size.
func (l Layout) MaxRows() int { return 1 << scenarioBits / l.stride() * l.PartRows }

// Parts lists the parts of a shard in order.
func (l Layout) Parts(shard Shard) []Part {
	var parts []Part
	for number := 0; number*l.PartRows < l.Rows; number++ {
		if shard.Count == 0 || number%shard.Count == shard.Index {
			parts = append(parts, Part{number, min(l.PartRows, l.Rows-number*l.PartRows)})
		}
	}
	return parts
}

// stride is how many scenarios are set aside for each part.
func (l Layout) stride() int { return max(l.PartRows, minStride) }

func (l Layout) scenarioSeed(part, index int) uint64 {
	return uint64(l.Seed)<<scenarioBits | uint64(part*l.stride()+index)
}

// Each yields the job's rows in order, each as prepare returned it. The workers call prepare, so it is the place
// for costly work such as encoding. After an error, Each yields nothing more.
func Each[T any](ctx context.Context, job Job, prepare func(rows.Row) T) iter.Seq2[T, error] {
	return func(yield func(T, error) bool) {
		var none T
		if err := job.Check(); err != nil {
			yield(none, err)
			return
		}
		for scenario, err := range Scenarios(ctx, job, job.Parts(job.Shard), prepare) {
			if err != nil {
				yield(none, err)
				return
			}
			for _, row := range scenario.Rows {
				if !yield(row, nil) {
					return
				}
			}
		}
	}
}

// PartOf is the number of the part that a scenario's seed belongs to. It reports false for a seed of another dataset.
func (l Layout) PartOf(scenarioSeed uint64) (number int, ok bool) {
	return int(scenarioSeed&(1<<scenarioBits-1)) / l.stride(), scenarioSeed>>scenarioBits == uint64(l.Seed)
}
