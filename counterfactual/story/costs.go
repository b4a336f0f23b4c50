package story

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/rows"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/runtime/vocab"
	"github.com/genclass-dev/genclass-sim/world"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// term is one part of a cost, with the means to find what is behind it.
type term struct {
	key, name, meaning string
	of                 func(rows.Terms) float64
	behind             func(*branch) []event
}

func terms() []term {
	return []term{
		{"area", "wrong screen", "how far the screen is from the intended one, summed over time",
			func(t rows.Terms) float64 { return t.Area }, (*branch).wrongStretches},
		{"final_client", "wrong at rest", "how far the screen is from the intended one at the end",
			func(t rows.Terms) float64 { return t.FinalClient }, (*branch).wrongAtRest},
		{"final_server", "server data", "items and fields on the server that end up extra, missing or changed",
			func(t rows.Terms) float64 { return t.FinalServer }, (*branch).serverDamage},
		{"relation_s", "broken relation", "seconds for which something that the app means to keep true is false",
			func(t rows.Terms) float64 { return t.RelationS }, (*branch).brokenStretches},
		{"relation_final", "broken at rest", "relations that are still false at the end",
			func(t rows.Terms) float64 { return t.RelationFinal }, (*branch).brokenAtRest},
		{"errors", "errors shown", "errors shown, beyond those of the intended run",
			func(t rows.Terms) float64 { return t.Errors }, func(b *branch) []event { return b.failures("the app shows") }},
		{"uncaught", "uncaught", "uncaught errors, beyond those of the intended run",
			func(t rows.Terms) float64 { return t.Uncaught }, func(b *branch) []event { return b.failures("uncaught") }},
		{"wasted", "extra requests", "requests beyond those of the intended run, per endpoint",
			func(t rows.Terms) float64 { return t.Wasted }, (*branch).extraRequests},
		{"latency_s", "waiting", "seconds that the user waits for requests",
			func(t rows.Terms) float64 { return t.LatencyS }, (*branch).waits},
	}
}

// branch is an action's run with its story.
type branch struct {
	*counterfactual.Branch
	*narrator
	x *counterfactual.Explanation
}

func (b *branch) from() world.Millis { return world.Millis(b.x.Row.Meta.TimeMs) }

// stretches follows each of n things through the levels, and gives an event for each stretch of time in which
// describe has the same words for it.
func (b *branch) stretches(n int, describe func(i int, l counterfactual.Level, shown, intended []value.Value) string) (found []event) {
	shown, intended := valuesAt(b.Program, b.Journal), valuesAt(b.Program, b.x.Intended.Journal)
	open := make([]event, n)
	end := func(e event, at world.Millis) {
		if e.Text != "" {
			e.Text = fmt.Sprintf("for %s, %s", clock(at-e.At), e.Text)
			found = append(found, e)
		}
	}
	for _, l := range b.Levels {
		for i := 0; i < n && l.At < b.x.AreaUntil; i++ {
			if text := describe(i, l, shown(l.At), intended(l.At)); text != open[i].Text {
				end(open[i], l.At)
				open[i] = event{At: l.At, Who: byState, Text: text}
			}
		}
	}
	for _, e := range open {
		end(e, b.x.AreaUntil)
	}
	slices.SortStableFunc(found, func(a, b event) int { return cmp.Compare(a.At, b.At) })
	return found
}

func (b *branch) wrongStretches() []event { return b.stretches(len(b.Program.Fields), b.wrongField) }

// wrongField is empty for a field that is as it should be.
func (b *branch) wrongField(i int, l counterfactual.Level, shown, intended []value.Value) string {
	name, is, want := b.Program.Fields[i].Name, shown[i], l.Due[i]
	basis := ""
	if !want.Equal(intended[i]) {
		basis = ", going by what its server holds"
	}
	switch {
	case l.Wrong&(1<<i) == 0:
		return ""
	case is.Equal(want):
		return name + " does not follow the data that it stands for"
	case is.Kind() < value.ListKind || max(is.Len(), want.Len()) <= shownItems && b.brief(is) != b.brief(want):
		return fmt.Sprintf("%s is %s instead of %s%s", name, b.brief(is), b.brief(want), basis)
	}
	return fmt.Sprintf("%s differs by %s%s", name, b.change(want, is), basis)
}

// atRest gives an event for each of n things that describe has words for in the end.
func (b *branch) atRest(n int, describe func(i int, l counterfactual.Level, shown, intended []value.Value) string) (found []event) {
	for i := range n {
		if text := describe(i, b.Rest, b.Fields, b.x.Intended.Fields); text != "" {
			found = append(found, event{At: b.x.Horizon, Who: byState, Text: "at rest, " + text})
		}
	}
	return found
}

