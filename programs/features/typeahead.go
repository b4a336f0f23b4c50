package features

import (
	"github.com/genclass-dev/genclass-sim/programs/kit"
	. "github.com/genclass-dev/genclass-sim/world/app"
	. "github.com/genclass-dev/genclass-sim/world/expr"
)

func init() { register("typeahead", "A search box that fetches matches as the user types.", typeahead) }

func typeahead(b *kit.Builder) {
	items := b.Collection(10, 16)
	param := b.Word("q", "query", "search", "term")
	matches := Filter(items.Data, HasPrefix(Get(It, items.Label), Get(Arg, param)))
	find, rows := items.Query(b, "search", b.Word("/search", "/find", "/suggest"), Slice(matches, 0, 8))

	s := b.Store("search", "finder", "lookup")
	query, results := s.Input("", "query", "term", "text"), s.List(items.Data, "results", "matches", "suggestions")
	search := b.Request(kit.Request{
		Endpoint: find, Payload: Obj(param, query), Guards: []kit.Guard{b.Latest()},
		Shows: s.Progress("loading", "searching", "pending"), Then: b.Complete(rows, Set(results, rows)),
	})
	s.OnResync(search)
	box := b.TextInput("query", "Search "+items.Plural, query, b.Debounce(0, 0, 120, 250), search)
	b.Habit(1, kit.Retype(box, items.Names, 1, 5))
}
