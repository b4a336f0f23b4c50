package page_test

import (
	"bytes"
	"errors"
	"html/template"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/internal/page/pagetest"
)

func draw(t *testing.T, p page.Page) []byte {
	t.Helper()
	var html bytes.Buffer
	if err := p.Write(&html); err != nil {
		t.Fatal(err)
	}
	return html.Bytes()
}

func TestEveryBlockShowsMarkupAsText(t *testing.T) {
	const m = pagetest.Markup
	tab := pagetest.Open(t, draw(t, page.Page{Title: m, Subtitle: m, Sections: []page.Section{{Title: m, Note: m, Blocks: []page.Block{
		page.Text(m), page.Code(m), page.Tiles{{Label: m, Value: m, Note: m, Tone: page.Good}},
		page.Table{Title: m, Columns: []string{m, m}, Rows: [][]string{{m, "1"}}, Tones: []page.Tone{page.Bad}},
		page.Details{Summary: m, Blocks: []page.Block{page.Text("hidden until clicked")}},
		page.Custom{Template: template.Must(template.New("own").Parse(`<em>{{.}}</em>`)), Data: m},
		page.Row{
			page.Bars{Title: m, Labels: []string{m, "b"}, Series: []page.Series{{Name: m, Values: []float64{1, -2}}, {Name: m, Values: []float64{3, math.NaN()}}}},
			page.Lines{Title: m, XLabel: m, YLabel: m, Series: []page.Line{{Name: m, X: []float64{0, 1}, Y: []float64{2, 3}, Dots: true}}},
			page.HeatMap{Title: m, Rows: []string{m}, Columns: []string{m, "b"}, Values: [][]float64{{4, 0}}},
		},
		// Charts of nothing must still be valid SVG, or the browser logs an error.
		page.Bars{}, page.Lines{}, page.HeatMap{},
	}}}}))
	if n := tab.Count(pagetest.MarkupSelector); n != 0 {
		t.Errorf("%d elements were injected", n)
	}
	for _, selector := range []string{"h1", "h2", "pre", ".tile strong", "td", "em", ".legend li", "svg text"} {
		if got := tab.Text(selector); got != m {
			t.Errorf("%s shows %q", selector, got)
		}
	}
	var widths []float64
	tab.Eval(`[...document.querySelector("svg").querySelectorAll("rect")].map(r => r.getBBox().width)`, &widths)
	if len(widths) != 3 || math.Abs(widths[1]/widths[0]-2) > 0.01 || math.Abs(widths[2]/widths[0]-3) > 0.01 {
		t.Errorf("bars of 1, -2 and 3 are %v wide", widths)
	}
	before := tab.Text("details")
	tab.Click("summary")
	if after := tab.Text("details"); strings.Contains(before, "hidden") || !strings.Contains(after, "hidden") {
		t.Errorf("details showed %q, then %q", before, after)
	}
}

func TestTableAsText(t *testing.T) {
	table := page.Table{Title: "Costs", Columns: []string{"action", "mean", "note"}}
	table.Add("retry", "1,200.5", "née\x1b[2J")
	table.Add("serve_cached", "-", "")
	var got strings.Builder
	if err := table.WriteText(&got); err != nil {
		t.Fatal(err)
	}
	want := `Costs
  action           mean  note
  retry         1,200.5  née [2J
  serve_cached        -
`
	if got.String() != want {
		t.Errorf("got\n%swant\n%s", got.String(), want)
	}
}

func TestSaveReplacesOnlyItsOwnPages(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.html")
	if err := errors.Join(page.Page{Title: "first"}.Save(path), page.Page{Title: "second"}.Save(path)); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte("notes"), 0o600); err != nil {
		t.Fatal(err)
	}
	err := page.Page{}.Save(path)
	if kept, _ := os.ReadFile(path); err == nil || string(kept) != "notes" {
		t.Errorf("got %v and left %q", err, kept)
	}
}
