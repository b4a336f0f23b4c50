// Package expr holds the pure expressions of simulated apps and servers. An expression can be evaluated and printed.
// Wherever one is taken as `any`, a Go string, int, bool, nil or value.Value stands for that constant.
package expr

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/internal/keyed"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Env is what an expression can read.
type Env struct {
	// Fields are the client's stores, Vars its private variables and Data the server's resources.
	Fields, Vars, Data []value.Value
	Locals             *Locals
	NowMs              int64
	// Intent is the same in every attempt at one intent, and in the ideal twin. Task differs between attempts.
	Intent, Task keyed.Key
	// Mishap is not 0 while the server handles a bulk request that partly fails.
	Mishap keyed.Key

	// Memo, if not nil, spares the work of building the same list or object again.
	Memo *Memo

	it, outer value.Value
}

// Expr is a pure function of an Env.
type Expr interface {
	Eval(*Env) value.Value
	fmt.Stringer
}

// Local is a variable of one running task. Each has a usual role, so that combinators nest without clashing.
type Local uint8

// The locals.
const (
	// Arg is the handler's argument: a control's target, a pushed message or, on the server, the request's payload.
	Arg Local = iota
	// Status and Reply hold the last response.
	Status
	Reply
	// Attempt counts retries.
	Attempt
	// Ticket identifies a request to a guard. On the server it is the request's credential.
	Ticket
	// Saved, Sent and Item are free for features: a snapshot, what was submitted, the item at hand.
	Saved
	Sent
	Item
	localCount
)

// Locals are the values of all locals.
type Locals [localCount]value.Value

// Eval implements Expr.
func (l Local) Eval(e *Env) value.Value { return e.Locals[l] }

func (l Local) String() string {
	return [...]string{"arg", "status", "reply", "attempt", "ticket", "saved", "sent", "item"}[l]
}

// Field is a field of a client store. The runtime sees it.
type Field struct {
	Index, Store int
	Name         string
}

// Eval implements Expr.
func (f *Field) Eval(e *Env) value.Value { return e.Fields[f.Index] }
func (f *Field) String() string          { return f.Name }

// Var is a private variable of the client, such as a lock or a request id. The runtime does not see it.
type Var struct {
	Index int
	Name  string
}

// Eval implements Expr.
func (v *Var) Eval(e *Env) value.Value { return e.Vars[v.Index] }
func (v *Var) String() string          { return v.Name }

// Data is a resource on the server.
type Data struct {
	Index int
	Name  string
}

// Eval implements Expr.
func (d *Data) Eval(e *Env) value.Value { return e.Data[d.Index] }
func (d *Data) String() string          { return "db." + d.Name }

type constant struct{ value value.Value }

func (c *constant) Eval(*Env) value.Value { return c.value }
func (c *constant) String() string        { return Format(c.value) }

// Of turns an expression or a constant into an expression.
func Of(x any) Expr {
	if e, ok := x.(Expr); ok {
		return e
	}
	return &constant{Const(x)}
}

// Const turns a Go constant into a value.
func Const(x any) value.Value {
	switch x := x.(type) {
	case nil:
		return value.Value{}
	case value.Value:
		return x
	case bool:
		return value.Bool(x)
	case int:
		return value.Int(int64(x))
	case string:
		return value.String(x)
	}
	panic(fmt.Sprintf("%T is neither an expression nor a constant", x))
}

type call struct {
	eval func(*Env) value.Value
	form string
	args []Expr
	inputs
	// costly calls allocate or loop, and so are worth looking up in a memo.
	costly bool
	// salt spreads the calls that have the same inputs over a memo.
	salt uint64
}

func (c *call) Eval(e *Env) value.Value {
	if c.costly && e.Memo != nil {
		return e.Memo.eval(c, e)
	}
	return c.eval(e)
}

// String puts each argument in the place of $0, $1 and so on in the form, and all of them in the place of $*.
func (c *call) String() string {
	texts := make([]string, len(c.args))
	var pairs []string
	for i, arg := range c.args {
		texts[i] = arg.String()
		pairs = append(pairs, "$"+strconv.Itoa(i), texts[i])
	}
	return strings.NewReplacer(append(pairs, "$*", strings.Join(texts, ", "))...).Replace(c.form)
}

// Func makes an expression from a pure Go function. form is how it prints, with $0, $1 and so on for args, which
// must list every expression that eval evaluates.
func Func(form string, eval func(*Env) value.Value, args ...Expr) Expr {
	c := compose(form, eval, args...)
	c.other |= anything
	return c
}

// compose is Func for a function that reads nothing but its args.
func compose(form string, eval func(*Env) value.Value, args ...Expr) *call {
	c := &call{eval: eval, form: form, args: args, salt: uint64(len(form))}
	for _, arg := range args {
		c.add(inputsOf(arg))
		if inner, ok := arg.(*call); ok {
			c.salt = value.Mix(c.salt, inner.salt)
		}
	}
	return c
}

// Drawn is Func for a function that reads only Env.Intent and its args. Its results can be remembered.
func Drawn(form string, eval func(*Env) value.Value, args ...Expr) Expr {
	c := compose(form, eval, args...)
	c.other |= theIntent
	return c
}

// Func1 makes an expression from a pure function of one value.
func Func1(form string, x any, f func(value.Value) value.Value) Expr {
	a := Of(x)
	return compose(form, func(e *Env) value.Value { return f(a.Eval(e)) }, a)
}

// Func2 makes an expression from a pure function of two values.
func Func2(form string, x, y any, f func(a, b value.Value) value.Value) Expr {
	a, b := Of(x), Of(y)
	return compose(form, func(e *Env) value.Value { return f(a.Eval(e), b.Eval(e)) }, a, b)
}

// Func3 makes an expression from a pure function of three values.
func Func3(form string, x, y, z any, f func(a, b, c value.Value) value.Value) Expr {
	a, b, c := Of(x), Of(y), Of(z)
	return compose(form, func(e *Env) value.Value { return f(a.Eval(e), b.Eval(e), c.Eval(e)) }, a, b, c)
}

// Reads is the set of fields that x reads, one bit each.
func Reads(x Expr) uint64 { return inputsOf(x).fields }

func all(xs []any) []Expr {
	exprs := make([]Expr, len(xs))
	for i, x := range xs {
		exprs[i] = Of(x)
	}
	return exprs
}
