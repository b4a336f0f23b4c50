package rows_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/rows/rowstest"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func fullRow() rows.Row {
	r := rowstest.Decision(1<<53-1, 7, vocab.Stale, []float64{4.5, 5, 6.25}, []float64{0.5, 1, 0.0001}, []float64{4.5, 5, 6.26})
	r.Meta.Defects, r.Meta.Kinds, r.Meta.Weight = []string{"search/noguard"}, []string{"kind"}, 1/0.3
	r.Meta.Earlier = []rows.Taken{{Decision: 2, Action: vocab.Retry}, {Decision: 3, Action: vocab.Delay}}
	r.Meta.Outcome.Actions[0].Parts = rows.Terms{
		Area: 1, FinalClient: 2, FinalServer: 3, RelationS: 4, RelationFinal: 5, Errors: 6, Uncaught: 7, Wasted: 8, LatencyS: 9,
	}
	return r
}

func line(r rows.Row) string { return string(rows.AppendJSON(nil, &r)) }

func TestGoldenRow(t *testing.T) {
	text := []byte(line(fullRow()) + "\n")
	golden.Check(t, "testdata/row.jsonl", string(text))
	parsed, err := rows.Parse(text)
	clear(text)
	if diff := cmp.Diff(fullRow(), parsed); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestPartsAreSlicesOfTheLine(t *testing.T) {
	whole, p := rows.AppendJSONParts([]byte("before"), new(fullRow()))
	want := `,"state":` + string(p.State) + `,"questions":` + string(p.Questions) + `,"labels":` + string(p.Labels) + `,"meta":` + string(p.Meta) + "}"
	if !strings.HasSuffix(string(whole), want) || string(whole) != "before"+line(fullRow()) {
		t.Errorf("%s\ndoes not end in\n%s", whole, want)
	}
}

func TestRowsRoundTripAndKeepTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := rowstest.Decision(5, 0, vocab.Stale, drawCosts(t)...)
		r.State[2].Lines[0] = rapid.StringN(0, 100, -1).Draw(t, "fact")
		parsed, err := rows.Parse([]byte(line(r)))
		if diff := cmp.Diff(r, parsed); err != nil || diff != "" {
			t.Fatal(err, diff)
		}
		if broken := rows.Check(&parsed, rows.SoftRule); broken != nil {
			t.Fatal(broken)
		}
	})
}

// olderRow has what upstream's rows may have: spaces, another key order, unknown keys, nulls, a hidden option, the
// delivery trigger, and no passive, weight or gain.
const olderRow = `{"labels": {"action": {"type": "choice", "dist": {"discard": 1}}, "diagnosis": {"label": "stale"}},
 "id": "sim-9-d1", "split": "Validation", "family": "chat/delivery", "state": {"app": "Talk \u2014 home"}, "extra": [{}],
 "questions": {"diagnosis": {"criteria": {"expected": null, "stale": "old"}, "type": "choice"},
   "action": {"type": "choice", "instructions": null, "criteria": {"discard": null, "deliver": null}}},
 "meta": {"seed": 9, "t": 12.5, "subject_feature": null, "subject": {"ref": 4}, "best": "discard",
   "tiers": {"deliver": "passive", "discard": "guard", "defer": "guard"},
   "cost_futures": {"deliver": [5, 7], "discard": [1, 1], "defer": [5, 7]}}}`

func TestOlderRowIsCompleted(t *testing.T) {
	r, err := rows.Parse([]byte(olderRow))
	if err != nil {
		t.Fatal(err)
	}
	want := rows.Meta{
		Seed: 9, Trigger: vocab.Delivery, TimeMs: 12, Weight: 1, Diagnosis: vocab.Stale,
		Outcome: rows.NewOutcome([]vocab.Action{vocab.Discard, vocab.Deliver}, [][]float64{{1, 1}, {5, 7}}),
	}
	if diff := cmp.Diff(want, r.Meta); diff != "" || r.Split != rows.Dev || !slices.Equal(r.Labels[0].Dist, []float64{1, 0}) {
		t.Error(diff, r.Split, r.Labels)
	}
}

