package world

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// heldWrite is a write that the runtime has neither applied nor dropped. Its task has gone on without it.
type heldWrite struct {
	id     runtime.WriteID
	step   *app.Node
	thread thread
	locals expr.Locals
}

// propose hands a Set step to the runtime.
func (w *World) propose(t *task, step *app.Node) {
	write := w.evaluate(step, &t.thread, &t.locals)
	id, now := w.core.Propose(w.now, write)
	if w.detailed && !t.inHandler {
		w.note(Entry{Kind: Proposed, Detail: w.detail(&t.thread, Detail{Write: id, Step: step, Changes: slices.Clone(write.Changes)})})
	}
	if now {
		w.apply(id, write, t.thread)
	} else {
		w.held = append(w.held, heldWrite{id, step, t.thread, t.locals})
	}
}

// evaluate computes a write and leaves the fields as they were.
func (w *World) evaluate(step *app.Node, th *thread, locals *expr.Locals) runtime.Write {
	env, changes := w.envOf(th, locals), w.changes[:0]
	// Later values see earlier ones, so each goes into its field for now, and the old one waits in changes.
	for _, a := range step.Assigns {
		next := a.Value.Eval(env)
		changes = append(changes, runtime.Change{Field: runtime.FieldID(a.Field.Index), Value: env.Fields[a.Field.Index]})
		env.Fields[a.Field.Index] = next
	}
	for i := len(changes) - 1; i >= 0; i-- {
		c := &changes[i]
		c.Value, env.Fields[c.Field] = env.Fields[c.Field], c.Value
	}
	w.changes = changes
	return runtime.Write{Store: runtime.StoreID(step.Assigns[0].Field.Store), Cause: th.cause, Changes: changes, InHandler: th.inHandler}
}

func (w *World) apply(id runtime.WriteID, write runtime.Write, th thread) {
	for _, c := range write.Changes {
		field := int(c.Field)
		if w.env.Fields[field].Equal(c.Value) {
			continue
		}
		w.env.Fields[field] = c.Value
		w.note(Entry{Kind: Wrote, Index: int32(field), Value: c.Value, Detail: w.detail(&th, Detail{Write: id})})
		if w.Program.Watched(field) {
			watcher := th
			watcher.key = th.key.With(c.Value.Hash())
			w.dispatch(app.Event{Kind: app.Change, Index: field}, watcher, value.Value{})
		}
	}
	w.core.Applied(w.now, id, write)
}

// release applies or drops a held write.
func (w *World) release(id runtime.WriteID, apply bool) {
	i := slices.IndexFunc(w.held, func(h heldWrite) bool { return h.id == id })
	if i < 0 {
		w.impossible("the runtime released a write that is not held")
	}
	if h := &w.held[i]; apply {
		w.apply(id, w.evaluate(h.step, &h.thread, &h.locals), h.thread)
	} else if w.detailed {
		w.note(Entry{Kind: Dropped, Detail: w.detail(&h.thread, Detail{Write: id, Step: h.step})})
	}
	w.held = slices.Delete(w.held, i, i+1)
}
