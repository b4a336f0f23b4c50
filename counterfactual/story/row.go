package story

import (
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
)

// OfRow tells why a row has its label.
func OfRow(x *counterfactual.Explanation, o Options) page.Page {
	t, m := newTelling(x, o), &x.Row.Meta
	about := []string{x.Row.ID, fmt.Sprintf("%s (%s)", x.Scenario.Program.Title, m.Domain), strings.Join(m.Features, " + "),
		m.Persona + " user", m.Chaos + " network"}
	if m.Clean {
		about = append(about, "clean run")
	}
	sections := slices.Concat([]page.Section{t.verdict(), o.appSection(x.Scenario, t.shown), t.before()}, t.details())
	return o.page(headline(&x.Row), strings.Join(about, " · "), sections)
}

func headline(r *rows.Row) string {
	m := &r.Meta
	subject := map[vocab.Trigger]string{
		vocab.Mutation: "A write", vocab.Request: "A request", vocab.Failure: "A failed request", vocab.Stall: "A stalled request",
		vocab.Inconsistency: "A broken invariant", vocab.Transition: "An odd change of state", vocab.Error: "An uncaught error",
	}[m.Trigger]
	switch {
	case m.Trigger == vocab.Ask:
		return "A developer asks about the app"
	case m.Outcome == nil:
		return fmt.Sprintf("%s, diagnosed %s", subject, m.Diagnosis)
	case m.Outcome.PassiveBest():
		return fmt.Sprintf("%s, diagnosed %s: it is best to %s", subject, m.Diagnosis, m.Outcome.Best)
	}
	return fmt.Sprintf("%s, diagnosed %s: %s saves %s", subject, m.Diagnosis, m.Outcome.Best, money(m.Outcome.Cost(m.Outcome.Best).Gain))
}

// telling is one explanation with its events worked out.
type telling struct {
	Options
	x *counterfactual.Explanation
	// shown are the features that bear on the decision.
	shown    featureSet
	past     *narrator
	branches []*branch
	passive  *branch
}

func newTelling(x *counterfactual.Explanation, o Options) *telling {
	p, m := x.Scenario.Program, &x.Row.Meta
	t := &telling{Options: o, x: x, shown: ^featureSet(0)}
	if feature := slices.Index(p.Features, m.SubjectFeature); feature >= 0 && !o.All {
		t.shown = related(p, feature)
	}
	t.past = narrate(p, x.Past, x.Marks, func(mark counterfactual.Mark) string {
		switch {
		case mark.Taken == "":
			return "this decision"
		case mark.Taken.Tier() != vocab.PassiveTier || o.All:
			return string(mark.Taken)
		}
		return ""
	})
	now := world.Millis(m.TimeMs)
	t.past.events = withFocus(t.past.events, x.Scenario.Script, 0, now)
	for i := range x.Branches {
		b := &branch{&x.Branches[i], narrateFrom(p, x.Branches[i].Journal, len(x.Past)), x}
		b.events = withFocus(b.events, x.Scenario.Script, now+1, x.Horizon)
		if t.branches = append(t.branches, b); b.Action == m.Outcome.Passive {
			t.passive = b
		}
	}
	return t
}

// verdict is the label at a glance.
func (t *telling) verdict() page.Section {
	m := &t.x.Row.Meta
	tiles := page.Tiles{{Label: "Trigger", Value: string(m.Trigger), Note: "at " + clock(world.Millis(m.TimeMs))}}
	if m.Trigger != vocab.Ask {
		tiles = append(tiles, page.Tile{Label: "Diagnosis", Value: string(m.Diagnosis), Note: "rule: " + m.Cause,
			Tone: map[bool]page.Tone{true: page.Good, false: page.Warn}[m.Diagnosis == vocab.Expected]})
	}
	if o := m.Outcome; o != nil {
		best := page.Tile{Label: "Best action", Value: string(o.Best), Note: "leave the app alone", Tone: page.Good}
		if a := o.Cost(o.Best); !o.PassiveBest() {
			best.Note = fmt.Sprintf("saves %s ± %s against %s", money(a.Gain), money(a.GainSE), o.Passive)
		}
		tiles = append(tiles, best, page.Tile{Label: "Futures", Value: fmt.Sprint(o.Futures()), Note: fmt.Sprint("number ", t.x.Future, " is shown")})
	}
	section := page.Section{Blocks: []page.Block{append(tiles, t.defects())}}
	switch {
	case !t.HTML:
	case m.Outcome == nil:
		section.Blocks = append(section.Blocks, t.waterfall())
	default:
		section.Blocks = append(section.Blocks, page.Row{t.waterfall(), divergenceChart(t.x)}, custom("ledger", newLedger(t.x, t.branches)))
	}
	return section
}

// defects counts those of the features that bear on the decision.
func (t *telling) defects() page.Tile {
	var near []string
	for _, c := range t.x.Scenario.Choices {
		if c.Defect && t.shown.has(slices.Index(t.x.Scenario.Program.Features, c.Feature)) {
			near = append(near, c.Name+": "+c.Value)
		}
	}
	tile := defectsTile(near)
	if far := len(t.x.Row.Meta.Defects) - len(near); far > 0 {
		tile.Note = strings.TrimPrefix(fmt.Sprintf("%s; %d in other features", tile.Note, far), "; ")
	}
	return tile
}

