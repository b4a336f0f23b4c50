package keyed

import (
	"slices"
	"testing"
)

func sample(draw func(Key) int64) []int64 {
	draws := make([]int64, 20000)
	for i := range draws {
		draws[i] = draw(Key(7).With(uint64(i)))
	}
	slices.Sort(draws)
	return draws
}

func mean(draws []int64) (sum int64) {
	for _, d := range draws {
		sum += d
	}
	return sum / int64(len(draws))
}

func TestDistributions(t *testing.T) {
	normal := sample(func(k Key) int64 { return k.LogNormal(1000, 100) })
	for name, c := range map[string]struct{ got, want int64 }{
		"log-normal median":        {normal[10000], 1000},
		"log-normal plus one sd":   {normal[16827], 2000},
		"log-normal less one sd":   {normal[3173], 500},
		"exponential mean":         {mean(sample(func(k Key) int64 { return k.Exponential(1000) })), 1000},
		"uniform mean":             {mean(sample(func(k Key) int64 { return int64(k.Between(500, 1500)) })), 1000},
		"weighted mean":            {mean(sample(func(k Key) int64 { return 1000 * int64(k.Weighted(3, func(i int) int { return i })) })), 1667},
		"first place of a shuffle": {mean(sample(func(k Key) int64 { return Shuffled(k, []int64{0, 1000, 2000})[0] })), 1000},
	} {
		if c.got < c.want*95/100 || c.got > c.want*105/100 {
			t.Errorf("%s = %d, want about %d", name, c.got, c.want)
		}
	}
}
