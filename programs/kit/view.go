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
	// writing counts the app's unfinished writes, and lastWrite marks the latest to start or end.
	writing, lastWrite, loaded *expr.Var
}

// View is the collection's view, made on first use.
func (c *Collection) View(b *Builder) *View {
	if c.view != nil {
		return c.view
	}
	v := &View{Store: b.Store("list", "table", "board", "view", "panel"), Of: c}
	c.view = v
	v.Items = v.List(c.Data, "items", "rows", "entries", c.Plural)
	names := []string{"count", "size", "total"}
	switch v.figure = expr.Len(v.Items); b.Draw("figure", 0, 3) {
	case 1:
		v.figure, names = expr.Sum(v.Items, expr.Get(expr.It, c.Flag)), []string{c.Flag + "Count", "badge", "marked"}
	case 2:
		v.figure, names = expr.Sum(v.Items, expr.Get(expr.It, c.Amount)), []string{"total", "sum", c.Amount + "Total"}
	}
	v.Figure = v.Derived(v.figure, names...)
	v.Loading = v.Progress("loading", "fetching", "busy")
	v.writing, v.lastWrite, v.loaded = b.Var("writing", 0), b.Var("lastWrite", nil), b.Var("loaded", false)
	reload := v.Reload(b)
	b.OnLoad(reload)
	v.OnResync(reload)
	if b.Flag("refetch-on-focus", "The list reloads when the tab regains focus or the network returns.") {
		b.On(app.Event{Kind: app.Focus}, reload)
		b.On(app.Event{Kind: app.Online}, reload)
	}
	return v
}

// Loaded is true once the list has arrived.
func (v *View) Loaded() expr.Expr { return v.loaded }

// Put writes the items and the figure.
func (v *View) Put(items any) app.Step { return app.Set(v.Items, items, v.Figure, v.figure) }

// PutOrForget is Put on a code path that may forget the figure.
func (v *View) PutOrForget(b *Builder, items any) app.Step {
	const forgets = "this path changes the list but not the figure derived from it"
	if b.Lacks("derive", forgets) {
		return app.Do(app.Defect(forgets), app.Set(v.Items, items))
	}
	return v.Put(items)
}

// Reload fetches the collection into the view.
func (v *View) Reload(b *Builder, guards ...Guard) app.Step {
	const clobbers = "a list fetched around a local write replaces that write"
	fresh, then := Guard{Before: app.Defect(clobbers)}, b.Complete(v.Of.Rows, v.Put(v.Of.Rows), app.Keep(v.loaded, true))
	if !b.Lacks("respect-writes", clobbers) {
		fresh.Before = app.Let(expr.Saved, v.lastWrite)
		then = app.If(expr.And(expr.Not(v.writing), expr.Eq(expr.Saved, v.lastWrite)), then)
	}
	return b.Request(Request{Endpoint: v.Of.List(b), Shows: v.Loading, Guards: append(guards, fresh), Then: then})
}

// Writing is the guard that every write to the collection takes, outermost, so that a reload can respect it.
func (v *View) Writing() Guard {
	mark := func(change int) app.Step {
		return app.Do(app.Keep(v.writing, expr.Add(v.writing, change)), app.Keep(v.lastWrite, expr.Add(expr.FreshKey(), change)))
	}
	return Guard{Before: mark(1), After: mark(-1)}
}

// Target is the shown item that Arg names.
func (v *View) Target() expr.Expr { return expr.ByID(v.Items, expr.ID(expr.Arg)) }

// Pick is a control on one of the shown items, or on one that passes a test of expr.It. Its Arg is that item as the
// user meant to see it, and it waits until the item is on screen.
func (v *View) Pick(name, label string, test ...any) app.Control {
	from := expr.Of(v.Items)
	if len(test) > 0 {
		from = expr.Filter(v.Items, test[0])
	}
	c := Button(name, label)
	c.Choose, c.Ready, c.Text = expr.OneOf("item", from), v.Target(), expr.Get(expr.Arg, v.Of.Label)
	return c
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
	r.Guards, r.Else = append([]Guard{v.Writing()}, r.Guards...), app.Do(rollback, r.Else)
	return app.Do(remember, v.PutOrForget(b, changed), b.Request(r))
}
