package yamlfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"go.yaml.in/yaml/v3"
	"golang.org/x/text/encoding/unicode"
)

type settings struct {
	Name    string             `yaml:"name"`
	Futures int                `yaml:"futures"`
	Seed    uint8              `yaml:"seed"`
	Clean   bool               `yaml:"clean"`
	Timeout time.Duration      `yaml:"timeout_after"`
	Range   [2]int             `yaml:"range"`
	Weights map[string]float64 `yaml:"weights"`
	Steps   []Located[step]    `yaml:"steps"`
	Limits  *limits            `yaml:"limits"`
	Body    any                `yaml:"body"`
	Hidden  int                `yaml:"-"`
}

type limits struct{ Low, High int }

type step struct {
	Do      string            `yaml:"do"`
	Limits  limits            `yaml:",inline"`
	Options map[string]string `yaml:",inline"`
}

func (s *step) UnmarshalText(text []byte) (err error) {
	s.Do, err = Match("step", string(text), []string{"click", "type"})
	return err
}

func defaults() settings {
	return settings{Name: "default", Futures: 3, Weights: map[string]float64{"area": 1, "errors": 1.5}, Limits: &limits{1, 9}}
}

const sample = `# A comment.
futures: 010
clean: yes
timeout_after: 1.5s
range: [2, 1_000]
weights:
  area: 2.5 # Another.
  wasted: 1e-2
limits: {high: 5}
steps:
  - click
  - &first {do: type, low: 1, text: Café}
  - <<: *first
    low: 2
body: {items: [1, 2.5, true, null, 2027-01-02, "7"]}
`

func wantedSample() settings {
	typed := func(low int) step { return step{"type", limits{Low: low}, map[string]string{"text": "Café"}} }
	return settings{
		Name: "default", Futures: 10, Clean: true, Timeout: 1500 * time.Millisecond, Range: [2]int{2, 1000},
		Weights: map[string]float64{"area": 2.5, "errors": 1.5, "wasted": 0.01},
		Limits:  &limits{1, 5},
		Steps:   []Located[step]{{step{Do: "click"}, 11}, {typed(1), 12}, {typed(2), 13}},
		Body:    map[string]any{"items": []any{1, 2.5, true, nil, "2027-01-02", "7"}},
	}
}

func utf16(t *testing.T, order unicode.Endianness) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestVariantsReadTheSame(t *testing.T) {
	for name, text := range map[string]string{
		"plain":         sample,
		"BOM":           "\ufeff" + sample,
		"CRLF":          strings.ReplaceAll(sample, "\n", "\r\n"),
		"CR":            strings.ReplaceAll(sample, "\n", "\r"),
		"UTF-16LE":      utf16(t, unicode.LittleEndian),
		"UTF-16BE":      utf16(t, unicode.BigEndian),
		"letter case":   strings.NewReplacer("futures", "Futures", "area", "AREA", "yes", "tRue", "click", "Click", "low: 2", "LOW: 2").Replace(sample),
		"no last break": strings.TrimSpace(sample),
		"separators":    strings.Replace(sample, "# A comment.", "---", 1) + "\n\n---\n",
	} {
		got := defaults()
		if _, err := Decode("f.yaml", []byte(text), &got); err != nil {
			t.Errorf("%s: %v", name, err)
		} else if diff := cmp.Diff(wantedSample(), got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestEmptyFilesAndSectionsKeepDefaults(t *testing.T) {
	for _, text := range []string{"", "# Nothing.\n", "---\n", "weights:\n  # area: 3\nlimits:\n"} {
		got := defaults()
		if _, err := Decode("f.yaml", []byte(text), &got); err != nil || !cmp.Equal(got, defaults()) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func aliasBomb() string {
	text := "body:\n- &a0 [x, x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		text += fmt.Sprintf("- &a%d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 10))
	}
	return text
}

func TestMistakesAreNamed(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{"name: a\nfuturs: 3", `f.yaml:2: unknown key "futurs": did you mean "futures"? (valid: body, clean, futures,`},
		{"timeout: 3s", `f.yaml:1: unknown key "timeout": did you mean "timeout_after"?`},
		{"hidden: 3", `f.yaml:1: unknown key "hidden"`},
		{"limits:\n  low: 1\n  hihg: 2", `f.yaml:3: limits: unknown key "hihg": did you mean "high"? (valid: high, low)`},
		{"steps:\n- click\n- tpye", `f.yaml:3: steps[1]: unknown step "tpye": did you mean "type"?`},
		{"name: a\n\nNAME: b", `f.yaml:3: key "NAME" is already given on line 1: keep one`},
		{"weights: {a: 1,\n  A: 2}", `f.yaml:2: weights: key "A" is already given on line 1`},
		{"futures: many", `f.yaml:1: futures: expected a whole number, found "many"`},
		{"futures: 1.5", `expected a whole number, found "1.5"`},
		{"futures: 1.000", `expected a whole number, found "1.000"`},
		{"futures:", `f.yaml:1: futures: expected a whole number, found no value`},
		{"seed: -1", `expected a whole number, 0 or more`},
		{"seed: 256", `seed: "256" is out of range`},
		{"clean: maybe", `expected true or false, found "maybe"`},
		{"timeout_after: 300", `expected a time with its unit`},
		{"weights:\n  area: 1,5", `f.yaml:2: weights.area: expected a number such as 1.5, found "1,5"`},
		{"weights: {area: nan}", `expected a number`},
		{"weights: [1]", `expected keys with values, found a list`},
		{"name: {a: b}", `expected text`},
		{"steps: click", `expected a list such as [a, b], found "click"`},
		{"steps:\n- click\n-\n", `f.yaml:3: steps[1]: this item is empty`},
		{"range: [1, 2, 3]", `expected a list of 2, found 3`},
		{"? [a]\n: 1", `expected a name as the key, found a list`},
		{"limits: {<<: 3}", `expected keys with values, found "3"`},
		{"just words", `f.yaml:1: expected keys with values, found "just words"`},
		{"name: a\n---\nname: b", `f.yaml:2: a second YAML document`},
		{"limits:\n\tlow: 1", `f.yaml:2: invalid YAML on or after this line: found character that cannot start any token: check the indentation`},
		{"name: *nothing", `put quotes around text that starts with *`},
		{"name: Caf\xe9 x", `save it as UTF-8`},
		{"body: " + strings.Repeat("[", 40) + strings.Repeat("]", 40), `f.yaml:1: nested deeper than the limit of 32 levels`},
		{"body: " + strings.Repeat("[", 500_000), `nested deeper than the limit of 32 levels`},
		{"body: &loop [*loop]", `nested deeper than the limit`},
		{aliasBomb(), `over the limit of 200000 values`},
		{"name: &long " + strings.Repeat("x", 500_000) + "\nbody: [" + strings.Repeat("*long,", 9) + "]", `bytes of text`},
		{strings.Repeat("#", MaxBytes+1), `f.yaml: the file is over the limit of 1048576 bytes`},
	} {
		got := defaults()
		if _, err := Decode("f.yaml", []byte(c.text), &got); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q\n got: %v\nwant: %s", c.text, err, c.want)
		}
	}
}

func TestLaterErrorsFindTheirLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f.yaml")
	if err := os.WriteFile(path, []byte(sample), 0o600); err != nil {
		t.Fatal(err)
	}
	file, err := Read(path, new(settings))
	if err != nil {
		t.Fatal(err)
	}
	cause := errors.New("bad")
	for want, err := range map[string]error{
		":8: weights.WASTED: bad":       At(cause, "weights", "WASTED"),
		":14: steps[2].low: bad":        At(At(cause, "low"), "steps", 2),
		":12: steps[2].text: bad":       At(cause, "steps", 2, "text"),
		":10: steps[7].do: bad":         At(cause, "steps", 7, "do"),
		":3: while checking clean: bad": fmt.Errorf("while checking %w", At(cause, "clean")),
		": bad":                         cause,
	} {
		if got := file.Locate(err); got.Error() != path+want || !errors.Is(got, cause) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	if err := file.Locate(At(nil, "name")); err != nil {
		t.Errorf("no error became %v", err)
	}
}

func TestLocatedIsWrittenAsItsValue(t *testing.T) {
	value := map[string]Located[int]{"a": {Value: 7, Line: 3}}
	asJSON, _ := json.Marshal(value)
	asYAML, _ := yaml.Marshal(value)
	if string(asJSON) != `{"a":7}` || string(asYAML) != "a: 7\n" {
		t.Errorf("written as %s and %s", asJSON, asYAML)
	}
	if err := json.Unmarshal(asJSON, &value); err != nil || value["a"] != (Located[int]{Value: 7}) {
		t.Errorf("read back as %v, %v", value, err)
	}
}

func ExampleMatch() {
	fmt.Println(Match("feature", "CART", []string{"search", "cart"}))
	fmt.Println(Match("feature", "serach", []string{"search", "cart"}))
	// Output:
	// cart <nil>
	//  unknown feature "serach": did you mean "search"? (valid: cart, search)
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{sample, "body: &a [*a]", "limits: {<<: [{low: 1}, {high: 2}]}", "? [a]\n: !!int {}"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got := defaults()
		file, err := Decode("f.yaml", data, &got)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "f.yaml:") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		if line := file.Line("steps", 0, "do"); line < 1 {
			t.Fatalf("line %d", line)
		}
		if _, err := json.Marshal(got); err != nil {
			t.Fatalf("what was read cannot be stored: %v", err)
		}
	})
}
