//go:build !amd64

package baseline

// addScaled adds a·x to v. The conversion forbids a fused multiply-add, whose result differs.
func (v *vector) addScaled(a float32, x *vector) {
	for i := range v {
		v[i] += float32(a * x[i])
	}
}
