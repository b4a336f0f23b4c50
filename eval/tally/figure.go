// Package tally estimates rates and means from rows that come in scenarios. Rows of one scenario are not independent,
// so every bound and interval here takes the scenario as its unit. It knows nothing of what is being counted.
package tally

import (
	"encoding/json"
	"math"
)

// Figure is a measured value. It is NaN where there was nothing to measure, which JSON writes as null.
type Figure float64

// Divide is a over b, and unknown if b is zero.
func Divide(a, b float64) Figure {
	if b == 0 {
		return Unknown()
	}
	return Figure(a / b)
}

// Unknown is the figure for an empty denominator. Every comparison with it is false.
func Unknown() Figure { return Figure(math.NaN()) }

// Known reports whether there was anything to measure.
func (f Figure) Known() bool { return !math.IsNaN(float64(f)) }

// MarshalJSON writes an unknown figure as null.
func (f Figure) MarshalJSON() ([]byte, error) {
	if !f.Known() {
		return []byte("null"), nil
	}
	return json.Marshal(float64(f))
}

// UnmarshalJSON reads null as unknown.
func (f *Figure) UnmarshalJSON(data []byte) error {
	*f = Unknown()
	return json.Unmarshal(data, (*float64)(f))
}
