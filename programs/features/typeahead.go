package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() { register("typeahead", "A search box that fetches matches as the user types.", typeahead) }

func typeahead(b *kit.Builder) {
	items := b.Collection(10, 16)
	param := b.Word("q", "query", "search", "term")
	matches := Filter(items.Data, HasPrefix(Get(It, items.Label), Get(Arg, param)))

	results := items.Results(b, "search", "finder", "lookup")
	query := results.Input("", "query", "term", "text")
	search := results.Query(b, kit.Query{
		Name: "search", Suffix: b.Word("/search", "/find", "/suggest"), Payload: Obj(param, query), Rows: Slice(matches, 0, 8),
	})
	box := b.TextInput("query", "Search "+items.Plural, query, b.Debounce(0, 0, 120, 250), search)
	b.Habit(1, kit.Retype(box, items.Names, 1, 5))
}
