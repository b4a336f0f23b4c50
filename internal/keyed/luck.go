package keyed

import "math/bits"

// Luck is a key in one of a series of futures. Within a future its draws are as independent as a Key's. From one
// future to the next each draw steps evenly through its range, so that sixteen futures seldom miss a one-in-ten fault,
// and their mean is much nearer the truth than that of sixteen unrelated ones.
type Luck struct {
	Key    Key
	Future uint64
}

// With is the luck of the nth thing under l.
func (l Luck) With(n uint64) Luck { return Luck{l.Key.With(n), l.Future} }

// strides are fractions of 2^64 whose multiples spread evenly from the first few on: the golden ratio and simple
// terms in √2 and √3. Each draw has its own, so that two draws do not move in step.
var strides = [8]uint64{
	0x9e3779b97f4a7c15, 0x61c8864680b583eb, 0x6a09e667f3bcc909, 0x95f619980c4336f7,
	0xb504f333f9de6485, 0x4afb0ccc06219b7b, 0xbb67ae8584caa73b, 0x4498517a7b3558c5,
}

func (l Luck) uniform() uint64 {
	first := uint64(l.Key.With(0))
	return first + l.Future*strides[first%8]
}

// Intn draws from 0 to n-1.
func (l Luck) Intn(n int) int {
	high, _ := bits.Mul64(l.uniform(), uint64(n))
	return int(high)
}

// Between draws from lo to hi, both included.
func (l Luck) Between(lo, hi int) int { return lo + l.Intn(hi-lo+1) }

// Chance is true perMille times in a thousand.
func (l Luck) Chance(perMille int) bool { return perMille > 0 && l.Intn(1000) < perMille }

// quantiles are those of the standard normal distribution from its median up, in thousandths. The last cuts its tail.
var quantiles = [65]int64{
	0, 20, 39, 59, 78, 98, 118, 138, 157, 177, 197, 217, 237,
	257, 278, 298, 319, 339, 360, 381, 402, 424, 445, 467, 489, 511,
	533, 556, 579, 602, 626, 650, 674, 699, 725, 750, 776, 803, 831,
	858, 887, 917, 947, 978, 1010, 1043, 1078, 1113, 1150, 1189, 1230, 1273,
	1318, 1366, 1418, 1473, 1534, 1601, 1676, 1762, 1863, 1987, 2154, 2418, 3100,
}

// LogNormal draws around median. One standard deviation multiplies it by 2^(spread/100).
func (l Luck) LogNormal(median int64, spread int) int64 {
	u := int64(l.uniform()>>49) - 1<<14
	distance := max(u, -u-1)
	low, high := quantiles[distance>>8], quantiles[distance>>8+1]
	doublings := (low<<8 + (high-low)*(distance&255)) * int64(spread) / (1000 * 100)
	if u < 0 {
		doublings = -doublings
	}
	// Between two powers of two, a straight line stands in for the curve.
	scaled := median * (256 + doublings&255)
	if whole := doublings >> 8; whole < 8 {
		return scaled >> (8 - whole)
	}
	return scaled
}

// Exponential draws the wait for something that happens once in mean, on average, and has no memory.
func (l Luck) Exponential(mean int64) int64 {
	h := l.uniform() | 1
	zeros := bits.LeadingZeros64(h)
	// -log2 of a uniform draw in 1,024ths, again along straight lines, which make its mean 1.5.
	halvings := int64(zeros+1)*1024 - int64(h<<(zeros+1)>>54)
	return mean * halvings / 1536
}
