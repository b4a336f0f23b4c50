package expr

import (
	"strconv"
	"strings"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// Format writes a value in full, as JavaScript source would.
func Format(v value.Value) string {
	if v.Kind() == value.StringKind {
		return strconv.Quote(v.Text())
	}
	return Plain(v)
}

// Plain is Format without the quotes around a lone string.
func Plain(v value.Value) string {
	switch v.Kind() {
	case value.NullKind:
		return "null"
	case value.BoolKind:
		return strconv.FormatBool(v.Truthy())
	case value.IntKind:
		return strconv.FormatInt(v.Int(), 10)
	case value.FloatKind:
		return strconv.FormatFloat(v.Float(), 'g', -1, 64)
	case value.StringKind:
		return v.Text()
	}
	parts := make([]string, v.Len())
	for i, item := range v.Items() {
		parts[i] = Format(item)
	}
	if v.Kind() == value.ListKind {
		return "[" + strings.Join(parts, ", ") + "]"
	}
	for i, key := range v.Keys() {
		parts[i] = key.Text() + ": " + parts[i]
	}
	return "{" + strings.Join(parts, ", ") + "}"
}
