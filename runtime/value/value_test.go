package value_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

func parse(t *testing.T, text string) value.Value {
	t.Helper()
	v, err := value.ParseJSON([]byte(text))
	if err != nil {
		t.Fatal(text, err)
	}
	return v
}

func TestEquality(t *testing.T) {
	distinct := []string{`null`, `false`, `true`, `0`, `1`, `1.5`, `""`, `"1"`, `[]`, `{}`, `[0]`, `[null]`, `[[]]`, `[1,2]`, `[2,1]`, `{"a":1,"b":2}`, `{"a":2,"b":1}`}
	for i, a := range distinct {
		for j, b := range distinct {
			if x, y := parse(t, a), parse(t, b); x.Equal(y) != (i == j) || (x.Hash() == y.Hash()) != (i == j) {
				t.Errorf("%s and %s compare wrongly", a, b)
			}
		}
	}
	for a, b := range map[string]string{`2.0`: `2`, `{"a":1,"b":2}`: `{"b":2,"a":1}`, `{"a":0,"a":1}`: `{"a":1}`} {
		if !parse(t, a).Equal(parse(t, b)) {
			t.Errorf("%s differs from %s", a, b)
		}
	}
}

func TestWithAndHashWithoutAgreeWithBuildingAfresh(t *testing.T) {
	v, a := parse(t, `{"a":1,"b":2}`), value.String("a")
	if changed := v.With(a, value.Int(5)).With(value.String("c"), value.List()); !changed.Equal(parse(t, `{"a":5,"b":2,"c":[]}`)) || v.String() != `{"a":1,"b":2}` {
		t.Errorf("got %s from %s", changed, v)
	}
	if v.HashWithout(a) != parse(t, `{"b":2}`).Hash() {
		t.Error("the hash without a key is not that of the rest")
	}
}

func TestBodiesThatAreNotJSONAreStrings(t *testing.T) {
	for _, text := range []string{"a=1", `{"a":`, `1 2`, "1e999", strings.Repeat("[", 102) + strings.Repeat("]", 102)} {
		if _, err := value.ParseJSON([]byte(text)); err == nil || value.FromBody([]byte(text)).Text() != text {
			t.Errorf("%.20s was read as JSON", text)
		}
	}
}

func FuzzParseJSON(f *testing.F) {
	for _, seed := range []string{`{"z":[1,-2.5e3,"\u00e9\n"],"a":{"b":null,"c":true}}`, `12345678901234567890`, ` [] `} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		v, err := value.ParseJSON(data)
		if err != nil || !utf8.Valid(data) {
			return
		}
		var want, got any
		if err := json.Unmarshal(data, &want); err != nil {
			t.Fatalf("accepted what encoding/json refuses: %v", err)
		}
		if err := json.Unmarshal(v.AppendJSON(nil), &got); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("%s became %s (%v)", data, v, err)
		}
	})
}
