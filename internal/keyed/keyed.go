// Package keyed draws random numbers by what they are for and never by draw order, so that one more draw here
// cannot shift a draw there. It uses integers only, and gives the same results on every processor.
package keyed

import "github.com/genclass-dev/genclass-sim/runtime/value"

// Key stands for one purpose. The same key always draws the same number: derive a new one for each draw.
type Key uint64

// With is the key of the nth thing under k.
func (k Key) With(n uint64) Key { return Key(value.Mix(uint64(k), n)) }

// Named is the key of a named purpose under k.
func (k Key) Named(purpose string) Key { return k.With(value.HashString(purpose)) }

// Intn draws from 0 to n-1.
func (k Key) Intn(n int) int { return Luck{Key: k}.Intn(n) }

// Between draws from lo to hi, both included.
func (k Key) Between(lo, hi int) int { return Luck{Key: k}.Between(lo, hi) }

// Chance is true perMille times in a thousand.
func (k Key) Chance(perMille int) bool { return Luck{Key: k}.Chance(perMille) }

// LogNormal draws around median: see Luck.LogNormal.
func (k Key) LogNormal(median int64, spread int) int64 { return Luck{Key: k}.LogNormal(median, spread) }

// Exponential draws a wait: see Luck.Exponential.
func (k Key) Exponential(mean int64) int64 { return Luck{Key: k}.Exponential(mean) }

// Weighted draws an index below n, each in proportion to its weight. It is -1 if all weights are 0.
func (k Key) Weighted(n int, weight func(i int) int) int {
	total := 0
	for i := range n {
		total += weight(i)
	}
	rest := k.Intn(total)
	for i := range n {
		if rest -= weight(i); rest < 0 {
			return i
		}
	}
	return -1
}

// Pick draws one of items.
func Pick[T any](k Key, items []T) T { return items[k.Intn(len(items))] }

// Shuffled is a copy of items in a drawn order.
func Shuffled[T any](k Key, items []T) []T {
	out := make([]T, len(items))
	for i, item := range items {
		j := k.With(uint64(i)).Intn(i + 1)
		out[i], out[j] = out[j], item
	}
	return out
}
