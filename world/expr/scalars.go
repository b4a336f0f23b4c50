package expr

import (
	"strings"
	"unicode/utf8"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Not is true where x is null, false, zero or "".
func Not(x any) Expr {
	a := Of(x)
	return compose("!$0", func(e *Env) value.Value { return value.Bool(!a.Eval(e).Truthy()) }, a)
}

// And is x if that is falsy, and otherwise y.
func And(x, y any) Expr {
	a, b := Of(x), Of(y)
	return compose("($0 && $1)", func(e *Env) value.Value {
		if v := a.Eval(e); !v.Truthy() {
			return v
		}
		return b.Eval(e)
	}, a, b)
}

// Or is x if that is truthy, and otherwise y.
func Or(x, y any) Expr {
	a, b := Of(x), Of(y)
	return compose("($0 || $1)", func(e *Env) value.Value {
		if v := a.Eval(e); v.Truthy() {
			return v
		}
		return b.Eval(e)
	}, a, b)
}

// Cond is then or otherwise, by test.
func Cond(test, then, otherwise any) Expr {
	a, b, c := Of(test), Of(then), Of(otherwise)
	return compose("($0 ? $1 : $2)", func(e *Env) value.Value {
		if a.Eval(e).Truthy() {
			return b.Eval(e)
		}
		return c.Eval(e)
	}, a, b, c)
}

// Eq compares any two values.
func Eq(x, y any) Expr {
	a, b := Of(x), Of(y)
	return compose("($0 == $1)", func(e *Env) value.Value { return value.Bool(a.Eval(e).Equal(b.Eval(e))) }, a, b)
}

// Ne is the opposite of Eq.
func Ne(x, y any) Expr {
	a, b := Of(x), Of(y)
	return compose("($0 != $1)", func(e *Env) value.Value { return value.Bool(!a.Eval(e).Equal(b.Eval(e))) }, a, b)
}

// Lt is x < y. As in all arithmetic here, null counts as 0 and true as 1.
func Lt(x, y any) Expr {
	return Func2("($0 < $1)", x, y, func(a, b value.Value) value.Value { return value.Bool(a.Int() < b.Int()) })
}

// Gt is x > y.
func Gt(x, y any) Expr {
	return Func2("($0 > $1)", x, y, func(a, b value.Value) value.Value { return value.Bool(a.Int() > b.Int()) })
}

// Ge is x >= y.
func Ge(x, y any) Expr {
	return Func2("($0 >= $1)", x, y, func(a, b value.Value) value.Value { return value.Bool(a.Int() >= b.Int()) })
}

// Add is x + y.
func Add(x, y any) Expr {
	return Func2("($0 + $1)", x, y, func(a, b value.Value) value.Value { return value.Int(a.Int() + b.Int()) })
}

// Sub is x - y.
func Sub(x, y any) Expr {
	return Func2("($0 - $1)", x, y, func(a, b value.Value) value.Value { return value.Int(a.Int() - b.Int()) })
}

// Mul is x * y.
func Mul(x, y any) Expr {
	return Func2("$0 * $1", x, y, func(a, b value.Value) value.Value { return value.Int(a.Int() * b.Int()) })
}

// Div is x / y rounded toward zero, with y at least 1.
func Div(x, y any) Expr {
	return Func2("$0 / $1", x, y, func(a, b value.Value) value.Value { return value.Int(a.Int() / max(1, b.Int())) })
}

// Min is the lesser of two numbers.
func Min(x, y any) Expr {
	return Func2("min($*)", x, y, func(a, b value.Value) value.Value { return value.Int(min(a.Int(), b.Int())) })
}

// Max is the greater of two numbers.
func Max(x, y any) Expr {
	return Func2("max($*)", x, y, func(a, b value.Value) value.Value { return value.Int(max(a.Int(), b.Int())) })
}

// Doubled is x doubled n times, ten at most.
func Doubled(x, n any) Expr {
	return Func2("$0 * 2**$1", x, n, func(a, b value.Value) value.Value {
		return value.Int(a.Int() << max(0, min(b.Int(), 10)))
	})
}

// Concat joins two values as text.
func Concat(x, y any) Expr {
	return costly(Func2("$0 + $1", x, y, func(a, b value.Value) value.Value { return value.String(Plain(a) + Plain(b)) }))
}

// HasPrefix reports whether text starts with prefix, in any letter case.
func HasPrefix(text, prefix any) Expr {
	return Func2("$0.startsWith($1)", text, prefix, func(a, b value.Value) value.Value {
		s, p := a.Text(), b.Text()
		return value.Bool(len(s) >= len(p) && strings.EqualFold(s[:len(p)], p))
	})
}

// Keys that Typed understands besides text.
const (
	Backspace = "\b"
	ClearAll  = "\x7f"
)

// Typed is text after a keystroke.
func Typed(text, key any) Expr {
	return costly(Func2("typed($*)", text, key, func(a, b value.Value) value.Value {
		s := a.Text()
		switch b.Text() {
		case ClearAll:
			return value.String("")
		case Backspace:
			_, size := utf8.DecodeLastRuneInString(s)
			return value.String(s[:len(s)-size])
		}
		return value.String(s + b.Text())
	}))
}

// OK is true after a response with a 2xx status.
func OK() Expr {
	return Func1("ok", Status, func(s value.Value) value.Value { return value.Bool(s.Int()/100 == 2) })
}

// Retryable is true after a failure that may pass: no response, 408, 429 or 5xx.
func Retryable() Expr {
	return Func1("retryable($0)", Status, func(s value.Value) value.Value {
		n := s.Int()
		return value.Bool(n <= 0 || n == 408 || n == 429 || n >= 500)
	})
}

// Hash is a number that stands for a value.
func Hash(x any) Expr {
	return Func1("hash($0)", x, func(v value.Value) value.Value { return value.Int(int64(v.Hash() >> 12)) })
}
