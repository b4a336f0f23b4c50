package ask

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"os"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/serialize"
)

var rowFile = flag.String("rows", "", "measure on the ask states of this JSONL file instead of random sessions")

func statesToMeasure(t testing.TB) (states []serialize.State) {
	if *rowFile == "" {
		for seed := range keyed.Key(4000) {
			states = append(states, play(seed).state(budgets[seed%3]))
		}
		return states
	}
	data, err := os.ReadFile(*rowFile)
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var row struct {
			State json.RawMessage
			Meta  struct{ Trigger string }
		}
		if err := json.Unmarshal(line, &row); err != nil {
			t.Fatal(err)
		}
		if row.Meta.Trigger == "ask" {
			state, err := serialize.ParseState(row.State)
			if err != nil {
				t.Fatal(err)
			}
			states = append(states, state)
		}
	}
	return states
}

// guesser answers without the state: it remembers, under some cue, which answers were right on earlier questions.
type guesser struct {
	memory map[[2]string]int
	right  float64
}

func (g *guesser) try(cue string, answers []string, right int) {
	guess := 0
	for i, answer := range answers {
		if g.memory[[2]string{cue, answer}] > g.memory[[2]string{cue, answers[guess]}] {
			guess = i
		}
	}
	if guess == right {
		g.right++
	}
	g.memory[[2]string{cue, answers[right]}]++
}

// TestBalance compares chance with two guessers: one knows the kind and the number of options and picks a place, and
// one knows the whole text of the question.
func TestBalance(t *testing.T) {
	type tally struct {
		asked, chance   float64
		byPlace, byText guesser
	}
	tallies := map[string]*tally{}
	for _, k := range catalogue {
		tallies[k.name] = &tally{byPlace: guesser{memory: map[[2]string]int{}}, byText: guesser{memory: map[[2]string]int{}}}
	}
	states := statesToMeasure(t)
	const draws = 30000
	for key := range keyed.Key(draws) {
		questions, labels, kinds := Questions(key, states[int(key)%len(states)])
		for i, question := range questions {
			k, right := tallies[kinds[i]], labels[i].Dist.Top()
			places := []string{"1", "2", "3", "4", "5"}[:question.Outcomes()]
			k.asked++
			k.chance += 1 / float64(len(places))
			k.byPlace.try(places[len(places)-1], places, right)
			k.byText.try(question.Instructions, question.Items(), right)
		}
	}
	t.Logf("%d states\n%-18s %6s %7s %7s %7s", len(states), "kind", "asked", "chance", "place", "text")
	var all tally
	for _, kind := range catalogue {
		k := tallies[kind.name]
		chance, byPlace := k.chance/k.asked, k.byPlace.right/k.asked
		t.Logf("%-18s %6.0f %7.2f %7.2f %7.2f", kind.name, k.asked, chance, byPlace, k.byText.right/k.asked)
		if k.asked == 0 || byPlace > chance+0.08+1/math.Sqrt(k.asked) {
			t.Errorf("%s is never asked, or its answers favour one place", kind.name)
		}
		all.asked, all.chance = all.asked+k.asked, all.chance+k.chance
		all.byPlace.right, all.byText.right = all.byPlace.right+k.byPlace.right, all.byText.right+k.byText.right
	}
	t.Logf("%-18s %6.0f %7.3f %7.3f %7.3f", "all", all.asked, all.chance/all.asked, all.byPlace.right/all.asked, all.byText.right/all.asked)
}
