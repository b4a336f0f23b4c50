package baseline

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"path/filepath"
	goruntime "runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
	"github.com/genclass-dev/genclass-sim/training/modeldir"
)

// puzzle is a row that only the evidence answers. A write is stale if another operation wrote the same field, and that
// one is newer. The two nouls share their options, so only their instructions tell them apart.
func puzzle(random *rand.PCG, names ...string) rows.Row {
	draw := func(n int) int { return int(random.Uint64() % uint64(n)) }
	store, subject := names[draw(len(names))], 100+draw(800)
	sameField, newer, slow := draw(2), draw(2), draw(2)
	questions := []serialize.Question{
		{ID: "diagnosis", Type: serialize.Choice, Instructions: "What is happening here?", Options: []serialize.Option{
			{Label: "expected", Description: "nothing is wrong"}, {Label: "stale", Description: "older data replaces newer"}, {Label: "conflict"},
		}},
		{ID: "slow", Type: serialize.Noul, Instructions: "Was the request slow?"},
		{ID: "fast", Type: serialize.Noul, Instructions: "Was the request fast?"},
		{ID: "wait", Type: serialize.Score, Instructions: "How long did it take?", Options: []serialize.Option{{Description: "a moment"}, {Description: "ages"}}},
	}
	row := rows.Row{Questions: questions, Meta: rows.Meta{Trigger: vocab.Mutation}, State: serialize.State{
		{Key: "app", Text: store},
		{Key: "trigger", Text: fmt.Sprintf("A write to %s.items from GET /%[1]s (#%d) is about to be applied.", store, subject)},
		{Key: "facts", Lines: []string{
			fmt.Sprintf("%s.%s was written by #%d.", store, []string{"count", "items"}[sameField], subject+(2*newer-1)*(1+draw(50))),
			fmt.Sprintf("The request took %d.%02ds.", slow*(3+draw(4)), draw(100)),
		}},
	}}
	for i, outcome := range []int{sameField * newer, 1 - slow, slow, slow} {
		row.Labels = append(row.Labels, serialize.HardLabel(questions[i], outcome))
	}
	return row
}

func puzzles(count int) iter.Seq2[rows.Row, error] {
	return func(yield func(rows.Row, error) bool) {
		random := rand.NewPCG(1, 2)
		for range count {
			if !yield(puzzle(random, "cart", "inbox", "ledger"), nil) {
				return
			}
		}
	}
}

var trained = sync.OnceValues(func() (*Model, error) { return Train(context.Background(), puzzles(1500), Options{}) })

func answer(t interface{ Fatal(...any) }, row rows.Row) []serialize.Answer {
	m, err := trained()
	if err != nil {
		t.Fatal(err)
	}
	answers, err := modeldir.Calibrated{Scorer: m}.Decide(context.Background(), runtime.Situation{Trigger: row.Meta.Trigger, State: row.State, Questions: row.Questions})
	if err != nil {
		t.Fatal(err)
	}
	return answers
}

func TestLearnsTheEvidenceAndNotTheNames(t *testing.T) {
	random := rand.NewPCG(3, 4)
	for range 200 {
		row := puzzle(random, "flights", "recipeBox")
		for i, got := range answer(t, row) {
			if want := row.Labels[i].Dist.Top(); got[want] < 0.8 {
				t.Fatalf("%s is %v, want outcome %d, for %v", row.Questions[i].ID, got, want, row.State)
			}
		}
	}
}

func TestReorderingOptionsOnlyReordersLogits(t *testing.T) {
	m, err := trained()
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(r *rapid.T) {
		row := puzzle(rand.NewPCG(rapid.Uint64().Draw(r, "seed"), 0), "cart")
		q, shuffled := row.Questions[0], row.Questions[0]
		shuffled.Options = rapid.Permutation(q.Options).Draw(r, "options")
		logits, _ := m.Logits(t.Context(), runtime.Situation{State: row.State, Questions: []serialize.Question{q, shuffled}})
		for i, option := range shuffled.Options {
			if want := logits[0][q.Index(option.Label)]; logits[1][i] != want {
				r.Fatalf("%s has the logit %v, and had %v", option.Label, logits[1][i], want)
			}
		}
	})
}

