package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/rows"
)

// says runs a command line, and checks its exit code and that it prints each of phrases.
func says(t *testing.T, code int, line string, phrases ...string) outcome {
	t.Helper()
	got := invoke(t, strings.Fields(line)...)
	for _, phrase := range phrases {
		if !strings.Contains(got.stdout+got.stderr, phrase) {
			t.Errorf("%s does not say %q: %+v", line, phrase, got)
		}
	}
	if got.code != code {
		t.Errorf("%s gave %+v, want exit code %d", line, got, code)
	}
	return got
}

// inScratch moves the test to an empty directory that holds copies of some of the project's files.
func inScratch(t *testing.T, files map[string]string) {
	t.Helper()
	dir := t.TempDir()
	for name, source := range files {
		text, err := os.ReadFile(filepath.Join("../..", source))
		if err == nil {
			err = os.WriteFile(filepath.Join(dir, name), text, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(dir)
}

func TestRun(t *testing.T) {
	inScratch(t, map[string]string{"s.yaml": "examples/scenarios/b04-double-submit.yaml"})
	says(t, exitDone, "run s.yaml", "== Timeline", "duplicate, coalesce", "ends wrong")
	says(t, exitDone, "run s.yaml --set LOCK=on", "ends as intended", "Nothing made the runtime ask")
	says(t, exitDone, "run s.yaml --decision 0 --future 2", "What each action leads to in future 2")
	says(t, exitDone, "run s.yaml --html s.html", "Open s.html")
	says(t, exitFailed, "run s.yaml --html s.yaml", "choose another name")
	says(t, exitFailed, "run s.yaml --set lok=on", `did you mean "lock"`)
	says(t, exitFailed, "run s.yaml --decision 99", "no decision 99")
	says(t, exitFailed, "run s.yaml --decision 0 --future 99", "no future 99")
	says(t, exitFailed, "run absent.yaml", "absent.yaml")
	says(t, exitUsage, "run s.yaml --future 2", "needs --decision")

	var times []int64
	for line := range strings.Lines(says(t, exitDone, "run s.yaml --json").stdout) {
		row, err := rows.Parse([]byte(line))
		if err != nil || len(times) > 0 && row.Meta.TimeMs < times[len(times)-1] {
			t.Fatalf("after %v comes %s: %v", times, line, err)
		}
		times = append(times, row.Meta.TimeMs)
	}
	if len(times) < 2 {
		t.Errorf("--json gave rows at %v", times)
	}
}

func TestReplay(t *testing.T) {
	inScratch(t, nil)
	says(t, exitDone, "generate --rows 60 --format jsonl --out data")
	text, err := os.ReadFile("data/data/train-00000.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	line := regexp.MustCompile(`(?m)^.*"cost_futures".*\n`).Find(text)
	row, err := rows.Parse(line)
	if err != nil {
		t.Fatal(err)
	}
	says(t, exitDone, "replay "+strings.ToUpper(row.ID)+" --data data", "== The app", "== What the model sees", "== The label", string(row.Meta.Outcome.Best))
	says(t, exitDone, "replay "+row.ID+" --data data --html why.html", "Open why.html")
	says(t, exitFailed, "replay sim-1-d1 --data data", "sim-1-d1")
	says(t, exitUsage, "replay "+row.ID+" --data data --recipe mine.yaml", "holds its own recipe")

	if err := os.WriteFile("edited.jsonl", bytes.Replace(line, []byte(`"persona":"`), []byte(`"persona":"un`), 1), 0o600); err != nil {
		t.Fatal(err)
	}
	says(t, exitFailed, "replay "+row.ID+" --data edited.jsonl", "Take care", "not what its simulation gives")
}

func TestFeatures(t *testing.T) {
	says(t, exitDone, "features", "typeahead", "work-queue")
	says(t, exitDone, "features Typeahead --domain travel", "none!", "GET /api/stops/search", "Paris")
	says(t, exitUsage, "features typahead", `did you mean "typeahead"`)
	says(t, exitUsage, "features cart --domain travl", `did you mean "travel"`)
}

func TestRecipeAndItsManual(t *testing.T) {
	inScratch(t, map[string]string{"manual.md": "docs/recipes.md"})
	manual, err := os.ReadFile("manual.md")
	if err != nil {
		t.Fatal(err)
	}
	printed := says(t, exitDone, "recipe").stdout
	settings := regexp.MustCompile(`#.*`).ReplaceAllString(recipe.DefaultYAML, "")
	for _, key := range regexp.MustCompile(`(\w+):`).FindAllStringSubmatch(settings, -1) {
		if !bytes.Contains(manual, []byte("`"+key[1]+"`")) {
			t.Errorf("the manual lacks the key %s", key[1])
		}
	}
	example := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindSubmatch(manual)[1]
	for name, text := range map[string]string{
		"printed": printed, "example": string(example), "windows": "\ufeff" + strings.ReplaceAll(strings.ToUpper(printed), "\n", "\r\n"),
		"misspelt": "mix:\n  chaos: {flakey: 1}", "mistyped": "label: soft\nexplore: often",
	} {
		if err := os.WriteFile(name+".yaml", []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	usual := says(t, exitDone, "stream --rows 10").stdout
	for name, same := range map[string]bool{"printed": true, "windows": true, "example": false} {
		if got := says(t, exitDone, "stream --rows 10 --recipe "+name+".yaml").stdout; (got == usual) != same {
			t.Errorf("the recipe %s gives the default rows: %t", name, !same)
		}
	}
	says(t, exitFailed, "stream --rows 10 --recipe misspelt.yaml", "misspelt.yaml:2:", `did you mean "flaky"`)
	says(t, exitFailed, "stream --rows 10 --recipe mistyped.yaml", "mistyped.yaml:2:", "expected a number")
}
