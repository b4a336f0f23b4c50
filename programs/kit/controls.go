package kit

import (
	"strconv"

	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// On adds a handler.
func (b *Builder) On(event app.Event, steps ...app.Step) {
	b.Program.Handlers = append(b.Program.Handlers, app.Handler{On: event, Feature: b.feature, Steps: steps})
}

// OnLoad adds a handler that runs when the page loads.
func (b *Builder) OnLoad(steps ...app.Step) { b.On(app.Event{Kind: app.Load}, steps...) }

// OnReturn adds a handler that runs when the tab regains focus or the network returns.
func (b *Builder) OnReturn(steps ...app.Step) {
	b.On(app.Event{Kind: app.Focus}, steps...)
	b.On(app.Event{Kind: app.Online}, steps...)
}

// OnChange adds a handler that runs after a field has changed, like an effect or a render.
func (b *Builder) OnChange(field *expr.Field, steps ...app.Step) {
	b.On(app.Event{Kind: app.Change, Index: field.Index}, steps...)
}

// Signal adds an event that the app raises itself, with app.Emit.
func (b *Builder) Signal() app.Event {
	b.signals++
	return app.Event{Kind: app.Signal, Index: b.signals - 1}
}

// Button describes a button. name is what scenario files call it.
func Button(name, label string) app.Control {
	return app.Control{Name: name, Kind: "click", Target: "button " + strconv.Quote(label)}
}

// Select describes a choice among options, a list of values. Its Arg is one that field does not already hold.
func Select(name, label string, field *expr.Field, options any) app.Control {
	return app.Control{
		Name: name, Kind: "select", Target: "select " + strconv.Quote(label),
		Choose: expr.OneOf("option", expr.Filter(options, expr.Ne(expr.It, field))), Text: expr.Arg,
	}
}

// Pick describes a button on one of a list's items, or on one that passes a test of expr.It. Its Arg is that item as
// the user meant to see it, and it waits until the item is on screen. The runtime sees the item's value under textKey.
func Pick(name, label string, list *expr.Field, textKey string, test ...any) app.Control {
	from := expr.Of(list)
	if len(test) > 0 {
		from = expr.Filter(list, test[0])
	}
	c := Button(name, label)
	c.Choose, c.Ready, c.Text = expr.OneOf("item", from), expr.ByID(list, expr.ID(expr.Arg)), expr.Get(expr.Arg, textKey)
	return c
}

// Offer describes a button whose Arg is what choose gives, such as one of several presets.
func Offer(name, label string, choose expr.Expr) app.Control {
	c := Button(name, label)
	c.Choose, c.Text = choose, expr.Arg
	return c
}

// When is c, usable only while the screen passes a test.
func When(ready any, c app.Control) app.Control {
	if c.Ready != nil {
		ready = expr.And(c.Ready, ready)
	}
	c.Ready = expr.Of(ready)
	return c
}

// Insistent is c for people who use it again when they see an error or tire of waiting.
func Insistent(c app.Control) app.Control {
	c.Insistent = true
	return c
}

// RefreshButton adds a button called refresh, and the habit of pressing it now and then.
func (b *Builder) RefreshButton(steps ...app.Step) {
	refresh := b.Control(Insistent(Button("refresh", b.Word("Refresh", "Reload", "Update"))), steps...)
	b.Habit(1, Click(refresh), Pause(2000))
}

// Control adds a control and its handler.
func (b *Builder) Control(c app.Control, steps ...app.Step) *app.Control {
	c.Index, c.Feature = len(b.Program.Controls), b.feature
	c.Name = b.unique("control ", b.part.Feature.Name+"."+c.Name)
	b.Program.Controls = append(b.Program.Controls, &c)
	if c.Remote == nil {
		b.On(app.Event{Kind: app.Use, Index: c.Index}, steps...)
	}
	return &c
}

// TextInput adds an input whose keystrokes edit field, and then run steps. Set the result's Ready if it can be disabled.
func (b *Builder) TextInput(name, label string, field *expr.Field, steps ...app.Step) *app.Control {
	edited := expr.Typed(field, expr.Arg)
	c := app.Control{Name: name, Kind: "type", Target: "input " + strconv.Quote(label), Text: edited}
	return b.Control(c, app.Set(field, edited), app.Do(steps...))
}

// Others lets other users call an endpoint now and then. payload may read the server's data, and null skips the call.
func (b *Builder) Others(name string, e *app.Endpoint, payload any) *app.Control {
	c := b.Control(app.Control{Name: name, Kind: "call", Target: e.Signature(), Choose: expr.Of(payload), Remote: e})
	b.Assembly.Others = append(b.Assembly.Others, c)
	return c
}