func TestBadRowsNameTheKey(t *testing.T) {
	good := line(fullRow())
	for _, c := range [][3]string{
		{`"budget":2400`, `"budget":"2400"`, "meta.budget: want number, found string"},
		{`"seed":9007199254740991`, `"seed":9007199254740993`, "meta.seed: want a whole number"},
		{`"facts":[`, `"facts":[1,`, "state.facts[0]: want string, found number"},
		{`"apply":[4.5,5,`, `"apply":[4.5,null,`, "meta.cost_futures.apply[1]: want number, found null"},
		{`"apply":[4.5,5,`, `"apply":[`, `meta: "apply" has 1 futures and "discard" has 3`},
		{`"futures":3`, `"futures":8`, "meta: futures is 8"},
		{`"passive_best":false`, `"passive_best":true`, "meta: passive_best disagrees"},
		{`"best":"discard"`, `"best":"retry"`, `meta: the best action "retry" is not`},
		{`"passive":"apply"`, `"passive":"send"`, `meta: the passive action "send" is not`},
		{`"gain":{`, `"gain":{"retry":1,`, `meta: "retry" has a gain but is not offered`},
		{`"label":"stale"`, `"label":"odd"`, `labels.diagnosis.label: "odd" is not one of`},
		{`"labels":{"diagnosis"`, `"labels":{"other"`, "labels.other: no question has this id"},
		{`"split":"test"`, `"split":"eval"`, `split: unknown split "eval"`},
		{`"id":`, `"name":`, `the row has no "id"`},
		{`"in_flight":`, `"facts":`, "state.facts: the key occurs twice"},
		{`"meta":`, `"questions":{},"meta":`, "questions: the key occurs twice"},
		{`Café`, "Caf\xe9", "the text is not UTF-8"},
		{`"meta":`, `"deep":` + strings.Repeat("[", 20_000), "deep: invalid JSON"},
		{good, good + good, "more text follows"},
		{good, good + " tr", "more text follows"},
		{good, good + ` "`, "more text follows"},
		{good, "[]", "want object, found array"},
	} {
		_, err := rows.Parse([]byte(strings.Replace(good, c[0], c[1], 1)))
		if err == nil || !strings.HasPrefix(err.Error(), c[2]) || len(err.Error()) > 200 {
			t.Errorf("%.40s gave %.300v, want %s", c[1], err, c[2])
		}
	}
	for end := range len(good) {
		if _, err := rows.Parse([]byte(good[:end])); err == nil {
			t.Fatalf("the first %d bytes were accepted", end)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(line(fullRow())))
	f.Add([]byte(olderRow))
	f.Add([]byte(`{"id":"a","split":"dev","state":{},"questions":{"a":{"type":"noul","criteria":{"true":"y"}},` +
		`"b":{"type":"score","criteria":["x",null]}},"labels":{"a":{"p":0.3},"b":{"level":1}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		r, err := rows.Parse(data)
		if err != nil {
			return
		}
		rows.Check(&r, rows.AnyRule)
		first := rows.AppendJSON(nil, &r)
		again, err := rows.Parse(first)
		if err != nil || !bytes.Equal(first, rows.AppendJSON(nil, &again)) {
			t.Errorf("%s does not read back: %v", first, err)
		}
	})
}

func BenchmarkRow(b *testing.B) {
	scenario, _ := rowstest.Source{}.Scenario(b.Context(), 1)
	r := &scenario.Rows[0]
	text := rows.AppendJSON(nil, r)
	for _, step := range []struct {
		name string
		run  func()
	}{
		{"append", func() { text = rows.AppendJSON(text[:0], r) }},
		{"parse", func() { _, _ = rows.Parse(text) }},
		{"check", func() { rows.Check(r, rows.SoftRule) }},
	} {
		b.Run(step.name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				step.run()
			}
		})
	}
}
