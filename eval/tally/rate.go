package tally

import "gonum.org/v1/gonum/stat/distuv"

// Rate counts a rare event. Resampling cannot bound such a rate, since it never draws an event that was not seen. The
// bounds are Fay and Feuer's gamma bounds for a sum of weighted Poisson counts, in which each scenario's events are one
// count.
type Rate struct {
	Events float64 `json:"events"`
	Rows   float64 `json:"rows"`
	// EventsSquared and RowsSquared sum the square of each scenario's count.
	EventsSquared float64 `json:"events_squared"`
	RowsSquared   float64 `json:"rows_squared"`

	scenario     int
	events, rows float64 // Of that scenario, so far.
}

// Add counts a row. The rows of one scenario must be added together.
func (r *Rate) Add(scenario int, event bool, weight float64) {
	if scenario != r.scenario {
		r.scenario, r.events, r.rows = scenario, 0, 0
	}
	r.Rows += weight
	r.RowsSquared += float64(weight * (2*r.rows + weight))
	r.rows += weight
	if event {
		r.Events += weight
		r.EventsSquared += float64(weight * (2*r.events + weight))
		r.events += weight
	}
}

// Value is events over rows.
func (r Rate) Value() Figure { return Divide(r.Events, r.Rows) }

// Upper is the one-sided 95% upper bound. It supposes one more scenario, of the size that a random row's scenario has,
// in which every row is an event. With no events it is about 3 over the number of scenarios, and never 0.
func (r Rate) Upper() Figure {
	if r.Rows == 0 {
		return Unknown()
	}
	size := r.RowsSquared / r.Rows
	return min(r.quantile(r.Events+size, r.EventsSquared+size*size, 0.95), 1)
}

// Lower is the one-sided 95% lower bound.
func (r Rate) Lower() Figure {
	if r.Events == 0 {
		return r.Value()
	}
	return r.quantile(r.Events, r.EventsSquared, 0.05)
}

// Shortfall is how many times as many rows it takes to certify the limit, even without any event. It is at most
// 1 if these are enough.
func (r Rate) Shortfall(limit float64) Figure {
	if r.Rows == 0 {
		return Unknown()
	}
	size := r.RowsSquared / r.Rows
	return r.quantile(size, size*size, 0.95) / Figure(limit)
}

func (r Rate) quantile(mean, variance, p float64) Figure {
	return Figure(distuv.Gamma{Alpha: mean * mean / variance, Beta: mean / variance}.Quantile(p) / r.Rows)
}

// Outnumbers reports whether a exceeds b beyond chance, where each counts pairs that differ one way. It is the exact sign
// test, two-sided at 95%: a resampled interval would take four against none for proof.
func Outnumbers(a, b int) bool {
	return a > b && distuv.Binomial{N: float64(a + b), P: 0.5}.CDF(float64(b)) <= 0.025
}
