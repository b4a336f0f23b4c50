package expr

import (
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Get is the value under key, and null where there is none.
func Get(object any, key string) Expr {
	a, k := Of(object), value.String(key)
	return compose("$0."+key, func(e *Env) value.Value { return a.Eval(e).Get(k) }, a)
}

// Lookup is Get with a computed key, which must be a string.
func Lookup(object, key any) Expr { return Func2("$0[$1]", object, key, value.Value.Get) }

// With is object with key set to item.
func With(object, key, item any) Expr {
	return costly(Func3("{...$0, [$1]: $2}", object, key, item, value.Value.With))
}

// Merge is object with every key of patch set.
func Merge(object, patch any) Expr { return costly(Func2("{...$0, ...$1}", object, patch, merge)) }

func merge(object, patch value.Value) value.Value {
	for i, key := range patch.Keys() {
		object = object.With(key, patch.Items()[i])
	}
	return object
}

// Obj makes an object from alternating string keys and values.
func Obj(pairs ...any) Expr {
	var names, forms []string
	var items []Expr
	for i := 0; i < len(pairs); i += 2 {
		name := pairs[i].(string)
		names, items = append(names, name), append(items, Of(pairs[i+1]))
		forms = append(forms, name+": $"+strconv.Itoa(i/2))
	}
	keys := value.Strings(names...)
	return costly(compose("{"+strings.Join(forms, ", ")+"}", func(e *Env) value.Value {
		d := value.NewDraft(len(items))
		for _, item := range items {
			d.Add(item.Eval(e))
		}
		return d.Object(keys)
	}, items...))
}
