package kit

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Results is a store that shows the answer to a query of a collection.
type Results struct {
	*Store
	Items   *expr.Field
	Loading *Progress
	Of      *Collection
}

// Results adds a store for the collection's query results, named by one of some synonyms.
func (c *Collection) Results(b *Builder, synonyms ...string) *Results {
	s := b.Store(synonyms...)
	return &Results{s, s.List(c.Data, "results", "rows", "items", c.Plural), s.Progress("loading", "fetching", "pending"), c}
}

// Query describes a GET at the collection's path and a suffix.
type Query struct {
	Name, Suffix string
	// Payload is computed by the client, and Rows by the server, which reads the payload as Arg.
	Payload, Rows any
	Beside        []Beside
	// Derive lists alternating fields and values that are written with the rows.
	Derive []any
}

// Beside is something that the server sends beside the rows, under Key, and that the app keeps in Field.
type Beside struct {
	Field *expr.Field
	Key   string
	Value any
}

// Query is the step that fetches results, of which the newest wins. It also serves as the store's resync, and runs
// again when another feature has written to the collection.
func (r *Results) Query(b *Builder, q Query) app.Step {
	var sent, kept []any
	for _, x := range q.Beside {
		sent, kept = append(sent, x.Key, x.Value), append(kept, x.Field, expr.Get(expr.Reply, x.Key))
	}
	endpoint, rows := r.Of.Query(b, q.Name, q.Suffix, q.Rows, sent...)
	load := b.Request(Request{
		Endpoint: endpoint, Payload: q.Payload, Guards: []Guard{b.Latest()}, Shows: r.Loading,
		Then: b.Complete(rows, app.Set(slices.Concat([]any{r.Items, rows}, kept, q.Derive)...)),
	})
	r.OnResync(load)
	if r.Of.view != nil {
		b.On(r.Of.view.written, load)
	}
	return load
}

// All is Query for the whole collection, which also runs when the page loads.
func (r *Results) All(b *Builder, derive ...any) app.Step {
	load := r.Query(b, Query{Name: "list", Rows: r.Of.Data, Derive: derive})
	b.OnLoad(load)
	return load
}

// Pick is the function Pick on the results.
func (r *Results) Pick(name, label string, test ...any) app.Control {
	return Pick(name, label, r.Items, r.Of.Label, test...)
}

// Total adds a field for the number of items in the whole collection, which the server sends beside the rows.
func (r *Results) Total(b *Builder) Beside {
	size := expr.Len(r.Of.Data)
	return Beside{b.Mirror(r.Data(0, "total", "totalCount", "count"), r.Of.Summary(b, "total", size), "total"), "total", size}
}

// PageSize is the feature's number of rows to a page, one of these.
func (b *Builder) PageSize(sizes ...int) int {
	return min(max(1, b.Number("page-size", "The number of rows in a page, from 1 to 200.", sizes...)), 200)
}

// After is the items of a list that follow the one with this id, up to count. With no such item it starts at the top.
func After(list, id, count any) expr.Expr {
	return expr.Slice(list, expr.Add(expr.Position(list, id), 1), count)
}
