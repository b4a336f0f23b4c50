// Package jsonio reads and writes JSON whose key order matters, without reflection. Reading is a thin layer over jx
// that adds errors naming the key; writing appends to a byte slice.
package jsonio

import (
	"math"
	"strconv"
)

// Next appends the comma that separates an element from the one before, unless dst has just opened a container.
func Next(dst []byte) []byte {
	if last := dst[len(dst)-1]; last != '{' && last != '[' {
		return append(dst, ',')
	}
	return dst
}

// AppendKey starts a member of the object that is open in dst.
func AppendKey[S ~string](dst []byte, key S) []byte {
	return append(AppendString(Next(dst), key), ':')
}

// AppendString escapes only quotes, backslashes and control characters. A jx.Writer would do the same, but it escapes
// to the heap, which costs an allocation per string.
func AppendString[S ~string](dst []byte, s S) []byte {
	const hex = "0123456789abcdef"
	dst = append(dst, '"')
	start := 0
	for i := range len(s) {
		c := s[i]
		if c >= ' ' && c != '"' && c != '\\' {
			continue
		}
		dst, start = append(dst, s[start:i]...), i+1
		switch c {
		case '"', '\\':
			dst = append(dst, '\\', c)
		case '\n':
			dst = append(dst, `\n`...)
		default:
			dst = append(dst, '\\', 'u', '0', '0', hex[c>>4], hex[c&15])
		}
	}
	return append(append(dst, s[start:]...), '"')
}

// AppendStrings appends a list of strings.
func AppendStrings(dst []byte, list []string) []byte {
	dst = append(dst, '[')
	for _, s := range list {
		dst = AppendString(Next(dst), s)
	}
	return append(dst, ']')
}

// AppendNumber appends the shortest decimal that reads back as x, or null for what JSON cannot hold.
func AppendNumber(dst []byte, x float64) []byte {
	// Nearly every number in a row has at most six decimals, and printing those as integers is three times as fast.
	const scale = 1_000_000
	size := math.Abs(x)
	if size < 1e9 {
		if millionths := uint64(float64(size*scale) + 0.5); float64(millionths)/scale == size {
			if x < 0 {
				dst = append(dst, '-')
			}
			dst = strconv.AppendUint(dst, millionths/scale, 10)
			rest := uint32(millionths % scale)
			if rest != 0 {
				dst = append(dst, '.')
			}
			for ; rest != 0; rest = rest % (scale / 10) * 10 {
				dst = append(dst, byte('0'+rest/(scale/10)))
			}
			return dst
		}
	}
	if math.IsNaN(x) || math.IsInf(x, 0) {
		return append(dst, "null"...)
	}
	return strconv.AppendFloat(dst, x, 'g', -1, 64)
}

// AppendNumbers appends a list of numbers.
func AppendNumbers(dst []byte, list []float64) []byte {
	dst = append(dst, '[')
	for _, x := range list {
		dst = AppendNumber(Next(dst), x)
	}
	return append(dst, ']')
}
