package kit

import (
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Resource adds data to the server. initial is a constant, or an expression that reads nothing.
func (b *Builder) Resource(kind app.ResourceKind, name string, initial any) *expr.Data {
	data := &expr.Data{Index: len(b.Program.Resources), Name: b.unique("resource ", name)}
	start := expr.Of(initial).Eval(&expr.Env{Intent: b.key.Named(name)})
	b.Program.Resources = append(b.Program.Resources, app.Resource{Data: data, Kind: kind, Initial: start})
	return data
}

// Tally is the commit that an endpoint must also make whenever it adds to a number under key in a resource. Costs
// then count each lost or doubled addition, in place of the difference in that number.
func (b *Builder) Tally(of *expr.Data, key string) app.Commit {
	tally := b.Resource(app.Tally, of.Name+"Log", value.List())
	counted := &b.Program.Resources[of.Index]
	counted.Tallied = append(counted.Tallied, value.String(key))
	return app.Commit{To: tally, Value: expr.Append(tally, expr.IntentKey())}
}

// Endpoint adds an endpoint. Its Name need only be unique within the feature.
func (b *Builder) Endpoint(e app.Endpoint) *app.Endpoint {
	e.Index, e.Feature = len(b.Program.Endpoints), b.feature
	e.Name = b.unique("endpoint ", b.part.Feature.Name+"."+e.Name)
	if e.Effort == 0 {
		e.Effort = b.Draw(e.Name, 60, 220)
	}
	if e.Reply == nil {
		e.Reply = expr.Of(expr.Obj("ok", true).Eval(&expr.Env{}))
	}
	b.Program.Endpoints = append(b.Program.Endpoints, &e)
	return &e
}

// Channel adds a push channel and returns the event of its messages. Endpoints publish to its Index.
func (b *Builder) Channel(name string) app.Event {
	b.Program.Channels = append(b.Program.Channels, b.unique("channel ", name))
	return app.Event{Kind: app.Message, Index: len(b.Program.Channels) - 1}
}

// Bumped is an item or document with its version raised.
func (b *Builder) Bumped(object any) expr.Expr {
	key := value.String(b.style.versionKey)
	return expr.Func1("bumped($0)", object, func(v value.Value) value.Value { return v.With(key, value.Int(v.Get(key).Int()+1)) })
}

// Version is the version of an item or document.
func (b *Builder) Version(object any) expr.Expr { return expr.Get(object, b.style.versionKey) }

// outdated is 409 where a payload names a version and it is not the current one.
func (b *Builder) outdated(current any) expr.Expr {
	sent := b.Version(expr.Arg)
	return expr.And(expr.And(sent, expr.Ne(sent, b.Version(current))), 409)
}

// Document is one versioned object on the server.
type Document struct {
	*expr.Data
	Path string
	b    *Builder
}

// Document adds a document with these alternating keys and values, and a version.
func (b *Builder) Document(name string, pairs ...any) *Document {
	initial := expr.Obj(append(pairs, b.style.versionKey, b.Draw("version", 1, 30))...)
	return &Document{b.Resource(app.Document, name, initial), b.Path(name), b}
}

// Read adds GET of the document.
func (d *Document) Read() *app.Endpoint {
	return d.b.Endpoint(app.Endpoint{Name: "read", Method: "GET", Path: d.Path, Reply: d.Data, Replica: true})
}

// Save adds an endpoint that merges the payload into the document and replies with the result. If the payload names
// a version that is not the current one, it answers 409.
func (d *Document) Save() *app.Endpoint {
	b := d.b
	return b.Endpoint(app.Endpoint{
		Name: "save", Method: b.Word("PUT", "PATCH", "PUT"), Path: d.Path,
		Reject: b.outdated(d.Data),
		Writes: []app.Commit{{To: d.Data, Value: b.Bumped(expr.Merge(d.Data, expr.Arg))}},
		Reply:  d.Data,
	})
}

// Increment adds POST that adds by to the number under key, and replies with the document. by may read Arg.
func (d *Document) Increment(verb, key string, by any) *app.Endpoint {
	b := d.b
	return b.Endpoint(app.Endpoint{
		Name: "increment", Method: "POST", Path: d.Path + "/" + verb,
		Writes: []app.Commit{{To: d.Data, Value: b.Bumped(expr.With(d.Data, key, expr.Add(expr.Get(d.Data, key), by)))}, b.Tally(d.Data, key)},
		Reply:  d.Data,
	})
}
