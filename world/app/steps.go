package app

import (
	"github.com/genclass-dev/genclass-sim/world/expr"
)

// Op is a kind of step.
type Op uint8

// The kinds of step. The functions of the same names say what they do. OpJump occurs only in compiled code.
const (
	OpDo Op = iota
	OpLet
	OpKeep
	OpSet
	OpIf
	OpWhile
	OpJump
	OpReturn
	OpFetch
	OpSleep
	OpTick
	OpAwait
	OpGo
	OpAll
	OpJoin
	OpLeave
	OpCancel
	OpEmit
	OpShow
	OpDismiss
	OpThrow
	OpNavigate
	OpDefect
)

// Step is a node of a handler. The zero Step does nothing, so a guard that is left out is just that.
type Step struct{ *Node }

// Node holds a step's operands.
type Node struct {
	Op Op
	// X is the value, the condition or the duration.
	X expr.Expr
	// Index is the local, variable, group, signal or notice; for a tick, the period; for All, 1 to fail fast.
	Index   int
	Text    string
	Assigns []Assign
	Call    *Call
	// Body and Otherwise are nested steps. In All, each of Body is a branch.
	Body, Otherwise []Step
}

// Assign is one field of a write.
type Assign struct {
	Field *expr.Field
	Value expr.Expr
}

// Call is a request as the app makes it.
type Call struct {
	Endpoint *Endpoint
	// Payload, IdempotencyKey and Credential may be nil.
	Payload, IdempotencyKey, Credential expr.Expr
	// DeadlineMs is how long the app waits, or 0 for ever.
	DeadlineMs int
}

// Group is a set of tasks that can be cancelled together, like the holders of one AbortController.
type Group struct {
	Index int
	Name  string
}

// Notice is a place where the app shows an error.
type Notice int

// Do runs steps in order.
func Do(steps ...Step) Step { return Step{&Node{Op: OpDo, Body: steps}} }

// Let sets a local.
func Let(local expr.Local, x any) Step {
	return Step{&Node{Op: OpLet, Index: int(local), X: expr.Of(x)}}
}

// Keep sets a private variable.
func Keep(v *expr.Var, x any) Step {
	return Step{&Node{Op: OpKeep, Index: v.Index, Text: v.Name, X: expr.Of(x)}}
}

// Set writes alternating fields and values. Later values see earlier ones. Neighbouring fields of one store form one
// write, which goes through the runtime; if that holds it, the values are computed again when it applies.
func Set(pairs ...any) Step {
	var writes []Step
	for i := 0; i < len(pairs); i += 2 {
		assign := Assign{pairs[i].(*expr.Field), expr.Of(pairs[i+1])}
		if n := len(writes); n > 0 && writes[n-1].Assigns[0].Field.Store == assign.Field.Store {
			writes[n-1].Assigns = append(writes[n-1].Assigns, assign)
		} else {
			writes = append(writes, Step{&Node{Op: OpSet, Assigns: []Assign{assign}}})
		}
	}
	return Do(writes...)
}

// If runs steps when test is truthy.
func If(test any, steps ...Step) Step { return Step{&Node{Op: OpIf, X: expr.Of(test), Body: steps}} }

// Else gives an If its other branch.
func (s Step) Else(steps ...Step) Step {
	node := *s.Node
	node.Otherwise = steps
	return Step{&node}
}

// While repeats steps as long as test is truthy.
func While(test any, steps ...Step) Step {
	return Step{&Node{Op: OpWhile, X: expr.Of(test), Body: steps}}
}

// Return ends the task.
func Return() Step { return Step{&Node{Op: OpReturn}} }

// Fetch makes a request and waits for it, then sets Status and Reply. After a 429, Reply is the wait that the server
// asks for, in milliseconds.
func Fetch(call Call) Step { return Step{&Node{Op: OpFetch, Call: &call}} }

// Sleep waits a number of milliseconds.
func Sleep(ms any) Step { return Step{&Node{Op: OpSleep, X: expr.Of(ms)}} }

// Tick waits for the next multiple of periodMs, and goes on as background work of that tick. Ticks keep to a grid so
// that one slow response does not shift every later poll against the twin's.
func Tick(periodMs int) Step { return Step{&Node{Op: OpTick, Index: periodMs}} }

// Await waits until test is truthy. Tasks that wait go on in the order in which they came.
func Await(test any) Step { return Step{&Node{Op: OpAwait, X: expr.Of(test)}} }

// Go runs steps as a task of their own, with a copy of the locals and the same groups.
func Go(steps ...Step) Step { return Step{&Node{Op: OpGo, Body: steps}} }

// AllSettled runs branches side by side and waits for all. Reply then lists each one's Reply, with null for a
// failure, and Status is that of the first to fail, or 200.
func AllSettled(branches ...Step) Step { return Step{&Node{Op: OpAll, Body: branches}} }

// All is AllSettled, but goes on at the first failure.
func All(branches ...Step) Step { return Step{&Node{Op: OpAll, Body: branches, Index: 1}} }

// Enter puts the task in g.
func (g Group) Enter() Step { return Step{&Node{Op: OpJoin, Index: g.Index, Text: g.Name}} }

// Leave takes the task out of g.
func (g Group) Leave() Step { return Step{&Node{Op: OpLeave, Index: g.Index, Text: g.Name}} }

// Cancel ends the other tasks in g and aborts their requests. A write that is on its way still commits.
func (g Group) Cancel() Step { return Step{&Node{Op: OpCancel, Index: g.Index, Text: g.Name}} }

// Emit starts the handlers of a Signal event.
func Emit(signal Event, arg any) Step {
	return Step{&Node{Op: OpEmit, Index: signal.Index, X: expr.Of(arg)}}
}

// Show is the app's attempt to show an error. It is charged whatever becomes of the writes that go with it. Until
// Dismiss, further errors from background work belong to the same episode.
func (n Notice) Show() Step { return Step{&Node{Op: OpShow, Index: int(n)}} }

// Dismiss ends an error episode.
func (n Notice) Dismiss() Step { return Step{&Node{Op: OpDismiss, Index: int(n)}} }

// Throw ends the task with an uncaught error.
func Throw(message string) Step { return Step{&Node{Op: OpThrow, Text: message}} }

// Navigate changes the app's route.
func Navigate(route any) Step { return Step{&Node{Op: OpNavigate, X: expr.Of(route)}} }

// Defect marks, for the reader of a listing, where the program is wrong. It does nothing.
func Defect(what string) Step { return Step{&Node{Op: OpDefect, Text: what}} }

// Walk visits steps and all the steps within them.
func Walk(steps []Step, visit func(*Node)) {
	for _, s := range steps {
		if s.Node != nil {
			visit(s.Node)
			Walk(s.Body, visit)
			Walk(s.Otherwise, visit)
		}
	}
}
