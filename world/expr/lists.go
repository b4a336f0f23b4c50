package expr

import (
	"cmp"
	"slices"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Element is the item that Filter, Map and their like are looking at.
type Element bool

// It is the item of the innermost loop, and Outer that of the loop around it.
const (
	It    Element = false
	Outer Element = true
)

// Eval implements Expr.
func (el Element) Eval(e *Env) value.Value {
	if el == Outer {
		return e.outer
	}
	return e.it
}

func (el Element) String() string {
	if el == Outer {
		return "outer"
	}
	return "it"
}

// over builds an expression that walks a list. Anything but a list counts as an empty one, as in every function here.
func over(name string, list, each any, walk func(e *Env, items []value.Value, each Expr) value.Value) Expr {
	a, b := Of(list), Of(each)
	c := compose("$0."+name+"(it => $1)", func(e *Env) value.Value {
		items := a.Eval(e).Items()
		it, outer := e.it, e.outer
		e.outer = it
		result := walk(e, items, b)
		e.it, e.outer = it, outer
		return result
	}, a, b)
	// The loop supplies each's item, and each's outer item is the item of the loop around this one.
	inner := inputsOf(b).other
	if c.other = inputsOf(a).other | inner&^(innerItem|outerItem); inner&outerItem != 0 {
		c.other |= innerItem
	}
	return costly(c)
}

func (e *Env) on(item value.Value, x Expr) value.Value {
	e.it = item
	return x.Eval(e)
}

// Filter keeps the items that pass test.
func Filter(list, test any) Expr {
	return over("filter", list, test, func(e *Env, items []value.Value, test Expr) value.Value {
		kept := make([]value.Value, 0, 32)
		for _, item := range items {
			if e.on(item, test).Truthy() {
				kept = append(kept, item)
			}
		}
		return value.List(kept...)
	})
}

// Map replaces each item.
func Map(list, each any) Expr {
	return over("map", list, each, func(e *Env, items []value.Value, each Expr) value.Value {
		d := value.NewDraft(len(items))
		for _, item := range items {
			d.Add(e.on(item, each))
		}
		return d.List()
	})
}

// Find is the first item that passes test, or null.
func Find(list, test any) Expr {
	return over("find", list, test, func(e *Env, items []value.Value, test Expr) value.Value {
		for _, item := range items {
			if e.on(item, test).Truthy() {
				return item
			}
		}
		return value.Value{}
	})
}

// Sum adds a number for each item. With a test in its place, it counts.
func Sum(list, each any) Expr {
	return over("sum", list, each, func(e *Env, items []value.Value, each Expr) value.Value {
		var sum int64
		for _, item := range items {
			sum += e.on(item, each).Int()
		}
		return value.Int(sum)
	})
}

// SortBy orders items by a number, keeping the order of equals.
func SortBy(list, each any) Expr {
	return over("sortBy", list, each, func(e *Env, items []value.Value, each Expr) value.Value {
		sorted := slices.Clone(items)
		slices.SortStableFunc(sorted, func(a, b value.Value) int { return cmp.Compare(e.on(a, each).Int(), e.on(b, each).Int()) })
		return value.List(sorted...)
	})
}

// List makes a list.
func List(items ...any) Expr {
	exprs := all(items)
	return costly(compose("[$*]", func(e *Env) value.Value {
		d := value.NewDraft(len(exprs))
		for _, item := range exprs {
			d.Add(item.Eval(e))
		}
		return d.List()
	}, exprs...))
}

// Len is the length of a list.
func Len(list any) Expr {
	return Func1("$0.length", list, func(v value.Value) value.Value { return value.Int(int64(v.Len())) })
}

// At is the item at an index, counted from the end if negative, or null.
func At(list, index any) Expr {
	return Func2("$0.at($1)", list, index, func(v, index value.Value) value.Value {
		i := int(index.Int())
		if i < 0 {
			i += v.Len()
		}
		if i < 0 || i >= v.Len() {
			return value.Value{}
		}
		return v.Items()[i]
	})
}

// Slice is up to count items from an offset.
func Slice(list, offset, count any) Expr {
	return costly(Func3("$0.page($1, $2)", list, offset, count, func(v, offset, count value.Value) value.Value {
		from := min(max(0, int(offset.Int())), v.Len())
		return value.List(v.Items()[from:min(from+max(0, int(count.Int())), v.Len())]...)
	}))
}

// Reverse is a list from its end to its start.
func Reverse(list any) Expr {
	return costly(Func1("$0.toReversed()", list, func(v value.Value) value.Value {
		items := slices.Clone(v.Items())
		slices.Reverse(items)
		return value.List(items...)
	}))
}

// Contains reports whether list has item.
func Contains(list, item any) Expr {
	return Func2("$0.includes($1)", list, item, func(v, item value.Value) value.Value {
		return value.Bool(slices.ContainsFunc(v.Items(), item.Equal))
	})
}

// Toggled is list without item if it has it, and otherwise with it.
func Toggled(list, item any) Expr {
	return Cond(Contains(list, item), Filter(list, Ne(It, item)), Append(list, item))
}

// Append adds item at the end.
func Append(list, item any) Expr {
	return costly(Func2("[...$0, $1]", list, item, func(v, item value.Value) value.Value { return joined(v.Items(), item) }))
}

// Join is one list after another.
func Join(first, second any) Expr {
	return costly(Func2("[...$0, ...$1]", first, second, func(a, b value.Value) value.Value { return joined(a.Items(), b.Items()...) }))
}

func joined(first []value.Value, rest ...value.Value) value.Value {
	d := value.NewDraft(len(first) + len(rest))
	d.Add(first...)
	d.Add(rest...)
	return d.List()
}
