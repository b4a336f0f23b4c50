// Package portable computes what the math package computes differently on different processors. Each product is
// converted to float64 before it is added, which forbids the compiler to fuse the two.
package portable

import "math"

// Exp is e to the x, within 1e-14 of the true value relatively.
func Exp(x float64) float64 {
	if x < -700 {
		return 0
	}
	if x > 709 {
		return math.Inf(1)
	}
	k := math.Floor(float64(x*math.Log2E) + 0.5)
	r := x - float64(k*ln2High) - float64(k*ln2Low)
	sum := 1.0
	for n := 13.0; n >= 1; n-- {
		sum = 1 + float64(sum*r)/n
	}
	return math.Ldexp(sum, int(k))
}

// Log is the natural logarithm of a positive x.
func Log(x float64) float64 {
	fraction, exponent := math.Frexp(x)
	if fraction < math.Sqrt2/2 {
		fraction, exponent = fraction*2, exponent-1
	}
	s := (fraction - 1) / (fraction + 1)
	square, sum := float64(s*s), 0.0
	for n := 21.0; n >= 1; n -= 2 {
		sum = 1/n + float64(sum*square)
	}
	return float64(2*s*sum) + float64(float64(exponent)*math.Ln2)
}

// Round rounds x to a number of decimals, halves up.
func Round(x float64, decimals int) float64 {
	scale := math.Pow10(decimals)
	return math.Floor(float64(x*scale)+0.5) / scale
}

// ln 2 in two parts, the first with enough trailing zeros that its product with a whole number is exact.
const (
	ln2High = 0x1.62e42feep-1
	ln2Low  = math.Ln2 - ln2High
)
