package story

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/counterfactual"
	"github.com/genclass-dev/genclass-sim/internal/page"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
)

// namedRun is a run that is set beside the intended one.
type namedRun struct {
	name string
	counterfactual.Run
}

// endings has a line for each field and resource that some run leaves other than intended, and with agreed for all
// other data too.
func endings(p *app.Program, intended counterfactual.Run, runs []namedRun, agreed bool) page.Table {
	s, table := speller{p}, page.Table{Columns: []string{"at rest", "run", "value", "against the intended"}}
	add := func(name string, matters bool, of func(counterfactual.Run) value.Value, brief func(value.Value) string, change func(a, b value.Value) string) {
		want := of(intended)
		if !slices.ContainsFunc(runs, func(r namedRun) bool { return !of(r.Run).Equal(want) }) {
			if agreed && matters {
				table.Add(name, "all", brief(want), "")
				table.Tones = append(table.Tones, "")
			}
			return
		}
		table.Add(name, "intended", brief(want), "")
		table.Tones = append(table.Tones, "")
		for _, r := range runs {
			if got := of(r.Run); got.Equal(want) {
				table.Add("", r.name, "the same", "")
				table.Tones = append(table.Tones, page.Good)
			} else {
				table.Add("", r.name, brief(got), map[bool]string{true: change(want, got)}[got.Kind() >= value.ListKind])
				table.Tones = append(table.Tones, page.Bad)
			}
		}
	}
	for i, f := range p.Fields {
		if f.Weight > 0 {
			add(f.Name, f.Weight > app.FlagWeight, func(r counterfactual.Run) value.Value { return r.Fields[i] }, s.brief, s.change)
		}
	}
	for i := range p.Resources {
		if res := &p.Resources[i]; res.Kind != app.Scratch {
			add(res.String(), res.Kind != app.Tally, func(r counterfactual.Run) value.Value { return r.Data[i] },
				func(v value.Value) string { return s.stored(res, v) }, func(a, b value.Value) string { return s.storedChange(res, a, b) })
		}
	}
	return table
}
