package lookalike

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/rows/rowstest"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func TestMasking(t *testing.T) {
	got := maskedWords(`GET /api/cart (#66) answered 503 after 6.37s; the user typed "red shoes" 2 times, cart.total = 12.`)
	if want := "GET _ answered 503 after 2^3s the user typed _ 2 times _ = 2^4"; strings.Join(got, " ") != want {
		t.Errorf("got %q", got)
	}
}

func TestOnlyRowsThatReadAlikeLoseTheirGain(t *testing.T) {
	finder, seed := New(), uint64(0)
	add := func(n int, fact string, diagnosis vocab.Diagnosis, discard float64, defects ...string) {
		for range n {
			seed += 4 // All in train.
			r := rowstest.Decision(seed, 0, diagnosis, []float64{10}, []float64{discard})
			r.State[2].Lines = []string{fmt.Sprintf("GET /api/%d %s", seed, fact)}
			r.Meta.Defects, r.Meta.Patterns = defects, append(r.Meta.Patterns, defects...)
			r.Meta.Outcome.Actions[0].Parts.Area, r.Meta.Outcome.Actions[1].Parts.Area = 10, discard
			finder.Add(&r)
		}
	}
	add(20, "started before a newer request that has since written", vocab.Stale, 5.75)
	add(1, "was sent twice by one click", vocab.Duplicate, 1.75, "search/lock:off")
	add(20, "was sent twice by one click", vocab.Expected, 12)
	finder.Add(new(rowstest.Decision(3, 0, vocab.Slow, []float64{99}, []float64{0})))

	report, err := finder.Report(t.Context())
	if err != nil || len(report.Groups) != 1 || report.Clear != 21 || math.Abs(report.Lost-8.0/88) > 1e-9 {
		t.Fatalf("%+v, %v", report, err)
	}
	g := report.Groups[0]
	if g.Kind != (Kind{vocab.Mutation, vocab.Discard, "because-duplicate", "because-expected"}) || g.Similarity != 1 || g.TwinGain != -2.25 ||
		g.Effects["area"] != -8.25 || !slices.Contains(g.Examples[0].Differences, Difference{"lock", "off (defect)", "absent"}) {
		t.Errorf("%+v", g)
	}
	var text strings.Builder
	if err := report.Page("data").WriteText(&text); err != nil || !strings.Contains(text.String(), "clear: sim-84-d0, gain +8.00") {
		t.Error(text.String(), err)
	}
}

func TestDifferencesThatRunBothWaysAreLeftOut(t *testing.T) {
	cause, chance, reverse := Difference{"lock", "off", "on"}, Difference{"delay", "1", "2"}, Difference{"delay", "2", "1"}
	pairs := slices.Repeat([]Pair{{Differences: []Difference{chance, cause}}, {Differences: []Difference{chance}}, {Differences: []Difference{reverse}}}, 5)
	if got := commonDifferences(pairs); !slices.Equal(got, []CommonDifference{{cause, 5, 0}}) {
		t.Errorf("got %v", got)
	}
}
