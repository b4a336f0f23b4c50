package tally

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
)

const (
	// blocks is the number of groups that scenarios are dealt into. Groups of whole scenarios are as independent as the
	// scenarios, and resampling them takes the same time for any number of rows.
	blocks    = 256
	resamples = 1000
)

// Sums is a total, kept apart for each block of scenarios so that it can be resampled.
type Sums [blocks]float64

// Add adds x for a scenario. Scenarios are numbered from 0.
func (s *Sums) Add(scenario int, x float64) { s[scenario%blocks] += x }

// Total is the sum over all scenarios.
func (s *Sums) Total() float64 { return floats.Sum(s[:]) }

// Occupied is the number of blocks whose sum is not zero. At least as many scenarios added to them.
func (s *Sums) Occupied() int {
	return floats.Count(func(x float64) bool { return x != 0 }, s[:])
}

// MarshalText writes the blocks as one string, so that they take one line of an indented file.
func (s Sums) MarshalText() ([]byte, error) {
	var text []byte
	for _, x := range s {
		text = append(strconv.AppendFloat(text, x, 'g', -1, 64), ' ')
	}
	return text[:len(text)-1], nil
}

// UnmarshalText reads what MarshalText writes.
func (s *Sums) UnmarshalText(text []byte) (err error) {
	fields := strings.Fields(string(text))
	if len(fields) != blocks {
		return fmt.Errorf("a list of sums has %d numbers, not %d", len(fields), blocks)
	}
	for i, field := range fields {
		if s[i], err = strconv.ParseFloat(field, 64); err != nil {
			return err
		}
	}
	return nil
}

// Sample says how many times each block was drawn.
type Sample [blocks]float64

// Total is the sum over the sample.
func (w *Sample) Total(s *Sums) float64 { return floats.Dot(w[:], s[:]) }

// Statistic is a figure that can be worked out for any sample.
type Statistic func(*Sample) Figure

// Ratio is the statistic that divides one total by another.
func Ratio(numerator, denominator *Sums) Statistic {
	return func(w *Sample) Figure { return Divide(w.Total(numerator), w.Total(denominator)) }
}

// Minus is the difference of two statistics. Both meet the same samples, so its interval is a paired one.
func (s Statistic) Minus(other Statistic) Statistic {
	return func(w *Sample) Figure { return s(w) - other(w) }
}

// Value is the statistic of the rows as they are.
func (s Statistic) Value() Figure {
	var all Sample
	floats.AddConst(1, all[:])
	return s(&all)
}

// Interval is a 95% interval: the lower end, then the upper.
type Interval [2]Figure

// Resampler draws scenarios with replacement. Its draws are fixed, so the same counts give the same intervals.
type Resampler struct{ samples []Sample }

// NewResampler prepares the draws for this many scenarios.
func NewResampler(scenarios int) *Resampler {
	used := uint64(max(min(scenarios, blocks), 0))
	random := rand.NewPCG(1, 1)
	r := &Resampler{make([]Sample, resamples)}
	for i := range r.samples {
		for range used {
			r.samples[i][random.Uint64()%used]++
		}
	}
	return r
}

// Interval is the percentile bootstrap interval of s. It is unknown if over 5% of the samples have no value.
func (r *Resampler) Interval(s Statistic) Interval {
	values := make([]float64, 0, resamples)
	for i := range r.samples {
		if value := s(&r.samples[i]); value.Known() {
			values = append(values, float64(value))
		}
	}
	if len(values) < resamples*95/100 {
		return Interval{Unknown(), Unknown()}
	}
	slices.Sort(values)
	return Interval{Figure(stat.Quantile(0.025, stat.Empirical, values, nil)), Figure(stat.Quantile(0.975, stat.Empirical, values, nil))}
}
