package stats

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
)

// Page lays the summary out, to be drawn as HTML or printed as text. Source says where the rows came from.
func (s *Summary) Page(source string) page.Page {
	p := page.Page{Title: "Dataset statistics", Subtitle: source}
	p.Sections = append(p.Sections, s.overview(), s.triggerSection(), s.diagnosisSection())
	if s.Labelled > 0 {
		p.Sections = append(p.Sections, s.clearSection(), s.actionSection())
	}
	p.Sections = append(p.Sections, s.mixSection(), s.coverageSection())
	if len(s.Answers) > 0 {
		p.Sections = append(p.Sections, s.askSection())
	}
	return p
}

func (s *Summary) overview() page.Section {
	var splits []string
	for _, name := range byRows(s.Splits) {
		splits = append(splits, name+" "+humanize.Comma(s.Splits[name].Rows))
	}
	balance := page.Table{Columns: []string{"share of", "is", "which", "default recipe aims for", "in range"}}
	for _, aim := range s.Balance {
		verdict, tone := "yes", page.Tone("")
		if aim.Share == nil {
			verdict = "-"
		} else if !aim.Met() {
			verdict, tone = "NO", page.Warn
		}
		balance.Add(aim.Name, percent(aim.Share), aim.Of, aim.bounds(), verdict)
		balance.Tones = append(balance.Tones, tone)
	}
	return page.Section{Title: "Overview", Blocks: []page.Block{page.Tiles{
		{Label: "rows", Value: humanize.Comma(s.Rows), Note: strings.Join(splits, ", ")},
		{Label: "with an action label", Value: humanize.Comma(s.Labelled), Note: decimal(s.MeanFutures) + " futures on average"},
		{Label: "passive is best", Value: percent(s.PassiveBest), Note: "of labelled rows"},
		{Label: "clear", Value: humanize.Comma(s.Clear), Note: "one action wins every future"},
		{Label: "after an earlier action", Value: percent(s.Explored), Note: "by exploration or a policy"},
	}, balance}}
}

func (a Aim) bounds() string {
	switch {
	case a.Max == 1:
		return "at least " + page.Percent(a.Min)
	case a.Min == 0:
		return "at most " + page.Percent(a.Max)
	}
	return page.Percent(a.Min) + " to " + page.Percent(a.Max)
}

func (s *Summary) triggerSection() page.Section {
	groups := s.triggerGroups()
	gains := page.Bars{Title: "Labelled rows by the most that acting gains", Format: count}
	for bin, name := range []string{"nothing", "under 0.5", "0.5 to 1", "1 to 2", "2 to 5", "5 to 10", "10 or more"} {
		series := page.Series{Name: name}
		for _, trigger := range s.labelledTriggers() {
			series.Values = append(series.Values, float64(s.Triggers[trigger].Gains[bin]))
		}
		gains.Labels, gains.Series = s.labelledTriggers(), append(gains.Series, series)
	}
	return page.Section{
		Title: "Triggers",
		Note: "Passive best, clear, futures and gain are among labelled rows. Gain is the mean cost that a perfect model " +
			"would save on a row, after each action's premium.",
		Blocks: []page.Block{page.Row{rowBars("Rows by best action", groups), gains}, groupTable("trigger", groups)},
	}
}

func (s *Summary) diagnosisSection() page.Section {
	best := page.HeatMap{Title: "Diagnosis against best action", Rows: byRows(s.Diagnoses), Format: count, ByRow: true}
	var totals Counts
	for _, counts := range s.Best {
		totals.merge(counts)
	}
	best.Columns = largestFirst(totals, func(n int64) int64 { return n })
	best.Values = grid(best.Rows, best.Columns, func(diagnosis, action string) int64 { return s.Best.get(diagnosis)[action] })
	return page.Section{
		Title:  "Diagnoses",
		Note:   "The gate never acts on a row diagnosed expected, so any gain there is out of a model's reach.",
		Blocks: []page.Block{groupTable("diagnosis", s.Diagnoses), best},
	}
}

