package eval_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/genclass-dev/genclass-sim/datasets"
	"github.com/genclass-dev/genclass-sim/eval"
	"github.com/genclass-dev/genclass-sim/internal/page/pagetest"
	"github.com/genclass-dev/genclass-sim/rows"
)

func TestVerifySaysWhatChanged(t *testing.T) {
	drawn, _ := drawnRows(1, rows.Dev, 50)
	for name, test := range map[string]struct{ file, from, to, want string }{
		"nothing":     {"rows.jsonl", "", "", ""},
		"a row":       {"rows.jsonl", "/orders", "/carts", "the data has changed"},
		"an answer":   {"answers.jsonl", `"send":0`, `"send":0.5`, "other weights or temperatures"},
		"temperature": {"fit/calibration.json", `"noul": 1`, `"noul": 2`, "other weights or temperatures"},
		"the gate":    {"fit/meta.json", `"report": 0.9,`, `"report": 0.8,`, "the balanced gate of"},
		"a figure":    {"report/report.json", `"fir": 0,`, `"fir": 0.5,`, "modes.guard.fir is 0.5, but its counts give 0"},
		"the verdict": {"report/report.json", `"result": "too little evidence"`, `"result": "pass"`, "verdict.safety.result is pass"},
	} {
		t.Run(name, func(t *testing.T) {
			before, after := t.TempDir(), filepath.Join(t.TempDir(), "moved")
			data := must(datasets.Open(writeFile(t, filepath.Join(before, "rows.jsonl"), rowLines(drawn))))(t)
			answers := writeFile(t, filepath.Join(before, "answers.jsonl"), answerLines(drawn, oracle))
			fit := filepath.Join(before, "fit")
			must(eval.Calibrate(t.Context(), must(eval.Open(answers, eval.OpenOptions{}))(t), data, fit, eval.CalibrateOptions{}))(t)
			writeFile(t, filepath.Join(fit, "model.json"), []byte(`{"format":"genclass-sim-fit/1"}`)) // Without hashes, so that files can be edited.
			model := must(eval.Open(answers, eval.OpenOptions{Calibration: fit}))(t)
			r := must(eval.Evaluate(t.Context(), model, data, eval.Options{Split: rows.Dev}))(t)
			if err := r.Write(filepath.Join(before, "report")); err != nil {
				t.Fatal(err)
			}
			if err := os.Rename(before, after); err != nil {
				t.Fatal(err)
			}

			file, report := filepath.Join(after, test.file), filepath.Join(after, "report")
			writeFile(t, file, bytes.ReplaceAll(must(os.ReadFile(file))(t), []byte(test.from), []byte(test.to)))
			v := must(eval.Verify(t.Context(), report))(t)
			changes := strings.Join(v.Changes, "\n")
			if !strings.Contains(changes, test.want) || (changes == "") != (test.want == "") || v.Verdict.Safety.Result != eval.Uncertain {
				t.Errorf("got %+v, want %q", v, test.want)
			}
			if !eval.IsReport(report) || eval.IsReport(data.Path) || eval.IsReport(after) {
				t.Error("reports and data were confused")
			}
		})
	}
}

func TestWriteReplacesOnlyAReport(t *testing.T) {
	worked := workedRows()
	r, dir := evaluate(t, answersOf(t, worked, oracle), dataOf(t, worked), eval.Options{}), t.TempDir()
	for range 2 {
		if err := r.Write(dir); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{eval.ReportName, eval.PageName} {
		dir := t.TempDir()
		mine := writeFile(t, filepath.Join(dir, name), []byte(`{"mine":1}`))
		wantError(t, r.Write(dir), "choose another directory")
		if got := must(os.ReadFile(mine))(t); string(got) != `{"mine":1}` {
			t.Errorf("%s was replaced", name)
		}
	}
}

func TestPageLeadsWithTheVerdictAndShowsRowsAsText(t *testing.T) {
	drawn, _ := drawnRows(1, rows.Test, 100)
	for i := range drawn {
		drawn[i].State[0].Text = pagetest.Markup
	}
	data := must(datasets.Open(writeFile(t, filepath.Join(t.TempDir(), "my rows.jsonl"), rowLines(drawn))))(t)
	r, dir := evaluate(t, answersOf(t, drawn, alwaysAct), data, eval.Options{}), t.TempDir()
	if err := r.Write(dir); err != nil {
		t.Fatal(err)
	}
	tab := pagetest.Open(t, must(os.ReadFile(filepath.Join(dir, eval.PageName)))(t))
	if first := tab.Text("section"); !strings.Contains(first, "Verdict") || !strings.Contains(first, "Not safe") {
		t.Errorf("the first section is %q", first)
	}
	tab.Click("details:has(pre) summary")
	worst := tab.Text("details:has(pre)")
	if !strings.Contains(worst, pagetest.Markup) || tab.Count(pagetest.MarkupSelector) != 0 {
		t.Errorf("the row's text is not shown as text: %s", worst)
	}
	if want := "genclass-sim replay " + r.Worst[0].ID + " --data '" + data.Path + "'"; !strings.Contains(worst, want) {
		t.Errorf("no %q in %s", want, worst)
	}
	if charts := tab.Count("svg"); charts < 4 {
		t.Errorf("%d charts", charts)
	}
}
