package scenariofile

import (
	"fmt"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/programs/features"
)

// keysOf lists the YAML keys of a type and of all within it.
func keysOf(t reflect.Type) (keys []string) {
	if t.Kind() == reflect.Slice {
		return keysOf(t.Elem())
	}
	if t.Kind() != reflect.Struct {
		return nil
	}
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("yaml"), ","); key != "" {
			keys = append(append(keys, key), keysOf(field.Type)...)
		}
	}
	return keys
}

func TestTheManualHasEveryKeyAndItsExamplesLoad(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scenarios.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, key := range keysOf(reflect.TypeFor[document]()) {
		if !strings.Contains(string(manual), "`"+key+"`") {
			t.Errorf("the manual lacks the key %s", key)
		}
	}
	for _, example := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllSubmatch(manual, -1) {
		if _, err := load(t, string(example[1])); err != nil {
			t.Error(err)
		}
	}
}

const optionsHeader = `# Features and their options

What a [scenario file](scenarios.md) can set. ` + "`genclass-sim features NAME`" + ` shows one feature with its own defaults, controls
and endpoints. ` + "`go test ./programs/scenariofile -update`" + ` writes this page from the code.
`

// TestTheOptionsPageIsCurrent also describes every feature.
func TestTheOptionsPageIsCurrent(t *testing.T) {
	const widespread = 8
	var catalogue, options strings.Builder
	owners := map[string][]string{}
	for _, f := range features.Builtin() {
		r, err := Describe(f.Name, "")
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(&catalogue, "| `%s` | %s |\n", f.Name, f.Summary)
		for _, o := range r.Options.Rows {
			if strings.HasSuffix(o[1], "any number") {
				o[1] = "a number"
			}
			line := fmt.Sprintf("| `%s` | %s | %s |", o[0], o[1], o[2])
			owners[line] = append(owners[line], f.Name)
		}
	}
	for _, line := range slices.Sorted(maps.Keys(owners)) {
		in := strings.Join(owners[line], ", ")
		if n := len(owners[line]); n > widespread {
			in = fmt.Sprint(n, " features")
		}
		fmt.Fprintf(&options, "%s %s |\n", line, in)
	}
	golden.Check(t, "../../docs/options.md", optionsHeader+
		"\n## Features\n\n| Feature | What it is |\n|---|---|\n"+catalogue.String()+
		"\n## Options\n\nThe first value is the default, and `!` marks a defect.\n\n| Option | Values | Meaning | In |\n|---|---|---|---|\n"+options.String())
}
