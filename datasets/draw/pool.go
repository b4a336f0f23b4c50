package draw

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime"
	"sync"

	"github.com/genclass-dev/genclass-sim/rows"
)

const (
	// leadRows is how many rows each worker may run ahead of the reader. It bounds memory, and is long enough that a
	// scenario a hundred times slower than the rest leaves no worker idle.
	leadRows = 1024
	// maxBarren is how many scenarios in a row may give nothing before the recipe is taken to be at fault.
	maxBarren = 2000
)

// Scenario is one scenario's share of a part.
type Scenario[T any] struct {
	Part     Part
	Rows     []T
	Counters map[string]int64
	// Last says that the part is now full. Rows that did not fit are left out.
	Last bool
}

// Scenarios yields, in order, the scenarios that fill the given parts of a checked job. The workers call prepare on
// each row. They have all stopped by the time the loop ends.
func Scenarios[T any](ctx context.Context, job Job, parts []Part, prepare func(rows.Row) T) iter.Seq2[Scenario[T], error] {
	return func(yield func(Scenario[T], error) bool) {
		workers := cmp.Or(job.Workers, runtime.GOMAXPROCS(0))
		defer runtime.KeepAlive(headroom())
		p := &pool[T]{job: job, prepare: prepare, unopened: parts, maxWaiting: workers * leadRows}
		p.claimable.L, p.finished.L = &p.mu, &p.mu

		var running sync.WaitGroup
		defer running.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		context.AfterFunc(ctx, p.wake)
		for range workers {
			running.Go(func() { p.work(ctx) })
		}
		for _, part := range parts {
			if !p.drain(ctx, part, yield) {
				return
			}
		}
	}
}

// pool hands scenarios to workers and their results to one reader. How many scenarios a part needs is known only
// once they have run, so it starts as many as are likely to fill each part and then moves on to the next.
type pool[T any] struct {
	job        Job
	prepare    func(rows.Row) T
	maxWaiting int

	mu                  sync.Mutex
	claimable, finished sync.Cond
	open                []*openPart[T] // The reader is at the first.
	unopened            []Part
	waiting             int // The weight of the results that the reader has yet to take.
	scenarios, rows     int // All that have finished, for the mean yield.
}

type openPart[T any] struct {
	Part
	claimed, running, taken int // Scenarios.
	made                    int // Rows of the finished scenarios.
	results                 map[int]result[T]
	closed                  bool
}

type result[T any] struct {
	rows     []T
	counters map[string]int64
	err      error
}

// weight is never 0, so that empty scenarios cannot pile up either.
func (r result[T]) weight() int { return len(r.rows) + 1 }

func (p *pool[T]) work(ctx context.Context) {
	for {
		part, index := p.claim(ctx)
		if part == nil {
			return
		}
		p.put(part, index, p.simulate(ctx, p.job.scenarioSeed(part.Number, index)))
		// A worker never blocks, so without this the reader would wait for the scheduler to preempt one.
		runtime.Gosched()
	}
}

func (p *pool[T]) simulate(ctx context.Context, seed uint64) result[T] {
	scenario, err := p.job.Source.Scenario(ctx, seed)
	if err != nil {
		return result[T]{err: fmt.Errorf("scenario %d: %w", seed, err)}
	}
	prepared := make([]T, len(scenario.Rows))
	for i, row := range scenario.Rows {
		prepared[i] = p.prepare(row)
	}
	return result[T]{rows: prepared, counters: scenario.Counters}
}

// claim waits for a scenario that is worth running. It returns nil once ctx is done.
func (p *pool[T]) claim(ctx context.Context) (*openPart[T], int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for ctx.Err() == nil {
		if part := p.neediest(); part != nil {
			part.claimed++
			part.running++
			p.claimable.Signal() // There may be more, for the next idle worker.
			return part, part.claimed - 1
		}
		p.claimable.Wait()
	}
	return nil, 0
}

// neediest is the first part that the scenarios now running are unlikely to fill, or nil if workers should wait.
func (p *pool[T]) neediest() *openPart[T] {
	room := p.waiting < p.maxWaiting
	meanYield := float64(p.rows+1) / float64(p.scenarios+1)
	for i, part := range p.open {
		short := float64(part.running)*meanYield < float64(part.Rows-part.made)
		readerIsStuck := i == 0 && part.taken == part.claimed
		if short && part.claimed < p.job.stride() && (room || readerIsStuck) {
			return part
		}
	}
	if !room || len(p.unopened) == 0 {
		return nil
	}
	part := &openPart[T]{Part: p.unopened[0], results: map[int]result[T]{}}
	p.open, p.unopened = append(p.open, part), p.unopened[1:]
	return part
}

func (p *pool[T]) put(part *openPart[T], index int, r result[T]) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if part.closed {
		return
	}
	part.results[index] = r
	part.running--
	part.made += len(r.rows)
	p.waiting += r.weight()
	p.scenarios++
	p.rows += len(r.rows)
	if part == p.open[0] && index == part.taken {
		p.finished.Signal()
	}
}

// drain yields the scenarios of the first open part, and reports whether the reader wants more.
func (p *pool[T]) drain(ctx context.Context, part Part, yield func(Scenario[T], error) bool) bool {
	missing, barren := part.Rows, 0
	for index := 0; missing > 0; index++ {
		var r result[T]
		if index == p.job.stride() || barren == maxBarren {
			r.err = fmt.Errorf("the recipe yields too few rows: %d scenarios gave %d of the %d rows of part %d; "+
				"allow more triggers, features or chaos, or use smaller parts", index, part.Rows-missing, part.Rows, part.Number)
		} else {
			r = p.take(ctx)
		}
		if r.err != nil {
			yield(Scenario[T]{}, r.err)
			return false
		}
		if barren++; len(r.rows) > 0 {
			barren = 0
		}
		kept := r.rows[:min(len(r.rows), missing)]
		missing -= len(kept)
		if !yield(Scenario[T]{Part: part, Rows: kept, Counters: r.counters, Last: missing == 0}, nil) {
			return false
		}
	}
	p.closeFirst()
	return true
}

// take waits for the next scenario of the first open part.
func (p *pool[T]) take(ctx context.Context) result[T] {
	p.mu.Lock()
	defer p.mu.Unlock()
	for ctx.Err() == nil {
		if len(p.open) > 0 {
			part := p.open[0]
			if r, ok := part.results[part.taken]; ok {
				delete(part.results, part.taken)
				part.taken++
				p.waiting -= r.weight()
				p.claimable.Signal()
				return r
			}
		}
		p.finished.Wait()
	}
	return result[T]{err: context.Cause(ctx)}
}

// closeFirst drops the first open part, with any scenarios that it turned out not to need.
func (p *pool[T]) closeFirst() {
	p.mu.Lock()
	defer p.mu.Unlock()
	part := p.open[0]
	for _, r := range part.results {
		p.waiting -= r.weight()
	}
	part.closed, part.results = true, nil
	p.open = p.open[1:]
	p.claimable.Signal()
}

// wake lets the workers and the reader see that the context is done.
func (p *pool[T]) wake() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.claimable.Broadcast()
	p.finished.Broadcast()
}
