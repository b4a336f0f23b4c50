package lookalike

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/genclass-dev/genclass-sim/internal/page"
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
	p := page.Page{Title: "Look-alikes", Subtitle: source + " (the test split is never read)", Sections: []page.Section{{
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
	differences := page.Table{Columns: []string{"what differed in the world", "pairs"}}
	for _, d := range g.Differences {
		differences.Add(d.What, fmt.Sprintf("%.0f%%", 100*float64(d.Pairs)/float64(g.Pairs)))
	}
	section := page.Section{
		Title:  fmt.Sprintf("%d. %s, %s: %s or %s", rank, g.Trigger, g.Action, g.Cause, g.TwinCause),
		Blocks: []page.Block{differences},
	}
	for i, pair := range g.Examples {
		shown := []page.Block{
			page.Text(fmt.Sprintf("Similarity %.2f. %s", pair.Similarity, strings.Join(pair.Differences, "; "))),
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
	return page.Code(fmt.Sprintf("%s: %s, gain %+.2f\n  %s", role, s.ID, s.Gain, strings.Join(s.Text, "\n  ")))
}
