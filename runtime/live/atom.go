package live

import (
	"context"
	"reflect"
	"sync/atomic"

	"github.com/genclass-dev/genclass-sim/runtime"
)

// StoreOptions describe an atom.
type StoreOptions struct {
	// Resync reloads the atom from its source. Giving it makes the resync action possible.
	Resync func(context.Context) error
	// NoHold keeps writes from ever being held or dropped.
	NoHold bool
	// Describe sums up the current state for the model. It may call nothing of the runtime's but Get.
	Describe func() string
}

// store is the part of an atom that effects need, without its type.
type store struct {
	resync  func(context.Context) error
	restore func([]runtime.Change, runtime.OpID)
}

// pendingWrite is a write that can be run again on whatever the state has become.
type pendingWrite struct {
	cause runtime.OpID
	redo  func(runtime.WriteID, runtime.OpID)
}

// Atom is a piece of state that the runtime watches. A struct's exported fields are versioned one by one, under their
// JSON names. Treat its values as immutable: a slice, map or pointer that is changed in place goes unnoticed.
type Atom[T any] struct {
	r       *Runtime
	id      runtime.StoreID
	initial *T
	state   atomic.Pointer[T]
	leaves  []leaf
	changes []runtime.Change
	watch   registry[func(T)]
	// get and set reach state that is kept elsewhere. They are nil for an atom that keeps its own.
	get func() T
	set func(T)
}

// NewAtom registers a store.
func NewAtom[T any](r *Runtime, name string, initial T, o StoreOptions) *Atom[T] {
	a := &Atom[T]{r: r, initial: &initial, leaves: leavesOf(reflect.TypeFor[T](), "", nil)}
	a.state.Store(&initial)
	described := runtime.Store{Name: name, Resync: o.Resync != nil, NoHold: o.NoHold}
	if o.Describe != nil {
		described.Describe = func() (text string) {
			r.shield("the description of "+name, func() { text = o.Describe() })
			return text
		}
	}
	r.do(func() {
		a.id = r.core.AddStore(described)
		r.stores = append(r.stores, store{o.Resync, a.restore})
		for i := range a.leaves {
			l := &a.leaves[i]
			l.id = r.core.AddField(a.id, l.path, valueOf(l.in(a.initial)))
		}
	})
	return a
}

// Guard is an atom whose state the app keeps elsewhere. A change made there behind its back is noticed at the next
// write. get and set may call nothing of the runtime's but Get.
func Guard[T any](r *Runtime, name string, get func() T, set func(T), o StoreOptions) *Atom[T] {
	a := NewAtom(r, name, get(), o)
	r.do(func() { a.get, a.set = get, set })
	return a
}

// Get is the current value. It takes no lock, so updates, expectations and plugins may call it.
func (a *Atom[T]) Get() T {
	if a.get != nil {
		return a.get()
	}
	return *a.state.Load()
}

// current is Get under the lock, and first tells the core of any change that did not go through the atom.
func (a *Atom[T]) current() T {
	if a.get != nil {
		outside := a.get()
		a.r.core.Applied(a.r.now, 0, a.write(&outside, 0, false))
		a.state.Store(&outside)
	}
	return *a.state.Load()
}

// Set proposes a new value. In guard and heal mode the write may be applied a moment later, or dropped.
func (a *Atom[T]) Set(ctx context.Context, next T) { a.Update(ctx, func(T) T { return next }) }

// Update proposes a change, like Set. If the write is held, update runs again on the value at the time it is applied.
// It must be free of side effects, and may call nothing of the runtime's but Get.
func (a *Atom[T]) Update(ctx context.Context, update func(T) T) {
	r := a.r
	cause, inHandler := chainOf(ctx).current()
	redo := func(id runtime.WriteID, cause runtime.OpID) {
		next := update(a.current())
		a.commit(id, &next, a.write(&next, cause, inHandler))
	}
	r.do(func() {
		next, pending := update(a.current()), pendingWrite{cause, redo}
		w := a.write(&next, cause, inHandler)
		w.Native = pending
		if id, applyNow := r.core.Propose(r.now, w); applyNow {
			a.commit(id, &next, w)
		} else {
			r.held[id] = pending
		}
	})
}

// Subscribe calls f with the value after each write.
func (a *Atom[T]) Subscribe(f func(T)) (unsubscribe func()) { return a.watch.add(a.r, f) }

// write describes the step from the current state to next. Its cost does not depend on the fields that stay.
func (a *Atom[T]) write(next *T, cause runtime.OpID, inHandler bool) runtime.Write {
	a.changes = a.changes[:0]
	if a.r.core.Observing() {
		for i := range a.leaves {
			l := &a.leaves[i]
			if after := l.in(next); !untouched(l.in(a.state.Load()), after) {
				a.changes = append(a.changes, runtime.Change{Field: l.id, Value: valueOf(after), Native: next})
			}
		}
	}
	return runtime.Write{Store: a.id, Cause: cause, Changes: a.changes, InHandler: inHandler}
}

func (a *Atom[T]) commit(id runtime.WriteID, next *T, w runtime.Write) {
	if a.state.Store(next); a.set != nil {
		a.set(*next)
	}
	a.r.core.Applied(a.r.now, id, w)
	if len(a.watch.entries) > 0 {
		notify(a.r, &a.watch, *next)
	}
}

// restore takes each field from the very state that it was part of, so nothing is lost in translation.
func (a *Atom[T]) restore(changes []runtime.Change, cause runtime.OpID) {
	next := a.current()
	for _, change := range changes {
		source, wasWritten := change.Native.(*T)
		if !wasWritten {
			source = a.initial
		}
		l := &a.leaves[change.Field-a.leaves[0].id]
		l.in(&next).Set(l.in(source))
	}
	a.commit(0, &next, runtime.Write{Store: a.id, Cause: cause, Changes: changes})
}

// Expect adds an invariant, which is checked whenever the state has settled. holds may call nothing of the runtime's
// but Get, and counts as true if it panics.
func (r *Runtime) Expect(name string, holds func() bool) (remove func()) {
	var unregister func()
	r.do(func() {
		unregister = r.core.Expect(name, func() bool {
			result := true
			r.shield("the expectation "+name, func() { result = holds() })
			return result
		})
	})
	return func() { r.do(unregister) }
}
