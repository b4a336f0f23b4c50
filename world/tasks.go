package world

import (
	"slices"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Origin says what a piece of work is for. The runtime never sees it.
type Origin struct {
	// Purpose is the key of the intent, tick or other event that the work serves. Repeats of an intent share it.
	Purpose keyed.Key
	// Since is when this run of the handler began.
	Since Millis
	// Intent is the number of the intent in the script, or -1.
	Intent  int32
	Feature int16
	// Repeat is 0 for an intent's first attempt, and counts reactions and slips from 1.
	Repeat uint8
	// Foreground work is what a person is waiting for.
	Foreground bool
}

// Slip reports whether the work comes from an accidental repeat, such as the second click of a double click.
func (o Origin) Slip() bool { return o.Repeat > maxRepeats }

// thread is what a task hands on to those it starts.
type thread struct {
	Origin
	// key keys the task's draws.
	key       keyed.Key
	cause     runtime.OpID
	inHandler bool
}

// task is a running handler.
type task struct {
	thread
	live bool
	pc   int32
	// started counts the tasks that this one has started, to key them.
	started uint32
	tries   tries
	groups  uint64
	locals  expr.Locals
	// request is the one that the task waits for, if its op is not 0.
	request request
	// A task in All has a joinKey and waits for branches. Each of those has that key as parentKey, and a place.
	joinKey, parentKey keyed.Key
	branches, place    int16
}

func (t *task) nextKey() keyed.Key {
	t.started++
	return t.key.With(uint64(t.pc)<<32 | uint64(t.started))
}

// tries keys the luck of a task's requests by how many it has sent to each endpoint. A second try then fares the same
// whether the runtime, the app or the user makes it, and branches differ by their actions rather than by chance.
type tries struct {
	key keyed.Key
	// counts has 16 bits for each endpoint, modulo 4.
	counts uint64
}

func (t *tries) next(e *app.Endpoint) keyed.Key {
	t.counts += 1 << (e.Index % 4 * 16)
	return t.key.With(uint64(e.Index)<<16 | t.counts>>(e.Index%4*16)&0xffff)
}

func (t *tries) takeBack(e *app.Endpoint) { t.counts -= 1 << (e.Index % 4 * 16) }

// start makes a task ready. It may move every other task, so pointers to them do not outlive it.
func (w *World) start(entry int32, th thread) *task {
	slot := 0
	for slot < len(w.tasks) && w.tasks[slot].live {
		slot++
	}
	if slot == len(w.tasks) {
		w.tasks = append(w.tasks, task{})
		if slot >= maxTasks {
			w.capped = "too-many-tasks"
		}
	}
	t := &w.tasks[slot]
	*t = task{thread: th, live: true, pc: entry, tries: tries{key: th.key}}
	w.ready = append(w.ready, int32(slot))
	w.noteBusy(t, 1)
	return t
}

// dispatch starts the handlers of an event.
func (w *World) dispatch(on app.Event, th thread, arg value.Value) {
	key := th.key
	for _, i := range w.Program.Listeners(on) {
		h := &w.Program.Handlers[i]
		th.key, th.Feature = key.With(uint64(i)), int16(h.Feature)
		w.start(h.Entry, th).locals[expr.Arg] = arg
	}
}

// background is the thread of work that no intent started.
func (w *World) background(key keyed.Key, cause runtime.OpID) thread {
	return thread{Origin: Origin{Purpose: key, Since: w.now, Intent: none}, key: key, cause: cause}
}

// announce dispatches an event of the page or the socket.
func (w *World) announce(on app.Event, key keyed.Key) {
	if len(w.Program.Listeners(on)) == 0 {
		return
	}
	th := w.background(key, w.core.Instant(w.now, runtime.TaskOp, w.Program.Describe(on), value.Value{}, 0))
	th.Foreground = on.Kind == app.Load
	w.dispatch(on, th, value.Value{})
}

// fork starts a task from the running one.
func (w *World) fork(entry int32) *task {
	parent := &w.tasks[w.running]
	th := parent.thread
	th.key = parent.nextKey()
	child := w.start(entry, th)
	parent = &w.tasks[w.running]
	child.locals, child.groups = parent.locals, parent.groups
	return child
}

// forkAll starts the branches of All and parks the running task.
func (w *World) forkAll(entries []int32) {
	joinKey := w.tasks[w.running].nextKey()
	replies := value.NewDraft(len(entries))
	for place, entry := range entries {
		child := w.fork(entry)
		child.parentKey, child.place = joinKey, int16(place)
		replies.Add(value.Value{})
	}
	t := &w.tasks[w.running]
	t.joinKey, t.branches = joinKey, int16(len(entries))
	t.locals[expr.Status], t.locals[expr.Reply] = value.Int(200), replies.List()
	w.park()
}

func (w *World) park() {
	w.tasks[w.running].inHandler = false
	w.running = none
}

// finish ends a task, and hands its result to the All that waits for it.
func (w *World) finish(slot int32) {
	t := &w.tasks[slot]
	t.live = false
	w.noteBusy(t, -1)
	if slot == w.running {
		w.running = none
	}
	if t.parentKey == 0 {
		return
	}
	for i := range w.tasks {
		if parent := &w.tasks[i]; parent.live && parent.joinKey == t.parentKey && w.join(parent, t) {
			parent.joinKey, parent.branches = 0, 0
			parent.pc = w.code[parent.pc].Target
			w.ready = append(w.ready, int32(i))
		}
	}
}

// join records a branch's result and reports whether the parent may go on.
func (w *World) join(parent, branch *task) bool {
	parent.branches--
	parent.cause = branch.cause
	if status := branch.locals[expr.Status]; status.Int()/100 != 2 {
		if parent.locals[expr.Status].Int() == 200 {
			parent.locals[expr.Status] = status
		}
		return parent.branches == 0 || w.code[parent.pc].Index == 1
	}
	replies := slices.Clone(parent.locals[expr.Reply].Items())
	replies[branch.place] = branch.locals[expr.Reply]
	parent.locals[expr.Reply] = value.List(replies...)
	return parent.branches == 0
}

// cancel ends the tasks of a group, except the running one. To an All that waits for one, it has failed.
func (w *World) cancel(group int) {
	for i := range w.tasks {
		t, slot := &w.tasks[i], int32(i)
		if !t.live || t.groups&(1<<group) == 0 || slot == w.running {
			continue
		}
		if t.request.op != 0 {
			w.abort(slot)
		}
		w.queue.remove(func(e *event) bool { return e.ref == slot && e.kind.refersToTask() })
		isTask := func(other int32) bool { return other == slot }
		w.ready, w.awaiting = slices.DeleteFunc(w.ready, isTask), slices.DeleteFunc(w.awaiting, isTask)
		t.locals[expr.Status] = value.Int(runtime.NetworkError)
		w.finish(slot)
	}
}

// releaseOne runs the first awaiting task whose test now holds.
func (w *World) releaseOne() bool {
	for i, slot := range w.awaiting {
		t := &w.tasks[slot]
		if w.code[t.pc-1].X.Eval(w.envOf(&t.thread, &t.locals)).Truthy() {
			w.running, w.awaiting = slot, slices.Delete(w.awaiting, i, i+1)
			return true
		}
	}
	return false
}

func (w *World) envOf(th *thread, locals *expr.Locals) *expr.Env {
	w.env.Locals, w.env.Intent, w.env.Task = locals, th.Purpose, th.key
	return &w.env
}
