package keyed

import "testing"

func TestSixteenFuturesMeetARareFaultEvenly(t *testing.T) {
	const draws = 2000
	total, missed := 0, 0
	for key := range Key(draws) {
		met := 0
		for future := range uint64(16) {
			if (Luck{key, future}).Chance(100) {
				met++
			}
		}
		if total += met; met == 0 {
			missed++
		}
	}
	// Unrelated futures would miss it for one key in five.
	if missed > draws/30 {
		t.Errorf("%d of %d keys never meet a one-in-ten fault", missed, draws)
	}
	if share := float64(total) / (16 * draws); share < 0.098 || share > 0.102 {
		t.Errorf("a one-in-ten fault strikes %.4f of the time", share)
	}
}
