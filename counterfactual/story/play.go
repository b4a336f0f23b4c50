package story

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/world"
)

// mostExplained is how many decisions a page explains in full.
const mostExplained = 10

// The titles of the sections that say what happened, whatever it cost.
const (
	TimelineTitle = "Timeline"
	EndStateTitle = "End state"
)

// OfPlay tells how a scenario played out. A page for a browser also explains the decisions that matter most.
func OfPlay(p *counterfactual.Playthrough, o Options) (page.Page, error) {
	sc := p.Scenario
	about := fmt.Sprintf("%s (%s) · %s · %s long", sc.Program.Title, sc.Domain, strings.Join(sc.Program.Features, " + "), clock(sc.End))
	title, played := cmp.Or(sc.About, "A scenario"), []page.Section{o.playTimeline(p), o.decisions(p), endState(p)}
	if o.HTML || o.All {
		played = slices.Insert(played, 0, o.appSection(sc, ^featureSet(0)))
	}
	if !o.HTML || len(p.Rows) == 0 {
		return o.page(title, about, append(played, summary(p))), nil
	}
	tellings, err := o.weightiest(p)
	if err != nil {
		return page.Page{}, err
	}
	chief := tellings[0].verdict()
	chief.Title, chief.Note = fmt.Sprint("Decision ", tellings[0].x.Row.Meta.Decision), headline(&tellings[0].x.Row)+"."
	sections := slices.Concat([]page.Section{summary(p), chief}, played, tellings[0].details())
	if len(tellings) > 1 {
		sections = append(sections, folded(tellings[1:]))
	}
	return o.page(title, about, sections), nil
}

// weightiest explains the decisions with the most at stake.
func (o Options) weightiest(p *counterfactual.Playthrough) (tellings []*telling, err error) {
	ranked := slices.Clone(p.Rows)
	slices.SortStableFunc(ranked, func(a, b rows.Row) int { return cmp.Compare(stakes(&b), stakes(&a)) })
	for _, r := range ranked[:min(len(ranked), mostExplained)] {
		x, err := p.Explain(r.Meta.Decision, 0)
		if err != nil {
			return nil, err
		}
		tellings = append(tellings, newTelling(x, o))
	}
	return tellings, nil
}

func folded(tellings []*telling) page.Section {
	section := page.Section{Title: "Other decisions", Note: "Those with the most at stake. For any other, run again with --decision."}
	for _, t := range tellings {
		one := page.Details{Summary: fmt.Sprintf("Decision %d. %s", t.x.Row.Meta.Decision, headline(&t.x.Row)), Blocks: t.verdict().Blocks}
		for _, s := range t.details() {
			one.Blocks = append(one.Blocks, page.Details{Summary: s.Title, Blocks: s.Blocks})
		}
		section.Blocks = append(section.Blocks, one)
	}
	return section
}

// stakes ranks the decisions where acting pays by their gain, above those where it does not by its harm.
func stakes(r *rows.Row) float64 {
	o := r.Meta.Outcome
	switch {
	case o == nil:
		return math.Inf(-1)
	case !o.PassiveBest():
		return math.Round(o.Cost(o.Best).Gain*10) / 10
	}
	harm := 0.0
	for _, a := range o.Actions {
		harm = max(harm, -a.Gain)
	}
	return -1 / (1 + harm)
}

func bestOf(r *rows.Row) string {
	if r.Meta.Outcome == nil {
		return "no choice"
	}
	return string(r.Meta.Outcome.Best)
}

func (o Options) playTimeline(p *counterfactual.Playthrough) page.Section {
	events := narrate(p.Scenario.Program, p.Actual.Journal, p.Marks, func(m counterfactual.Mark) string {
		r := &p.Rows[m.Number]
		return fmt.Sprintf("%s, %s", r.Meta.Diagnosis, bestOf(r))
	}).events
	events = withFocus(events, p.Scenario.Script, 0, p.Scenario.End)
	if !o.All {
		events = fold(events, func(e event) string { return e.Text + e.Fault }, func(left []event, rounds int) event {
			return event{At: left[0].At, Text: fmt.Sprintf("… %d more rounds like this, until %s", rounds, left[len(left)-1].Clock())}
		})
	}
	section := page.Section{
		Title: TimelineTitle, Note: "The runtime lets everything pass. After each decision stand its diagnosis and its best action.",
		Blocks: []page.Block{o.events(timeline{Events: events})},
	}
	for _, c := range p.Scenario.Network.Cues {
		met := func(e world.Entry) bool {
			return e.Kind == world.Requested && int(e.Index) == c.Endpoint && c.From <= e.At && e.At <= c.Until
		}
		if !slices.ContainsFunc(p.Actual.Journal, met) {
			section.Blocks = append(section.Blocks, page.Text(fmt.Sprintf("No request met the cue for %s that starts at %s.",
				p.Scenario.Program.Endpoints[c.Endpoint].Name, clock(c.From))))
		}
	}
	return section
}