func (s *Summary) clearSection() page.Section {
	heat := page.HeatMap{
		Title: "Clear rows by diagnosis and trigger", Rows: byRows(s.Diagnoses), Columns: s.labelledTriggers(), Format: count,
	}
	heat.Values = grid(heat.Rows, heat.Columns, func(diagnosis, trigger string) int64 {
		return s.Triggers[trigger].Diagnoses[diagnosis].Clear
	})
	section := page.Section{
		Title: "Clear rows",
		Note: "In a clear row one action is cheapest in every future and leads the passive one by 2 or more on average. " +
			"A cause is the simulator's rule behind the diagnosis.",
		Blocks: []page.Block{heat},
	}
	if len(s.Causes) > 0 {
		section.Blocks = append(section.Blocks, groupTable("cause", s.Causes))
	}
	return section
}

func (s *Summary) actionSection() page.Section {
	table := page.Table{Columns: []string{"trigger", "action", "tier", "offered", "best", "clear", "mean cost", "harm", "harmful"}}
	harm := page.Bars{Title: "Mean cost added where passive is best", Series: []page.Series{{}}}
	wins := page.Bars{Title: "Best, among the rows that offer it", Series: []page.Series{{}}, Format: page.Percent}
	for _, trigger := range s.labelledTriggers() {
		actions := s.Triggers[trigger].Actions
		for _, name := range largestFirst(actions, func(a ActionSummary) int64 { return a.Best }) {
			a, best := actions[name], ratio(actions[name].Best, actions[name].Offered)
			table.Add(trigger, name, string(vocab.Action(name).Tier()), humanize.Comma(a.Offered), percent(best),
				humanize.Comma(a.Clear), decimal(a.MeanCost), decimal(a.MeanHarm), percent(a.Harmful))
			if a.MeanHarm != nil {
				harm.Labels = append(harm.Labels, trigger+": "+name)
				harm.Series[0].Values = append(harm.Series[0].Values, *a.MeanHarm)
				wins.Labels, wins.Series[0].Values = harm.Labels, append(wins.Series[0].Values, *best)
			}
		}
	}
	return page.Section{
		Title: "Actions and their harm",
		Note: "Harm is the mean cost that an action adds on rows where passive is best; harmful is how often it adds 1 or " +
			"more there.",
		Blocks: []page.Block{page.Row{wins, harm}, table},
	}
}

func (s *Summary) mixSection() page.Section {
	section := page.Section{Title: "Mix"}
	for _, table := range []page.Table{
		groupTable("split", s.Splits), groupTable("futures run", s.Futures), groupTable("chaos", s.Chaos),
	} {
		if len(table.Rows) > 0 {
			section.Blocks = append(section.Blocks, table)
		}
	}
	for _, table := range []page.Table{
		groupTable("subject feature", s.Subjects), groupTable("persona", s.Personas), groupTable("budget", s.Budgets),
	} {
		if len(table.Rows) > 0 {
			section.Blocks = append(section.Blocks, page.Details{Summary: "By " + table.Columns[0], Blocks: []page.Block{table}})
		}
	}
	return section
}

func (s *Summary) coverageSection() page.Section {
	table := page.Table{Columns: []string{"", "seen", "in train", "only in dev", "only in test"}}
	for _, kind := range slices.Sorted(maps.Keys(s.Coverage)) {
		c := s.Coverage[kind]
		table.Add(kind, humanize.Comma(c.Seen), humanize.Comma(c.InTrain), humanize.Comma(c.OnlyInDev), humanize.Comma(c.OnlyInTest))
	}
	section := page.Section{Title: "Coverage", Blocks: []page.Block{table}}
	if sim := s.Simulation; sim != nil {
		dropped, never := []string{}, "Every feature option and fault was reached."
		for _, cause := range slices.Sorted(maps.Keys(sim.Dropped)) {
			if share := sim.Dropped[cause]; share != nil {
				dropped = append(dropped, cause+" "+page.Percent(*share))
			}
		}
		if len(sim.NeverReached) > 0 {
			never = "Never reached: " + strings.Join(sim.NeverReached, ", ") + "."
		}
		section.Blocks = append(section.Blocks, page.Text(fmt.Sprintf("%s scenarios were simulated. Dropped: %s.\n%s",
			humanize.Comma(sim.Scenarios), cmp.Or(strings.Join(dropped, ", "), "none"), never)),
			countDetails("The simulator's counters", "counter", sim.Counters))
	}
	section.Blocks = append(section.Blocks, countDetails("Rows by pattern", "pattern", s.Patterns))
	return section
}

