package value

import (
	"fmt"
	"math"
	"strconv"

	"github.com/go-faster/jx"
)

// MaxDepth is the deepest nesting that ParseJSON accepts.
const MaxDepth = 100

// ParseJSON reads one JSON value and keeps the order of its keys. Of two equal keys the last counts.
func ParseJSON(data []byte) (Value, error) {
	d := jx.DecodeBytes(data)
	if err := d.Validate(); err != nil {
		return Value{}, fmt.Errorf("not JSON: %w", err)
	}
	d.ResetBytes(data)
	p := parser{keys: map[string]Value{}}
	return p.value(d, 0)
}

// parser shares one Value among all uses of a key.
type parser struct{ keys map[string]Value }

func (p parser) value(d *jx.Decoder, depth int) (Value, error) {
	if depth > MaxDepth {
		return Value{}, fmt.Errorf("JSON is nested more than %d deep", MaxDepth)
	}
	switch d.Next() {
	case jx.Bool:
		b, err := d.Bool()
		return Bool(b), err
	case jx.String:
		s, err := d.Str()
		return String(s), err
	case jx.Number:
		digits, err := d.Num()
		if err != nil {
			return Value{}, err
		}
		if n, err := strconv.ParseInt(string(digits), 10, 64); err == nil && n > -1<<62 && n < 1<<62 {
			return Int(n), nil
		}
		f, err := strconv.ParseFloat(string(digits), 64)
		return Float(f), err
	case jx.Array:
		list := NewDraft(0)
		err := d.Arr(func(d *jx.Decoder) error {
			item, err := p.value(d, depth+1)
			list.Add(item)
			return err
		})
		return list.List(), err
	case jx.Object:
		return p.object(d, depth)
	}
	return Value{}, d.Null()
}

func (p parser) object(d *jx.Decoder, depth int) (Value, error) {
	keys, values := NewDraft(4), NewDraft(4)
	places := map[uint64]int{}
	err := d.ObjBytes(func(d *jx.Decoder, name []byte) error {
		key, known := p.keys[string(name)]
		if !known {
			key = String(string(name))
			p.keys[key.Text()] = key
		}
		item, err := p.value(d, depth+1)
		if at, repeated := places[key.word]; repeated {
			values.node.items[at] = item
			return err
		}
		places[key.word] = len(keys.node.items)
		keys.Add(key)
		values.Add(item)
		return err
	})
	return values.Object(keys.List()), err
}

// AppendJSON appends v as compact JSON. A number that is not finite is written as null.
func (v Value) AppendJSON(dst []byte) []byte {
	switch v.Kind() {
	case BoolKind:
		return strconv.AppendBool(dst, v.Truthy())
	case IntKind:
		return strconv.AppendInt(dst, v.Int(), 10)
	case FloatKind:
		if f := v.Float(); !math.IsInf(f, 0) && !math.IsNaN(f) {
			return strconv.AppendFloat(dst, f, 'g', -1, 64)
		}
	case StringKind:
		w := jx.Writer{Buf: dst}
		w.Str(v.Text())
		return w.Buf
	case ListKind:
		return append(v.appendItems(append(dst, '[')), ']')
	case ObjectKind:
		return append(v.appendItems(append(dst, '{')), '}')
	}
	return append(dst, "null"...)
}

func (v Value) appendItems(dst []byte) []byte {
	for i, item := range v.Items() {
		if i > 0 {
			dst = append(dst, ',')
		}
		if v.Kind() == ObjectKind {
			dst = append(v.Keys()[i].AppendJSON(dst), ':')
		}
		dst = item.AppendJSON(dst)
	}
	return dst
}

// String is v as compact JSON.
func (v Value) String() string { return string(v.AppendJSON(nil)) }

// MarshalJSON lets encoding/json write a Value.
func (v Value) MarshalJSON() ([]byte, error) { return v.AppendJSON(nil), nil }

// UnmarshalJSON lets encoding/json read a Value.
func (v *Value) UnmarshalJSON(data []byte) (err error) {
	*v, err = ParseJSON(data)
	return err
}

// FromBody reads the body of a request or a response: as JSON where it is that, and otherwise as a string.
func FromBody(body []byte) Value {
	if len(body) == 0 {
		return Value{}
	}
	if v, err := ParseJSON(body); err == nil {
		return v
	}
	return String(string(body))
}