func defectsTile(defects []string) page.Tile {
	if len(defects) == 0 {
		return page.Tile{Label: "Defects", Value: "none"}
	}
	return page.Tile{Label: "Defects", Value: fmt.Sprint(len(defects)), Note: some(defects), Tone: page.Bad}
}

func (t *telling) before() page.Section {
	return page.Section{
		Title: "Up to the decision", Note: "Tags say what the runtime cannot see.",
		Blocks: []page.Block{t.events(last(t.shown.keep(t.past.events), t.limit(30)))},
	}
}

// details are the sections that follow the decision.
func (t *telling) details() []page.Section {
	sections := []page.Section{t.situation()}
	if t.x.Row.Meta.Outcome != nil {
		sections = append(sections, t.outcomes(), t.label())
	}
	return sections
}

func (t *telling) situation() page.Section {
	r := &t.x.Row
	var state, questions []string
	for _, s := range r.State {
		state = append(state, s.Segment())
	}
	for _, q := range r.Questions {
		lines := []string{q.Header()}
		for i, item := range q.Items() {
			share := ""
			for _, l := range r.Labels {
				if l.ID == q.ID && l.Dist[i] > 0 {
					share = fmt.Sprintf("%.1f%%", 100*l.Dist[i])
				}
			}
			lines = append(lines, fmt.Sprintf("%7s  %s", share, item))
		}
		questions = append(questions, strings.Join(lines, "\n"))
	}
	return page.Section{
		Title: "What the model sees", Note: fmt.Sprintf("The exact state, within %d characters, and the questions with their labels.", r.Meta.Budget),
		Blocks: []page.Block{page.Row{page.Code(strings.Join(state, "\n") + "\n\n"), page.Code(strings.Join(questions, "\n\n"))}},
	}
}

// outcomes sets each action's branch beside the intended run.
func (t *telling) outcomes() page.Section {
	x, p := t.x, t.x.Scenario.Program
	from := slices.IndexFunc(x.Intended.Journal, func(e world.Entry) bool { return int64(e.At) >= x.Row.Meta.TimeMs })
	if from < 0 {
		from = len(x.Intended.Journal)
	}
	meant := t.shown.keep(narrateFrom(p, x.Intended.Journal, from).events)
	for i := range meant {
		meant[i].Op = 0 // The intended run numbers its operations differently.
	}
	intended := first(meant, t.limit(10))
	intended.Title = "intended"
	timelines, runs := []timeline{intended}, []namedRun(nil)
	var others [][]event
	for _, b := range t.branches {
		runs = append(runs, namedRun{string(b.Action), b.Run})
		if b != t.passive {
			markCommon(b.events, t.passive.events)
			others = append(others, b.events)
		}
	}
	markCommon(t.passive.events, others...)
	for _, b := range t.branches {
		if b == t.passive {
			timelines = slices.Insert(timelines, 1, t.branchTimeline(b))
		} else {
			timelines = append(timelines, t.branchTimeline(b))
		}
	}
	section := page.Section{
		Title: fmt.Sprintf("What each action leads to in future %d", x.Future),
		Note:  "The intended run has no latency, faults, slips or defects. Grey lines are the same as under " + string(t.passive.Action) + ".",
	}
	if table := endings(p, x.Intended, runs, false); len(table.Rows) > 0 {
		section.Blocks = append(section.Blocks, table)
	} else {
		section.Blocks = append(section.Blocks, page.Text("Every action comes to rest as intended."))
	}
	if t.HTML {
		section.Blocks = append(section.Blocks, custom("branches", timelines))
		return section
	}
	for _, line := range timelines {
		section.Blocks = append(section.Blocks, page.Text(line.Title+":"), plainEvents(line))
	}
	return section
}

// branchTimeline keeps another feature's event only where the action has changed it. In a terminal, a branch that is
// not the passive one shows nothing else.
func (t *telling) branchTimeline(b *branch) timeline {
	changesOnly := !t.HTML && !t.All && b != t.passive
	events := slices.DeleteFunc(slices.Clone(b.events), func(e event) bool { return e.Common && (changesOnly || !t.shown.has(e.feature)) })
	line := first(events, t.limit(16))
	if line.Title = string(b.Action); changesOnly {
		line.Title += ", where it differs from " + string(t.passive.Action)
	}
	return line
}

func (t *telling) label() page.Section {
	section := page.Section{
		Title: "The label",
		Note:  "The best action has the lowest mean cost after its tier's premium. One that changes nothing loses to the passive action.",
	}
	if !t.HTML {
		section.Blocks = append([]page.Block{page.Text(fmt.Sprintf("Cost by term in future %d:", t.x.Future))}, newLedger(t.x, t.branches).plain()...)
	}
	section.Blocks = append(section.Blocks, page.Row{futuresTable(t.x), labelTable(&t.x.Row)})
	return section
}
