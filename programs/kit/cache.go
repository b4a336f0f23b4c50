package kit

import (
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Cache keeps responses by key, out of the runtime's sight.
type Cache struct {
	// Revalidates says that a hit is shown and then fetched again.
	Revalidates bool

	b *Builder
	// epoch counts invalidations, so that a response from before one is not kept.
	entries, epoch *expr.Var
}

// Cache adds a client cache.
func (b *Builder) Cache() *Cache {
	policy := b.Choose("cache", "Whether a cached response is enough, or is shown while a fresh one is fetched.", "cache-first", "stale-while-revalidate")
	return &Cache{policy != "cache-first", b, b.Var("cache", value.List()), b.Var("cacheEpoch", 0)}
}

// Read shows the data for a key, from the cache or from r, in whose Reply it is data. It uses the locals Item and Saved.
func (c *Cache) Read(key any, r Request, data expr.Expr, show func(data expr.Expr) app.Step) app.Step {
	hit := expr.ByID(c.entries, key)
	cached := app.If(hit, show(expr.Get(hit, "data")))
	fetch := c.fetch(key, r, data, c.b.StillWanted(expr.Eq(expr.Item, key), show(data)))
	if c.Revalidates {
		return app.Do(cached, fetch)
	}
	return cached.Else(fetch)
}

// Warm fetches the data for a key that the cache lacks, and shows nothing.
func (c *Cache) Warm(key any, r Request, data expr.Expr) app.Step {
	return app.If(expr.Not(expr.ByID(c.entries, key)), c.fetch(key, r, data, app.Step{}))
}

func (c *Cache) fetch(key any, r Request, data expr.Expr, then app.Step) app.Step {
	keep := app.Keep(c.entries, expr.Upsert(c.entries, expr.Obj("key", expr.Item, "data", data)))
	r.Then = app.If(expr.Eq(expr.Saved, c.epoch), c.b.Complete(data, keep, then))
	return app.Do(app.Let(expr.Item, key), app.Let(expr.Saved, c.epoch), c.b.Request(r))
}

// Invalidate empties the cache, unless the app forgets to. Read again after it.
func (c *Cache) Invalidate() app.Step {
	return c.b.Guarded("invalidate", "the cache keeps data that a write has changed",
		app.Keep(c.entries, value.List()), app.Keep(c.epoch, expr.Add(c.epoch, 1)))
}
