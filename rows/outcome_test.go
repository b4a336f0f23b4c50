package rows_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// The passive action stands in the middle, as it may after options are shuffled.
var requestActions = []vocab.Action{vocab.Coalesce, vocab.Send, vocab.Block}

func TestLabelRules(t *testing.T) {
	for name, c := range map[string]struct {
		costs       [][]float64
		best        vocab.Action
		soft        serialize.Answer
		guard, heal vocab.Action
	}{
		"an exact tie goes to passive": {[][]float64{{2}, {2}, {2}}, vocab.Send, serialize.Answer{0, 1, 0}, "", ""},
		// The gap is 0.05 and e^-0.5 is 0.6065.
		"a saving below the premium": {[][]float64{{1.8}, {2}, {9}}, vocab.Send, serialize.Answer{0.3775, 0.6225, 0}, "", ""},
		// The gap is 1 with a standard error of 1, and e^(-1/1.1) is 0.4029.
		"noise softens the label":  {[][]float64{{0.75, 2.75}, {3, 3}, {30, 30}}, vocab.Coalesce, serialize.Answer{0.7128, 0.2872, 0}, "", ""},
		"a lead of exactly 2":      {[][]float64{{0.85, 0.85}, {3.1, 3.1}, {9, 9}}, vocab.Coalesce, serialize.Answer{1, 0, 0}, vocab.Coalesce, vocab.Coalesce},
		"each mode has its winner": {[][]float64{{5, 5}, {9, 9}, {0, 0}}, vocab.Block, serialize.Answer{0, 0, 1}, vocab.Coalesce, vocab.Block},
		"winners take turns":       {[][]float64{{0.25, 1.25}, {9, 9}, {1, 0}}, vocab.Coalesce, serialize.Answer{0.5, 0, 0.5}, vocab.Coalesce, ""},
	} {
		o := rows.NewOutcome(requestActions, c.costs)
		guard, _ := o.Clear(vocab.Guard)
		heal, _ := o.Clear(vocab.Heal)
		if _, observed := o.Clear(vocab.Observe); observed || o.Best != c.best || !slices.Equal(o.SoftLabel(), c.soft) || guard != c.guard || heal != c.heal {
			t.Errorf("%s: best %s, label %v, clear %q and %q", name, o.Best, o.SoftLabel(), guard, heal)
		}
	}
}

func TestGains(t *testing.T) {
	o := rows.NewOutcome(requestActions, [][]float64{{1.00004, 2}, {3, 6}, {99, 99}})
	if got := o.Actions[0]; got.Futures[0] != 1 || got.Mean != 1.5 || got.Gain != 3 || got.GainSE != 1 || o.NetGain(vocab.Coalesce) != 2.75 {
		t.Errorf("%+v", got)
	}
	if label := o.GainLabel(); math.Abs(math.Log(label[0]/label[1])-2.75) > 1e-4 || label[2] != 0 {
		t.Errorf("gain label %v", label)
	}
	if first := o.First(1); first.Actions[0].Gain != 2 || o.Futures() != 2 || o.Actions[0].Gain != 3 {
		t.Errorf("the first future gave %+v and left %+v", first, o)
	}
}

func drawCosts(t *rapid.T) [][]float64 {
	futures := rapid.IntRange(1, 16).Draw(t, "futures")
	return rapid.SliceOfN(rapid.SliceOfN(rapid.Float64Range(0, 60), futures, futures), 3, 3).Draw(t, "costs")
}

func TestBestActionLeadsTheSoftLabel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := rows.NewOutcome(requestActions, drawCosts(t))
		label := o.SoftLabel()
		if label[slices.Index(requestActions, o.Best)] != label[label.Top()] {
			t.Fatalf("%s is best, but the label is %v", o.Best, label)
		}
		if action, ok := o.Clear(vocab.Heal); ok && (o.PassiveBest() || o.NetGain(action) < 1.9999) {
			t.Fatalf("%s is clear in %+v", action, o)
		}
	})
}
