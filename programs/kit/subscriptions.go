package kit

import (
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Subscribe runs steps on each pushed message. After a break in the connection it runs catchUp, unless the app
// forgets that messages may have been missed.
func (b *Builder) Subscribe(messages app.Event, catchUp app.Step, steps ...app.Step) {
	b.On(messages, steps...)
	b.On(app.Event{Kind: app.SocketOpen}, b.Guarded("catch-up", "what was pushed while the socket was closed is never fetched", catchUp))
}

// Live keeps the view up to date by pushes, which wait for the app's own writes to end.
func (v *View) Live(b *Builder) {
	const races = "a push is applied over the app's own unconfirmed changes"
	b.Subscribe(v.Of.Changes(b), v.Invalidate(),
		b.Guarded("hold-pushes", races, v.AwaitWrites()),
		v.Touch(),
		app.If(expr.Get(expr.Arg, "deleted"), v.PutOrForget(b, expr.Without(v.Items, expr.ID(expr.Arg)))).
			Else(b.Newer(expr.Arg, v.Target(), v.Put(expr.Upsert(v.Items, expr.Arg)))))
}
