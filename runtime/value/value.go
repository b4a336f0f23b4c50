// Package value holds immutable JSON-like values that carry their hash. A copy shares everything, and comparing two
// values costs one word.
package value

import "math"

// Kind is the JSON type of a value.
type Kind uint8

// The kinds. A whole number is always an IntKind.
const (
	NullKind Kind = iota
	BoolKind
	IntKind
	FloatKind
	StringKind
	ListKind
	ObjectKind
)

// Value is null, a boolean, a number, a string, a list or an object with ordered keys. The zero Value is null.
type Value struct {
	// word is a scalar's own bits, and the hash of anything else.
	word uint64
	node *node
}

type node struct {
	kind  Kind
	text  string
	keys  *node
	items []Value
}

// Scalars share one node per kind, so making one allocates nothing.
var (
	boolNode  = &node{kind: BoolKind}
	intNode   = &node{kind: IntKind}
	floatNode = &node{kind: FloatKind}
)

// Mix combines two hashes. It gives the same result on every platform.
func Mix(a, b uint64) uint64 {
	x := a*0x9e3779b97f4a7c15 + b + 0x632be59bd9b4e019
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}

// HashString hashes text. It gives the same result on every platform.
func HashString(s string) uint64 {
	h := uint64(len(s))
	for ; len(s) >= 8; s = s[8:] {
		h = Mix(h, uint64(s[0])|uint64(s[1])<<8|uint64(s[2])<<16|uint64(s[3])<<24|
			uint64(s[4])<<32|uint64(s[5])<<40|uint64(s[6])<<48|uint64(s[7])<<56)
	}
	var tail uint64
	for i := range len(s) {
		tail |= uint64(s[i]) << (8 * i)
	}
	return Mix(h, tail)
}

// Bool makes a boolean.
func Bool(b bool) Value {
	if b {
		return Value{1, boolNode}
	}
	return Value{0, boolNode}
}

// Int makes a whole number.
func Int(n int64) Value { return Value{uint64(n), intNode} }

// Float makes a number. Whole numbers become IntKind, so that 2.0 equals 2.
func Float(f float64) Value {
	if f == math.Trunc(f) && math.Abs(f) < 1<<62 {
		return Int(int64(f))
	}
	return Value{math.Float64bits(f), floatNode}
}

// String makes a string.
func String(s string) Value { return Value{HashString(s), &node{kind: StringKind, text: s}} }

// Kind is the type of v.
func (v Value) Kind() Kind {
	if v.node == nil {
		return NullKind
	}
	return v.node.kind
}

// IsNull reports whether v is null.
func (v Value) IsNull() bool { return v.node == nil }

// Hash is the same for equal values, on every platform.
func (v Value) Hash() uint64 { return v.word*0xd6e8feb86659fd93 + uint64(v.Kind())*0xa0761d6478bd642f }

// Equal compares by hash, so two different values are equal with a chance of one in 2^64. The order of an object's
// keys does not count.
func (v Value) Equal(other Value) bool {
	return v.word == other.word && (v.node == other.node || v.Kind() == other.Kind())
}

// Truthy is false for null, false, zero and the empty string, as in JavaScript.
func (v Value) Truthy() bool {
	switch v.Kind() {
	case StringKind:
		return v.node.text != ""
	case ListKind, ObjectKind:
		return true
	}
	return v.word != 0
}

// Int is a whole number's value, 1 for true, and 0 for anything else.
func (v Value) Int() int64 {
	if v.node == intNode || v.node == boolNode {
		return int64(v.word)
	}
	return 0
}

// Float is a number's value, 1 for true, and 0 for anything else.
func (v Value) Float() float64 {
	if v.node == floatNode {
		return math.Float64frombits(v.word)
	}
	return float64(v.Int())
}

// Text is a string's content, and empty for anything else.
func (v Value) Text() string {
	if v.node == nil {
		return ""
	}
	return v.node.text
}

// LooseKind is Kind with every number counted as an IntKind, as JSON has one type for both.
func (v Value) LooseKind() Kind {
	if v.node == floatNode {
		return IntKind
	}
	return v.Kind()
}

// IsNumber reports whether v is a whole or a fractional number.
func (v Value) IsNumber() bool { return v.node == intNode || v.node == floatNode }
