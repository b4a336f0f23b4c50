// Package learn keeps what is usual for an operation: its latency, outcomes, rate and the shape of its writes. All of
// it is whole numbers in bounded memory.
package learn

import "slices"

// Millis is a time or a duration on the host's monotonic clock.
type Millis int64

const (
	// usableAfter is small because a session may see an endpoint only a few times.
	usableAfter   = 5
	latencyWindow = 32
)

// Latency summarises the most recent durations.
type Latency struct {
	Samples        int
	recent, sorted [latencyWindow]int32
}

// Add records a duration.
func (l *Latency) Add(d Millis) {
	sample := int32(min(max(d, 0), 1<<30))
	sorted, slot := l.sorted[:l.size()], l.Samples%latencyWindow
	if l.Samples >= latencyWindow {
		oldest, _ := slices.BinarySearch(sorted, l.recent[slot])
		sorted = slices.Delete(sorted, oldest, oldest+1)
	}
	at, _ := slices.BinarySearch(sorted, sample)
	_ = slices.Insert(sorted, at, sample) // In place: the array has room.
	l.recent[slot] = sample
	l.Samples++
}

func (l *Latency) size() int { return min(l.Samples, latencyWindow) }

// Usable reports whether there are enough samples to compare against.
func (l *Latency) Usable() bool { return l.Samples >= usableAfter }

// Median is the middle duration, and 0 without samples.
func (l *Latency) Median() Millis { return l.percentile(50) }

// P95 is the duration that 95% of the samples do not exceed.
func (l *Latency) P95() Millis { return l.percentile(95) }

func (l *Latency) percentile(p int) Millis { return Millis(l.sorted[max((l.size()*p+99)/100-1, 0)]) }

// StallAfter is how long a request may take before it is far past its usual latency.
func (l *Latency) StallAfter() Millis {
	if !l.Usable() {
		return max(3000, 3*l.Median())
	}
	return max(3*l.Median(), 2*l.P95(), 600)
}
