package ask

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func checkShape(t *testing.T, questions []serialize.Question, labels []serialize.Label, kinds []string) {
	t.Helper()
	if len(questions) > 3 || len(labels) != len(questions) || len(slices.Compact(slices.Sorted(slices.Values(kinds)))) != len(questions) {
		t.Fatalf("%d questions, %d labels, kinds %v", len(questions), len(labels), kinds)
	}
	for i, question := range questions {
		seen := map[serialize.Option]bool{}
		for _, option := range question.Options {
			seen[option] = true
		}
		if question.Outcomes() < 2 || len(seen) != len(question.Options) || seen[serialize.Option{}] {
			t.Fatalf("bad options in %+v", question)
		}
		if label := labels[i]; label.ID != question.ID || !label.Hard || len(label.Dist) != question.Outcomes() {
			t.Fatalf("%+v does not answer %+v", label, question)
		}
	}
}

func TestEveryStateGetsQuestionsAndTheSameOnesAgain(t *testing.T) {
	for seed := range keyed.Key(1500) {
		state := play(seed).state(budgets[seed%3])
		questions, labels, kinds := Questions(seed, state)
		checkShape(t, questions, labels, kinds)
		again, labelsAgain, _ := Questions(seed, state)
		if len(questions) == 0 || !reflect.DeepEqual(questions, again) || !reflect.DeepEqual(labels, labelsAgain) {
			t.Fatalf("seed %d: first %+v, then %+v", seed, questions, again)
		}
	}
}

var amountPattern = regexp.MustCompile(`[\d.]+`)

// satisfies reads a bound or a level as a person would.
func satisfies(text string, n float64) bool {
	var amounts []float64
	for _, amount := range amountPattern.FindAllString(text, -1) {
		parsed, _ := strconv.ParseFloat(amount, 64)
		amounts = append(amounts, parsed)
	}
	says := func(words ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
	}
	switch {
	case says(" to "):
		return amounts[0] <= n && n <= amounts[1]
	case says("at least", "or more"):
		return n >= amounts[0]
	case says("more than", "over"):
		return n > amounts[0]
	case says("or fewer"):
		return n <= amounts[0]
	case says("under", "below", "less than"):
		return n < amounts[0]
	}
	return n == amounts[0]
}

func TestBoundsAndLevelsMeanWhatTheySay(t *testing.T) {
	asked := 0
	for key := range keyed.Key(20000) {
		s, n := counts, key.Intn(2<<key.Named("size").Intn(14))
		truths := []float64{float64(n)}
		if coin(key, "timed") {
			s, n = times, 10*n
			truths = []float64{float64(n-5) / 1000, float64(n+4) / 1000} // Either would be shown as n.
		}
		all := []reading{{subject: "it", number: n}}
		for _, truth := range truths {
			if question, answer, ok := (bound{s, phrasings{"{y}"}}).pose(key, all); ok && satisfies(question.Instructions, truth) != (answer == 0) {
				t.Fatalf("%v is %q: answer %d", truth, question.Instructions, answer)
			}
			question, answer, _ := level{s, phrasings{""}}.pose(key, all)
			for i, option := range question.Options {
				if asked++; satisfies(option.Description, truth) != (i == answer) {
					t.Fatalf("%v among %v: answer %d", truth, question.Options, answer)
				}
			}
		}
	}
	if asked < 20000 {
		t.Errorf("only %d levels were checked", asked)
	}
}

func TestTiesAndAmbiguousSubjectsAreNotAskedAbout(t *testing.T) {
	tied := []reading{{subject: "a", number: 1}, {subject: "b", number: 1}}
	twofold := []reading{{"a", 1, "x"}, {"a", 0, "y"}}
	for key := range keyed.Key(200) {
		for _, k := range catalogue {
			all := twofold
			switch k.form.(type) {
			case comparison, extreme:
				all = keyed.Pick(key, [][]reading{tied, twofold})
			}
			if question, _, ok := k.form.pose(key, all); ok {
				t.Fatalf("%s asks %q about %v", k.name, question.Instructions, all)
			}
		}
	}
}

// The golden file holds questions of every kind about one stored state, for a reader to check that the words mean
// what the forms compute.
func TestExamples(t *testing.T) {
	data, err := os.ReadFile("testdata/state.json")
	if err != nil {
		t.Fatal(err)
	}
	state, err := serialize.ParseState(data)
	if err != nil {
		t.Fatal(err)
	}
	examples := map[string][]string{}
	for key := range keyed.Key(3000) {
		questions, labels, kinds := Questions(key, state)
		for i, question := range questions {
			if len(examples[kinds[i]]) < 4 {
				items := question.Items()
				items[labels[i].Dist.Top()] += " ✓"
				examples[kinds[i]] = append(examples[kinds[i]], question.Instructions+"  ["+strings.Join(items, " | ")+"]")
			}
		}
	}
	var got strings.Builder
	for _, k := range catalogue {
		if len(examples[k.name]) == 0 {
			t.Errorf("no example of %s", k.name)
		}
		fmt.Fprintf(&got, "%s\n  %s\n", k.name, strings.Join(examples[k.name], "\n  "))
	}
	golden.Check(t, "testdata/examples.txt", got.String())
}

func BenchmarkQuestions(b *testing.B) {
	states := statesToMeasure(b)
	key := keyed.Key(0)
	for b.Loop() {
		key++
		Questions(key, states[int(key)%len(states)])
	}
}
