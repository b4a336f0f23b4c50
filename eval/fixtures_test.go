package eval_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got the error %v, want one with %q", err, part)
		}
	}
}

// requestRow offers send, coalesce (guard) and block (heal) at these costs, and the diagnoses expected and duplicate.
func requestRow(seed uint64, decision int, split rows.Split, diagnosis vocab.Diagnosis, costs ...[]float64) rows.Row {
	questions := []serialize.Question{
		{ID: "diagnosis", Type: serialize.Choice, Instructions: "What is happening here?", Options: []serialize.Option{{Label: "expected"}, {Label: "duplicate"}}},
		{ID: "action", Type: serialize.Choice, Instructions: "What should the runtime do?", Options: []serialize.Option{{Label: "send"}, {Label: "coalesce"}, {Label: "block"}}},
	}
	outcome := rows.NewOutcome([]vocab.Action{vocab.Send, vocab.Coalesce, vocab.Block}, costs)
	return rows.Row{
		ID: fmt.Sprintf("sim-%d-d%d", seed, decision), Split: split, Family: "cart/request",
		State:     serialize.State{{Key: "trigger", Text: "POST /orders is about to be sent."}},
		Questions: questions,
		Labels:    []serialize.Label{serialize.HardLabel(questions[0], questions[0].Index(string(diagnosis))), {ID: "action", Dist: outcome.SoftLabel()}},
		Meta:      rows.Meta{Seed: seed, Trigger: vocab.Request, Budget: 1100, Weight: 1, Diagnosis: diagnosis, Outcome: outcome},
	}
}

// drawnRows are scenarios of four rows. Each row has a risk, which its text states and the second result lists. With
// that chance it is a duplicate that is best coalesced, and otherwise best sent.
func drawnRows(seed uint64, split rows.Split, scenarios int) ([]rows.Row, map[string]float64) {
	random := rand.New(rand.NewPCG(seed, 0))
	var drawn []rows.Row
	risks := map[string]float64{}
	for scenario := range uint64(scenarios) {
		for decision := range 4 {
			level := max(random.IntN(12)-6, 0)
			risk := []float64{0.01, 0.55, 0.72, 0.88, 0.96, 0.995}[level]
			row := requestRow(seed<<20+scenario, decision, split, vocab.Expected, []float64{1}, []float64{2.5}, []float64{4})
			if random.Float64() < risk {
				row = requestRow(seed<<20+scenario, decision, split, vocab.Duplicate, []float64{6}, []float64{1}, []float64{3})
			}
			row.State = append(row.State, serialize.Section{Key: "facts", Lines: []string{fmt.Sprintf("There are %d identical requests.", 1<<level-1)}})
			drawn, risks[row.ID] = append(drawn, row), risk
		}
	}
	return drawn, risks
}

func writeFile(t testing.TB, path string, data []byte) string {
	t.Helper()
	if err := os.WriteFile(path, data, 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

func rowLines(all []rows.Row) (lines []byte) {
	for i := range all {
		lines = append(rows.AppendJSON(lines, &all[i]), '\n')
	}
	return lines
}

func dataOf(t testing.TB, all []rows.Row) *datasets.Dataset {
	return must(datasets.Open(writeFile(t, filepath.Join(t.TempDir(), "rows.jsonl"), rowLines(all))))(t)
}

// answerer gives the answers to a row's questions.
type answerer func(rows.Row) []serialize.Answer

func answerLines(all []rows.Row, answer answerer) (lines []byte) {
	for _, row := range all {
		lines = fmt.Appendf(lines, "{\"id\":%q,\"answers\":%s}\n", row.ID, serialize.AppendAnswers(nil, row.Questions, answer(row)))
	}
	return lines
}

func answersOf(t testing.TB, all []rows.Row, answer answerer) string {
	return writeFile(t, filepath.Join(t.TempDir(), "answers.jsonl"), answerLines(all, answer))
}

func evaluate(t testing.TB, model string, data *datasets.Dataset, o eval.Options) *eval.Report {
	t.Helper()
	return must(eval.Evaluate(t.Context(), must(eval.Open(model, eval.OpenOptions{}))(t), data, o))(t)
}

func alwaysPassive(rows.Row) []serialize.Answer { return []serialize.Answer{{1, 0}, {1, 0, 0}} }
func alwaysAct(rows.Row) []serialize.Answer     { return []serialize.Answer{{0, 1}, {0, 1, 0}} }

// oracle knows each row's diagnosis and best action.
func oracle(row rows.Row) []serialize.Answer {
	action := row.Questions[1]
	return []serialize.Answer{row.Labels[0].Dist, serialize.HardLabel(action, action.Index(string(row.Meta.Outcome.Best))).Dist}
}
