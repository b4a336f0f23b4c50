package kit

import (
	"slices"
	"strconv"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/programs/domains"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Collection is a list of items on the server. Each has an id, the entity's Label, Quantity, Amount, Flag and Group,
// and a version. Its usual endpoints are made when first asked for.
type Collection struct {
	*expr.Data
	domains.Entity
	Path string
	// Rows is the list in the Reply of a listing endpoint, and null if the response lacks it.
	Rows expr.Expr

	b                                  *Builder
	list, read, create, update, remove *app.Endpoint
	view                               *View
	channel                            *app.Event
	announced                          []announcement
	summaries                          []app.Commit
}

type announcement struct {
	endpoint *app.Endpoint
	message  expr.Expr
}

// Collection adds a collection of the feature's entity with least to most items. A feature that shares takes the
// previous feature's instead, and so interferes with it.
func (b *Builder) Collection(least, most int) *Collection {
	if b.part.Shares {
		for i := len(b.collections) - 1; i >= 0; i-- {
			if c := b.collections[i]; c.view != nil {
				b.entity, b.Shared = c.Entity, true
				return c
			}
		}
	}
	return b.CollectionOf(b.entity, least, most)
}

// CollectionOf adds a collection that is the feature's own.
func (b *Builder) CollectionOf(e domains.Entity, least, most int) *Collection {
	c := &Collection{Entity: e, Path: b.Path(e.Plural), Rows: expr.Reply, b: b}
	if b.style.envelope != "" {
		c.Rows = expr.Get(expr.Reply, b.style.envelope)
	}
	key := b.key.Named(c.Path)
	names, keys := e.Names, c.keys()
	if !b.Plain {
		names = keyed.Shuffled(key, names)
	}
	size := b.Draw("size of "+e.Plural, least, most) * max(1, b.Scale)
	items := value.NewDraft(size)
	for i := range size {
		name := names[i%len(names)]
		if i >= len(names) {
			name += " " + strconv.Itoa(i/len(names)+1)
		}
		items.Add(c.item(keys, key.Named("item").With(uint64(i)), value.String(name)))
	}
	c.Data = b.Resource(app.Collection, e.Plural, items.List())
	b.collections = append(b.collections, c)
	return c
}

func (c *Collection) keys() value.Value {
	return value.Strings(c.b.style.idKey, c.Label, c.Quantity, c.Amount, c.Flag, c.Group, c.b.style.versionKey)
}

func (c *Collection) item(keys value.Value, key keyed.Key, label value.Value) value.Value {
	return value.Object(keys, c.b.style.id(key), label, value.Int(int64(key.With(3).Between(1, 9))),
		value.Int(int64(key.With(4).Between(3, 240))), value.Bool(key.With(5).Chance(400)),
		value.String(keyed.Pick(key.With(6), c.Groups)), value.Int(int64(key.With(7).Between(1, 6))))
}

// Draft is the item that the intent at hand would create from fields, an object with any keys but the id.
func (c *Collection) Draft(fields any) expr.Expr {
	keys := c.keys()
	blank := expr.Drawn("newItem()", func(e *expr.Env) value.Value { return c.item(keys, e.Intent, value.String("")) })
	return expr.Merge(blank, fields)
}

// Provisional is Draft under a temporary id, for the screen to show until the server has given the real one.
func (c *Collection) Provisional(fields any) expr.Expr {
	return expr.With(c.Draft(fields), c.b.style.idKey, expr.Concat("tmp-", expr.FreshKey()))
}

// Ref is the payload that names an item, with more alternating keys and values.
func (c *Collection) Ref(id any, pairs ...any) expr.Expr {
	return expr.Obj(append([]any{c.b.style.idKey, id}, pairs...)...)
}

// Any is one of the server's items, for other users' controls.
func (c *Collection) Any() expr.Expr { return expr.OneOf("item", c.Data) }

// Query adds a GET at the collection's path and a suffix, whose Rows are rows. Further alternating keys and values,
// such as a total, stand beside the rows: read them with expr.Get(expr.Reply, key). It also returns its own Rows,
// since a response with such keys always has an envelope.
func (c *Collection) Query(b *Builder, name, suffix string, rows any, pairs ...any) (*app.Endpoint, expr.Expr) {
	e := app.Endpoint{Name: name, Method: "GET", Path: c.Path + suffix, Reply: expr.Of(rows), Degraded: expr.Of(nil), Replica: true}
	envelope := b.style.envelope
	if envelope == "" && len(pairs) == 0 {
		return b.Endpoint(e), expr.Reply
	}
	if envelope == "" {
		envelope = c.Plural
	}
	e.Reply, e.Degraded = expr.Obj(append([]any{envelope, rows}, pairs...)...), expr.With(expr.Reply, envelope, nil)
	return b.Endpoint(e), expr.Get(expr.Reply, envelope)
}

// List is GET of all items, as Rows.
func (c *Collection) List(b *Builder) *app.Endpoint {
	if c.list == nil {
		c.list, _ = c.Query(b, "list", "", c.Data)
	}
	return c.list
}

// Target is the server's item that the payload names.
func (c *Collection) Target() expr.Expr { return expr.ByID(c.Data, expr.ID(expr.Arg)) }

func (c *Collection) missing() expr.Expr { return expr.And(expr.Not(c.Target()), 404) }

// Read is GET of the item that the payload names.
func (c *Collection) Read(b *Builder) *app.Endpoint {
	if c.read == nil {
		c.read = b.Endpoint(app.Endpoint{
			Name: "read", Method: "GET", Path: c.Path + "/:id", Reject: c.missing(), Reply: c.Target(), Degraded: expr.Of(nil), Replica: true,
		})
	}
	return c.read
}

// Create is POST of a new item from the payload's fields. It replies with the item.
func (c *Collection) Create(b *Builder) *app.Endpoint {
	if c.create == nil {
		c.create = c.Announce(b.Endpoint(app.Endpoint{
			Name: "create", Method: "POST", Path: c.Path,
			Prepare: expr.With(c.Draft(expr.Arg), b.style.idKey, b.NewID(c.Data)),
			Writes:  []app.Commit{{To: c.Data, Value: expr.Append(c.Data, expr.Item)}},
			Reply:   expr.Item,
		}), expr.Item)
	}
	return c.create
}

// Update merges the payload into the item that it names and replies with the item. If the payload names a version
// that is not the current one, it answers 409.
func (c *Collection) Update(b *Builder) *app.Endpoint {
	if c.update == nil {
		c.update = c.Change(b, "update", b.Word("PATCH", "PUT"), "", expr.Merge(c.Target(), expr.Arg))
		c.update.Reject = expr.Or(c.missing(), b.outdated(c.Target()))
	}
	return c.update
}

// Change adds an endpoint at an item's path and a suffix that replaces Target with next, and replies with it.
func (c *Collection) Change(b *Builder, name, method, suffix string, next any, also ...app.Commit) *app.Endpoint {
	return c.Announce(b.Endpoint(app.Endpoint{
		Name: name, Method: method, Path: c.Path + "/:id" + suffix,
		Reject:  c.missing(),
		Prepare: b.Bumped(next),
		Writes:  append([]app.Commit{{To: c.Data, Value: expr.Replace(c.Data, expr.ID(expr.Arg), expr.Item)}}, also...),
		Reply:   expr.Item,
	}), expr.Item)
}

// Remove is DELETE of the item that the payload names. It succeeds if there is none.
func (c *Collection) Remove(b *Builder) *app.Endpoint {
	if c.remove == nil {
		c.remove = c.Announce(b.Endpoint(app.Endpoint{
			Name: "remove", Method: "DELETE", Path: c.Path + "/:id",
			Writes: []app.Commit{{To: c.Data, Value: expr.Without(c.Data, expr.ID(expr.Arg))}},
		}), c.Ref(expr.ID(expr.Arg), "deleted", true))
	}
	return c.remove
}

// Announce makes an endpoint push message if any feature subscribes to the collection.
func (c *Collection) Announce(e *app.Endpoint, message expr.Expr) *app.Endpoint {
	c.announced = append(c.announced, announcement{e, message})
	return e
}

// Changes is the event of a push about the collection, the user's own changes included. Its Arg is the item as it
// now is, or its id with "deleted".
func (c *Collection) Changes(b *Builder) app.Event {
	if c.channel == nil {
		channel := b.Channel(c.Singular + b.Word(".updated", ":changed", "_event"))
		c.channel = &channel
	}
	return *c.channel
}

// Summary is a figure that the server computes from the collection, as a resource with that one key. A field that
// shows the figure can then Mirror it.
func (c *Collection) Summary(b *Builder, key string, figure any) *expr.Data {
	env, summary := &expr.Env{}, expr.Obj(key, figure)
	for _, r := range b.Program.Resources {
		env.Data = append(env.Data, r.Initial)
	}
	data := b.Resource(app.Scratch, c.Singular+Title(key), summary.Eval(env))
	c.summaries = append(c.summaries, app.Commit{To: data, Value: summary})
	return data
}

// connect runs last, since a feature may subscribe to, or sum up, what the endpoints of any other change.
func (c *Collection) connect() {
	for _, e := range c.b.Program.Endpoints {
		if slices.ContainsFunc(e.Writes, func(w app.Commit) bool { return w.To == c.Data }) {
			e.Writes = append(e.Writes, c.summaries...)
		}
	}
	if c.channel == nil {
		return
	}
	for _, a := range c.announced {
		a.endpoint.Publish, a.endpoint.Channel = a.message, c.channel.Index
	}
}

// Adjust adds POST that adds by, which may read Arg, to the Quantity of the item that the payload names.
func (c *Collection) Adjust(b *Builder, name string, by any) *app.Endpoint {
	return c.Change(b, name, "POST", "/"+name, c.Plus(c.Target(), by), b.Tally(c.Data, c.Quantity))
}

// Plus is item with by added to its Quantity.
func (c *Collection) Plus(item, by any) expr.Expr {
	return expr.With(item, c.Quantity, expr.Add(expr.Get(item, c.Quantity), by))
}

// UpdateMany adds an endpoint that merges each of the payload's "changes" into the item that it names. It can fail
// for some, and replies with the changes that it has made.
func (c *Collection) UpdateMany(b *Builder, method, suffix string) *app.Endpoint {
	change := expr.ByID(expr.Item, expr.ID(expr.It))
	return b.Endpoint(app.Endpoint{
		Name: "update-many", Method: method, Path: c.Path + suffix, Partial: true, Reply: expr.Item,
		Prepare: expr.Filter(expr.Get(expr.Arg, "changes"), expr.Spared(expr.It)),
		Writes:  []app.Commit{{To: c.Data, Value: expr.Map(c.Data, expr.Cond(change, b.Bumped(expr.Merge(expr.It, change)), expr.It))}},
	})
}

// SomeAmount is a value for an item's Amount, drawn by the intent.
func SomeAmount() expr.Expr { return expr.Roll("amount", 3, 240) }

// OthersEdit lets other users change the amounts of items.
func (c *Collection) OthersEdit(b *Builder) {
	b.Others("other-edits", c.Update(b), c.ifAny(c.Ref(expr.ID(c.Any()), c.Amount, SomeAmount())))
}

// OthersAdd lets other users create items.
func (c *Collection) OthersAdd(b *Builder) {
	b.Others("other-adds", c.Create(b), expr.Obj(c.Label, c.SomeName()))
}

// OthersRemove lets other users delete items.
func (c *Collection) OthersRemove(b *Builder) {
	b.Others("other-removes", c.Remove(b), c.ifAny(c.Ref(expr.ID(c.Any()))))
}

func (c *Collection) ifAny(payload expr.Expr) expr.Expr {
	return expr.Cond(expr.Len(c.Data), payload, nil)
}

// SomeName is a label for a new item, drawn by the intent.
func (c *Collection) SomeName() expr.Expr {
	return expr.Concat(expr.Concat(expr.OneOf("name", value.Strings(c.Names...)), " "), expr.Roll("suffix", 2, 99))
}
