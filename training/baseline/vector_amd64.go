package baseline

import "gonum.org/v1/gonum/blas/gonum"

// addScaled adds a·x to v. On this architecture gonum multiplies and then adds, four lanes at a time, which gives the
// same bits as the plain loop.
func (v *vector) addScaled(a float32, x *vector) {
	gonum.Implementation{}.Saxpy(width, a, x[:], 1, v[:], 1)
}
