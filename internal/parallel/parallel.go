// Package parallel applies a function to a stream on several cores, and keeps the stream's order.
package parallel

import (
	"iter"
	"sync"
	"sync/atomic"
)

// itemsPerWorker is large enough that workers seldom wait for each other at the end of a round.
const itemsPerWorker = 128

// Map yields f of each item in order, calling f from that many goroutines. It ends with the earliest error, whether
// of the input or of f, and starts no further call once one has failed.
func Map[T, U any](items iter.Seq2[T, error], workers int, f func(T) (U, error)) iter.Seq2[U, error] {
	return func(yield func(U, error) bool) {
		round := make([]T, 0, workers*itemsPerWorker)
		flush := func() bool {
			results, errs := apply(round, workers, f)
			round = round[:0]
			for i, result := range results {
				if !yield(result, errs[i]) || errs[i] != nil {
					return false
				}
			}
			return true
		}
		for item, err := range items {
			if err != nil {
				if flush() {
					var none U
					yield(none, err)
				}
				return
			}
			if round = append(round, item); len(round) == cap(round) && !flush() {
				return
			}
		}
		flush()
	}
}

// apply takes the items in order, so every item before a failed one has its result.
func apply[T, U any](items []T, workers int, f func(T) (U, error)) ([]U, []error) {
	results, errs := make([]U, len(items)), make([]error, len(items))
	var next atomic.Int64
	var running sync.WaitGroup
	for range workers {
		running.Go(func() {
			for i := int(next.Add(1) - 1); i < len(items); i = int(next.Add(1) - 1) {
				if results[i], errs[i] = f(items[i]); errs[i] != nil {
					next.Store(int64(len(items)))
				}
			}
		})
	}
	running.Wait()
	return results, errs
}