func TestAnOptionIsKnownByItsDescriptionAlone(t *testing.T) {
	random := rand.NewPCG(5, 6)
	for range 50 {
		row := puzzle(random, "cart")
		row.Questions[0].Options = []serialize.Option{{Label: "one", Description: "nothing is wrong"}, {Label: "two", Description: "older data replaces newer"}}
		if got, want := answer(t, row)[0].Top(), row.Labels[0].Dist.Top(); got != want {
			t.Fatalf("chose option %d, want %d", got, want)
		}
	}
}

func save(t *testing.T, m *Model) *modeldir.Dir {
	t.Helper()
	path := filepath.Join(t.TempDir(), "model")
	if err := m.Save(path, modeldir.Meta{}); err != nil {
		t.Fatal(err)
	}
	dir, err := modeldir.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

// The same hash on amd64 and arm64 shows that no product is fused. If the features change, raise featureVersion too.
func TestWeightsAreTheSameEverywhere(t *testing.T) {
	const want = "2e130d1bb7d6c10cd3a15dd48aba08b3afbe1ed6338be9a7442fd507e4c6c1f3"
	for _, cores := range []int{1, 3} {
		before := goruntime.GOMAXPROCS(cores)
		m, err := Train(t.Context(), puzzles(600), Options{Epochs: 2})
		if goruntime.GOMAXPROCS(before); err != nil {
			t.Fatal(err)
		}
		if got := save(t, m).Card.Variants[0].File.SHA256; got != want {
			t.Errorf("on %d cores the weights have the hash %s", cores, got)
		}
	}
}

func TestSavedWeightsComeBackAndDamageIsRefused(t *testing.T) {
	m, err := trained()
	if err != nil {
		t.Fatal(err)
	}
	dir := save(t, m)
	opened, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(m, opened, cmp.AllowUnexported(Model{}, vocabulary{}, network{})); diff != "" {
		t.Error(diff)
	}
	weights, err := dir.Read(dir.Card.Variants[0].File)
	if err != nil {
		t.Fatal(err)
	}
	for want, damaged := range map[string][]byte{
		"cut short":       weights[:5],
		"or damaged":      weights[:len(weights)-1],
		"another version": slices.Concat([]byte{0}, weights[1:]),
	} {
		if _, err := decode(damaged); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestTrainingStops(t *testing.T) {
	if _, err := Train(t.Context(), puzzles(0), Options{}); !errors.Is(err, ErrNoRows) {
		t.Errorf("without rows: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Train(ctx, puzzles(500), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("when cancelled: %v", err)
	}
}

func TestWords(t *testing.T) {
	got := appendWords(nil, `GET /a/:id?q=1 (#7) took 0.25s; cart.isOpen = {a: [1]} after "x y".`)
	want := []word{
		{kind: plain, text: "GET"}, {kind: path, text: "/a/:id?q=1"}, {kind: reference, value: 7}, {kind: plain, text: "took"},
		{kind: number, text: "s", value: 0.25, last: true}, {kind: field, text: "cart.isOpen"}, {kind: plain, text: "="},
		{kind: nested, text: "{a: [1]}"}, {kind: plain, text: "after"}, {kind: quoted, text: "x y", last: true},
	}
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(word{})); diff != "" {
		t.Error(diff)
	}
}

func FuzzAnyTextGetsAnAnswer(f *testing.F) {
	for _, text := range []string{"", `"`, "{[", "# v -", "1.2.3 ?. ((", "9e999s \xff", strings.Repeat("9", 400)} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		answers := answer(t, rows.Row{
			State:     serialize.State{{Key: "trigger", Text: text}, {Key: "facts", Lines: []string{text}}},
			Questions: []serialize.Question{{Type: serialize.Choice, Instructions: text, Options: []serialize.Option{{Label: text}}}},
		})
		if answers[0][0] != 1 {
			t.Errorf("the only option has the probability %v", answers[0][0])
		}
	})
}
