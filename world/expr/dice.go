package expr

import "github.com/genclass-dev/genclass-sim/runtime/value"

// Now is the virtual time in milliseconds.
func Now() Expr {
	return Func("now()", func(e *Env) value.Value { return value.Int(e.NowMs) })
}

// IntentKey is a number that every attempt at one intent shares, like a key made when a form opens.
func IntentKey() Expr {
	return Drawn("formKey", func(e *Env) value.Value { return value.Int(int64(e.Intent>>12) + 1) })
}

// FreshKey is a number that belongs to one run of a handler.
func FreshKey() Expr {
	return Func("newKey()", func(e *Env) value.Value { return value.Int(int64(e.Task>>12) + 1) })
}

// Roll is a number from lo to hi, drawn once for each intent and purpose.
func Roll(purpose string, lo, hi int) Expr {
	salt := value.HashString(purpose)
	return Drawn("someNumber()", func(e *Env) value.Value { return value.Int(int64(e.Intent.With(salt).Between(lo, hi))) })
}

// OneOf is an item of list, drawn once for each intent and purpose. It is null if the list is empty.
func OneOf(purpose string, list any) Expr {
	salt, a := value.HashString(purpose), Of(list)
	return Drawn("oneOf($0)", func(e *Env) value.Value {
		items := a.Eval(e).Items()
		if len(items) == 0 {
			return value.Value{}
		}
		return items[e.Intent.With(salt).Intn(len(items))]
	}, a)
}

// Spared is false for the items that a partly failing bulk request leaves undone.
func Spared(item any) Expr {
	a := Of(item)
	return Func("succeeds($0)", func(e *Env) value.Value {
		return value.Bool(e.Mishap == 0 || e.Mishap.With(a.Eval(e).Hash()).Chance(500))
	}, a)
}
