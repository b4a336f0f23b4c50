package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() {
	register("sort-table", "The top rows of a table that the server sorts, one of which can be selected.", sortTable)
}

func sortTable(b *kit.Builder) {
	items := b.Collection(7, 10)
	table := items.Results(b, "table", "grid", "ranking")
	column, descending := table.Input(items.Amount, "sortBy", "orderBy"), table.Input(false, "descending", "reversed")
	selected := table.Selected(table.Items, "selectedId", "activeRow")

	const dangles = "the selection stays on a row that is no longer shown"
	stillShown := []any{selected, Cond(ByID(table.Items, selected), selected, nil)}
	if b.Lacks("clear-selection", dangles) {
		stillShown = nil
	}
	sorted := SortBy(items.Data, Lookup(It, Get(Arg, "sort")))
	load := table.Query(b, kit.Query{
		Name: "list", Payload: Obj("sort", column, "desc", descending), Derive: stillShown,
		Rows: Slice(Cond(Get(Arg, "desc"), Reverse(sorted), sorted), 0, b.PageSize(5, 4, 6)),
	})
	b.OnLoad(load)

	sort := b.Control(kit.Offer("sort", "Sort", OneOf("column", List(items.Amount, items.Quantity))),
		Set(descending, And(Eq(column, Arg), Not(descending)), column, Arg), b.Guarded("clear-selection", dangles), load)
	choose := b.Control(table.Pick("select", "Select"), Set(selected, ID(Arg)))
	b.Habit(2, kit.Click(sort))
	b.Habit(1, kit.Again(sort))
	b.Habit(3, kit.Click(choose))
}
