package scenariofile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/yamlfile"
	"github.com/genclass-dev/genclass-sim/programs"
	"github.com/genclass-dev/genclass-sim/world"
)

const sample = `domain: bakery
features:
  - name: create-form
    options: {lock: off, deadline: 4000}
  - cart
network:
  windows:
    - {kind: outage, from: 5s, until: 6s}
  cues:
    - {endpoint: create, at: 1s, latency: 1s, fault: lost-reply}
timeline:
  - {at: 500ms, do: title, type: Rye}
  - {at: 1s, do: submit, slips: [250ms]}
  - {at: 2s, do: cart.add, item: Cherry}
length: 10s
`

func load(t *testing.T, text string, set ...string) (*programs.Scenario, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "s.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path, Options{Set: set})
}

// A scenario's seed hashes its options, network and script, so equal seeds mean equal scenarios.
func TestVariantsReadTheSame(t *testing.T) {
	want, err := load(t, sample)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"byte order mark": "\ufeff" + sample,
		"CRLF":            strings.ReplaceAll(sample, "\n", "\r\n"),
		"comments":        "---\n" + strings.ReplaceAll(sample, "\n", " # why\n\n"),
		"no last newline": strings.TrimSpace(sample),
		"capitals":        strings.Replace(strings.ToUpper(sample), "RYE", "Rye", 1),
		"a boolean":       strings.Replace(sample, "lock: off", "lock: false", 1),
		"other units":     strings.Replace(sample, "500ms", "0.5s", 1),
	} {
		if got, err := load(t, text); err != nil || got.Seed != want.Seed {
			t.Errorf("%s gives another scenario: %v", name, err)
		}
	}
	if other, err := load(t, sample, "lock=on"); err != nil || other.Seed == want.Seed || other.Defects() != nil {
		t.Errorf("a setting changes nothing: %v", err)
	}
}

func TestMistakesGetTheirLineAndTheFix(t *testing.T) {
	for _, c := range []struct{ old, new, line, want string }{
		{"domain: bakery", "format_version: 2", "1", "upgrade genclass-sim"},
		{"bakery", "bakry", "1", `did you mean "bakery"`},
		{"bakery", "absent.yaml", "1", "absent.yaml"},
		{"network:", "netwerk:", "6", `did you mean "network"`},
		{"create-form", "createform", "3", `did you mean "create-form"`},
		{"lock:", "lcok:", "4", `did you mean "lock"`},
		{"lock: off", "lock: of", "4", "valid: off, on"},
		{"4000", "4s", "4", "without a unit"},
		{"- cart", "- create-form", "5", "already listed"},
		{"outage", "outrage", "8", `did you mean "outage"`},
		{"until: 6s", "until: 4s", "8", "must end after it begins"},
		{"endpoint: create", "endpoint: crate", "10", `did you mean "create"`},
		{"lost-reply", "missing-data", "10", "use one of error, hang, lost-reply"},
		{"lost-reply", "hang", "10", "has no latency"},
		{"fault: lost-reply", "status: 200", "10", "400 to 599"},
		{"fault: lost-reply", "commit: 2s", "10", "commits before it is answered"},
		{"at: 500ms", "at: 500", "12", "ms"},
		{"at: 500ms", "at: [1s]", "12", "expected"},
		{"at: 500ms, ", "", "12", "at is missing"},
		{", type: Rye", "", "12", "give it type, clear or erase"},
		{"do: submit", "do: sumbit", "13", `did you mean "submit"`},
		{"slips: [250ms]", "repeat: 3", "13", "every is missing"},
		{"slips: [250ms]", "repeat: 2000, every: 1ms", "13", "over 2000 clicks"},
		{"do: title, type: Rye", "do: focus", "13", "add the action that must come first"},
		{"at: 2s", "at: 700ms", "14", "in order of time"},
		{"at: 2s", "at: 11s", "14", "past the end"},
		{"Cherry", "Chery", "14", `did you mean "Cherry"`},
		{"cart.add, item: Cherry", "remove", "14", "nothing to act on"},
		{"length: 10s", "length: 1h", "15", "use 0s to 10m"},
	} {
		_, err := load(t, strings.Replace(sample, c.old, c.new, 1))
		if err == nil || !strings.Contains(err.Error(), "s.yaml:"+c.line+":") || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q: got %v, want line %s and %q", c.new, c.old, err, c.line, c.want)
		}
	}
}

func TestFilesWithoutAScenarioOrPastTheLimitsAreRefused(t *testing.T) {
	for want, text := range map[string]string{
		"as in features: [typeahead]": "",
		"over the limit":              sample + strings.Repeat("#\n", yamlfile.MaxBytes/2),
		"nested deeper":               "features: " + strings.Repeat("[", 40) + strings.Repeat("]", 40),
	} {
		if _, err := load(t, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzLoad checks that any file is either refused or gives a world that can run.
func FuzzLoad(f *testing.F) {
	f.Add([]byte(sample))
	examples, _ := filepath.Glob("../../examples/scenarios/*.yaml")
	for _, path := range examples {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		d := defaults()
		// A domain with a dot is a path, and a fuzzer has no business opening files.
		if _, err := yamlfile.Decode("fuzz.yaml", text, &d); err != nil || strings.Contains(d.Domain, ".") {
			return
		}
		sc, err := d.scenario("", Options{})
		if err != nil {
			return
		}
		if sc.End <= 0 || len(sc.Script) > maxIntents {
			t.Fatalf("a scenario of %d ms with %d intents", sc.End, len(sc.Script))
		}
		actual := world.Scenario{Key: sc.Key(), Program: sc.Program, Script: sc.Script, Network: sc.Network, Temper: sc.Temper}
		world.New(&actual, world.Options{}).Run(sc.End)
	})
}
