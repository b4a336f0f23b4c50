package expr

import (
	"math/bits"

	"github.com/genclass-dev/genclass-sim/runtime/value"
)

// inputs are the parts of an Env that an expression reads, one bit each.
type inputs struct {
	fields, vars, data uint64
	locals, other      uint8
}

// The bits of inputs.other.
const (
	theIntent = 1 << iota
	innerItem
	outerItem
	// anything is read by a function that has the whole Env.
	anything
)

func (in *inputs) add(more inputs) {
	*in = inputs{in.fields | more.fields, in.vars | more.vars, in.data | more.data, in.locals | more.locals, in.other | more.other}
}

func inputsOf(x Expr) inputs {
	switch x := x.(type) {
	case *call:
		return x.inputs
	case *constant:
		return inputs{}
	case Local:
		return inputs{locals: 1 << x}
	case *Field:
		return inputs{fields: 1 << x.Index}
	case *Var:
		if x.Index < 64 {
			return inputs{vars: 1 << x.Index}
		}
	case *Data:
		if x.Index < 64 {
			return inputs{data: 1 << x.Index}
		}
	case Element:
		if x == Outer {
			return inputs{other: outerItem}
		}
		return inputs{other: innerItem}
	}
	return inputs{other: anything}
}

// costly marks a call as worth remembering, unless it is the body of a loop or its inputs are unknown.
func costly(x Expr) Expr {
	c := x.(*call)
	c.costly = c.other&^theIntent == 0
	return c
}

// Memo remembers the latest results of costly expressions. The branches of one decision build much the same lists and
// objects, and a lookup costs a fraction of an allocation. The zero Memo is empty. It belongs to one goroutine.
type Memo [2048]struct {
	call   *call
	key    uint64
	result value.Value
}

func (m *Memo) eval(c *call, e *Env) value.Value {
	key := c.salt
	if c.other != 0 {
		key += uint64(e.Intent)
	}
	key = fold(fold(fold(fold(key, c.fields, e.Fields), c.vars, e.Vars), c.data, e.Data), uint64(c.locals), e.localValues())
	slot := &m[key%uint64(len(m))]
	if slot.call != c || slot.key != key {
		result := c.eval(e)
		slot.call, slot.key, slot.result = c, key, result
	}
	return slot.result
}

func (e *Env) localValues() []value.Value {
	if e.Locals == nil {
		return nil
	}
	return e.Locals[:]
}

func fold(key, set uint64, values []value.Value) uint64 {
	for ; set != 0; set &= set - 1 {
		key = value.Mix(key, values[bits.TrailingZeros64(set)].Hash())
	}
	return key
}