func (s *Summary) askSection() page.Section {
	table := page.Table{Columns: []string{"kind", "questions", "commonest answer", "its share"}}
	for _, kind := range slices.Sorted(maps.Keys(s.Answers)) {
		answers := s.Answers.get(kind)
		commonest := largestFirst(answers, func(n int64) int64 { return n })[0]
		share := ratio(answers[commonest], answers.total())
		if position, err := strconv.Atoi(commonest); err == nil {
			commonest = humanize.Ordinal(position+1) + " option"
		}
		table.Add(kind, humanize.Comma(answers.total()), commonest, percent(share))
	}
	return page.Section{
		Title: "Ask questions", Note: "A model that ignores the state scores the share of the commonest answer.",
		Blocks: []page.Block{table},
	}
}

func (s *Summary) triggerGroups() map[string]Group {
	groups := map[string]Group{}
	for name, trigger := range s.Triggers {
		groups[name] = trigger.Group
	}
	return groups
}

func (s *Summary) labelledTriggers() []string {
	return slices.DeleteFunc(byRows(s.triggerGroups()), func(name string) bool { return s.Triggers[name].Labelled == 0 })
}

func groupTable(kind string, groups map[string]Group) page.Table {
	table := page.Table{Columns: []string{
		kind, "rows", "share", "clean", "labelled", "passive best", "clear", "clear+expected", "futures", "gain",
	}}
	for _, name := range byRows(groups) {
		g := groups[name]
		table.Add(name, humanize.Comma(g.Rows), percent(g.Share), percent(g.Clean), humanize.Comma(g.Labelled),
			percent(g.PassiveBest), humanize.Comma(g.Clear), humanize.Comma(g.ClearExpected), decimal(g.MeanFutures), decimal(g.MeanGain))
	}
	return table
}

func rowBars(title string, groups map[string]Group) page.Bars {
	bars := page.Bars{Title: title, Labels: byRows(groups), Format: count, Series: []page.Series{
		{Name: "passive is best"}, {Name: "acting is best"}, {Name: "acting is clearly best"}, {Name: "no action label"},
	}}
	for _, name := range bars.Labels {
		g, passive := groups[name], 0.0
		if g.PassiveBest != nil {
			passive = *g.PassiveBest * float64(g.Labelled)
		}
		for i, n := range []float64{passive, float64(g.Labelled-g.Clear) - passive, float64(g.Clear), float64(g.Rows - g.Labelled)} {
			bars.Series[i].Values = append(bars.Series[i].Values, max(n, 0))
		}
	}
	return bars
}

func countDetails(summary, kind string, counts Counts) page.Details {
	table := page.Table{Columns: []string{kind, "count"}}
	for _, name := range slices.Sorted(maps.Keys(counts)) {
		table.Add(name, humanize.Comma(counts[name]))
	}
	return page.Details{Summary: summary, Blocks: []page.Block{table}}
}

func grid(rows, columns []string, cell func(row, column string) int64) [][]float64 {
	values := make([][]float64, len(rows))
	for i, row := range rows {
		for _, column := range columns {
			values[i] = append(values[i], float64(cell(row, column)))
		}
	}
	return values
}

func byRows(groups map[string]Group) []string {
	return largestFirst(groups, func(g Group) int64 { return g.Rows })
}

// largestFirst lists names by falling size, and in alphabetical order on ties.
func largestFirst[M ~map[string]V, V any](m M, size func(V) int64) []string {
	return slices.SortedFunc(maps.Keys(m), func(a, b string) int {
		return cmp.Or(cmp.Compare(size(m[b]), size(m[a])), cmp.Compare(a, b))
	})
}

func count(x float64) string { return humanize.Comma(int64(x + 0.5)) }

func percent(share *float64) string {
	if share == nil {
		return "-"
	}
	return fmt.Sprintf("%.1f%%", 100**share)
}

func decimal(x *float64) string {
	if x == nil {
		return "-"
	}
	return fmt.Sprintf("%.2f", *x)
}
