// Package scenarios_test plays the example scenario files. What it expects of them is model-labelled.
package scenarios_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/counterfactual/story"
	"github.com/genclass-dev/genclass-sim/internal/golden"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/programs/scenariofile"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func play(t *testing.T, name string, set ...string) *counterfactual.Playthrough {
	t.Helper()
	scenario, err := scenariofile.Load(name+".yaml", scenariofile.Options{Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return must(must(counterfactual.New(recipe.Default(), counterfactual.Options{})).Play(t.Context(), scenario))
}

// guardOf is the settings that a file's comment gives as its guard, so that the comment is tested too.
func guardOf(name string) (set []string) {
	line := regexp.MustCompile(`(?m)^# The guard: (.*)$`).FindSubmatch(must(os.ReadFile(name + ".yaml")))
	if line == nil {
		return nil
	}
	return strings.Fields(strings.ReplaceAll(string(line[1]), "--set", ""))
}

func names(pattern string) []string {
	files := must(filepath.Glob(pattern + ".yaml"))
	for i := range files {
		files[i] = strings.TrimSuffix(files[i], ".yaml")
	}
	return files
}

// atRest spells a field, a resource or a count of events at the end of a playthrough. A list is its items' labels.
func atRest(p *counterfactual.Playthrough, name string) string {
	values, counts := map[string]value.Value{}, map[world.EntryKind]int64{}
	for i, f := range p.Scenario.Program.Fields {
		values[f.Name] = p.Actual.Fields[i]
	}
	for i, r := range p.Scenario.Program.Resources {
		values[r.String()] = p.Actual.Data[i]
	}
	for _, e := range p.Actual.Journal {
		counts[e.Kind]++
	}
	values["errors shown"] = value.Int(counts[world.Showed])
	v, found := values[name]
	if !found {
		return "no such thing"
	}
	if v.Kind() != value.ListKind {
		return expr.Plain(v)
	}
	var labels []string
	for _, item := range v.Items() {
		labels = append(labels, expr.LabelOf(item))
	}
	return "[" + strings.Join(labels, ", ") + "]"
}

func TestBugsEndWrongAndTheirGuardsMendThem(t *testing.T) {
	// wrong and guarded are regular expressions for the whole of where.
	bugs := map[string]struct {
		where, wrong, guarded string
		// doomed says that the faults keep even a correct app from what the user meant to have.
		doomed bool
	}{
		"b01": {"stopSearch.results", `\[Porto, Prague, Paris\]`, `\[Paris\]`, false},
		"b02": {"stopEditor.tips", "Trip", "Trip plan", false},
		"b03": {"productList.items", `\[Apples\]`, `\[\]`, true},
		"b04": {"db.invoices", `.*Dental, Acme, Acme\]`, `.*Dental, Acme\]`, false},
		"b05": {"db.updates", `.*brunch, Hello world, Hello world\]`, `.*brunch, Hello world\]`, false},
		"b06": {"incidentDashboard.totals", `{days: 1,.*`, `{days: 90,.*`, false},
		"b07": {"errors shown", "0", "1", true},
		"b08": {"taskAuth.signedIn", "false", "true", false},
		"b09": {"threadList.unreadCount", "5", "4", false},
		"b10": {"channelActivity.results", `.*\d, latest\]`, `.*\d, missed, latest\]`, false},
		"b11": {"pipelineActivity.results", `.*tests, lint, deploy, lint, deploy\]`, `.*tests, lint, deploy\]`, false},
		"b12": {"updateFeed.results", `.*mood, Moving day, Moving day, Night.*`, `.*mood, Moving day, Night.*`, false},
		"b13": {"db.storage/frame", `.*more space.*version: 1}`, `.*ship it.*version: 2}`, false},
		"b14": {"fileApp.phase", "failed", "ready", false},
		"b15": {"noteSync.total", "92", "338", false},
		"b16": {"ticketQueue.results", "null", `\[\]`, false},
	}
	files := names("b[0-9]*")
	if len(files) != len(bugs) {
		t.Fatalf("there are %d files for %d bugs", len(files), len(bugs))
	}
	for _, name := range files {
		t.Run(name, func(t *testing.T) {
			bug := bugs[name[:3]]
			check := func(p *counterfactual.Playthrough, want string, wantBug bool) {
				t.Helper()
				if got := atRest(p, bug.where); !regexp.MustCompile("^"+want+"$").MatchString(got) || p.Actual.Bug != wantBug {
					t.Errorf("%s is %s and the run ends wrong is %t, want %s and %t", bug.where, got, p.Actual.Bug, want, wantBug)
				}
			}
			check(play(t, name), bug.wrong, true)
			check(play(t, name, guardOf(name)...), bug.guarded, bug.doomed)
		})
	}
}

func TestLookAlikesAreCorrectAndEndAsIntended(t *testing.T) {
	for _, name := range names("l[0-9]*") {
		if p := play(t, name); p.Actual.Bug || p.Scenario.Defects() != nil {
			t.Errorf("%s ends wrong, or has the defects %v", name, p.Scenario.Defects())
		}
	}
}

// TestLabelsAreThoseInTheManual finds each file's decision by its trigger and the tenth of a second that it falls in.
func TestLabelsAreThoseInTheManual(t *testing.T) {
	manual := must(os.ReadFile("../../docs/scenarios.md"))
	for _, name := range names("*") {
		t.Run(name, func(t *testing.T) {
			line := regexp.MustCompile("(?m)^\\| `" + name + "` (.*)$").FindSubmatch(manual)
			if line == nil {
				t.Fatal("the manual's table lacks this file")
			}
			var labels []string
			for _, r := range play(t, name).Rows {
				if m := r.Meta; m.Outcome != nil {
					labels = append(labels, fmt.Sprintf("| %d.%d s | %s | %s | %s |", m.TimeMs/1000, m.TimeMs%1000/100, m.Trigger, m.Diagnosis, m.Outcome.Best))
				}
			}
			if labels == nil {
				labels = []string{"| | | | | No decision"}
			}
			if !slices.ContainsFunc(labels, func(label string) bool { return bytes.HasPrefix(line[1], []byte(label)) }) {
				t.Errorf("the manual has\n%s\nand the decisions are\n%s", line[1], strings.Join(labels, "\n"))
			}
		})
	}
}

func TestRetryingACommittedWriteCostsMoreThanItsFailure(t *testing.T) {
	o := play(t, "basic-committed-write").Rows[0].Meta.Outcome
	if retry, deliver := o.Cost(vocab.Retry).Mean, o.Cost(vocab.Deliver).Mean; retry <= deliver {
		t.Errorf("retry costs %v and deliver %v", retry, deliver)
	}
}

func TestAnExactTieGoesToThePassiveAction(t *testing.T) {
	r := play(t, "basic-exact-tie").Rows[0]
	if o := r.Meta.Outcome; !slices.Equal(o.Cost(vocab.Apply).Futures, o.Cost(vocab.Discard).Futures) || r.Labels[1].Dist[0] != 1 {
		t.Errorf("the costs are %+v and the label %v", o.Actions, r.Labels[1].Dist)
	}
}

// TestPlaythroughs keeps what happens in each file, and how it ends with its guard. Costs are left out, so that a change
// of weights shows only where it changes a label.
func TestPlaythroughs(t *testing.T) {
	for _, name := range names("*") {
		t.Run(name, func(t *testing.T) {
			var text strings.Builder
			tell := func(p *counterfactual.Playthrough, heading string, titles ...string) {
				told := must(story.OfPlay(p, story.Options{}))
				told.Title += heading
				told.Sections = slices.DeleteFunc(told.Sections, func(s page.Section) bool { return !slices.Contains(titles, s.Title) })
				if err := told.WriteText(&text); err != nil {
					t.Fatal(err)
				}
			}
			tell(play(t, name), "", story.TimelineTitle, story.EndStateTitle)
			if guard := guardOf(name); guard != nil {
				text.WriteString("\n")
				tell(play(t, name, guard...), fmt.Sprint(", guarded by ", guard), story.EndStateTitle)
			}
			golden.Check(t, filepath.Join("testdata", name+".txt"), text.String())
		})
	}
}
