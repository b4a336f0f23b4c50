package world

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

const (
	// A person whose intent is stuck looks again this often, and in the end gives up.
	glanceMs = 250
	giveUpMs = 10_000
	// gestureMs is the longest gap at which a browser counts two clicks as a double click, whatever was meant.
	gestureMs = 500
)

// Rehearse plays an ideal scenario through, choosing each intent's target from the screen as it then stands. It
// returns the intents that had something to act on, and the world at the end.
func Rehearse(ideal Scenario, until Millis, o Options) ([]Intent, *World) {
	planned := ideal.Script
	// The script grows as the intents are settled, just ahead of the world that reads it.
	ideal.Script = make([]Intent, 0, len(planned))
	w := New(&ideal, o)
	for _, intent := range planned {
		w.Run(intent.At)
		if intent.Control != Refocus {
			c := w.Program.Controls[intent.Control]
			if c.Choose != nil && intent.Arg.IsNull() {
				if intent.Arg = c.Choose.Eval(w.serverEnv(intent.Arg, intent.Arg, intent.Aim)); intent.Arg.IsNull() {
					continue
				}
			}
			if !w.ask(c.Ready, &intent, true) || w.ask(c.Done, &intent, false) {
				continue
			}
		}
		ideal.Script = append(ideal.Script, intent)
	}
	w.Run(until)
	return ideal.Script, w
}

func (w *World) intentEnv(intent *Intent) *expr.Env {
	return w.serverEnv(intent.Arg, value.Value{}, intent.Key)
}

// ask evaluates one of a control's tests.
func (w *World) ask(test expr.Expr, intent *Intent, otherwise bool) bool {
	if test == nil {
		return otherwise
	}
	return test.Eval(w.intentEnv(intent)).Truthy()
}

func (w *World) controlOf(i int32) *app.Control { return w.Program.Controls[w.Script[i].Control] }

// intend carries out an intent that has come due, or makes it wait behind the others of its feature.
func (w *World) intend(i int32) {
	intent := &w.Script[i]
	if intent.Control == Refocus {
		w.announce(app.Event{Kind: app.Focus}, intent.Key)
		return
	}
	c := w.controlOf(i)
	if c.Remote != nil {
		if w.detailed {
			w.note(Entry{Kind: Acted, Index: int32(c.Index), Value: intent.Arg, Detail: &Detail{Origin: Origin{Intent: i}}})
		}
		w.call(c.Remote, w.intentEnv(intent), 0)
		return
	}
	behind := slices.ContainsFunc(w.stuck, func(j int32) bool { return w.controlOf(j).Feature == c.Feature })
	if behind || !w.attempt(i) {
		if w.stuck = append(w.stuck, i); len(w.stuck) == 1 {
			w.schedule(glanceMs-w.now%glanceMs, event{kind: stuckEvent})
		}
	}
}

// attempt reports false if the screen does not yet allow an intent.
func (w *World) attempt(i int32) bool {
	intent, c := &w.Script[i], w.controlOf(i)
	if !w.ask(c.Ready, intent, true) {
		return false
	}
	if w.ask(c.Done, intent, false) {
		return true
	}
	w.operate(i, 0)
	if w.Network != nil {
		for n, delay := range intent.Slips {
			w.schedule(delay, event{kind: slipEvent, ref: i, count: uint8(maxRepeats + 1 + n)})
		}
		if w.Temper.DoubleClicks > 0 && c.Kind == "click" {
			w.schedule(Millis(intent.Key.Between(50, 230)), event{kind: doubleClickEvent, ref: i, count: maxRepeats + 1})
		}
	}
	return true
}

// retryStuck tries the first stuck intent of each feature.
func (w *World) retryStuck() {
	var tried uint64
	w.stuck = slices.DeleteFunc(w.stuck, func(i int32) bool {
		feature := uint64(1) << w.controlOf(i).Feature
		first := tried&feature == 0
		tried |= feature
		return first && (w.attempt(i) || w.now-w.Script[i].At > giveUpMs)
	})
	if len(w.stuck) > 0 {
		w.schedule(glanceMs, event{kind: stuckEvent})
	}
}

// operate runs a control's handlers.
func (w *World) operate(i int32, repeat uint8) {
	intent, c := &w.Script[i], w.controlOf(i)
	th := thread{
		Origin:    Origin{Purpose: intent.Key, Since: w.now, Intent: i, Feature: int16(c.Feature), Repeat: repeat, Foreground: true},
		key:       intent.Key.With(uint64(repeat)),
		inHandler: true,
	}
	if w.witness != nil {
		action := runtime.UserAction{Kind: c.Kind, Target: c.Target, Clicks: w.witness.countClick(intent, w.now)}
		if text := optional(c.Text, w.intentEnv(intent)); !text.IsNull() {
			action.Text = expr.Plain(text)
		}
		th.cause = w.core.User(w.now, action)
		if w.detailed {
			w.note(Entry{Kind: Acted, Index: int32(c.Index), Value: intent.Arg, Detail: w.detail(&th, Detail{Text: action.Text})})
		}
	}
	w.dispatch(app.Event{Kind: app.Use, Index: c.Index}, th, intent.Arg)
	if w.mayReact(&th) && w.Temper.Impatience > 0 {
		w.schedule(Millis(th.key.LogNormal(int64(w.Temper.PatienceMs), 50)), event{kind: impatienceEvent, ref: i, count: repeat + 1})
	}
}
