package eval

import (
	"fmt"
	"html/template"
	"maps"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/eval/tally"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/runtime/gate"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

func (r *Report) page() page.Page {
	p := page.Page{
		Title: "Evaluation of " + r.Model,
		Subtitle: fmt.Sprintf("%s %s rows from %s scenarios of %s, under the %s profile",
			whole(float64(r.Rows)), r.Split, whole(float64(r.Scenarios)), r.Data, r.Profile),
		Sections: []page.Section{r.Verdict.section(r.Notes)},
	}
	if c := r.Comparison; c != nil {
		p.Sections = append(p.Sections, page.Section{
			Title: "Comparison", Blocks: []page.Block{c.table()},
			Note: "Both models met the same rows. The difference is this model less the other, as a paired 95% interval. " + c.Note,
		})
	}
	if t := r.Counts.Trials; t != nil {
		p.Sections = append(p.Sections, page.Section{
			Title: "Closed loop", Blocks: []page.Block{r.loopTable()},
			Note: fmt.Sprintf("The same %d held-out sessions in each mode, %d of them clean, with %d ms charged per decision. Left out for hitting the event cap: %d. "+
				"A session has a bug if its data differ at rest from the ideal run's, or a relation is broken. Changes are against off, as paired 95%% intervals. "+
				"Waiting for the model shifts a session's timing, so guard and heal can differ from off without a single act.",
				r.ClosedLoop[off].Sessions, r.ClosedLoop[off].CleanSessions, t.LatencyMs, t.Dropped),
		})
	}
	p.Sections = append(p.Sections, r.interventionsSection(), r.answersSection(), r.groupsSection(), r.worstSection(), r.evidenceSection())
	return p
}

var reasonsTemplate = template.Must(template.New("reasons").Parse(
	`{{range .}}{{if .Reasons}}<h3>{{.Name}}</h3><ul>{{range .Reasons}}<li>{{.}}</li>{{end}}</ul>{{end}}{{end}}`))

func (v Verdict) section(notes []string) page.Section {
	var tiles page.Tiles
	for _, f := range v.findings() {
		tone := map[Result]page.Tone{Pass: page.Good, Uncertain: page.Warn, Fail: page.Bad}[f.Result]
		tiles = append(tiles, page.Tile{Label: f.Name, Value: f.Headline, Tone: tone})
	}
	lists := append(v.findings(), namedFinding{"Notes", Finding{Reasons: notes}})
	return page.Section{Title: "Verdict", Blocks: []page.Block{tiles, page.Custom{Template: reasonsTemplate, Data: lists}}}
}

func (r *Report) interventionsSection() page.Section {
	var charts page.Row
	for _, mode := range actingModes() {
		sweep := page.Line{Name: "one threshold for all triggers", Dots: true}
		// Beyond this, the part of the curve that any profile would allow is too small to read.
		widest := max(tally.Figure(2*limitsOf(gate.Eager, mode).fir), r.Modes[mode].FIR)
		for _, point := range r.Curves[mode] {
			sweep.X, sweep.Y = append(sweep.X, float64(point.FIR)), append(sweep.Y, float64(point.GainCaptured))
			if point.FIR > widest {
				break
			}
		}
		m, limit := r.Modes[mode], limitsOf(r.Profile, mode).fir
		charts = append(charts, page.Lines{
			Title: "Gain against false interventions, " + string(mode), XLabel: "false interventions", YLabel: "gain captured",
			FormatX: page.Percent, FormatY: page.Percent,
			Series: []page.Line{
				sweep,
				{Name: "the model's gate", X: []float64{float64(m.FIR)}, Y: []float64{float64(m.GainCaptured)}, Dots: true},
				{Name: string(r.Profile) + " limit", X: []float64{limit, limit}, Y: []float64{0, max(slices.Max(sweep.Y), float64(m.GainCaptured))}, Dashed: true},
			},
		})
	}
	return page.Section{
		Title: "Interventions", Blocks: []page.Block{r.modesTable(true), charts},
		Note: "Cost-based metrics, over rows where the mode permits an action. A false intervention acts where passive is best; " +
			"harm costs 1 or more beyond passive; a clear row has one action that wins by 2 and in every future. " +
			"Bounds and intervals are at 95%, with the scenario as the unit.",
	}
}

func (r *Report) answersSection() page.Section {
	return page.Section{
		Title: "Answers",
		Note: "Accuracy is agreement with the label's most probable outcome. Action labels are soft, so even an answer equal to " +
			"its label lies above the diagonal. Confusion matrices have a row for each label and a column for each answer.",
		Blocks: []page.Block{
			r.questionsTable(true),
			page.Row{reliability(vocab.DiagnosisQuestion, &r.Counts.Diagnosis), reliability(vocab.ActionQuestion, &r.Counts.Action)},
			r.Confusion[vocab.DiagnosisQuestion].heatMap(vocab.DiagnosisQuestion),
			r.Confusion[vocab.ActionQuestion].heatMap(vocab.ActionQuestion),
		},
	}
}

// drawnBinRows leaves out of a reliability diagram the bins whose point would be mostly noise.
const drawnBinRows = 10

func reliability(name string, c *QuestionCounts) page.Lines {
	line := page.Line{Name: "the model", Dots: true}
	for _, bin := range c.Reliability {
		if bin.Rows >= drawnBinRows {
			line.X, line.Y = append(line.X, bin.Confidence/bin.Rows), append(line.Y, bin.Correct/bin.Rows)
		}
	}
	return page.Lines{
		Title: "Reliability of the " + name, XLabel: "confidence", YLabel: "accuracy", FormatX: page.Percent, FormatY: page.Percent,
		Series: []page.Line{line, {Name: "perfect", X: []float64{0, 1}, Y: []float64{0, 1}, Dashed: true}},
	}
}

func (c Confusion) heatMap(name string) page.HeatMap {
	names := slices.Collect(maps.Keys(c))
	for _, answers := range c {
		names = slices.AppendSeq(names, maps.Keys(answers))
	}
	slices.Sort(names)
	names = slices.Compact(names)
	h := page.HeatMap{Title: "Confusion of the " + name, Rows: names, Columns: names, ByRow: true}
	for _, label := range names {
		counts := make([]float64, len(names))
		for i, answer := range names {
			counts[i] = float64(c[label][answer])
		}
		h.Values = append(h.Values, counts)
	}
	return h
}

func (r *Report) groupsSection() page.Section {
	diagnoses := page.Table{Columns: questionColumns("by", "group")}
	for _, g := range r.Groups {
		if d := g.Diagnosis; d != nil {
			diagnoses.Add(d.cells(g.By, g.Name)...)
		}
	}
	s := page.Section{Title: "Breakdown", Note: "A red row is above the profile's limit on false interventions beyond doubt. An action is judged on the rows that offer it."}
	for _, mode := range actingModes() {
		t := page.Table{Columns: modeColumns("by", "group")}
		for _, g := range r.Groups {
			if f := g.Modes[mode]; f != nil && f.Rows > 0 {
				t.Add(f.cells(g.By, g.Name)...)
				t.Tones = append(t.Tones, map[Result]page.Tone{Fail: page.Bad}[atMost(f.FIRLower, f.FIRUpper, limitsOf(r.Profile, mode).fir)])
			}
		}
		s.Blocks = append(s.Blocks, page.Details{Summary: "Interventions in " + string(mode) + " mode", Blocks: []page.Block{t}})
	}
	s.Blocks = append(s.Blocks, page.Details{Summary: "Diagnoses", Blocks: []page.Block{diagnoses}})
	if len(r.Asks) > 0 {
		asks := page.Table{Columns: questionColumns("kind")}
		for _, kind := range slices.Sorted(maps.Keys(r.Asks)) {
			asks.Add(r.Asks[kind].cells(kind)...)
		}
		s.Blocks = append(s.Blocks, page.Details{Summary: "Developers' questions", Blocks: []page.Block{asks}})
	}
	return s
}

func (r *Report) worstSection() page.Section {
	s := page.Section{Title: "Worst false interventions", Note: "The costliest first. An action that saves less than its premium counts too. Open one to see what the model read, and the command that replays it."}
	if len(r.Worst) == 0 {
		s.Note = "There were none."
	}
	for _, f := range r.Worst {
		s.Blocks = append(s.Blocks, page.Details{
			Summary: fmt.Sprintf("%s (%s%s): %s cost %+.2f against passive", f.ID, f.Trigger, either(f.Clean, ", clean run", ""), f.Action, f.Loss),
			Blocks: []page.Block{
				page.Text(fmt.Sprintf("In %s mode it scored %.3f against a threshold of %v. It diagnosed %q, and the label is %q.", f.Mode, f.Score, f.Threshold, f.Diagnosis, f.Label)),
				page.Code(strings.Join(f.State, "\n\n")),
				page.Code(f.Replay),
			},
		})
	}
	return s
}

func (r *Report) evidenceSection() page.Section {
	thresholds := page.Table{Title: "Thresholds of the " + either(r.Gate.Kind == gate.Gain, "gain", "mass") + " gate", Columns: []string{"tier"}}
	for _, trigger := range vocab.ActingTriggers() {
		thresholds.Columns = append(thresholds.Columns, string(trigger))
	}
	for _, tier := range []vocab.Tier{vocab.GuardTier, vocab.HealTier} {
		cells := []string{string(tier)}
		for _, trigger := range vocab.ActingTriggers() {
			threshold := r.Gate.Threshold(tier, trigger)
			cell := either(threshold >= r.Gate.Kind.Never(), "never", page.Number(threshold))
			cells = append(cells, either(slices.ContainsFunc(trigger.Actions(), func(a vocab.Action) bool { return a.Tier() == tier }), cell, unknown))
		}
		thresholds.Add(cells...)
	}
	hashes := page.Table{Columns: []string{"measured", "SHA-256"}, Rows: [][]string{{"model", r.Evidence.Model}, {"gate", r.Evidence.Gate}, {"data", r.Evidence.Data}}}
	return page.Section{Title: "Evidence", Note: "Give this report's folder to genclass-sim verify to learn whether these have changed since.", Blocks: []page.Block{thresholds, hashes}}
}
