package yamlfile

import (
	"encoding"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// decode stands in for the library's decoder, which is case-sensitive, cuts 1.5 down to 1, skips empty list items and
// reports mistakes by their Go types.
func decode(written *yaml.Node, out reflect.Value) error {
	node := resolved(written)
	switch target := out.Addr().Interface().(type) {
	case locatable:
		return decode(node, reflect.ValueOf(target.locate(written.Line)).Elem())
	case yaml.Unmarshaler:
		return onLine(node, target.UnmarshalYAML(node))
	case encoding.TextUnmarshaler:
		if node.Kind == yaml.ScalarNode && !isEmpty(node) {
			return onLine(node, target.UnmarshalText([]byte(node.Value)))
		}
	}
	switch out.Kind() {
	case reflect.Interface:
		return decodeAny(node, out)
	case reflect.Pointer, reflect.Struct, reflect.Map, reflect.Slice:
		if isEmpty(node) {
			return nil // A section whose lines are all commented out keeps its defaults.
		}
	}
	switch out.Kind() {
	case reflect.Pointer:
		if out.IsNil() {
			out.Set(reflect.New(out.Type().Elem()))
		}
		return decode(written, out.Elem())
	case reflect.Struct:
		return decodeStruct(node, out)
	case reflect.Map:
		list, err := entries(node)
		if err != nil {
			return err
		}
		return decodeMap(list, out)
	case reflect.Slice, reflect.Array:
		return decodeList(node, out)
	}
	return decodeScalar(node, out)
}

func decodeList(node *yaml.Node, out reflect.Value) error {
	switch {
	case node.Kind != yaml.SequenceNode:
		return mismatch(node, "a list such as [a, b]")
	case out.Kind() == reflect.Slice:
		out.Set(reflect.MakeSlice(out.Type(), len(node.Content), len(node.Content)))
	case out.Len() != len(node.Content):
		return onLine(node, fmt.Errorf("expected a list of %d, found %d", out.Len(), len(node.Content)))
	}
	for i, item := range node.Content {
		if isEmpty(item) && item.Value == "" {
			return At(onLine(item, errors.New("this item is empty: fill it in or remove it")), i)
		}
		if err := decode(item, out.Index(i)); err != nil {
			return At(err, i)
		}
	}
	return nil
}

func decodeMap(list []entry, out reflect.Value) error {
	if out.IsNil() {
		out.Set(reflect.MakeMapWithSize(out.Type(), len(list)))
	}
	defaults := make(map[string]reflect.Value, out.Len())
	for _, key := range out.MapKeys() {
		defaults[folded(fmt.Sprint(key))] = key
	}
	for _, e := range list {
		value := reflect.New(out.Type().Elem()).Elem()
		key, known := defaults[folded(e.key.Value)]
		if known {
			value.Set(out.MapIndex(key))
		} else {
			key = reflect.New(out.Type().Key()).Elem()
			if err := decode(e.key, key); err != nil {
				return err
			}
		}
		if err := decode(e.value, value); err != nil {
			return At(err, e.key.Value)
		}
		out.SetMapIndex(key, value)
	}
	return nil
}

func decodeStruct(node *yaml.Node, out reflect.Value) error {
	list, err := entries(node)
	if err != nil {
		return err
	}
	var known fields
	known.collect(out)
	var others []entry
	for _, e := range list {
		name, err := Match("key", e.key.Value, known.names)
		switch {
		case err == nil:
			if err := decode(e.value, known.values[slices.Index(known.names, name)]); err != nil {
				return At(err, name)
			}
		case known.others.IsValid():
			others = append(others, e)
		default:
			return onLine(e.key, err)
		}
	}
	if others == nil {
		return nil
	}
	return decodeMap(others, known.others)
}

// fields are the keys of a struct, with the inline map, if any, that takes all other keys.
type fields struct {
	names  []string
	values []reflect.Value
	others reflect.Value
}

func (f *fields) collect(structure reflect.Value) {
	for field, value := range structure.Fields() {
		name, options, _ := strings.Cut(field.Tag.Get("yaml"), ",")
		inline := strings.Contains(options, "inline")
		switch {
		case inline && value.Kind() == reflect.Map:
			f.others = value
		case inline:
			f.collect(value)
		case field.IsExported() && name != "-":
			if name == "" {
				name = strings.ToLower(field.Name)
			}
			f.names, f.values = append(f.names, name), append(f.values, value)
		}
	}
}

func decodeAny(node *yaml.Node, out reflect.Value) error {
	shape := reflect.TypeFor[string]()
	switch tag := node.ShortTag(); {
	case isEmpty(node):
		out.SetZero()
		return nil
	case node.Kind == yaml.MappingNode:
		shape = reflect.TypeFor[map[string]any]()
	case node.Kind == yaml.SequenceNode:
		shape = reflect.TypeFor[[]any]()
	case tag == "!!bool":
		shape = reflect.TypeFor[bool]()
	case tag == "!!int":
		shape = reflect.TypeFor[int]()
	case tag == "!!float":
		shape = reflect.TypeFor[float64]()
	}
	value := reflect.New(shape).Elem()
	if err := decode(node, value); err != nil {
		return err
	}
	out.Set(value)
	return nil
}
