package sample

import (
	"slices"
	"strconv"
	"testing"
)

func draw(size int, items []int) []int {
	s := Sample[int]{Size: size}
	for _, item := range items {
		s.Offer(strconv.Itoa(item), func() int { return item })
	}
	return s.Items()
}

func TestSampleIgnoresOrderAndNests(t *testing.T) {
	items := make([]int, 5000)
	for i := range items {
		items[i] = i
	}
	small := draw(200, items)
	slices.Reverse(items)
	if large := draw(400, items); len(large) != 400 || !slices.Equal(small, large[:200]) {
		t.Errorf("%v does not begin with %v", large, small)
	}
	if median := slices.Sorted(slices.Values(small))[100]; median < 2000 || median > 3000 {
		t.Errorf("the median of a sample of 0 to 4999 is %d", median)
	}
	if none, all := draw(0, items), draw(9999, items); len(none) != 0 || len(all) != len(items) {
		t.Errorf("kept %d and %d", len(none), len(all))
	}
}
