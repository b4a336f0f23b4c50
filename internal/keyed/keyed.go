// Package keyed draws random numbers by what they are for and never by draw order, so that one more draw here
// cannot shift a draw there. It uses integers only, and gives the same results on every processor.
package keyed

import (
	"math/bits"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Key stands for one purpose. The same key always draws the same number: derive a new one for each draw.
type Key uint64

// With is the key of the nth thing under k.
func (k Key) With(n uint64) Key { return Key(value.Mix(uint64(k), n)) }

// Named is the key of a named purpose under k.
func (k Key) Named(purpose string) Key { return k.With(value.HashString(purpose)) }

// Intn draws from 0 to n-1.
func (k Key) Intn(n int) int {
	high, _ := bits.Mul64(uint64(k.With(0)), uint64(n))
	return int(high)
}

// Between draws from lo to hi, both included.
func (k Key) Between(lo, hi int) int { return lo + k.Intn(hi-lo+1) }

// Chance is true perMille times in a thousand.
func (k Key) Chance(perMille int) bool { return perMille > 0 && k.Intn(1000) < perMille }

// LogNormal draws around median. One standard deviation multiplies it by 2^(spread/100).
func (k Key) LogNormal(median int64, spread int) int64 {
	h := uint64(k.With(0))
	// The sum of four uniform draws is near enough to normal: its mean is 131,070 and its deviation 37,837.
	z := int64(h&0xffff+h>>16&0xffff+h>>32&0xffff+h>>48) - 131070
	doublings := z * int64(spread) * 256 / (37837 * 100)
	// Between two powers of two, a straight line stands in for the curve.
	scaled := median * (256 + doublings&255)
	if whole := doublings >> 8; whole < 8 {
		return scaled >> (8 - whole)
	}
	return scaled
}

// Exponential draws the wait for something that happens once in mean, on average, and has no memory.
func (k Key) Exponential(mean int64) int64 {
	h := uint64(k.With(0)) | 1
	zeros := bits.LeadingZeros64(h)
	// -log2 of a uniform draw in 1,024ths, again along straight lines, which make its mean 1.5.
	halvings := int64(zeros+1)*1024 - int64(h<<(zeros+1)>>54)
	return mean * halvings / 1536
}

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
