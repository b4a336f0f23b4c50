package jsonio

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestStandardLibraryAndDecoderReadWhatIsAppended(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, x := rapid.String().Draw(t, "s"), rapid.Float64().Draw(t, "x")
		text := append(AppendNumber(AppendKey([]byte("{"), s), x), '}')
		var standard map[string]float64
		if err := json.Unmarshal(text, &standard); err != nil || len(standard) != 1 || standard[s] != x {
			t.Fatalf("encoding/json read %s as %v, %v", text, standard, err)
		}
		ours := map[string]float64{}
		err := Decode(text, func(d *Decoder) { d.Object(func(key []byte) { ours[string(key)] = d.Number() }) })
		if got, ok := ours[s]; err != nil || !ok || got != x {
			t.Fatalf("Decode read %s as %v, %v", text, ours, err)
		}
	})
}

func TestShortDecimalsAreSpelledAsStrconvDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		x := float64(rapid.Int64Range(-1e14, 1e14).Draw(t, "millionths")) / 1e6
		if got, want := string(AppendNumber(nil, x)), strconv.FormatFloat(x, 'f', -1, 64); got != want {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestTooManyKeysAreRefused(t *testing.T) {
	text := "{" + strings.Repeat(`"a":1,`, MaxKeys) + `"a":1}`
	err := Decode([]byte(text), func(d *Decoder) { d.Object(func([]byte) { d.Raw() }) })
	if fmt.Sprint(err) != "more than 1024 keys" {
		t.Error(err)
	}
}
