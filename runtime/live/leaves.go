package live

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime"
	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// leaf is one field of an atom: anything but a plain struct, whose fields are leaves in their turn.
type leaf struct {
	id    runtime.FieldID
	path  string
	index []int
}

func leavesOf(t reflect.Type, path string, index []int) (leaves []leaf) {
	if t.Kind() != reflect.Struct || encodesItself(t) {
		return []leaf{{path: path, index: index}}
	}
	for i := range t.NumField() {
		field := t.Field(i)
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		isEmbedded := field.Anonymous && field.Type.Kind() == reflect.Struct
		if name == "-" || !field.IsExported() && (!isEmbedded || encodesItself(field.Type)) {
			continue
		}
		if name == "" && !isEmbedded {
			name = field.Name
		}
		leaves = append(leaves, leavesOf(field.Type, strings.Trim(path+"."+name, "."), append(slices.Clip(index), i))...)
	}
	return leaves
}

func encodesItself(t reflect.Type) bool {
	return t.Implements(reflect.TypeFor[json.Marshaler]()) || t.Implements(reflect.TypeFor[encoding.TextMarshaler]())
}

// in finds the leaf in a pointer to an atom's state.
func (l *leaf) in(state any) reflect.Value {
	v := reflect.ValueOf(state).Elem()
	for _, i := range l.index {
		v = v.Field(i)
	}
	return v
}

// untouched reports, without looking inside them, that two values are one.
func untouched(a, b reflect.Value) bool {
	switch a.Kind() {
	case reflect.Slice:
		return a.Len() == b.Len() && a.UnsafePointer() == b.UnsafePointer()
	case reflect.Map, reflect.Func:
		return a.UnsafePointer() == b.UnsafePointer()
	case reflect.Interface:
		if !a.IsNil() && !b.IsNil() && a.Elem().Type() == b.Elem().Type() {
			return untouched(a.Elem(), b.Elem())
		}
		return a.IsNil() && b.IsNil()
	case reflect.Struct, reflect.Array:
		return a.Comparable() && a.Equal(b)
	}
	return a.Equal(b)
}

// valueOf is v as JSON would have it, but that a nil slice is an empty list and an error is its message. What JSON
// cannot hold becomes the name of its type.
func valueOf(v reflect.Value) value.Value {
	switch {
	case !v.IsValid():
		return value.Value{}
	case v.Type().NumMethod() > 0:
		if err, isError := reflect.TypeAssert[error](v); isError && (v.Kind() != reflect.Pointer || !v.IsNil()) {
			return value.String(err.Error())
		}
	case v.CanInt():
		return value.Int(v.Int())
	case v.CanFloat():
		return value.Float(v.Float())
	case v.Kind() == reflect.Bool:
		return value.Bool(v.Bool())
	case v.Kind() == reflect.String:
		return value.String(v.String())
	}
	if v.Kind() == reflect.Slice && v.Len() == 0 {
		return value.List()
	}
	text, err := json.Marshal(v.Interface())
	if err != nil {
		return value.String(v.Type().String())
	}
	return value.FromBody(text)
}
