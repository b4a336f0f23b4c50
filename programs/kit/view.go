package kit

import (
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// View is a store that shows a whole collection and a figure derived from it. It loads with the page, and features
// that share the collection write to the same one.
type View struct {
	*Store
	Items, Figure *expr.Field
	Loading       *Progress
	Of            *Collection

	figure expr.Expr
	// writing counts the app's unfinished writes, and lastWrite marks the latest change that a reload could undo.
	writing, lastWrite, loaded *expr.Var
	// outdated asks for a reload, and written follows each of the app's writes.
	outdated, written app.Event
}

// View is the collection's view, made on first use. figures narrows the choice of its figure.
func (c *Collection) View(b *Builder, figures ...string) *View {
	if c.view != nil {
		return c.view
	}
	v := &View{Store: b.Store("list", "table", "board", "view", "panel"), Of: c, outdated: b.Signal(), written: b.Signal()}
	c.view = v
	v.Items = v.List(c.Data, "items", "rows", "entries", c.Plural)
	v.addFigure(b, figures)
	v.Loading = v.Progress("loading", "fetching", "busy")
	v.writing, v.lastWrite, v.loaded = b.Var("writing", 0), b.Var("lastWrite", nil), b.Var("loaded", false)
	reload := v.Reload(b)
	b.OnLoad(reload)
	v.OnResync(reload)
	b.On(v.outdated, Around(v.AwaitWrites(), b.once("reloadDue")), reload)
	if b.Flag("refetch-on-focus", "The list reloads when the tab regains focus or the network returns.") {
		b.OnReturn(reload)
	}
	return v
}

func (v *View) addFigure(b *Builder, figures []string) {
	if len(figures) == 0 {
		figures = []string{"count", "flagged", "in-group", "sum", "sum-of-products"}
	}
	c, names := v.Of, []string{"count", "size", "total"}
	amount := expr.Get(expr.It, c.Amount)
	switch v.figure = expr.Len(v.Items); b.Choose("figure", "What the number beside the list is derived as.", figures...) {
	case "flagged":
		v.figure, names = expr.Sum(v.Items, expr.Get(expr.It, c.Flag)), []string{c.Flag + "Count", "badge", "marked"}
	case "in-group":
		v.figure, names = expr.Sum(v.Items, expr.Eq(expr.Get(expr.It, c.Group), c.Groups[0])), []string{c.Group + "Count", "inLane"}
	case "sum":
		v.figure, names = expr.Sum(v.Items, amount), []string{"total", "sum", c.Amount + "Total"}
	case "sum-of-products":
		v.figure, names = expr.Sum(v.Items, expr.Mul(amount, expr.Get(expr.It, c.Quantity))), []string{"grandTotal", "worth", "total"}
	}
	v.Figure = v.Derived(v.figure, names...)
}

// Loaded is true once the list has arrived.
func (v *View) Loaded() expr.Expr { return v.loaded }

// Put writes the items and the figure.
func (v *View) Put(items any) app.Step { return app.Set(v.Items, items, v.Figure, v.figure) }

// PutOrForget is Put on a code path that may forget the figure.
func (v *View) PutOrForget(b *Builder, items any) app.Step {
	return b.SetDeriving(v.Items, items, v.Figure, v.figure)
}

// Invalidate has the view reloaded as soon as the app's writes have ended.
func (v *View) Invalidate() app.Step { return app.Emit(v.outdated, nil) }

// AwaitWrites waits until none of the app's writes to the collection is under way.
func (v *View) AwaitWrites() app.Step { return app.Await(expr.Not(v.writing)) }

// Touch tells reloads under way that the view has since learned something newer.
func (v *View) Touch() app.Step { return app.Keep(v.lastWrite, expr.FreshKey()) }

// Reload fetches the collection into the view.
func (v *View) Reload(b *Builder, guards ...Guard) app.Step {
	const clobbers = "a list fetched around a local write replaces that write"
	fresh, then := Guard{Before: app.Defect(clobbers)}, b.Complete(v.Of.Rows, v.Put(v.Of.Rows), app.Keep(v.loaded, true))
	if !b.Lacks("respect-writes", clobbers) {
		fresh.Before = app.Let(expr.Saved, v.lastWrite)
		then = app.If(expr.And(expr.Not(v.writing), expr.Eq(expr.Saved, v.lastWrite)), then).Else(v.Invalidate())
	}
	return b.Request(Request{Endpoint: v.Of.List(b), Shows: v.Loading, Guards: append(guards, fresh), Then: then})
}

// Writing is the guard that every write to the collection takes, outermost, so that a reload can respect it.
func (v *View) Writing() Guard {
	mark := func(change int) app.Step {
		return app.Do(app.Keep(v.writing, expr.Add(v.writing, change)), app.Keep(v.lastWrite, expr.Add(expr.FreshKey(), change)))
	}
	return Guard{Before: mark(1), After: app.Do(mark(-1), app.Emit(v.written, nil))}
}

// Write is a request that changes the collection.
func (v *View) Write(b *Builder, r Request) app.Step {
	r.Guards = append([]Guard{v.Writing()}, r.Guards...)
	return b.Request(r)
}

// Delete removes the item that Arg names, and takes it off the screen once the server has confirmed.
func (v *View) Delete(b *Builder, shows *Progress, guards ...Guard) app.Step {
	return v.Write(b, Request{
		Endpoint: v.Of.Remove(b), Payload: v.Of.Ref(expr.ID(expr.Arg)), Guards: guards, Shows: shows,
		Then: v.PutOrForget(b, expr.Without(v.Items, expr.ID(expr.Arg))),
	})
}

// Echo is the list with the version and these keys of the item in Reply. Its other keys may have changes on their way.
func (v *View) Echo(keys ...string) expr.Expr {
	var pairs []any
	for _, key := range append(keys, v.b.VersionKey()) {
		pairs = append(pairs, key, expr.Get(expr.Reply, key))
	}
	return expr.Patch(v.Items, v.Of.Ref(expr.ID(expr.Reply), pairs...))
}

// Target is the shown item that Arg names.
func (v *View) Target() expr.Expr { return expr.ByID(v.Items, expr.ID(expr.Arg)) }

// Pick is the function Pick on the view's items.
func (v *View) Pick(name, label string, test ...any) app.Control {
	return Pick(name, label, v.Items, v.Of.Label, test...)
}

// Edit optimistically sets a key of the item that Arg names, and saves it in turn with the feature's other edits.
func (v *View) Edit(b *Builder, key string, to any, shows *Progress) app.Step {
	c := v.Of
	change := c.Ref(expr.ID(expr.Item), key, expr.Get(expr.Item, "to"))
	return app.Do(
		app.Let(expr.Item, c.Ref(expr.ID(expr.Arg), "from", expr.Get(v.Target(), key), "to", to)),
		v.Optimistic(b, expr.Patch(v.Items, change), expr.Patch(v.Items, c.Ref(expr.ID(expr.Item), key, expr.Get(expr.Item, "from"))), Request{
			Endpoint: c.Update(b), Payload: change, Guards: []Guard{b.Queue()}, Shows: shows,
			Then: b.Overwrites(v.Put(expr.Replace(v.Items, expr.ID(expr.Reply), expr.Reply))),
		}))
}

// Optimistic shows changed at once and then makes the request. If that fails, a correct app shows undone. Both are
// expressions for the whole list; they may use Item, and Saved is taken.
func (v *View) Optimistic(b *Builder, changed, undone any, r Request) app.Step {
	var remember, rollback app.Step
	switch b.Choose("rollback", "What happens to an optimistic change when its request fails.", "undo", "!snapshot", "!none") {
	case "undo":
		rollback = v.Put(undone)
	case "snapshot":
		remember = app.Let(expr.Saved, v.Items)
		rollback = app.Do(app.Defect("the whole list goes back to a snapshot, with other changes as they then stood"), v.Put(expr.Saved))
	default:
		rollback = app.Defect("the optimistic change stays although it failed")
	}
	r.Else = app.Do(rollback, r.Else)
	return app.Do(remember, v.PutOrForget(b, changed), v.Write(b, r))
}
