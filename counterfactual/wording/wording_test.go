package wording

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

const compact, full = 1400, 2400

func labels(q serialize.Question) (names []string) {
	for _, option := range q.Options {
		names = append(names, option.Label)
	}
	return names
}

func TestQuestionsKeepTheRules(t *testing.T) {
	for i := range uint64(5000) {
		key := keyed.Key(1).With(i)
		trigger := keyed.Pick(key.With(1), vocab.ActingTriggers())
		actions := keyed.Shuffled(key.With(2), trigger.Actions())
		actions = actions[:key.With(3).Between(1, len(actions))]
		truth := keyed.Pick(key.With(4), vocab.Diagnoses())
		budget := keyed.Pick(key.With(5), []int{compact, compact + 1})
		questions := Questions(key, trigger, actions, truth, budget)

		if !reflect.DeepEqual(questions, Questions(key, trigger, actions, truth, budget)) {
			t.Fatalf("row %d differs when drawn again", i)
		}
		offered := labels(questions[0])
		distinct := len(slices.Compact(slices.Sorted(slices.Values(offered))))
		if offered[0] != "expected" || !slices.Contains(offered, string(truth)) || distinct != len(offered) {
			t.Fatalf("row %d offers %v for %s", i, offered, truth)
		}
		if len(questions) != min(len(actions), 2) {
			t.Fatalf("row %d has %d questions for %v", i, len(questions), actions)
		}
		sameName := func(label string, action vocab.Action) bool { return label == string(action) }
		if len(actions) > 1 && !slices.EqualFunc(labels(questions[1]), actions, sameName) {
			t.Fatalf("row %d offers %v, want %v", i, labels(questions[1]), actions)
		}
		for _, question := range questions {
			for _, option := range question.Options {
				if length := len(option.Description); budget == compact && length > 24 || budget > compact && length == 0 {
					t.Fatalf("row %d describes %s as %q at budget %d", i, option.Label, option.Description, budget)
				}
			}
		}
	}
}

func TestHalfTheRowsAreAsDeployedAndEveryParaphraseOccurs(t *testing.T) {
	const rows = 7000
	deployed, seen := 0, map[string]bool{}
	for i := range uint64(rows) {
		trigger := vocab.ActingTriggers()[i%7]
		questions := Questions(keyed.Key(2).With(i), trigger, trigger.Actions(), vocab.Stale, full)
		if reflect.DeepEqual(questions, vocab.Questions(trigger, trigger.Actions(), vocab.Diagnoses(), vocab.Wording{}, full)) {
			deployed++
		}
		for _, option := range slices.Concat(questions[0].Options, questions[1].Options) {
			seen[option.Description] = true
		}
	}
	if share := float64(deployed) / rows; math.Abs(share-0.5) > 0.02 {
		t.Errorf("%.3f of rows are as deployed", share)
	}
	// Each of 15 actions and 10 diagnoses has its default beside its paraphrases, and no two share a description.
	if want := 25 * (len(paraphrases{}) + 1); len(seen) != want {
		t.Errorf("%d different descriptions, want %d", len(seen), want)
	}
}

func TestTerseParaphrasesSurviveTheCompactBudget(t *testing.T) {
	check := func(choices paraphrases) {
		for _, text := range choices[:tersePerLabel] {
			if len(text) > 24 {
				t.Errorf("%q is too long", text)
			}
		}
	}
	for _, choices := range actionParaphrases {
		check(choices)
	}
	for _, choices := range diagnosisParaphrases {
		check(choices)
	}
}

func TestNeitherLengthNorPlaceGivesTheTruthAway(t *testing.T) {
	const rows = 20000
	cutShare := map[vocab.Diagnosis]float64{}
	for _, truth := range vocab.Diagnoses() {
		var places, fullLists float64
		for i := range uint64(rows) {
			offered := offeredDiagnoses(keyed.Key(3).With(i), truth)
			if len(offered) < len(vocab.Diagnoses()) {
				cutShare[truth] += 1.0 / rows
				continue
			}
			fullLists++
			places += float64(slices.Index(offered, truth))
		}
		if mean := places / fullLists; truth != vocab.Expected && math.Abs(mean-5) > 0.1 {
			t.Errorf("%s stands at %.2f on average in full lists, want the middle", truth, mean)
		}
		if share := cutShare[truth]; share < 0.3 || math.Abs(share-cutShare[vocab.Expected]) > 0.015 {
			t.Errorf("the list is cut on %.3f of %s rows and %.3f of expected rows", share, truth, cutShare[vocab.Expected])
		}
	}
}

func BenchmarkQuestions(b *testing.B) {
	key := keyed.Key(0)
	for b.Loop() {
		key++
		Questions(key, vocab.Request, vocab.Request.Actions(), vocab.Duplicate, full)
	}
}
