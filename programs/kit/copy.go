package kit

import (
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Copy is a store that shows a document.
type Copy struct {
	*Store
	Value   *expr.Field
	Syncing *Progress
	Of      *Document

	// derived is a field and what it follows from, or nothing.
	derived []any
}

// Copy adds a store for the document, named by one of some synonyms.
func (d *Document) Copy(synonyms ...string) *Copy {
	s := d.b.Store(synonyms...)
	return &Copy{Store: s, Value: s.Record(d.Data, "current", "data", "value"), Syncing: s.Progress("syncing", "saving", "busy"), Of: d}
}

// Get is a key of the shown document.
func (c *Copy) Get(key string) expr.Expr { return expr.Get(c.Value, key) }

// Figure adds a number that Put keeps equal to from. Call it before any other method that gives a step.
func (c *Copy) Figure(from expr.Expr, synonyms ...string) *expr.Field {
	field := c.Derived(from, synonyms...)
	c.derived = []any{field, from}
	return field
}

// Put writes the document and the figure.
func (c *Copy) Put(document any) app.Step {
	return app.Set(append([]any{c.Value, document}, c.derived...)...)
}

// PutOrForget is Put on a code path that may forget the figure.
func (c *Copy) PutOrForget(document any) app.Step {
	return c.b.SetDeriving(append([]any{c.Value, document}, c.derived...)...)
}

// Adopt is Put, unless the document is older than the one shown.
func (c *Copy) Adopt(document any) app.Step { return c.b.Newer(document, c.Value, c.Put(document)) }

// Load is the step that fetches the document and runs then. It also runs when the page loads, and as the resync.
func (c *Copy) Load(then app.Step, guards ...Guard) app.Step {
	read := c.Of.Read()
	read.Degraded = expr.Of(nil)
	load := c.b.Request(Request{Endpoint: read, Guards: guards, Shows: c.Syncing, Then: c.b.Complete(expr.Reply, then)})
	c.b.OnLoad(load)
	c.OnResync(load)
	return load
}

// Live is Load for a copy that also adopts the document whenever one of some endpoints has changed it, by a push.
func (c *Copy) Live(channel string, changers ...*app.Endpoint) app.Step {
	pushed, load := c.b.Channel(channel), c.Load(c.Adopt(expr.Reply))
	for _, e := range changers {
		e.Publish, e.Channel = c.Of.Data, pushed.Index
	}
	c.b.Subscribe(pushed, load, c.Adopt(expr.Arg))
	return load
}
