package eval

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

const unknown = "–"

func percent(f tally.Figure) string { return either(f.Known(), page.Percent(float64(f)), unknown) }
func decimal(f tally.Figure) string { return either(f.Known(), fmt.Sprintf("%.3f", f), unknown) }
func whole(x float64) string        { return humanize.Comma(int64(x)) }

func span(i tally.Interval, spell func(tally.Figure) string) string {
	return either(i[0].Known(), spell(i[0])+" to "+spell(i[1]), unknown)
}

type namedFinding struct {
	Name string
	Finding
}

func (v Verdict) findings() []namedFinding {
	return []namedFinding{{"Safety", v.Safety}, {"Usefulness", v.Usefulness}, {"Calibration", v.Calibration}}
}

// WriteText prints the verdict and the main figures.
func (r *Report) WriteText(w io.Writer) error {
	var text strings.Builder
	for _, f := range r.Verdict.findings() {
		fmt.Fprintf(&text, "%s: %s\n  %s\n", f.Name, f.Headline, strings.Join(f.Reasons, "\n  "))
	}
	for _, note := range r.Notes {
		fmt.Fprintf(&text, "Note: %s\n", note)
	}
	tables := []page.Table{r.modesTable(false), r.questionsTable(false)}
	if r.ClosedLoop != nil {
		tables = append(tables, r.loopTable())
	}
	if r.Comparison != nil {
		tables = append(tables, r.Comparison.table())
	}
	return writeTables(w, text.String(), tables...)
}

func writeTables(w io.Writer, preface string, tables ...page.Table) error {
	for _, table := range tables {
		if _, err := fmt.Fprintln(w, preface); err != nil {
			return err
		}
		if err := table.WriteText(w); err != nil {
			return err
		}
		preface = ""
	}
	return nil
}

func modeColumns(first ...string) []string {
	return append(first, "rows", "fired", "false interventions", "at most", "harm", "clear recall", "gain captured", "95% interval")
}

func (f *ModeFigures) cells(first ...string) []string {
	return append(first, whole(f.Rows), whole(f.Fired), percent(f.FIR), percent(f.FIRUpper), percent(f.Harm), percent(f.Recall),
		percent(f.GainCaptured), span(f.GainCapturedInterval, percent))
}

// modesTable has only the model's rows unless full.
func (r *Report) modesTable(full bool) page.Table {
	t := page.Table{Columns: append(modeColumns("mode", "policy"), "mean cost")}
	for _, mode := range actingModes() {
		add := func(name string, f *ModeFigures) { t.Add(append(f.cells(string(mode), name), decimal(f.MeanCost))...) }
		add("the model", r.Modes[mode])
		if full {
			add("the model, weighted", r.Modes[mode].Weighted)
			add("always passive", r.AlwaysPassive[mode])
			add("the oracle", r.Oracle[mode])
		}
	}
	return t
}

func questionColumns(first ...string) []string {
	return append(first, "rows", "accuracy", "95% interval", "majority", "NLL", "Brier", "ECE")
}

func (f *QuestionFigures) cells(first ...string) []string {
	return append(first, whole(f.Rows), percent(f.Accuracy), span(f.AccuracyInterval, percent), percent(f.MajorityAccuracy),
		decimal(f.NLL), decimal(f.Brier), decimal(f.ECE))
}

// questionsTable has the standing questions, and their weighted figures if full.
func (r *Report) questionsTable(full bool) page.Table {
	t := page.Table{Columns: questionColumns("question")}
	t.Add(r.Diagnosis.cells(vocab.DiagnosisQuestion)...)
	t.Add(r.Action.cells(vocab.ActionQuestion)...)
	if full {
		t.Add(r.Diagnosis.Weighted.cells("diagnosis, weighted")...)
		t.Add(r.Action.Weighted.cells("action, weighted")...)
	}
	return t
}

func (r *Report) loopTable() page.Table {
	t := page.Table{Columns: []string{"closed loop", "acts", "with a bug", "change", "mended", "made worse", "mean cost", "change", "acts per clean session", "clean broken"}}
	for _, mode := range trialModes() {
		f := r.ClosedLoop[mode]
		t.Add(string(mode), whole(float64(f.Interventions)), percent(f.BugRate), either(mode == off, unknown, span(f.BugRateChangeInterval, percent)),
			strconv.Itoa(f.Mended), strconv.Itoa(f.Worsened), decimal(f.MeanCost), either(mode == off, unknown, span(f.CostChangeInterval, decimal)),
			decimal(f.CleanInterventions), percent(f.CleanBroken))
	}
	return t
}

func (c *Comparison) table() page.Table {
	t := page.Table{Columns: []string{"metric", "this model", c.Model, "difference", "this model is"}}
	spell := func(f tally.Figure) string { return either(f.Known(), page.Number(float64(f)), unknown) }
	for _, d := range c.Differences {
		t.Add(d.Metric, spell(d.This), spell(d.Other), span(d.Interval, spell), d.Result)
		t.Tones = append(t.Tones, map[string]page.Tone{"better": page.Good, "worse": page.Bad}[d.Result])
	}
	return t
}

// WriteText prints how each profile's gate does on dev, and where dev was too small.
func (f *GateFit) WriteText(w io.Writer) error {
	preface := fmt.Sprintf("Fitted on %s dev rows from %s scenarios.\n", whole(float64(f.Rows)), whole(float64(f.Scenarios)))
	t := page.Table{Columns: []string{"profile", "mode", "false interventions", "at most", "limit", "harm at most", "limit", "gain captured"}}
	for _, profile := range gate.Profiles() {
		for _, mode := range actingModes() {
			fit, l := f.Profiles[profile][mode], limitsOf(profile, mode)
			t.Add(string(profile), string(mode), percent(fit.FIR), percent(fit.FIRUpper), page.Percent(l.fir),
				percent(fit.HarmUpper), page.Percent(l.harm), percent(fit.GainCaptured))
		}
		for _, shortage := range f.Shortages(profile) {
			preface += shortage + "\n"
		}
	}
	return writeTables(w, preface, t)
}