func (o Options) decisions(p *counterfactual.Playthrough) page.Section {
	section := page.Section{Title: "Decisions", Note: "Each action with its mean cost and its share of the label."}
	if len(p.Rows) == 0 {
		section.Blocks = []page.Block{page.Text("Nothing made the runtime ask a model.")}
		return section
	}
	table := page.Table{Columns: []string{"n", "at", "trigger", "diagnosis", "best", "mean cost (label)"}}
	for _, r := range p.Rows {
		var costs []string
		if outcome := r.Meta.Outcome; outcome != nil {
			for i, a := range outcome.Actions {
				costs = append(costs, fmt.Sprintf("%s %s (%.0f%%)", a.Action, money(a.Mean), 100*r.Labels[1].Dist[i]))
			}
		}
		table.Add(fmt.Sprint(r.Meta.Decision), clock(world.Millis(r.Meta.TimeMs)), string(r.Meta.Trigger), string(r.Meta.Diagnosis), bestOf(&r), strings.Join(costs, ", "))
	}
	if !o.All {
		table.Rows = fold(table.Rows, func(cells []string) string { return strings.Join(cells[2:5], " ") }, func(left [][]string, _ int) []string {
			return []string{"…", "", "", "", "", fmt.Sprintf("%d more like this", len(left))}
		})
	}
	section.Blocks = []page.Block{table}
	return section
}

func endState(p *counterfactual.Playthrough) page.Section {
	runs := []namedRun{{"this app", p.Actual.Run}}
	if p.Mended != nil {
		runs = append(runs, namedRun{"without defects", p.Mended.Run})
	}
	tallies := page.Table{Columns: []string{"run", "requests", "pending at the end", "errors shown", "uncaught"}}
	for _, r := range slices.Concat([]namedRun{{"intended", p.Intended}}, runs) {
		counts, pending := map[world.EntryKind]int{}, 0
		for _, e := range r.Journal {
			if counts[e.Kind]++; e.At <= p.Scenario.End {
				pending = counts[world.Requested] - counts[world.Delivered] - counts[world.Aborted]
			}
		}
		tallies.Add(r.name, fmt.Sprint(counts[world.Sent]), fmt.Sprint(pending), fmt.Sprint(counts[world.Showed]), fmt.Sprint(counts[world.Threw]))
	}
	return page.Section{
		Title: EndStateTitle, Note: "The intended run has no latency, faults, slips or defects. The run without defects meets the same faults as this app.",
		Blocks: []page.Block{endings(p.Scenario.Program, p.Intended, runs, true), tallies},
	}
}

func summary(p *counterfactual.Playthrough) page.Section {
	ending := func(label string, e counterfactual.Ending) page.Tile {
		if e.Bug {
			return page.Tile{Label: label, Value: "ends wrong", Note: "at a cost of " + money(e.Cost), Tone: page.Bad}
		}
		return page.Tile{Label: label, Value: "ends as intended", Note: "at a cost of " + money(e.Cost), Tone: page.Good}
	}
	tiles := page.Tiles{ending("This app", p.Actual)}
	if p.Mended != nil {
		mended := ending("Without defects", *p.Mended)
		if p.Mended.Bug {
			mended.Value, mended.Tone = "falls short too", page.Warn
			mended.Note += ", which is down to the faults"
		}
		tiles = append(tiles, mended, defectsTile(p.Scenario.Defects()))
	}
	acting := 0
	for _, r := range p.Rows {
		if o := r.Meta.Outcome; o != nil && !o.PassiveBest() {
			acting++
		}
	}
	tiles = append(tiles, page.Tile{Label: "Decisions", Value: fmt.Sprint(len(p.Rows)), Note: fmt.Sprintf("acting is best at %d", acting)})
	return page.Section{Title: "Summary", Blocks: []page.Block{tiles}}
}
