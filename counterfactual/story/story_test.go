package story

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/counterfactual/cost"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/internal/page/pagetest"
	"github.com/genclass-dev/genclass-sim/programs/scenariofile"
	"github.com/genclass-dev/genclass-sim/recipe"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func generator() *counterfactual.Generator {
	return must(counterfactual.New(recipe.Default(), counterfactual.Options{}))
}

// markedUp plays a double submit in which all free text, the domain's and the user's, is markup.
func markedUp(t *testing.T) *counterfactual.Playthrough {
	t.Helper()
	dir := t.TempDir()
	for name, text := range map[string]string{
		"words.yaml": `{name: words, titles: [a, b, MARKUP], phrases: [MARKUP], entities: [{singular: hive, plural: hives,
  label: name, names: [MARKUP, b, c, d, e, f], quantity: frames, amount: weight, flag: queened, group: temper,
  groups: [MARKUP, calm], text: notes, verb: MARKUP}]}`,
		"scenario.yaml": `{about: MARKUP, domain: words.yaml, features: [{name: create-form, options: {lock: off}}],
  network: {latency: 1s}, timeline: [{at: 2s, do: title, type: MARKUP}, {at: 3s, do: submit, slips: [250ms]}]}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(strings.ReplaceAll(text, "MARKUP", strconv.Quote(pagetest.Markup))), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return must(generator().Play(t.Context(), must(scenariofile.Load(filepath.Join(dir, "scenario.yaml"), scenariofile.Options{}))))
}

func html(t *testing.T, p page.Page) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := p.Write(&out); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestPagesInChromium(t *testing.T) {
	played, o := markedUp(t), Options{HTML: true}
	for name, told := range map[string]page.Page{"replay": OfRow(must(played.Explain(0, 0)), o), "run": must(OfPlay(played, o))} {
		t.Run(name, func(t *testing.T) {
			tab := pagetest.Open(t, html(t, told))
			if text := tab.Text("body"); tab.Count(pagetest.MarkupSelector) > 0 || !strings.Contains(text, pagetest.Markup+" (words)") {
				t.Errorf("markup is not shown as text:\n%s", text)
			}
			if got := tab.Text(".listing .defect"); !strings.Contains(got, "the control stays live") {
				t.Errorf("the marked defect is %q", got)
			}
			for _, click := range []struct{ cell, event string }{
				{"send-wasted", "POST /api/hives is sent 1 time where the intended run needs 0"},
				{"send-final_server", "commits db.hives + "},
				{"block-errors", "the app shows an error"},
			} {
				tab.Click(`button[aria-controls="costs-0-` + click.cell + `"]`)
				const open = `[id^="costs-0-"].behind:not([hidden])`
				if got := tab.Text(open); tab.Count(open) != 1 || !strings.Contains(got, click.event) {
					t.Errorf("clicking %s shows %d panels, the first with %q", click.cell, tab.Count(open), got)
				}
			}
		})
	}
}

// TestEveryCostAddsUpAndHasEventsBehindIt tells the rows of default scenarios, until it has met every trigger.
func TestEveryCostAddsUpAndHasEventsBehindIt(t *testing.T) {
	const least = 150
	g, unmet, told := generator(), append(vocab.ActingTriggers(), vocab.Ask), 0
	for seed := uint64(0); told < least || len(unmet) > 0; seed++ {
		if seed > least {
			t.Fatalf("no row has the triggers %v", unmet)
		}
		for _, row := range must(g.Scenario(t.Context(), seed)).Rows {
			told, unmet = told+1, slices.DeleteFunc(unmet, func(trigger vocab.Trigger) bool { return trigger == row.Meta.Trigger })
			x := must(g.Explain(t.Context(), row, 0))
			var text strings.Builder
			if err := OfRow(x, Options{}).WriteText(&text); err != nil || strings.Contains(text.String(), "%!") {
				t.Fatalf("%s: %v\n%s", row.ID, err, &text)
			}
			if bytes.Contains(html(t, OfRow(x, Options{HTML: true})), []byte("ZgotmplZ")) {
				t.Errorf("%s: the template refused a value", row.ID)
			}
			for _, b := range newTelling(x, Options{}).branches {
				stored := row.Meta.Outcome.Cost(b.Action).Futures[x.Future-1]
				if sum := cost.Total(b.Terms, x.Weights); sum < stored-0.001 || sum > stored+0.001 {
					t.Errorf("%s: the terms of %s add up to %v, and the row has %v", row.ID, b.Action, sum, stored)
				}
				for _, term := range terms() {
					if term.of(b.Terms) > 0 && len(term.behind(b)) == 0 {
						t.Errorf("%s: no event is behind the %s of %s", row.ID, term.key, b.Action)
					}
				}
			}
		}
	}
}

func TestFoldKeepsTheFirstAndLastRound(t *testing.T) {
	for lines, want := range map[string]string{
		"start get1 ok1 get2 ok2 get3 ok3 get4 ok4 get5 ok5 end": "start get1 ok1 (3) get5 ok5 end",
		"get1 get2 get3 end": "get1 get2 get3 end",
	} {
		kept := fold(strings.Fields(lines), func(line string) string { return line }, func(_ []string, rounds int) string { return fmt.Sprintf("(%d)", rounds) })
		if got := strings.Join(kept, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
