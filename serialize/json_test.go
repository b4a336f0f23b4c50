package serialize_test

import (
	"encoding/json"
	"math"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/internal/jsonio"
	"github.com/genclass-dev/genclass-sim/serialize"
)

func oneOfEachType() []serialize.Question {
	return []serialize.Question{
		{ID: "z", Type: serialize.Choice, Instructions: "Which?", Options: []serialize.Option{{Label: "b", Description: "<B>"}, {Label: "a"}}},
		{ID: "s", Type: serialize.Score, Options: []serialize.Option{{Description: "0"}, {Description: "1"}, {}, {Description: "3"}}},
		{ID: "n", Type: serialize.Noul, Options: []serialize.Option{{Description: "y"}, {Description: "n"}}},
	}
}

func TestQuestionsKeepTheirOrder(t *testing.T) {
	const want = `{"z":{"type":"choice","instructions":"Which?","criteria":{"b":"<B>","a":null}},` +
		`"s":{"type":"score","instructions":"","criteria":["0","1",null,"3"]},` +
		`"n":{"type":"noul","instructions":"","criteria":{"true":"y","false":"n"}}}`
	if got := serialize.AppendQuestions(nil, oneOfEachType()); string(got) != want {
		t.Errorf("got %s", got)
	}
	var parsed []serialize.Question
	err := jsonio.Decode([]byte(want), func(d *jsonio.Decoder) { parsed = serialize.ReadQuestions(d) })
	if diff := cmp.Diff(oneOfEachType(), parsed); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestLabelsRoundTrip(t *testing.T) {
	qs := oneOfEachType()
	for want, labels := range map[string][]serialize.Label{
		`{"z":{"type":"choice","label":"a"},"s":{"type":"score","level":2},"n":{"type":"noul","p":0}}`: {
			serialize.HardLabel(qs[0], 1), serialize.HardLabel(qs[1], 2), serialize.HardLabel(qs[2], 1),
		},
		`{"n":{"type":"noul","p":0.25},"s":{"type":"score","dist":[0.1,0.7,0.2,0]},"z":{"type":"choice","dist":{"b":1,"a":0}}}`: {
			{ID: "n", Dist: serialize.Answer{0.25, 0.75}}, {ID: "s", Dist: serialize.Answer{0.1, 0.7, 0.2, 0}}, {ID: "z", Dist: serialize.Answer{1, 0}},
		},
	} {
		if got := serialize.AppendLabels(nil, qs, labels); string(got) != want {
			t.Errorf("got %s, want %s", got, want)
		}
		var parsed []serialize.Label
		err := jsonio.Decode([]byte(want), func(d *jsonio.Decoder) { parsed = serialize.ReadLabels(d, qs) })
		if diff := cmp.Diff(labels, parsed); err != nil || diff != "" {
			t.Error(err, diff)
		}
	}
}

func TestAnswersHaveTheWireShape(t *testing.T) {
	answers := []serialize.Answer{{0.25, 0.75}, {0.125, 0, 0.125, 0.75}, {0.125, 0.875}}
	text := serialize.AppendAnswers(nil, oneOfEachType(), answers)
	var wire map[string]struct {
		Choice                  string
		Score, Confidence, Noul float64
	}
	if err := json.Unmarshal(text, &wire); err != nil {
		t.Fatal(err)
	}
	if z, s := wire["z"], wire["s"]; z.Choice != "a" || z.Confidence != 0.5 || s.Score != 2.5 || s.Confidence != 0.5 || wire["n"].Noul != 0.125 {
		t.Errorf("got %s", text)
	}
	parsed, err := serialize.ParseAnswers(text, oneOfEachType())
	if diff := cmp.Diff(answers, parsed); err != nil || diff != "" {
		t.Error(err, diff)
	}
}

func TestParseAnswers(t *testing.T) {
	q := oneOfEachType()[:1]
	rounded, err := serialize.ParseAnswers([]byte(`{"other":1,"z":{"probabilities":{"a":0.66,"b":0.33}}}`), q)
	if err != nil || math.Abs(rounded[0][0]-1.0/3) > 1e-12 {
		t.Errorf("got %v, %v", rounded, err)
	}
	for text, want := range map[string]string{
		`{}`:                                 `no answer to the question "z"`,
		`{"z":{"choice":"a"}}`:               "z: no probability above 0",
		`{"z":{"type":"noul","noul":1}}`:     `z.type: "noul", but the question is a choice`,
		`{"z":{"probabilities":{"c":1}}}`:    `z.probabilities.c: "c" is not one of`,
		`{"z":{"probabilities":{"a":-0.1}}}`: "z.probabilities.a: want a probability",
	} {
		if _, err := serialize.ParseAnswers([]byte(text), q); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%s gave %v, want %s", text, err, want)
		}
	}
}
