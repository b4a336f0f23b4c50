package main

import "testing"

func TestCount(t *testing.T) {
	for text, want := range map[string]count{
		"0": 0, "300000": 300_000, "300_000": 300_000, "300k": 300_000, "300K": 300_000, "1.5M": 1_500_000,
		"4.1m": 4_100_000, "010": 10,
	} {
		var got count
		if err := got.Set(text); err != nil || got != want {
			t.Errorf("%q gave %d, %v; want %d", text, got, err, want)
		}
	}
	for _, text := range []string{"", "-1", "1.5", "1.0001k", "k", "3G", "1,000", "99999999999999999999"} {
		if err := new(count).Set(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