func (b *branch) wrongAtRest() []event { return b.atRest(len(b.Program.Fields), b.wrongField) }

func (b *branch) serverDamage() (found []event) {
	for i := range b.Resources {
		r := &b.Resources[i]
		if r.Kind == app.Scratch || b.Data[i].Equal(b.x.Intended.Data[i]) {
			continue
		}
		for _, e := range b.events {
			if strings.HasPrefix(e.Text, "commits "+r.String()+" ") {
				found = append(found, e)
			}
		}
		text := fmt.Sprintf("at rest, %s differs by %s", r.Data, b.storedChange(r, b.x.Intended.Data[i], b.Data[i]))
		found = append(found, event{At: b.x.Horizon, Who: byServer, Text: text})
	}
	return found
}

// brokenRelation is empty for a relation that holds.
func (b *branch) brokenRelation(i int, _ counterfactual.Level, shown, _ []value.Value) string {
	if holds := b.Relations[i].Holds; !holds.Eval(&expr.Env{Fields: shown}).Truthy() {
		return holds.String() + " is false"
	}
	return ""
}

func (b *branch) brokenStretches() []event { return b.stretches(len(b.Relations), b.brokenRelation) }

func (b *branch) brokenAtRest() []event { return b.atRest(len(b.Relations), b.brokenRelation) }

// failures are the errors of one kind, each after the failed response that led to it.
func (b *branch) failures(prefix string) (found []event) {
	for i, e := range b.events {
		if e.Who != byError || !strings.HasPrefix(e.Text, prefix) {
			continue
		}
		for j := i - 1; j >= 0 && b.events[j].At == e.At; j-- {
			if who := b.events[j].Who; who == byServer || who == byRuntime {
				found = append(found, b.events[j])
				break
			}
		}
		found = append(found, e)
	}
	return found
}

func (b *branch) extraRequests() (found []event) {
	sent := func(entries []world.Entry) map[int32][]world.Millis {
		times := map[int32][]world.Millis{}
		for _, e := range entries {
			if e.Kind == world.Sent && e.At >= b.from() {
				times[e.Index] = append(times[e.Index], e.At)
			}
		}
		return times
	}
	own, intended := sent(b.Journal[len(b.x.Past):]), sent(b.x.Intended.Journal)
	for i, endpoint := range b.Endpoints {
		times, usual := own[int32(i)], len(intended[int32(i)])
		if len(times) <= usual {
			continue
		}
		clocks := make([]string, len(times))
		for j, t := range times {
			clocks[j] = clock(t)
		}
		found = append(found, event{At: times[0], Who: byApp, Text: fmt.Sprintf("%s is sent %s where the intended run needs %d: at %s",
			endpoint.Signature(), count(len(times), "time"), usual, some(clocks))})
	}
	return found
}

func (b *branch) waits() (found []event) {
	for _, r := range b.requests {
		from, until := max(r.made, b.from()), b.x.Horizon
		if r.done {
			until = min(until, r.ended)
		}
		if r.awaited && until > from {
			found = append(found, event{At: from, Who: byUser, Text: fmt.Sprintf("waits %s for %s", clock(until-from), r.name)})
		}
	}
	return found
}

// ledger is the table of costs by term. Its cells open the events behind them.
type ledger struct {
	ID      string
	Columns []string
	Lines   []ledgerLine
	// Difference names the term that most tells the best action from another.
	Difference string
}

type ledgerLine struct {
	Action vocab.Action
	Best   bool
	Cells  []ledgerCell
	Total  string
}

type ledgerCell struct {
	ID, Cost, Title, Meaning string
	Events                   []event
	// Shade, from 0 to 1, is the cost against the table's largest. Open marks the cell that is shown at first.
	Shade float64
	Open  bool
}

