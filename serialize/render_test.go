package serialize_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/genclass-dev/genclass-sim/serialize"
)

func segments(state serialize.State) (texts []string) {
	for _, section := range state {
		texts = append(texts, section.Segment())
	}
	return texts
}

func TestRenderState(t *testing.T) {
	for state, want := range map[string][]string{
		`"\u001c Shop\u00a0"`:                               {"Shop"},
		`{"z": " a ", "lines": [" b", "", "c "], "no": []}`: {"z: a", "lines:  b\n\nc ", "no: "},
		`[12, 2.0, 1E2, 0.00001, 1e16, -0.5, false, null]`:  {"[0]: 12", "[1]: 2.0", "[2]: 100.0", "[3]: 1e-05", "[4]: 1e+16", "[5]: -0.5", "[6]: False", "[7]: "},
		`{"cart": {"tags": [" x", "", "y"], "by": {"é":true,"n":[]}, "open": true, "note": null}, "mixed": ["\t\"\u0001", 1.50]}`: {
			`cart: tags: x; y | by: {"é": true, "n": []} | open: True | note: `, `mixed: ["\t\"\u0001", 1.5]`,
		},
	} {
		got, err := serialize.RenderState([]byte(state))
		if diff := cmp.Diff(want, segments(got)); err != nil || diff != "" {
			t.Error(err, diff)
		}
	}
	long, err := serialize.RenderState([]byte("[" + strings.Repeat("1,", 65) + "2]"))
	if err != nil || len(long) != 65 || long[63].Segment() != "[63]: 1" || long[64].Segment() != "[64:]: 1\n2" {
		t.Errorf("a list of 66: got %q, %v", segments(long), err)
	}
	for state, want := range map[string]string{`{"a":`: "not JSON", strings.Repeat("[", 99) + strings.Repeat("]", 99): "more than 64 deep"} {
		if _, err := serialize.RenderState([]byte(state)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestHeadersAndItems(t *testing.T) {
	for question, want := range map[string][]string{
		`"type": "choice", "instructions": " Which? ", "criteria": {"z": " last ", "same": " same", "bare": null, "n": {"k": 1}}`: {
			"Which?", "z: last", "same", "bare", "n: k: 1",
		},
		`"type": "choice", "criteria": {"a": " "}`:                            {"Which option best fits the state?", "a"},
		`"type": "score", "instructions": null, "criteria": [" calm", 2]`:     {"Which level best describes the state?", "calm", "2"},
		`"type": "noul", "instructions": ""`:                                  {"Is the statement true of the state?", "yes", "no"},
		`"type": "noul", "instructions": ["A", "B"], "criteria": {"false":0}`: {"A; B", "yes", "0"},
	} {
		got, err := serialize.RenderQuestions([]byte(`{"id": {` + question + `}}`))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, append([]string{got[0].Header()}, got[0].Items()...)); diff != "" {
			t.Error(diff)
		}
	}
}

// FuzzRenderState checks that rendering agrees with the strict reader wherever that accepts a state.
func FuzzRenderState(f *testing.F) {
	f.Add([]byte(`{"app": " Shop ", "facts": ["a ", ""], "stats": []}`))
	f.Add([]byte(`[1e400, {"a": [null]}]`))
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = serialize.RenderQuestions(data) // It must not panic.
		rendered, err := serialize.RenderState(data)
		if parsed, strictErr := serialize.ParseState(data); strictErr == nil && (err != nil || !cmp.Equal(segments(parsed), segments(rendered))) {
			t.Errorf("parsed %q, but rendered %q (%v)", segments(parsed), segments(rendered), err)
		}
	})
}
