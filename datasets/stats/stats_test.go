package stats_test

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/datasets/stats"
	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/internal/page/pagetest"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/rows/rowstest"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

// fewRows are few enough to count by eye: two clear, two where discarding does harm, and one ask row.
func fewRows() []rows.Row {
	ask := rowstest.Decision(3, 9, vocab.Expected, []float64{0})
	ask.Questions = []serialize.Question{{ID: "q", Type: serialize.Noul}}
	ask.Labels = []serialize.Label{serialize.HardLabel(ask.Questions[0], 1)}
	ask.Meta = rows.Meta{Trigger: vocab.Ask, Budget: 1100, Domain: "shop-test", Family: "chat", Clean: true, Kinds: []string{"busy"}}
	return []rows.Row{
		rowstest.Decision(0, 0, vocab.Stale, []float64{5, 5}, []float64{1, 1}),
		rowstest.Decision(1, 0, vocab.Expected, []float64{9}, []float64{1}),
		rowstest.Decision(2, 0, vocab.Expected, []float64{1}, []float64{4}),
		rowstest.Decision(3, 0, vocab.Expected, []float64{1}, []float64{1.5}),
		ask,
	}
}

func summarize(all []rows.Row) *stats.Summary {
	s := stats.New()
	for _, r := range all {
		s.Add(&r)
	}
	s.AddCounters(map[string]int64{"scenarios": 5, "dropped/event_cap": 1, "reached/outage": 2})
	return s.Summary([]string{"reached/spike", "reached/outage"})
}

func TestFigures(t *testing.T) {
	s := summarize(fewRows())
	discard := s.Triggers["mutation"].Actions["discard"]
	got := []float64{*s.PassiveBest, float64(s.Clear), float64(s.ClearExpected), *s.MeanGain, *discard.MeanHarm, *discard.Harmful,
		*s.Simulation.Dropped["event_cap"], float64(s.Coverage["families"].OnlyInTest)}
	if want := []float64{0.5, 2, 1, (3.75 + 7.75) / 4, 1.75, 0.5, 0.2, 1}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !slices.Equal(s.Simulation.NeverReached, []string{"spike"}) {
		t.Errorf("never reached: %v", s.Simulation.NeverReached)
	}
	text, _ := s.JSON()
	parsed, err := stats.ParseSummary(text)
	if diff := cmp.Diff(s, parsed); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestText(t *testing.T) {
	const path = "testdata/few-rows.txt"
	var text bytes.Buffer
	if err := summarize(fewRows()).Page("data").WriteText(&text); err != nil {
		t.Fatal(err)
	}
	golden.Check(t, path, text.String())
}

func TestStoredPartsMergeToTheWhole(t *testing.T) {
	all := fewRows()
	all[0].Meta.Earlier = []rows.Taken{{}}
	for seed := range uint64(8) {
		scenario, _ := rowstest.Source{}.Scenario(t.Context(), seed)
		all = append(all, scenario.Rows...)
	}
	rapid.Check(t, func(t *rapid.T) {
		whole, merged, parts := stats.New(), stats.New(), make([]stats.Stats, 3)
		for _, r := range rapid.Permutation(all).Draw(t, "order") {
			for _, s := range []*stats.Stats{whole, &parts[rapid.IntRange(0, 2).Draw(t, "part")]} {
				s.Add(&r)
				s.AddCounters(map[string]int64{"events": 7})
			}
		}
		for _, part := range parts {
			stored, _ := json.Marshal(&part)
			var loaded stats.Stats
			if err := json.Unmarshal(stored, &loaded); err != nil {
				t.Fatal(err)
			}
			merged.Merge(&loaded)
		}
		if diff := cmp.Diff(whole, merged); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestAnotherFormatIsRefused(t *testing.T) {
	other := []byte(`{"format":"genclass-sim-counts/2"}`)
	if _, err := stats.ParseSummary(other); err == nil || json.Unmarshal(other, stats.New()) == nil {
		t.Error("it was read")
	}
}

func TestPageShowsMarkupAsText(t *testing.T) {
	const m = pagetest.Markup
	all := fewRows()
	meta := &all[0].Meta
	meta.Trigger, meta.Diagnosis, meta.Cause, meta.Chaos, meta.SubjectFeature, meta.Patterns = m, m, m, m, m, []string{m}
	var html bytes.Buffer
	if err := summarize(all).Page(m).Write(&html); err != nil {
		t.Fatal(err)
	}
	tab := pagetest.Open(t, html.Bytes())
	if injected, bars := tab.Count(pagetest.MarkupSelector), tab.Count("svg rect"); injected != 0 || bars == 0 {
		t.Errorf("%d injected elements and %d bars", injected, bars)
	}
	if !strings.Contains(tab.Text("main"), m) {
		t.Error("the markup is not shown")
	}
}

func BenchmarkAdd(b *testing.B) {
	s, r := stats.New(), fewRows()[0]
	for b.Loop() {
		s.Add(&r)
	}
}
