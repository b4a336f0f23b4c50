package world

import (
	"strconv"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
	"github.com/genclass-dev/genclass-sim/world/app"
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// execute runs the running task up to and including its next step that reaches outside it. The runtime's effects are
// carried out before the task goes on, so a decision can fall between any two such steps.
func (w *World) execute() {
	t := &w.tasks[w.running]
	env := w.envOf(&t.thread, &t.locals)
	for {
		if w.steps++; w.steps > maxStepsPerInstant {
			w.capped = "spin"
			return
		}
		in := &w.code[t.pc]
		t.pc++
		switch in.Op {
		case app.OpLet:
			t.locals[in.Index] = in.X.Eval(env)
		case app.OpKeep:
			env.Vars[in.Index] = in.X.Eval(env)
		case app.OpIf, app.OpWhile:
			if !in.X.Eval(env).Truthy() {
				t.pc = in.Target
			}
		case app.OpJump:
			t.pc = in.Target
		case app.OpJoin:
			t.groups |= 1 << in.Index
		case app.OpLeave:
			t.groups &^= 1 << in.Index
		case app.OpDismiss:
			w.notices &^= 1 << in.Index
		default:
			w.reachOut(t, in, env)
			return
		}
	}
}

func (w *World) reachOut(t *task, in *app.Instruction, env *expr.Env) {
	switch in.Op {
	case app.OpReturn:
		w.finish(w.running)
	case app.OpSet:
		w.propose(t, in.Node)
	case app.OpFetch:
		w.fetch(t, in.Call, env)
	case app.OpSleep:
		w.schedule(Millis(max(1, in.X.Eval(env).Int())), event{kind: wakeEvent, ref: w.running})
		w.park()
	case app.OpTick:
		w.awaitTick(t, Millis(in.Index))
	case app.OpAwait:
		if !in.X.Eval(env).Truthy() {
			w.awaiting = append(w.awaiting, w.running)
			w.park()
		}
	case app.OpGo:
		t.pc = in.Target
		w.fork(in.Starts[0])
	case app.OpAll:
		t.pc--
		w.forkAll(in.Starts)
	case app.OpCancel:
		w.cancel(in.Index)
	case app.OpEmit:
		th := t.thread
		th.key = t.nextKey()
		w.dispatch(app.Event{Kind: app.Signal, Index: in.Index}, th, in.X.Eval(env))
	case app.OpShow:
		w.show(t, in.Index)
	case app.OpThrow:
		w.note(Entry{Kind: Threw, Detail: w.detail(&t.thread, Detail{Text: in.Text})})
		w.core.ReportError(w.now, t.cause, in.Text)
		w.finish(w.running)
	case app.OpNavigate:
		w.core.SetRoute(w.now, in.X.Eval(env).Text())
	}
}

// awaitTick parks a task. It forgets what the task was doing, so that branches that differ only in that can rejoin.
func (w *World) awaitTick(t *task, period Millis) {
	w.noteBusy(t, -1)
	t.Origin = Origin{Intent: none, Feature: t.Feature}
	t.locals = expr.Locals{expr.Arg: t.locals[expr.Arg]}
	// Arg tells apart the tasks that wait at one step, which would otherwise share their luck and each other's joins.
	t.key, t.started = w.Key.With(uint64(t.pc)).With(uint64(w.now/period)).With(t.locals[expr.Arg].Hash()), 0
	t.tries = tries{key: t.key}
	w.schedule(period-w.now%period, event{kind: tickEvent, ref: w.running})
	w.park()
}

func (w *World) tick(slot int32) {
	t := &w.tasks[slot]
	// The twin's code may differ, so what it must share is keyed by the time alone.
	t.Purpose, t.Since = w.Key.With(uint64(w.now)).With(uint64(t.Feature)), w.now
	if w.core.Observing() {
		name := "interval " + strconv.Itoa(w.code[t.pc-1].Index) + "ms"
		t.cause = w.core.Instant(w.now, runtime.TimerOp, name, value.Value{}, 0)
	}
	w.running = slot
}

func (w *World) show(t *task, notice int) {
	if t.Foreground || w.notices&(1<<notice) == 0 {
		w.note(Entry{Kind: Showed, Detail: w.detail(&t.thread, Detail{})})
	}
	w.notices |= 1 << notice
	w.considerInsisting(t)
}