// newLedger has a column for each term that costs something in some branch. It opens at the term that most tells the
// passive action from the others.
func newLedger(x *counterfactual.Explanation, branches []*branch) ledger {
	charged := slices.DeleteFunc(terms(), func(t term) bool {
		return !slices.ContainsFunc(branches, func(b *branch) bool { return t.of(b.Terms) > 0 })
	})
	l, largest, o := ledger{ID: fmt.Sprint("costs-", x.Row.Meta.Decision)}, 0.0, x.Row.Meta.Outcome
	for _, t := range charged {
		l.Columns = append(l.Columns, t.name)
		for _, b := range branches {
			largest = max(largest, t.of(b.Terms)*t.of(x.Weights))
		}
	}
	best := branches[slices.IndexFunc(branches, func(b *branch) bool { return b.Action == o.Best })]
	var telling *ledgerCell
	most := 0.0
	for _, b := range branches {
		line := ledgerLine{Action: b.Action, Best: b == best, Total: money(o.Cost(b.Action).Futures[x.Future-1]), Cells: make([]ledgerCell, len(charged))}
		for i, t := range charged {
			quantity, weight := t.of(b.Terms), t.of(x.Weights)
			if quantity == 0 {
				continue
			}
			line.Cells[i] = ledgerCell{
				ID: fmt.Sprint(l.ID, "-", b.Action, "-", t.key), Cost: money(quantity * weight), Events: t.behind(b), Meaning: t.meaning,
				Title: fmt.Sprintf("%s, %s: %s × %s = %s", b.Action, t.name, page.Number(quantity), page.Number(weight), money(quantity*weight)),
				Shade: quantity * weight / max(largest, 1),
			}
			if b != best {
				markCommon(line.Cells[i].Events, t.behind(best))
			}
			if excess := (quantity - t.of(best.Terms)) * weight; excess > most && (o.PassiveBest() || b.Action == o.Passive) {
				telling, most = &line.Cells[i], excess
				l.Difference = fmt.Sprintf("%s pays %s more than %s for %s", b.Action, money(excess), best.Action, t.name)
			}
		}
		l.Lines = append(l.Lines, line)
	}
	if telling != nil {
		telling.Open = true
	}
	return l
}

// plain is the ledger for a terminal, with the events behind the cell that is open.
func (l ledger) plain() []page.Block {
	table := page.Table{Columns: slices.Concat([]string{"action"}, l.Columns, []string{"total"})}
	var behind []page.Block
	for _, line := range l.Lines {
		cells := []string{string(line.Action)}
		for _, cell := range line.Cells {
			if cells = append(cells, cell.Cost); cell.Open {
				own := slices.DeleteFunc(slices.Clone(cell.Events), func(e event) bool { return e.Common })
				behind = []page.Block{page.Text("The largest difference: " + l.Difference + ". Unlike under the best action:"), plainEvents(first(own, 8))}
			}
		}
		table.Add(append(cells, line.Total)...)
	}
	return append([]page.Block{table}, behind...)
}

func money(cost float64) string {
	if text := fmt.Sprintf("%.2f", cost); text != "-0.00" {
		return text
	}
	return "0.00"
}

// labelTable sets each action's mean cost and gain beside its share of the label.
func labelTable(r *rows.Row) page.Table {
	o := r.Meta.Outcome
	table := page.Table{Columns: []string{"action", "tier", "mean cost", "saves", "premium", "label", ""}}
	for i, a := range o.Actions {
		saves, best, tone := "", "", page.Tone("")
		if a.Action != o.Passive {
			saves = money(a.Gain) + " ± " + money(a.GainSE)
		}
		if a.Action == o.Best {
			best, tone = "best", page.Good
		}
		table.Add(string(a.Action), string(a.Tier), money(a.Mean), saves, money(rows.Premium(a.Tier)), fmt.Sprintf("%.1f%%", 100*r.Labels[1].Dist[i]), best)
		table.Tones = append(table.Tones, tone)
	}
	return table
}

func futuresTable(x *counterfactual.Explanation) page.Table {
	o := x.Row.Meta.Outcome
	table := page.Table{Title: "Cost in each future", Columns: []string{"future"}, Tones: make([]page.Tone, o.Futures())}
	for _, a := range o.Actions {
		table.Columns = append(table.Columns, string(a.Action))
	}
	for f := range o.Futures() {
		cells := []string{fmt.Sprint(f + 1)}
		if f+1 == x.Future {
			cells[0], table.Tones[f] = cells[0]+" (shown)", page.Good
		}
		for _, a := range o.Actions {
			cells = append(cells, money(a.Futures[f]))
		}
		table.Add(cells...)
	}
	return table
}

func divergenceChart(x *counterfactual.Explanation) page.Lines {
	chart := page.Lines{Title: "How far the screen is from the intended one", XLabel: "seconds after the decision", YLabel: "divergence"}
	for i, b := range x.Branches {
		// Branches often run level, and a dashed line lets the one beneath it show.
		line := page.Line{Name: string(b.Action), Step: true, Dashed: i > 0 && b.Action != x.Row.Meta.Outcome.Best && b.Action != x.Row.Meta.Outcome.Passive}
		last := b.Levels[len(b.Levels)-1]
		last.At = x.Horizon
		for _, l := range append(slices.Clip(b.Levels), last) {
			line.X, line.Y = append(line.X, float64(int64(l.At)-x.Row.Meta.TimeMs)/1000), append(line.Y, l.Divergence)
		}
		chart.Series = append(chart.Series, line)
	}
	return chart
}
