package lookalike

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
)

const (
	groupsRanked = 25
	groupsShown  = 8
)

// Page lays out the largest groups, to be drawn as HTML or printed as text. Source says where the rows came from.
func (r *Report) Page(source string) page.Page {
	ranking := page.Table{Columns: []string{
		"#", "gain lost", "trigger", "action", "cause", "twin's cause", "pairs", "similarity", "gain", "twin's gain",
	}}
	for i, g := range r.Groups[:min(len(r.Groups), groupsRanked)] {
		ranking.Add(strconv.Itoa(i+1), fmt.Sprintf("%.1f%%", 100*g.Lost), string(g.Trigger), string(g.Action), g.Cause, g.TwinCause,
			strconv.Itoa(g.Pairs), fmt.Sprintf("%.2f", g.Similarity), fmt.Sprintf("%+.2f", g.Gain), fmt.Sprintf("%+.2f", g.TwinGain))
	}
	compared := func(n int) string { return humanize.Comma(int64(n)) + " compared" }
	p := page.Page{Title: "Look-alikes", Subtitle: source + ", without the test split", Sections: []page.Section{{
		Title: "Ranking",
		Note: fmt.Sprintf("Each clear row is compared with rows of other scenarios, with names masked and numbers rounded. "+
			"It loses its gain in proportion to the rows where passive is best among its %d nearest; the nearest of those is "+
			"its twin.", neighbours),
		Blocks: []page.Block{page.Tiles{
			{Label: "gain lost", Value: page.Percent(r.Lost), Note: "of the gain on clear rows"},
			{Label: "clear rows", Value: humanize.Comma(int64(r.Clear)), Note: compared(r.ClearSampled)},
			{Label: "labelled rows", Value: humanize.Comma(int64(r.Labelled)), Note: compared(r.LabelledSampled)},
			{Label: "groups", Value: strconv.Itoa(len(r.Groups))},
		}, ranking},
	}}}
	for i, g := range r.Groups[:min(len(r.Groups), groupsShown)] {
		p.Sections = append(p.Sections, g.section(i+1))
	}
	return p
}

func (g *Group) section(rank int) page.Section {
	effects := page.Table{Columns: []string{"mean change in a cost term when acting", "clear row", "twin"}}
	for term := range (rows.Terms{}).All() {
		if a, b := g.Effects[term], g.TwinEffects[term]; max(math.Abs(a), math.Abs(b)) >= 0.005 {
			effects.Add(term, fmt.Sprintf("%+.2f", a), fmt.Sprintf("%+.2f", b))
		}
	}
	var differences page.Block = page.Text("No option, feature or network differs more often than by chance.")
	if len(g.Differences) > 0 {
		table := page.Table{Columns: []string{"what differed in the world", "clear row", "twin", "pairs", "reversed"}}
		for _, d := range g.Differences {
			table.Add(d.What, d.Clear, d.Twin, strconv.Itoa(d.Pairs), strconv.Itoa(d.Reversed))
		}
		differences = table
	}
	section := page.Section{
		Title:  fmt.Sprintf("%d. %s: %s or %s", rank, g.Action, g.Cause, g.TwinCause),
		Blocks: []page.Block{page.Row{differences, effects}},
	}
	for i, pair := range g.Examples {
		var differed []string
		for _, d := range pair.Differences {
			differed = append(differed, d.What+" "+d.Clear+" / "+d.Twin)
		}
		shown := []page.Block{
			page.Text(fmt.Sprintf("A pair of similarity %.2f. Clear row / twin: %s.",
				pair.Similarity, cmp.Or(strings.Join(differed, "; "), "the same options and network"))),
			page.Row{pair.Clear.code("clear"), pair.Twin.code("twin")},
		}
		if i > 0 {
			shown = []page.Block{page.Details{Summary: "Another pair", Blocks: shown}}
		}
		section.Blocks = append(section.Blocks, shown...)
	}
	return section
}

func (s Side) code(role string) page.Code {
	return page.Code(fmt.Sprintf("%s: %s, gain %+.2f ± %.2f over %d futures\n- %s",
		role, s.ID, s.Gain, s.GainSE, s.Futures, strings.Join(s.Text, "\n- ")))
}
